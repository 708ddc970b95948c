package snapshot

import (
	"sync"

	"github.com/throng/throng/internal/config/resolve"
)

// Shared is what is dear to work out for the snapshots of a config, and the same in every engine that runs it. The first
// that needs a part works it out. Any number of goroutines may use it.
type Shared struct {
	config *resolve.Resolved
	// prints must not be used but through fork.
	prints   func() *prints
	deflated func() []byte
}

// Share works nothing out yet. Shapes holds a hash of the layout of each Go action's state.
func Share(config *resolve.Resolved, shapes map[string]uint64) *Shared {
	return &Shared{config: config,
		prints:   sync.OnceValue(func() *prints { return newPrints(config, shapes) }),
		deflated: sync.OnceValue(func() []byte { return deflate(config.Source) })}
}

// fork gives one engine prints of its own. It shares the maps that newPrints has completed, and has its own of those that fill as they are asked.
func (s *Shared) fork() *prints {
	p := *s.prints()
	p.source, p.layouts, p.recognised = s.deflated, map[string][]byte{}, map[storedPrint]bool{}
	p.structures = &prints{shapes: p.shapes, types: p.types, records: p.records, digests: map[record]uint64{}, numberless: true}
	return &p
}
