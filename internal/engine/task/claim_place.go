package task

import (
	"slices"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// placeClaim is a body's claim on a BestPlace that it keeps in a binding or a variable, and walks to. It bids as it
// chooses. One whose bid Commit has left unsettled has lost, and chooses again on its next tick.
type placeClaim struct {
	// walked is set once a move of the behavior is built that walks to the place.
	walked *bool
	value  *eval.Operand
	score  eval.Number
	// number is the place of hold in the Program's list, from 1. It is 0 until a node keeps the claim.
	number int32
	hold   program.PlaceHold

	// written is the SetVar that chooses, if one does. It reads the first depth bindings in scope, and no later ones.
	written *assignment
	depth   int
}

// selector is the target in a value, or nil.
func selector(value defs.Value) defs.Target {
	target, _ := value.(defs.ActorOrLocation)
	return target.Selector
}

// walkedMark is the mark that a move sets when it walks to a target. It is nil unless that is a binding or a variable
// of the agent.
func (b *Builder) walkedMark(def defs.Target) *bool {
	v, isVar := def.(defs.Var)
	if !isVar {
		return nil
	}
	if local := b.Local(v.VarKey); local != nil {
		return local.Walked
	}
	if strings.HasPrefix(v.VarKey, "team.") {
		return nil
	}
	if b.walked == nil {
		b.walked = map[string]*bool{}
	}
	if b.walked[v.VarKey] == nil {
		b.walked[v.VarKey] = new(bool)
	}
	return b.walked[v.VarKey]
}

// placeClaim is nil for a value that is no BestPlace.
func (b *Builder) placeClaim(def defs.Value, value *eval.Operand, walked *bool) *placeClaim {
	if _, best := selector(def).(defs.BestPlace); !best || walked == nil {
		return nil
	}
	p := &placeClaim{walked: walked, value: value, score: b.Score}
	b.places = append(b.places, p)
	return p
}

// keep gives a claim its columns, as state of the node being built. Only tables with bodies get them.
func (b *Builder) keep(p *placeClaim) {
	floats, flags := &b.Columns.Floats, &b.Columns.Flags
	p.hold = program.PlaceHold{X: floats.Declare(b.next("place x")), Y: floats.Declare(b.next("place y")),
		Held: flags.Declare(b.next("place held")), Unsettled: flags.Declare(b.next("place unsettled"))}
	b.own.Floats, b.own.Flags = append(b.own.Floats, p.hold.X, p.hold.Y), append(b.own.Flags, p.hold.Held, p.hold.Unsettled)
	if !slices.Contains(b.PlaceHolds, p.hold) {
		b.PlaceHolds = append(b.PlaceHolds, p.hold)
	}
	p.number = int32(slices.Index(b.PlaceHolds, p.hold) + 1)
	b.Needs.PlaceHolds = append(b.Needs.PlaceHolds, p.hold)
}

// bid asks for the places that some rows have just chosen, which a variable holds. A body that is on its place already
// need not ask.
func (p *placeClaim) bid(c *eval.Context, sel batch.Mask, v *program.Var) {
	if p == nil || p.number == 0 || sel.Empty() || !c.Table.HasBodies() {
		return
	}
	x, y, unsettled := c.Floats(v.X), c.Floats(v.Y), c.Flags(p.hold.Unsettled)
	batch.CopyFloats(sel, c.Floats(p.hold.X), x)
	batch.CopyFloats(sel, c.Floats(p.hold.Y), y)
	c.Flags(p.hold.Held).Add(sel)
	unsettled.Remove(sel)
	scores := p.score(c, sel)
	var list batch.List
	for _, i := range sel.Rows(&list) {
		r := c.Row(i)
		if at := r.Position(); r.Radius() > 0 && fmath.Distance(at.X, at.Y, x[i], y[i]) > r.Radius() {
			unsettled.Set(i)
			c.Out.Bids.Add(c.ID(i), state.Bid{Score: scores[i], Place: p.number})
		}
	}
}

func (p *placeClaim) unsettled(c *eval.Context, sel batch.Mask) batch.Mask {
	return sel.And(c.ReadFlags(p.hold.Unsettled))
}

func (p *placeClaim) release(c *eval.Context, sel batch.Mask) {
	if sel = sel.And(c.ReadFlags(p.hold.Held)); sel.Empty() {
		return
	}
	// A world that has been loaded and has yet to tick may lack the other columns.
	var list batch.List
	for _, i := range sel.Rows(&list) {
		r := c.Row(i)
		r.SetFlag(p.hold.Held, false)
		r.SetFlag(p.hold.Unsettled, false)
		r.SetFloat(p.hold.X, 0)
		r.SetFloat(p.hold.Y, 0)
	}
}

// releaseAtEnd has a node give up a claim when it ends, in whatever way.
func (p *placeClaim) releaseAtEnd(n *Node) {
	run, halt := n.run, n.halt
	n.run = func(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
		ok, failed = run(c, sel, fresh)
		p.release(c, ok.Or(failed))
		return ok, failed
	}
	n.halt = func(c *eval.Context, sel batch.Mask) {
		if halt != nil {
			halt(c, sel)
		}
		p.release(c, sel)
	}
}

// writtenClaim is the claim of a SetVar, or nil.
func (b *Builder) writtenClaim(d defs.SetVar, a *assignment) *placeClaim {
	locals := b.Locals
	b.Locals = nil
	p := b.placeClaim(d.Value, &a.value, b.walkedMark(defs.Var{VarKey: d.VarKey}))
	b.Locals = locals
	if p == nil {
		return nil
	}
	p.written = a
	var reads resolve.Reads
	reads.Add(selector(d.Value))
	for n, local := range locals {
		if reads.Keys[local.Name] {
			p.depth = n + 1
		}
	}
	return p
}

// keepWritten has the node being built keep the claims of the SetVars beneath it, from the nth of the behavior's claims
// on, that read more than some bindings. Those can choose again only while it runs.
func (b *Builder) keepWritten(n *Node, first, depth int) {
	for _, p := range b.places[first:] {
		if p.written == nil || p.depth <= depth {
			continue
		}
		// No node further up may keep it.
		p.depth = program.None
		if !*p.walked || n.Flag == program.None {
			continue
		}
		b.keep(p)
		run := n.run
		n.run = func(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
			p.review(c, sel)
			return run(c, sel, fresh)
		}
		p.releaseAtEnd(n)
	}
}

// review ends the claims on places that the variable no longer holds, and has losers choose again. One that finds no
// other place is left with none.
func (p *placeClaim) review(c *eval.Context, sel batch.Mask) {
	if sel = sel.And(c.ReadFlags(p.hold.Held)); sel.Empty() {
		return
	}
	v := p.written.to
	same := batch.Equal(batch.Equal(v.IsSet(c, sel), c.Floats(v.X), c.ReadFloats(p.hold.X)), c.Floats(v.Y), c.ReadFloats(p.hold.Y))
	lost := p.unsettled(c, same)
	p.release(c, sel.AndNot(same).Or(lost))
	if lost.Any() {
		chosen := p.written.apply(c, lost)
		p.bid(c, chosen, v.Var)
		clearRows(c, lost.AndNot(chosen), v)
	}
}

// finishClaims follows the building of a whole tree, when it is known which places are walked to.
func (b *Builder) finishClaims(root *Node) {
	b.own = root.Own[0]
	b.keepWritten(root, 0, program.None)
	for _, p := range b.places {
		if *p.walked {
			p.value.AvoidBodies()
			b.Needs.Occupied = true
		}
	}
}
