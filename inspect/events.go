package inspect

import (
	"iter"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/engine/sim"
)

// allEvents is the events of an engine's last tick, with the kinds that the game has not asked for.
func allEvents(e *throng.Engine) iter.Seq[throng.Event] {
	return func(yield func(throng.Event) bool) {
		host := &sim.Of(e).World.Host
		hidden := host.Hidden
		host.Hidden = 0
		e.Events()(yield)
		host.Hidden = hidden
	}
}
