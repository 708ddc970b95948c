package sim

import (
	"unsafe"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/nav"
)

// LeftToBuiltIn is the answer with which the host leaves a move to the built-in paths. It is told
// from any other by its address.
var LeftToBuiltIn = make([]grid.Point, 1)

// askHost gives an agent the host's path, if it is still waiting for one.
func (s *Sim) askHost(r state.Row, to grid.Point) {
	if !r.Flag(program.Waiting) {
		return
	}
	path, ok := s.World.Host.Path(r.ID(), r.Position(), to)
	for _, p := range path {
		ok = ok && fmath.Finite(p.X) && fmath.Finite(p.Y)
	}
	switch {
	case unsafe.SliceData(path) == unsafe.SliceData(LeftToBuiltIn):
		r.ForgetWay()
		r.SetFlag(program.BuiltIn, true)
	case ok:
		r.EditWay(func(w *nav.Path) { w.TakeHostPath(path) })
	default:
		r.ForgetWay()
		r.SetFlag(program.NoPath, true)
	}
}
