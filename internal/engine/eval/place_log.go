package eval

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/state"
)

// placeLog notes what a search finds out in the row that a debugger watches. It asks nothing itself, so it changes no
// result. A nil log notes nothing.
type placeLog struct {
	row   uint8
	tried []state.TriedPlace
	// open is set while the last of tried is the round's candidate, and has not been refused.
	open bool
}

// newPlaceLog is nil unless the watched actor is among some rows. Searches inside a query or another search, and those of
// an explanation, are not logged.
func newPlaceLog(c *Context, sel batch.Mask) *placeLog {
	host := &c.W.Host
	if host.Nodes == nil || host.Nodes.Actor() == 0 || c.It.OK.Any() || host.Tape != nil && host.Tape.Aside {
		return nil
	}
	rows := batch.Is(sel, c.IDs(), uint32(host.Nodes.Actor()))
	if rows.Empty() {
		return nil
	}
	return &placeLog{row: rows.First(), tried: []state.TriedPlace{}}
}

func (l *placeLog) begin(it *state.Ref) {
	if l == nil {
		return
	}
	if l.open = it.OK.Has(l.row); l.open {
		l.tried = append(l.tried, state.TriedPlace{At: it.At(l.row), Verdict: state.PlaceBeaten})
	}
}

func (l *placeLog) score(scores *batch.Floats) {
	if l != nil && l.open {
		l.tried[len(l.tried)-1].Score = new(fmath.Saturate(scores[l.row]))
	}
}

// refuse gives the round's candidate a verdict if its row is no longer among those that are left.
func (l *placeLog) refuse(left batch.Mask, why state.PlaceVerdict) {
	if l != nil && l.open && !left.Has(l.row) {
		l.tried[len(l.tried)-1].Verdict, l.open = why, false
	}
}

func (l *placeLog) tell(c *Context, s *placeSearch, best *leaders) {
	if l == nil {
		return
	}
	for n := range l.tried {
		if best.OK.Has(l.row) && l.tried[n].At == best.At(l.row) {
			l.tried[n].Verdict = state.PlaceChosen
		}
	}
	c.W.Host.Nodes.Searched(state.PlaceSearch{Tick: c.Now, Text: resolve.Format(s.def), Where: resolve.Format(s.def.Where), Tried: l.tried})
}
