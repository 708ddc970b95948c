package snapshot

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// What a file of an earlier version lacks, or holds in another form, is put right here as it is loaded. The running
// engine knows only today's form.

// migrateEvents says which events hold a place. Version 1 does not say it of any, and version 2 not of a spawn or a
// destruction.
func (m *transit) migrateEvents() {
	for _, events := range [...][]owned[state.Event]{m.pending, m.published} {
		for n := range events {
			if e := &events[n].item; e.Kind == state.Spawned || e.Kind == state.Destroyed || e.At != (grid.Point{}) {
				e.Holds = state.HoldsPlace
			}
		}
	}
}

// migrate follows the filling of a table's columns.
func (f *filler) migrate() {
	if f.loader.im.version > 1 {
		return
	}
	// Version 1 kept its requests in the path queue, so those who waited there must ask again.
	for r := range f.Living() {
		if r.Flag(program.Waiting) {
			move.ForgetPath(r)
		}
	}
}
