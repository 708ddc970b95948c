package snapshot

import (
	"reflect"

	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/sim"
)

// FingerprintWhole digests all of a config that has a part in running a world, its script included.
func FingerprintWhole(s *sim.Sim) uint64 {
	p := newPrints(s.Program.Config, s.Settings.Shapes)
	return fmath.Fold(p.whole, p.of(reflect.ValueOf(s.Script)))
}
