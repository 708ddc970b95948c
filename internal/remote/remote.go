// Package remote is what the editor may do to an inspector, beyond what a game may.
package remote

import (
	"github.com/throng/throng"
	"github.com/throng/throng/internal/config/resolve"
)

// Inspector must not be used while its Frame runs.
type Inspector interface {
	// Shown is the engine at the tick in view, which must not be changed.
	Shown() *throng.Engine
	// Tick runs one tick, and takes it into the history.
	Tick(step func())
	// Adopt shows the run of another inspector, with its history, in place of this one's. The other is then spent.
	Adopt(other Inspector)
	// Relocate takes the places of the config's parts from one that has the same rules.
	Relocate(config *resolve.Resolved)
}

// Of takes an *inspect.Inspector. That package sets it.
var Of func(inspector any) Inspector
