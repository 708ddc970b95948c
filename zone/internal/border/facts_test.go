package border

import (
	"bytes"
	"slices"
	"testing"

	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/save/wire"
	"github.com/throng/throng/internal/testing/randomconfig"
)

// notFacts lists the columns that depend on how the engine keeps things, each filled with nonsense.
func notFacts(p *program.Program) (columns []column) {
	for kind, all := range [...][]program.Column{floats: p.Columns.Floats.All, words: p.Columns.Words.All, flags: p.Columns.Flags.All} {
		for _, def := range all {
			if def.Role == program.Derived || def.Role == program.Layout || def.Role == program.Indexed {
				columns = append(columns, column{storage: storage(kind), name: def.Name, cells: cells{0x7fffffff}})
			}
		}
	}
	return columns
}

// Another version of the engine may send columns that this one lacks, or works out for itself.
func TestMessagesHoldOnlyFactsAndOtherColumnsArePassedOver(t *testing.T) {
	var handoffs uint64
	eachSeed(t, 6, func(t *testing.T, seed uint64) {
		config, plan := randomconfig.New(seed, randomconfig.Options{Actors: 60, Section7: true}), cut(2, 2)
		plan.Margin, plan.Slack = max(SensesOf(sim.Of(newEngine(t, config)).Program).Reach, 1), 0.25
		plain, padded := newWorld(t, config, plan), newWorld(t, config, plan)
		others := append(notFacts(padded.sides[0].s.Program), column{storage: words, name: "unheard of", cells: cells{7}},
			column{storage: lists, name: "unheard of", cells: cells{0}})
		pad := func(g *group) {
			for _, other := range others {
				if slices.ContainsFunc(g.columns, func(c column) bool { return c.storage == other.storage && c.name == other.name }) {
					t.Fatalf("a message has the column %q", other.name)
				}
			}
			g.columns = append(g.columns, others...)
		}
		for range 40 {
			inboxes := padded.send()
			for _, inbox := range inboxes {
				for n, data := range inbox {
					var m message
					if err := messageFormat.Read(data, m.code); err != nil {
						t.Fatal(err)
					}
					for _, g := range slices.Concat(m.ghosts, m.arrivals) {
						pad(g)
					}
					inbox[n] = messageFormat.Write(nil, m.code)
				}
			}
			padded.deliver(inboxes)
			for _, d := range padded.sides {
				d.engine.Step()
			}
		}
		if plain.run(40); !slices.Equal(padded.hashes(), plain.hashes()) {
			t.Error("the other columns have changed the hashes")
		}
		handoffs += plain.handoffs()
	})
	if handoffs == 0 {
		t.Error("nobody has crossed")
	}
}

// A snapshot keeps derived columns only to save time. Without them a zone must still know its ghosts.
func TestACheckpointNeedsNoDerivedColumn(t *testing.T) {
	w, config := storedWorld(t)
	calm, _ := storedWorld(t)
	for n, d := range w.sides {
		c, renamed := must(d.Checkpoint()), 0
		for _, col := range notFacts(d.s.Program) {
			if col.name == "running" || col.name == "forced" {
				continue // a snapshot translates them
			}
			// A name is stored after its length.
			stored := append([]byte{byte(len(col.name))}, col.name...)
			renamed += bytes.Count(c.snapshot, stored)
			c.snapshot = bytes.ReplaceAll(c.snapshot, stored, bytes.ToUpper(stored))
		}
		wire.Seal(c.snapshot)
		w.sides[n] = newSide(t, newEngine(t, config), d.Plan)
		must(w.sides[n].Restore(c.Bytes()))
		if renamed == 0 {
			t.Fatalf("the checkpoint of zone %d has no derived column to rename", n)
		}
	}
	e := w.sides[1].engine
	if ghost := e.Named("archer"); e.Stat(ghost, must(e.StatID("Pace"))) != 6 || !e.HasTag(ghost, must(e.TagID("State.Fast"))) {
		t.Error("the archer's ghost has lost its Pace or its tag")
	}
	w.run(30)
	if calm.run(30); !slices.Equal(w.hashes(), calm.hashes()) {
		t.Error("the hashes differ")
	}
}
