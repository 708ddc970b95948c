package snapshot

import (
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// CheckTable refuses a table on which a tick would go wrong, as a restore does. The brain may be nil.
func CheckTable(t *state.Table, a *brain.Archetype) error {
	f, pool := filler{Table: t, brain: a, exact: true}, 0
	if a != nil {
		pool = len(a.Pool)
	}
	if !f.within(program.Running, pool) || !f.within(program.Forced, pool) {
		return errPool
	}
	return f.check()
}
