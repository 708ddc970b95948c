package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

const (
	// sightTolerance lets the walk of a cast lead to a target that is in a wall, but not to the wrong side of one.
	sightTolerance = 0.75
	// sightStuckAfter is the stuckAfter of that walk, in seconds.
	sightStuckAfter = 2
)

// sightWalk is how a cast goes toward a target that it cannot see. Its methods may be called on nil, which never walks.
type sightWalk struct {
	node *Node
	// walking is set while the running cast has yet to start.
	walking program.FlagID
	gait    move.Gait
	trip    move.Trip
	library *Library
}

// moves is all that can make the agent of one tree walk. It is complete once the whole tree is built.
type moves struct {
	nodes []*Node
	casts []*sightWalk
}

func (b *Builder) sightWalk(n *Node, toActor bool) *sightWalk {
	w := &sightWalk{node: n, walking: b.flag(b.next("walking")), library: b.Library,
		gait: move.Gait{Tolerance: b.Splat(sightTolerance), StuckAfter: b.Ticks(sightStuckAfter)},
		trip: move.Trip{Fixed: !toActor, ToActor: toActor, NeedsSight: true}}
	n.walk, b.moves.casts = w, append(b.moves.casts, w)
	return w
}

// CastsWalk reports whether some cast of the tree may walk.
func (b *Builder) CastsWalk() bool { return len(b.moves.casts) > 0 }

// SetCastSpeed lets the casts of an archetype walk at a speed. The needs of that go to the builder.
func (l *Library) SetCastSpeed(b *eval.Builder, archetype string, speed defs.Number) {
	move.NeedColumns(b.Needs)
	if l.castSteps == nil {
		l.castSteps = map[string]eval.Number{}
	}
	l.castSteps[archetype] = b.Number(perTick(speed, b.Rate))
}

// Walking selects, of rows in which a node is running, those in which it is a cast that has yet to see its target.
// The columns of a move are then its own.
func (n *Node) Walking(b state.Batch, running batch.Mask) batch.Mask { return n.walk.rows(b, running) }

// rows selects, of rows in which the cast is running, those that are walking.
func (w *sightWalk) rows(b state.Batch, running batch.Mask) batch.Mask {
	if w == nil {
		return none
	}
	return running.And(*b.Flags(w.walking))
}

// mark notes which of the selected rows are walking.
func (w *sightWalk) mark(c *eval.Context, sel, walking batch.Mask) {
	if w != nil {
		c.Flags(w.walking).Assign(sel, walking)
	}
}

// seek moves the rows whose target is hidden toward it, and selects those that go on. One that makes no other move
// and cannot get there passes over the goal that it aims at.
func (k *caster) seek(c *eval.Context, target *eval.Target, at state.Ref, hidden, fresh batch.Mask) (going batch.Mask) {
	if c.Table.Kind == state.Bodiless {
		return none
	}
	w, busy := k.walk, k.moves.besides(k.walk, c, hidden)
	at.OK = hidden.AndNot(busy)
	var steps eval.Number
	if w != nil {
		steps = w.library.castSteps[c.Table.Archetype]
	}
	if steps == nil {
		k.pursuit.passOver(c, at.OK, state.OutOfSight)
		return none
	}
	refuse(c, busy, behindWallOnTheMove)
	distances := steps(c, at.OK)
	able := batch.Less(at.OK, &state.NoFloats, distances)
	k.pursuit.passOver(c, at.OK.AndNot(able), state.OutOfSight)
	at.OK = able

	gait, site := w.gait, target.SiteOf(c, at)
	gait.PerTick, gait.Reach = distances, c.Mover.Reach(at.OK, distances)
	_, going = c.Mover.GoTo(&gait, &w.trip, &site, fresh.And(at.OK))
	halted := at.OK.AndNot(going)
	k.pursuit.giveUp(c, halted)
	refuse(c, halted.And(c.Mover.Stuck()), stuckOnTheWay)
	refuse(c, halted.AndNot(c.Mover.Stuck()), noPathToSight)
	return going
}

// besides selects the rows in which a move is running, or a cast is walking other than one, which may be nil.
func (m *moves) besides(w *sightWalk, c *eval.Context, sel batch.Mask) (moving batch.Mask) {
	for _, n := range m.nodes {
		moving.Add(n.Running(c, sel))
	}
	for _, other := range m.casts {
		if other != w {
			moving.Add(other.rows(c.Batch, other.node.Running(c, sel)))
		}
	}
	return moving
}
