package border

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/scene"
)

var seedFactor = flag.Int("seeds", 1, "run this many times the usual number of random configs")

func eachSeed(t *testing.T, count int, test func(t *testing.T, seed uint64)) {
	for seed := range uint64(count * *seedFactor) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) { test(t, seed) })
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parse(t *testing.T, text string) *defs.Config {
	t.Helper()
	config, err := defs.Parse("test.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return config
}

func newEngine(t *testing.T, config *defs.Config, nodes ...throng.Node) *throng.Engine {
	t.Helper()
	engine, err := scene.New(config, throng.Options{Workers: 1, Nodes: nodes})
	if err != nil {
		t.Fatal(err)
	}
	return engine
}

func newSide(t *testing.T, engine *throng.Engine, plan Plan) *Side {
	t.Helper()
	if err := plan.Complete(sim.Of(engine)); err != nil {
		t.Fatal(err)
	}
	return must(New(engine, plan))
}

// world is all the zones of a layout, which hand each other their messages directly.
type world struct {
	t     *testing.T
	sides []*Side
	// write is the game's writes before a tick.
	write func(zone int, e *throng.Engine)
	// events has those of all zones so far, by tick and then by actor.
	events []throng.Event
}

func cut(columns, rows int) Plan { return Plan{Layout: Layout{Columns: columns, Rows: rows}} }

func newWorld(t *testing.T, config *defs.Config, plan Plan, nodes ...throng.Node) *world {
	t.Helper()
	w := &world{t: t}
	for plan.Zone = 0; plan.Zone < plan.Zones(); plan.Zone++ {
		w.sides = append(w.sides, newSide(t, newEngine(t, config, nodes...), plan))
	}
	return w
}

// send gives the messages for each zone.
func (w *world) send() [][][]byte {
	inboxes := make([][][]byte, len(w.sides))
	for n, d := range w.sides {
		d.Begin()
		if w.write != nil {
			w.write(n, d.engine)
		}
		for _, m := range must(d.Send(nil)) {
			inboxes[m.To] = append(inboxes[m.To], m.Data)
		}
	}
	return inboxes
}

func (w *world) deliver(inboxes [][][]byte) {
	w.t.Helper()
	for n, d := range w.sides {
		if _, refusal := d.Receive(inboxes[n]); refusal != nil {
			w.t.Fatalf("zone %d, tick %d: %v", n, d.s.World.Now, refusal.Err)
		}
	}
}

// run steps all zones, and demands at each tick that no actor has two owners.
func (w *world) run(ticks int) {
	w.t.Helper()
	for range ticks {
		w.deliver(w.send())
		w.owners()
		first := len(w.events)
		for _, d := range w.sides {
			d.engine.Step()
			w.events = slices.AppendSeq(w.events, d.engine.Events())
		}
		slices.SortStableFunc(w.events[first:], func(a, b throng.Event) int { return int(int64(a.Actor) - int64(b.Actor)) })
	}
}

func (w *world) owners() map[throng.Actor]int {
	w.t.Helper()
	owners := map[throng.Actor]int{}
	for n, d := range w.sides {
		for actor := range d.engine.Actors() {
			if other, twice := owners[actor]; twice {
				w.t.Fatalf("tick %d: zones %d and %d both own actor %d", d.s.World.Now, other, n, actor)
			}
			owners[actor] = n
		}
	}
	return owners
}

// find is the actor of a name, and the zone and the engine that own it.
func (w *world) find(name string) (throng.Actor, int, *throng.Engine) {
	w.t.Helper()
	for n, d := range w.sides {
		if actor := d.engine.Named(name); d.s.World.Owns(actor) {
			return actor, n, d.engine
		}
	}
	w.t.Fatalf("no zone owns %q", name)
	return 0, 0, nil
}

func (w *world) stat(name, stat string) float32 {
	actor, _, e := w.find(name)
	return e.Stat(actor, must(e.StatID(stat)))
}

func (w *world) hashes() (hashes []uint64) {
	for _, d := range w.sides {
		hashes = append(hashes, d.engine.Hash())
	}
	return hashes
}

func (w *world) handoffs() (sum uint64) {
	for _, d := range w.sides {
		sum += d.Handoffs
	}
	return sum
}

func runAlone(e *throng.Engine, ticks int) (events []throng.Event) {
	for range ticks {
		e.Step()
		events = slices.AppendSeq(events, e.Events())
	}
	return events
}

func describe(e throng.Event) string {
	return fmt.Sprintf("tick %d: %d %v %q, target %d at %v, value %v", e.Tick, e.Actor, e.Kind, e.Name, e.Target, e.At, e.Value)
}

func sameEvents(t *testing.T, got, want []throng.Event) {
	t.Helper()
	for n := range min(len(got), len(want)) {
		if describe(got[n]) != describe(want[n]) {
			t.Fatalf("event %d\n got %s\nwant %s", n, describe(got[n]), describe(want[n]))
		}
	}
	if len(got) != len(want) {
		t.Fatalf("there are %d events, not %d", len(got), len(want))
	}
}
