package tests

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/testing/reference"
	"github.com/throng/throng/scene"
)

// A case is a config whose comments say what must happen:
//
//	#: ticks 12
//	#: guard start = Idle@0 Flee>wolf@5 Hide@9-11   every start of that actor, in order: name[>target]@tick[-tick]
//	#: guard cue =                                  none at all
//	#: error 3-5 Outer cycle                        a fault on one of those lines, with those words
var (
	caseRule = regexp.MustCompile(`(?m)^[ \t]*#:(.*)`)
	caseItem = regexp.MustCompile(`^([^>@]+)(?:>([^@]+))?@([-\d]+)$`)
)

func TestCases(t *testing.T) {
	for _, folder := range []string{"../defs/testdata/cases", "testdata/cases"} {
		paths, _ := filepath.Glob(folder + "/*.yaml")
		ran := 0
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			var rules [][]string
			for _, match := range caseRule.FindAllStringSubmatch(string(text), -1) {
				rules = append(rules, strings.Fields(match[1]))
			}
			if len(rules) == 0 {
				continue
			}
			ran++
			t.Run(filepath.Base(path), func(t *testing.T) {
				if rules[0][0] == "error" {
					refusedCase(t, path, rules)
				} else {
					tracedCase(t, path, rules)
				}
			})
		}
		if ran == 0 {
			t.Errorf("no cases in %s", folder)
		}
	}
}

func TestCasesPassTheirOwnTests(t *testing.T) {
	paths, _ := filepath.Glob("testdata/cases/*.yaml")
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		rule := caseRule.FindSubmatch(text)
		if rule != nil && strings.HasPrefix(strings.TrimSpace(string(rule[1])), "error ") {
			continue // TestCases has those that are to be refused
		}
		config, err := defs.Load(path)
		if err != nil {
			t.Error(err)
			continue
		}
		if rule == nil && len(config.Tests) == 0 {
			t.Errorf("%s has no rule and no test", path)
		}
		for _, test := range config.Tests {
			if err := scene.Test(config, test.Name, throng.Options{}); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
}

// inSpan reports whether n is in a span written as "3" or "3-5".
func inSpan(span string, n int) bool {
	ends := strings.Split(span, "-")
	first, err := strconv.Atoi(ends[0])
	last, _ := strconv.Atoi(ends[len(ends)-1])
	return err == nil && first <= n && n <= last
}

func refusedCase(t *testing.T, path string, rules [][]string) {
	_, err := scene.Load(path, throng.Options{})
	faults, _ := errors.AsType[defs.Faults](err)
	for _, rule := range rules {
		if !slices.ContainsFunc(faults, func(f defs.Fault) bool {
			lacks := func(word string) bool { return !strings.Contains(strings.ToLower(f.Message), strings.ToLower(word)) }
			return inSpan(rule[1], f.Line) && !slices.ContainsFunc(rule[2:], lacks)
		}) {
			t.Errorf("want a fault on line %s with %q; got %v", rule[1], rule[2:], err)
		}
	}
}

func tracedCase(t *testing.T, path string, rules [][]string) {
	ticks, err := strconv.Atoi(rules[0][1])
	if err != nil || rules[0][0] != "ticks" || len(rules) == 1 {
		t.Fatal("a case needs `ticks` and then at least one rule")
	}
	cfg, err := defs.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	engine, trace := sceneEngine(t, cfg, 1), map[string][]string{}
	for _, rule := range rules[1:] {
		if len(rule) < 3 || rule[2] != "=" || engine.Named(rule[0]) == 0 {
			t.Fatalf("bad rule: %q", rule)
		}
	}
	for range ticks {
		engine.Step()
		for e := range engine.Events() {
			key, item := scene.Name(engine, e.Actor)+" "+e.Kind.String(), e.Name+">"+scene.Name(engine, e.Target)
			trace[key] = append(trace[key], fmt.Sprintf("%s@%d", strings.TrimSuffix(item, ">"), e.Tick))
		}
	}
	for _, rule := range rules[1:] {
		key := rule[0] + " " + rule[1]
		if !slices.EqualFunc(rule[3:], trace[key], itemMatches) {
			t.Errorf("%s = %v; want %v", key, trace[key], rule[3:])
		}
	}
	if _, err := reference.New(cfg); !errors.Is(err, errors.ErrUnsupported) {
		followReference(t, cfg, ticks, 3)
	}
}

func itemMatches(wanted, happened string) bool {
	want, got := caseItem.FindStringSubmatch(wanted), caseItem.FindStringSubmatch(happened)
	if want == nil || got == nil {
		return false
	}
	tick, _ := strconv.Atoi(got[3])
	return want[1] == got[1] && (want[2] == "" || want[2] == got[2]) && inSpan(want[3], tick)
}
