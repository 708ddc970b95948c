package bench

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
)

// guardBody is a guard as both baselines keep it, in 32 bytes. They compare squared distances, and
// round as the engine does, so that all three count the same hits.
type guardBody struct {
	at, home    grid.Point
	sight2      float32
	health, foe uint16
	// leg is how far east of home it is heading: guardBeat or 0.
	leg float32
	// ready is the first tick on which it can attack again.
	ready uint32
}

var guardReach2, guardTolerance2 = fmath.Reach2(guardReach), fmath.Reach2(guardTolerance)

func newGuardBody(spec guardSpec) guardBody {
	return guardBody{at: spec.home, home: spec.home, sight2: fmath.Reach2(spec.sight), health: uint16(spec.health), foe: uint16(spec.foe), leg: guardBeat}
}

func (g *guardBody) offset(to grid.Point) (dx, dy, d2 float32) {
	dx, dy = to.X-g.at.X, to.Y-g.at.Y
	return dx, dy, fmath.Length2(dx, dy)
}

func (g *guardBody) flee(dx, dy, d2 float32) {
	d := fmath.Sqrt(d2)
	g.at.X -= float32(dx / d * guardFleeStride)
	g.at.Y -= float32(dy / d * guardFleeStride)
}

func (g *guardBody) approach(dx, dy, d2, stride float32) {
	share := fmath.Min(stride/fmath.Sqrt(d2), 1)
	g.at.X += float32(dx * share)
	g.at.Y += float32(dy * share)
}

func (g *guardBody) waypoint() (dx, dy, d2 float32) {
	return g.offset(grid.Point{X: g.home.X + g.leg, Y: g.home.Y})
}

// guardFloor is the workload by hand: one loop, with no tree.
func guardFloor(specs []guardSpec) guardRules {
	guards := make([]guardBody, len(specs))
	for i, spec := range specs {
		guards[i] = newGuardBody(spec)
	}
	return func(now uint32, players guardPlayers) int { return tickGuards(guards, now, players) }
}

func tickGuards(guards []guardBody, now uint32, players guardPlayers) (hits int) {
	for i := range guards {
		g := &guards[i]
		dx, dy, d2 := g.offset(players[g.foe%2])
		switch {
		case d2 <= g.sight2 && g.health < guardWounded:
			g.flee(dx, dy, d2)
		case d2 <= guardReach2:
			if now >= g.ready {
				g.ready = now + guardRate
				hits++
			}
		case d2 <= g.sight2:
			g.approach(dx, dy, d2, guardChaseStride)
		default:
			if dx, dy, d2 = g.waypoint(); d2 <= guardTolerance2 {
				g.leg = guardBeat - g.leg
				dx, dy, d2 = g.waypoint()
			}
			g.approach(dx, dy, d2, guardPatrolStride)
		}
	}
	return hits
}
