package scale

import (
	"reflect"
	"strings"
	"testing"

	"github.com/throng/throng/defs"
)

const camp = `
scene:
  map: {width: 100, height: 50}
  actors:
    - {name: chief, archetype: A, at: [50, 25]}
    - {archetype: A, count: 97, area: [0, 0, 50, 50]}
    - {archetype: A, count: 2}
    - {archetype: A, count: 0}
    - {count: 10}
`

func parse(t *testing.T, text string) *defs.Config {
	t.Helper()
	config, err := defs.Parse("camp.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return config
}

func TestDensityIsKept(t *testing.T) {
	config := parse(t, camp)
	got, err := To(config, 400)
	if err != nil {
		t.Fatal(err)
	}
	want := parse(t, strings.NewReplacer("100, height: 50", "200, height: 100", "50, 25", "100, 50", "50, 50", "100, 100",
		"97", "391", "count: 2", "count: 8", "count: 10", "count: 40").Replace(camp))
	if !reflect.DeepEqual(got.Scene, want.Scene) {
		t.Errorf("got %+v", got.Scene)
	}
	if same, _ := To(config, 100); !reflect.DeepEqual(same.Scene, parse(t, camp).Scene) {
		t.Errorf("the original changed, or its own size changes it: %+v", same.Scene)
	}
}

func TestTheCountIsExact(t *testing.T) {
	config := parse(t, camp)
	for agents := 3; agents < 500; agents++ {
		got, err := To(config, agents)
		if err != nil {
			t.Fatal(err)
		}
		if groups := got.Scene.Actors; 1+groups[1].Count+groups[2].Count != agents || min(groups[1].Count, groups[2].Count) < 1 {
			t.Fatalf("%d agents: %+v", agents, groups)
		}
	}
}

func TestADrawnMapStays(t *testing.T) {
	got, err := To(parse(t, "scene: {map: {rows: ['..']}, actors: [{archetype: A, count: 2, area: [0, 0, 1, 1]}]}"), 50)
	if err != nil || !Fixed(got) || got.Scene.Map.Width != 0 || got.Scene.Actors[0].Count != 50 || got.Scene.Actors[0].Area[2] != 1 {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		text   string
		agents int
		want   string
	}{
		{camp, -1, "from 1 to"},
		{camp, 2, "at least 3"},
		{camp, 1_000_000, "10000 tiles across"},
		{"ai_behavior: []", 5, "no scene"},
		{"scene: {actors: [{archetype: A}]}", 5, "no crowd"},
	} {
		if _, err := To(parse(t, c.text), c.agents); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%d agents: %v, want %q", c.agents, err, c.want)
		}
	}
}
