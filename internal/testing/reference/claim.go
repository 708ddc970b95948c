package reference

import (
	"cmp"
	"slices"

	"github.com/throng/throng/defs"
)

// claimant is an actor's part in claims.
type claimant struct {
	// claimers take up its slots, until their releases are settled.
	slots    int
	claimers []*actor
	// claimed is what its behavior holds, and nodes are its Claim nodes.
	claimed *actor
	nodes   []*claimNode
}

type claimNode struct{ wanted, held *actor }

// claimBid asks for an actor, on behalf of a node or else of a behavior that is to start.
type claimBid struct {
	agent, wanted *actor
	score         float32
	node          *claimNode
	option        *option
	goal          goal
}

type release struct{ agent, of *actor }

func (b *behavior) claims() bool { return b.goalType != nil && b.def.RequiredGoal.Claim }

func (a *actor) holds(other *actor) bool {
	return a.claimed == other || slices.ContainsFunc(a.nodes, func(n *claimNode) bool { return n.held == other })
}

func (a *actor) openTo(agent *actor) bool { return len(a.claimers) < a.slots || agent.holds(a) }

func (a *actor) release(held **actor) {
	if *held != nil {
		a.w.releases, *held = append(a.w.releases, release{a, *held}), nil
	}
}

func (w *World) settleReleases() {
	for _, r := range w.releases {
		if !r.agent.holds(r.of) {
			r.of.claimers = slices.DeleteFunc(r.of.claimers, func(holder *actor) bool { return holder == r.agent })
		}
	}
	w.releases = w.releases[:0]
}

func (w *World) settleBids() {
	w.settleReleases()
	slices.SortStableFunc(w.bids, func(a, b claimBid) int {
		return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.agent.number, b.agent.number))
	})
	for _, b := range w.bids {
		a, free := b.agent, b.wanted.exists() && b.wanted.openTo(b.agent)
		switch {
		case a.destroyed:
		case b.node != nil:
			if free && b.node.wanted == b.wanted && b.node.held == nil {
				a.reserve(&b.node.held, b.wanted)
			}
		case !free && b.wanted != nil:
			a.rethink = true
		default:
			a.take(b.option, b.goal)
			w.settleReleases()
			a.reserve(&a.claimed, b.wanted)
		}
	}
	w.bids = w.bids[:0]
}

func (a *actor) reserve(held **actor, other *actor) {
	if other != nil && !slices.Contains(other.claimers, a) {
		other.claimers = append(other.claimers, a)
	}
	*held = other
}

func (c *compiler) claim(d defs.Claim) blueprint {
	target, task, b := c.target(d.Target), c.task(d.Task), c.behavior
	return func(t *tree) *node {
		child, claim := task(t), new(claimNode)
		end := func(a *actor) {
			a.release(&claim.held)
			claim.wanted = nil
		}
		return &node{children: []*node{child}, halt: end, run: func(a *actor, fresh bool) result {
			if at := target(a); fresh && at.ok && at.actor != nil {
				if !slices.Contains(a.nodes, claim) {
					a.nodes = append(a.nodes, claim)
				}
				claim.wanted = at.actor
				a.w.bids = append(a.w.bids, claimBid{agent: a, wanted: at.actor, score: b.score(a), node: claim})
				return running
			}
			r := child.unless(a, claim.held == nil, failed)
			if r != running {
				end(a)
			}
			return r
		}}
	}
}
