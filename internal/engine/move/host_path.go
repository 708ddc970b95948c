package move

import (
	"unsafe"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/nav"
)

// LeftToBuiltIn is the answer with which the host leaves a move to the built-in paths. It is told
// from any other by its address.
var LeftToBuiltIn = make([]grid.Point, 1)

// AskHost gives an agent the host's path, if it is still waiting for one.
func (w *World) AskHost(r state.Row, to grid.Point) {
	if !r.Flag(program.Waiting) {
		return
	}
	path, ok := w.state.Host.Path(r.ID(), r.Position(), to)
	for _, p := range path {
		ok = ok && fmath.Finite(p.X) && fmath.Finite(p.Y)
	}
	switch {
	case unsafe.SliceData(path) == unsafe.SliceData(LeftToBuiltIn):
		ForgetPath(r)
		r.SetFlag(program.BuiltIn, true)
	case ok:
		w.editPath(r, true, func(p *nav.Path) { p.TakeHostPath(path) })
	default:
		ForgetPath(r)
		r.SetFlag(program.NoPath, true)
	}
}

// hosted selects the rows whose paths the host chooses.
func (m *Mover) hosted(sel batch.Mask) batch.Mask {
	v := m.visit
	if v.W.Host.Path == nil || v.Table.Terrain.Flies() {
		return none
	}
	return sel.AndNot(*v.Flags(program.BuiltIn))
}
