package snapshot

import (
	"reflect"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/engine/sim"
)

// A snapshot holds a fingerprint of each behavior, and not its text. Once a key is gone or has another default,
// today's config does not say what the key held when the snapshot was written. So the loader tries the values
// that it may have held, until one choice gives the stored fingerprint.

// maxGuesses bounds the search for one behavior. It covers every choice for 12 uses of keys with two values,
// and any two unlikely values among 90 uses. A behavior that is not found counts as changed.
const maxGuesses = 4096

// guess is one choice of what the changed keys of a behavior held. Their uses are numbered as they are met.
type guess struct {
	changes []keyChange
	// unlikely lists, in order, the uses that do not take their first value.
	unlikely []pick
	// choices grows by the number of values that each use may take.
	choices []int
}

type pick struct{ use, value int }

// storedPrint is a behavior as a snapshot of some version lists it.
type storedPrint struct {
	version uint32
	behavior
}

// migrate gives today's fingerprint to each behavior of an image that differs from it only by keyChanges, or by the
// version of the format. If the config is the image's own, that is all of them.
func (p *prints) migrate(im *image, own bool) {
	for _, t := range im.tables {
		for n, b := range t.pool {
			whole, exists := p.behaviors[b.name]
			if today := p.structure(b.name); exists && today != b.print &&
				(own || im.version <= 2 && whole == b.print || p.isEarlierPrint(storedPrint{im.version, b})) {
				t.pool[n].print = today
			}
		}
	}
}

func (p *prints) isEarlierPrint(stored storedPrint) bool {
	changes := changesSince(stored.version)
	found, known := p.recognised[stored]
	if len(changes) > 0 && !known {
		found = p.search(stored, changes)
		p.recognised[stored] = found
	}
	return found
}

// search goes breadth first, so it tries the guesses with the fewest unlikely values first.
func (p *prints) search(stored storedPrint, changes []keyChange) bool {
	queue := [][]pick{nil}
	for n := 0; n < len(queue); n++ {
		g := &guess{changes: changes, unlikely: queue[n]}
		then := prints{types: p.types, shapes: p.shapes, records: p.records, digests: map[record]uint64{}, earlier: g, numberless: stored.version >= 3}
		if then.ofRecord(recordOf[defs.Behavior](stored.name)) == stored.print {
			return true
		}
		use := 0
		if len(g.unlikely) > 0 {
			use = g.unlikely[len(g.unlikely)-1].use + 1
		}
		for ; use < len(g.choices); use++ {
			for value := 1; value < g.choices[use] && len(queue) < maxGuesses; value++ {
				queue = append(queue, append(slices.Clip(g.unlikely), pick{use, value}))
			}
		}
	}
	return false
}

// replaces reports whether the guess, which may be nil, gives a field its value.
func (g *guess) replaces(owner reflect.Type, field string) bool {
	return g != nil && changesField(g.changes, owner, field)
}

// choose gives the value of the next use.
func (g *guess) choose(values []reflect.Value) reflect.Value {
	use := len(g.choices)
	g.choices = append(g.choices, len(values))
	for _, p := range g.unlikely {
		if p.use == use {
			return values[p.value]
		}
	}
	return values[0]
}

// ofEarlierFields is what the guessed fields of a struct add to its fingerprint.
func (p *prints) ofEarlierFields(owner reflect.Value) (h uint64) {
	if p.earlier == nil {
		return 0
	}
	for _, c := range p.earlier.changes {
		if c.owner == owner.Type() {
			h += p.ofField(c.owner, c.field, p.earlier.choose(c.held(owner)))
		}
	}
	return h
}

// LackingBehavior names a behavior that the agents of a snapshot choose among and a world's config lacks, or is "".
func (k *Keeper) LackingBehavior(data []byte, s *sim.Sim) (string, error) {
	var im image
	if err := format.Read(data, im.code); err != nil {
		return "", err
	}
	for _, t := range im.tables {
		for _, b := range t.pool {
			if _, exists := k.printsOf(s).behaviors[b.name]; !exists {
				return b.name, nil
			}
		}
	}
	return "", nil
}
