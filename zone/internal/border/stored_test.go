package border

import (
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/wire"
)

var store = flag.Bool("store", false, "write the files of a format version that has not been released")

const (
	storedFolder = "testdata/version1/"
	// todaysFolder has the same checkpoint and message as storedFolder, in the versions that are written.
	todaysFolder                = "testdata/version2/"
	checkpointFile, messageFile = "zone0.checkpoint", "zone0-to-1.message"
	storedTick                  = 12
)

// storedWorld stands at the tick of the stored files.
func storedWorld(t *testing.T) (*world, *defs.Config) {
	config, plan := must(defs.Load(storedFolder+"world.yaml")), cut(2, 1)
	plan.World = 0x5eed
	w := newWorld(t, config, plan)
	w.run(storedTick)
	return w, config
}

func TestTheStoredFilesOpen(t *testing.T) {
	if *store {
		w, _ := storedWorld(t)
		checkpoint := must(w.sides[0].Checkpoint())
		checkpoint.Game = []byte("the game's")
		err := errors.Join(os.WriteFile(todaysFolder+checkpointFile, checkpoint.Bytes(), 0o644), os.WriteFile(todaysFolder+messageFile, w.send()[1][0], 0o644))
		if err != nil {
			t.Fatal(err)
		}
	}
	t.Run("version 2", func(t *testing.T) { openStored(t, todaysFolder, (*Side).Receive, 0) })
	t.Run("version 1", func(t *testing.T) {
		openStored(t, storedFolder, func(d *Side, incoming [][]byte) ([]Arrival, *Refusal) {
			if _, refusal := d.Receive(incoming); refusal == nil {
				t.Fatal("a running zone takes it")
			}
			return d.CatchUp(incoming, nil, nil)
		}, throng.Aborted)
	})
}

// openStored restores zone 0 from the checkpoint in a folder, and gives zone 1 the message. ending is how that ends the
// runner's behavior, if it does.
func openStored(t *testing.T, folder string, receive func(*Side, [][]byte) ([]Arrival, *Refusal), ending throng.EventKind) {
	w, config := storedWorld(t)
	w.sides[0] = newSide(t, newEngine(t, config), w.sides[0].Plan)
	if game, err := w.sides[0].Restore(must(os.ReadFile(folder + checkpointFile))); err != nil || string(game) != "the game's" {
		t.Fatalf("%q, %v", game, err)
	}
	inboxes := w.send()
	stored := must(os.ReadFile(folder + messageFile))
	var sent, kept message
	if err := messageFormat.Read(stored, kept.code); err != nil || messageFormat.Read(inboxes[1][0], sent.code) != nil ||
		len(sent.commands) != 2 || len(sent.tiles) != 1 || len(sent.stimuli) != 1 || len(sent.arrivals) != 1 {
		t.Fatalf("the restored zone sends %+v: %v", sent, err)
	}
	_, there := w.sides[0].Receive(inboxes[0])
	if _, here := receive(w.sides[1], [][]byte{stored}); here != nil || there != nil {
		t.Fatal(here, there)
	}
	e := w.sides[1].engine
	w.sides[0].engine.Step()
	e.Step()

	runner, zone, _ := w.find("runner")
	running, _ := e.BehaviorInstance(runner)
	if zone != 1 || !e.HasStatus(runner, "Hasted") {
		t.Errorf("the runner is in zone %d, or has lost its status", zone)
	}
	ended := slices.ContainsFunc(slices.Collect(e.Events()), func(e throng.Event) bool { return e.Actor == runner && e.Kind == ending })
	if at := e.Position(runner); ending == 0 && (running.Behavior() != "Run" || at != throng.Point{X: 34.75, Y: 5}) || ending != 0 && (!ended || at != throng.Point{X: 34.25, Y: 5}) {
		t.Errorf("the runner is at %v, and runs %q", at, running.Behavior())
	}
	pace, fast, archer := must(e.StatID("Pace")), must(e.TagID("State.Fast")), e.Named("archer")
	if e.Stat(runner, pace) != 6 || !e.HasTag(runner, fast) || !e.HasTag(runner, must(e.TagID("Kind"))) {
		t.Errorf("the runner has a Pace of %v, or lacks a tag", e.Stat(runner, pace))
	}
	if e.Stat(archer, pace) != 6 || !e.HasTag(archer, fast) {
		t.Errorf("the archer's ghost has a Pace of %v, or lacks its tag", e.Stat(archer, pace))
	}
	for _, noise := range e.Goals(e.Named("dummy")) {
		if noise.Magnitude() != 2*storedTick || noise.Actor() != e.Named("archer") {
			t.Errorf("the dummy has heard %v from %d", noise.Magnitude(), noise.Actor())
		}
	}
	if w.stat("dummy", "Health") != 100-storedTick || e.Tile(33, 20) != 7 || e.Position(e.Named("archer")).X != 30 {
		t.Errorf("the dummy has a Health of %v, and the tile costs %d", w.stat("dummy", "Health"), e.Tile(33, 20))
	}
	w.run(30)
	if ending == 0 && !slices.ContainsFunc(w.events, func(e throng.Event) bool { return e.Name == "Done" }) {
		t.Error("the runner never ends its round")
	}
}

func TestABadMessageIsRefusedAndChangesNothing(t *testing.T) {
	w, _ := storedWorld(t)
	earlier, _ := storedWorld(t)
	earlier.run(1)
	inboxes, d := w.send(), w.sides[1]
	sound, before := inboxes[1][0], d.engine.Hash()
	edited := func(edit func(*message)) []byte {
		var m message
		if err := messageFormat.Read(sound, m.code); err != nil {
			t.Fatal(err)
		}
		edit(&m)
		return messageFormat.Write(nil, m.code)
	}
	with := func(at int, b byte) []byte { return slices.Concat(sound[:at], []byte{b}, sound[at+1:]) }
	first := func(g *group, kind storage) *column {
		return &g.columns[slices.IndexFunc(g.columns, func(c column) bool { return c.storage == kind })]
	}
	for want, data := range map[string][]byte{
		"is not a Throng zone message": []byte("hello"),
		"is truncated":                 sound[:100],
		"checksum does not match":      with(90, sound[90]^4),
		"version 3, newer":             with(8, 3),
		"for tick 13":                  earlier.send()[1][0],
		"from zone 1 to zone 0":        inboxes[0][0],
		"another config":               edited(func(m *message) { m.world++ }),
		"two owners":                   edited(func(m *message) { m.arrivals = append(m.arrivals, m.arrivals[0]) }),
		"actor 3 would have two":       edited(func(m *message) { m.ghosts[0].actors[0] = 3 }),
		"the config lacks it":          edited(func(m *message) { m.ghosts[0].archetype = "Dragon" }),
		`"Sleep": the config has no`:   edited(func(m *message) { first(m.arrivals[0], running).name = "Sleep" }),
		`"Odd": the config has no`:     edited(func(m *message) { first(m.arrivals[0], tagged).name = "Odd" }),
		"of no known type":             edited(func(m *message) { m.ghosts[0].columns[0].storage = bound + 1 }),
		"no kind that crosses":         edited(func(m *message) { m.commands[0].op = state.Spawn }),
		"off the map":                  edited(func(m *message) { m.ghosts[0].columns[0].cells[0] = 0x43000000 }),
		`the config has no ["Mana"]`:   edited(func(m *message) { m.commands[0].names[0] = "Mana" }),
		"tile is off the map":          edited(func(m *message) { m.tiles[0].X = 64 }),
	} {
		if _, refusal := d.Receive([][]byte{data}); refusal == nil || !strings.Contains(refusal.Err.Error(), want) || d.engine.Hash() != before {
			t.Fatalf("want %q and no change, got %v", want, refusal)
		}
	}
	w.deliver(inboxes)
	if w.handoffs() != 1 {
		t.Errorf("after the refusals the sound message gives %d hand-offs", w.handoffs())
	}
}

// With its checksum put right, damage may make another sound message. It must not make one that a zone takes and cannot run.
func TestADoctoredMessageIsRefusedOrRuns(t *testing.T) {
	w, _ := storedWorld(t)
	d, r := w.sides[1], rand.New(rand.NewPCG(5, 6))
	checkpoint := must(d.Checkpoint()).Bytes()
	sound, before, refused := w.send()[1][0], d.engine.Hash(), 0
	const tries = 1500
	for range tries * *seedFactor {
		data := slices.Clone(sound)
		data[20+r.IntN(len(data)-24)] = [...]byte{0, 1, 2, 0x7f, 0x80, 0xff, byte(r.Uint32())}[r.IntN(7)]
		wire.Seal(data)
		if _, refusal := d.Receive([][]byte{data}); refusal != nil {
			if refused++; d.engine.Hash() != before {
				t.Fatalf("%v, and yet the zone has changed", refusal.Err)
			}
			continue
		}
		runAlone(d.engine, 3)
		must(d.Send(nil))
		must(d.Restore(checkpoint))
		d.Begin()
		must(d.Send(nil))
	}
	if refused < tries/3 {
		t.Errorf("only %d of %d were refused", refused, tries)
	}
}

func TestABadCheckpointIsRefusedAndChangesNothing(t *testing.T) {
	w, _ := storedWorld(t)
	d := w.sides[0]
	sound, before := must(d.Checkpoint()).Bytes(), d.engine.Hash()
	other := must(d.Checkpoint())
	other.world++
	for want, data := range map[string][]byte{
		"is truncated":     sound[:len(sound)-1],
		"version 3, newer": slices.Concat(sound[:8], []byte{3}, sound[9:]),
		"of zone 1":        must(w.sides[1].Checkpoint()).Bytes(),
		"another config":   other.Bytes(),
	} {
		if _, err := d.Restore(data); err == nil || !strings.Contains(err.Error(), want) || d.engine.Hash() != before {
			t.Errorf("want %q and no change, got %v", want, err)
		}
	}
}
