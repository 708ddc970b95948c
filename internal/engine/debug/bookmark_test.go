package debug_test

import (
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/engine/debug"
)

func TestABookmarkFindsItsNodeOrNone(t *testing.T) {
	viewOf := func(task string) debug.View {
		config, err := defs.Parse("b.yaml", []byte(`{ai_archetype: [{name: A, behaviors: [B]}], ai_behavior: [{name: B, task: `+task+`}]}`))
		if err != nil {
			t.Fatal(err)
		}
		e, err := throng.New(config, throng.Options{})
		if err != nil {
			t.Fatal(err)
		}
		return debug.Of(e)
	}
	const none = -1
	for _, c := range []struct {
		name, before, after string
		node, want          int
	}{
		{"no change among twins", "[Fail, Fail, Fail]", "[Fail, Fail, Fail]", 2, 2},
		{"moved", "[{Log: a}, {Log: b}]", "[{Log: b}, {Log: a}]", 1, 2},
		{"a like branch above", "[[Fail, {Log: a}], Fail]", "[[Fail, {Log: z}], [Fail, {Log: a}], Fail]", 2, 5},
		{"its twin is deleted", "[Fail, {Log: a}, Fail]", "[{Log: a}, Fail]", 3, 2},
		{"deleted, with a twin left", "[Fail, {Log: a}, Fail]", "[{Log: a}, Fail]", 1, none},
		{"a twin beside it", "[{Log: a}, Fail]", "[{Log: a}, Fail, Fail]", 2, none},
		{"changed", "[{Wait: 1}]", "[{Wait: 2}]", 1, none},
	} {
		bookmark, _ := viewOf(c.before).Bookmark(debug.NodeID{Behavior: "B", Index: c.node})
		if id, found := viewOf(c.after).Find(bookmark); found != (c.want != none) || found && id.Index != c.want {
			t.Errorf("%s: found is %v, at node %d; want %d", c.name, found, id.Index, c.want)
		}
	}
}
