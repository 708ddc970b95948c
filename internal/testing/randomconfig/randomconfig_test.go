package randomconfig

import (
	"reflect"
	"regexp"
	"slices"
	"testing"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/stage"
)

func TestConfigsAreValidAndRepeat(t *testing.T) {
	changed := 0
	for seed := range uint64(30) {
		options := Options{Section7: seed%2 == 0}
		cfg := New(seed, options)
		edited := Mutate(Mutate(cfg, seed), seed+1)
		for _, c := range []*defs.Config{cfg, edited} {
			resolved, err := resolve.Config(c, resolve.Host{})
			if err == nil {
				_, err = stage.Set(c, resolved)
			}
			if err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
		}
		if !reflect.DeepEqual(cfg, New(seed, options)) {
			t.Fatalf("seed %d: the config differs from a second one, or Mutate changed it", seed)
		}
		if !reflect.DeepEqual(cfg, edited) {
			changed++
		}
	}
	if changed < 27 {
		t.Errorf("Mutate changed only %d configs of 30", changed)
	}
}

// mark notes the type of every value under v, and each field that is not zero.
func mark(v reflect.Value, seen map[string]bool) {
	seen[v.Type().Name()] = true
	switch v.Kind() {
	case reflect.Interface, reflect.Pointer:
		if !v.IsNil() {
			mark(v.Elem(), seen)
		}
	case reflect.Slice:
		for n := range v.Len() {
			mark(v.Index(n), seen)
		}
	case reflect.Map:
		for _, value := range v.Seq2() {
			mark(value, seen)
		}
	case reflect.Struct:
		for n := range v.NumField() {
			if field := v.Type().Field(n); field.IsExported() {
				name := v.Type().Name() + "." + field.Name
				seen[name] = seen[name] || !v.Field(n).IsZero()
				mark(v.Field(n), seen)
			}
		}
	}
}

func TestEveryKindAndFieldIsDrawn(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(150) {
		mark(reflect.ValueOf(New(seed, Options{Section7: seed%2 == 0})), seen)
	}
	// These need a game, or files, or change nothing in a run.
	leftOut := []string{
		"Action", "HostCondition", "HostNumber", "Ability.External", "Map.File", "Map.Layer", "Map.Property", "Map.CostLayer", "Map.CostProperty",
		"Map.World", "Map.Level", "Actor.Object", "Actor.Routes", "Config.Stubs", "Config.Tests",
		"Config.Tags", "Config.Events", "Config.Cues", "Config.VarKeys", "Config.Dialogues", "Settings.Name", "Method.Name", "WithLocalVar.Label",
		"WithLocalVar.Name",
	}
	for _, family := range kinds.Families {
		for _, kind := range family.Kinds {
			if kind.Type != nil && !seen[kind.Type.Name()] {
				seen[kind.Type.Name()] = false
			}
		}
	}
	for name, drawn := range seen {
		if !drawn && !slices.Contains(leftOut, name) && !idle.MatchString(name) {
			t.Errorf("%s is never drawn", name)
		}
	}
}

var idle = regexp.MustCompile(`\.(ID|Description|Salt)$`)
