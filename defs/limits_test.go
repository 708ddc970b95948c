package defs_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/syntax"
)

// lines repeats a format, in which %[1]d counts from 1 and %[2]d from 0.
func lines(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format+"\n", i+1, i)
	}
	return text.String()
}

func TestLimits(t *testing.T) {
	var stairs strings.Builder
	for i := range 3000 {
		stairs.WriteString(strings.Repeat(" ", i) + "a:\n")
	}
	score := func(text string) string { return "ai_behavior: [{name: B, score: '" + text + "'}]" }
	for _, c := range []struct{ name, config, want string }{
		{"size", strings.Repeat(" ", 8<<20+1), "limit of 8 MB"},
		{"marks", "a: [" + strings.Repeat("1,", 3<<20), "limit of 150000 brackets"},
		{"brackets", strings.Repeat("[", 90_000), "limit of 200 levels"},
		{"few brackets", "a: " + strings.Repeat("[", 300) + strings.Repeat("]", 300), "limit of 200 levels"},
		{"json", "// c\n" + strings.Repeat(`{"]":`, 40_000), "limit of 200 levels"},
		{"dashes", strings.Repeat("- ", 90_000), "limit of 200 levels"},
		{"indents", stairs.String(), "limit of 200 levels"},
		{"keys", lines(90_000, "k%[1]d: %[2]d"), "limit of 1000 keys"},
		{"keys alone", lines(9999, "? k%[1]d_%[2]d"), "limit of 1000 keys"},
		{"tags", "a: " + strings.Repeat("!!a &b ", 30_000), "not valid YAML"},
		{"keys in braces", "a: {" + strings.Repeat("k,", 90_000) + "}", "limit of 1000 keys"},
		{"long key", strings.Repeat("k", 1<<20) + ":\n" + lines(9999, "- [%[1]d, %[2]d]"), "limit of 2048 bytes"},
		{"aliases", "a0: &a0 [x]\n" + lines(90, "a%[1]d: &a%[1]d [*a%[2]d, *a%[2]d]"), "limit of 200000 values"},
		{"merges", "a0: &a0 {k: x}\n" + lines(90, "a%[1]d: &a%[1]d {<<: [*a%[2]d, *a%[2]d], k%[1]d: *a%[2]d}"), "limit of 200000 values"},
		{"deep aliases", "a0: &a0 [x]\n" + lines(300, "a%[1]d: &a%[1]d [*a%[2]d]"), "limit of 200 levels"},
		{"aliases in documents", "a0: &a0 [x]\n" + lines(14, "a%[1]d: &a%[1]d [*a%[2]d, *a%[2]d]") + lines(99, "---\nx-%[1]d: [*a14, %[2]d]"), "limit of 200000 values"},
		{"shared tasks", "shared_ai_task:\n- {name: s0}\n" + lines(90, "- {name: s%[1]d, task: [{RunTask: s%[2]d}, {RunTask: s%[2]d}]}"), "limit of 500000 nodes"},
		{"chain of shared tasks", "shared_ai_task:\n" + lines(5000, "- {name: s%[2]d, task: {RunTask: s%[1]d}}"), "limit of 256 levels"},
		{"plans", "htn_domain:\n- {name: d0, tasks: [T]}\n" + lines(90, "- {name: d%[1]d, tasks: [{name: T, task: [{Plan: d%[2]d}, {Plan: d%[2]d}]}]}"), "limit of 500000 nodes"},
		{"groups", "ai_archetype: [{name: A, behaviorGroups: g90}]\nai_behavior_group:\n- g0\n" + lines(90, "- {name: g%[1]d, subGroups: [g%[2]d, g%[2]d]}"), "limit of 65536"},
		{"expression", score(strings.Repeat("1+", 9999) + "1"), "limit of 4096 bytes"},
		{"deep expression", score(strings.Repeat("1+", 999) + "1"), "limit of 256 levels"},
		{"chained comparisons", score(strings.Repeat("1<(", 99) + "1" + strings.Repeat(")<1", 99)), "repeats itself"},
		{"navigation", "nav_graph:\n- name: G\n  nodes:\n" + lines(2049, "  - n%[1]d_%[2]d"), "limit of 2048"},
		{"faults", "ai_behavior:\n" + lines(5000, "- {name: b%[1]d, score: onCooldown(c%[2]d)}"), "more than 1000 faults"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if _, err := plain("c.yaml", c.config); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %.300v, want %s", err, c.want)
			}
		})
	}
}

// Allocations stand for the work, since they do not depend on the machine.
func TestChecksEndWithTheLastFaultListed(t *testing.T) {
	for name, record := range map[string]string{
		"duplicates":     "- {name: b, score: %[1]d + %[2]d}",
		"unknown fields": "- {name: b%[1]d, score: 1 + %[2]d, odd: 1}",
		"unknown stats":  "- {name: b%[1]d, score: self.Odd + %[2]d}",
	} {
		text := "ai_behavior:\n" + lines(10_000, record)
		reading := testing.AllocsPerRun(1, func() { syntax.Parse("c.yaml", []byte(text), new(source.Faults)) })
		all := testing.AllocsPerRun(1, func() {
			if _, err := plain("c.yaml", text); err == nil || !strings.Contains(err.Error(), "more than 1000 faults") {
				t.Errorf("%s: %.200v", name, err)
			}
		})
		if all > 2*reading {
			t.Errorf("%s: %v allocations, of which %v read the text", name, all, reading)
		}
	}
}
