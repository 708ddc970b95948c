package task

import (
	"cmp"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/nav"
)

func (b *Builder) moveTo(d defs.MoveTo) *Node {
	entry := new(eval.Entry)
	g, target := b.gait(d.Gait, d.Tolerance), b.destination(entry, d.Target)
	trip := &move.Trip{ToActor: target.IsActor(), NeedsSight: *cmp.Or(d.RequireLineOfSight, new(target.IsActor())), Coasts: !d.StopOnFinish}
	if _, trip.Fixed = d.Target.(defs.Point); !trip.Fixed {
		trip.Surround = move.NewSurround(b.Program, b.Needs)
	}
	if d.Via != "" {
		trip.Via = b.tour(d.Via)
	}
	watch := b.deathWatch(d, target)
	return b.entered(entry, func(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
		var site state.Ref
		if trip.ToActor && c.Table.HasBodies() {
			site = target.SiteOf(c, target.Resolve(c, sel))
		} else {
			site = target.Site(c, sel)
		}
		if watch != nil {
			site.OK.Remove(watch.died(c, site.OK, fresh))
		}
		gait := g.of(c, site.OK)
		ok, going := c.Mover.GoTo(&gait, trip, &site, fresh)
		return ok, sel.AndNot(ok).AndNot(going)
	})
}

// deathWatch ends a move to the bound goal's actor if he dies on the way. One who is dead by the move's second tick has
// been felled by the blow before it, and the move is meant for the corpse.
type deathWatch struct {
	target    *eval.Target
	seenAlive program.FlagID
}

func (b *Builder) deathWatch(d defs.MoveTo, target *eval.Target) *deathWatch {
	if b.GoalType == nil || !resolve.MustLive(d.Target, &b.GoalType.Def) {
		return nil
	}
	return &deathWatch{target, b.flag(b.next("seen alive"))}
}

func (w *deathWatch) died(c *eval.Context, sel, fresh batch.Mask) (died batch.Mask) {
	var dead batch.Mask
	if c.W.HasDead {
		dead = c.DeadActors(sel, w.target.Resolve(c, sel).IDs)
	}
	seenAlive := c.Flags(w.seenAlive)
	seenAlive.Remove(fresh)
	seenAlive.Add(sel.AndNot(fresh).AndNot(dead))
	return dead.And(*seenAlive)
}

func (b *Builder) tour(name string) *move.Tour {
	if b.graphs == nil {
		b.graphs = map[string]*nav.Network{}
	}
	if b.graphs[name] == nil {
		b.graphs[name] = b.network(b.Config.NavGraphs[slices.IndexFunc(b.Config.NavGraphs, func(g defs.NavGraph) bool { return g.Name == name })])
	}
	return &move.Tour{Network: b.graphs[name], Node: b.WordSlot(), EndX: b.floatSlot(), EndY: b.floatSlot(), OnLink: b.flag(b.next("on link")),
		PointX: b.floatSlot(), PointY: b.floatSlot()}
}

func (b *Builder) network(def defs.NavGraph) *nav.Network {
	index, nodes, links := map[string]int{}, make([]grid.Point, len(def.Nodes)), make([][]int, len(def.Nodes))
	for n, node := range def.Nodes {
		nodes[n], index[node.Name] = b.Place(node.At), n
	}
	for n, node := range def.Nodes {
		for _, name := range node.Links {
			links[n] = append(links[n], index[name])
		}
	}
	return nav.NewNetwork(nodes, links)
}

func (b *Builder) wander(d defs.Wander) *Node {
	g, radius, slotX, slotY := b.gait(d.Gait, 0.1), b.Number(d.Radius), b.floatSlot(), b.floatSlot()
	var around *eval.Target
	if d.Around != nil {
		around = b.ontoMap(d.Around, b.Target(d.Around))
	}
	return b.Lasting(func(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
		toX, toY, middle := c.Floats(slotX), c.Floats(slotY), c.Sensor.OwnSite(fresh)
		if around != nil && fresh.Any() {
			middle = around.Resolve(c, fresh)
		}
		missing := fresh.AndNot(middle.OK)
		sel, fresh = sel.AndNot(missing), middle.OK
		if fresh.Any() {
			radii := radius(c, fresh)
			var list batch.List
			for _, i := range fresh.Rows(&list) {
				at := c.Mover.PlaceNear(i, middle.At(i), radii[i], func(n uint32) float32 { return c.Random(d.Salt, i, n) })
				toX[i], toY[i] = at.X, at.Y
			}
		}
		gait := g.of(c, sel)
		ok, failed = c.Mover.GoToPlace(&gait, toX, toY, sel, fresh)
		return ok, failed.Or(missing)
	}, nil)
}

func (b *Builder) face(d defs.Face) *Node {
	entry, target, lasts := new(eval.Entry), b.Target(d.Target), d.Hold || d.Wait != nil
	if lasts {
		target = b.TargetFrom(entry, d.Target)
	}
	move.NeedTurns(b.Needs)
	run := func(c *eval.Context, sel, _ batch.Mask) (ok, failed batch.Mask) {
		x, y := c.XY()
		aim, _ := target.Beside(c, sel, x, y)
		toX, toY, exists := aim.X, aim.Y, aim.OK
		switch turning := c.Mover.Face(exists, toX, toY); {
		case !lasts:
			ok = exists
		case !d.Hold:
			ok = exists.AndNot(turning)
		}
		return ok, sel.AndNot(exists)
	}
	if !lasts {
		return b.over(run)
	}
	return b.entered(entry, run)
}
