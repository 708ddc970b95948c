package task

import (
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// canSkip reports whether an agent that a crowd is hindering may let go of its waypoint: for the next
// on its path if that is in a clear line, or else to choose its way again, unless the host chose it.
func canSkip(r state.Row) bool {
	if !r.Flag(program.OnPath) {
		return r.Table.W.Host.Path == nil
	}
	path := r.List(program.Path)
	return r.Table.W.Grid.Clear(r.Position(), state.PointAt(path, len(path)/2-1))
}
