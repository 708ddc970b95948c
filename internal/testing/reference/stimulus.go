package reference

import (
	"cmp"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
)

// Of each event that it does not combine, an agent gets the first maxDirect that are sent to it on one tick, and the
// nearest maxHeard of those sent with a radius.
const maxDirect, maxHeard = 64, 8

type stimulus struct {
	event             int
	source            *actor
	team              *team
	from              grid.Point
	to, about         ref
	magnitude, radius float32
	relation          defs.Relation
	// payload has an actor for each of keys.
	keys    []string
	payload [4]*actor
}

// delivery carries events from the tick on which they are sent to the one on which they are delivered.
type delivery struct {
	sent, stimuli []stimulus
	// broadcasts holds the places in stimuli of the events with a radius, of which loudest is the largest.
	broadcasts cells[int]
	loudest    float32
	near       []nearby
}

type nearby struct {
	place int
	d2    float32
}

func (c *compiler) sendEvent(d defs.SendEvent) effect {
	event, magnitude, radius := c.event(d.Event), c.number(d.Magnitude), c.number(d.Radius)
	keys := each(d.Payload, func(b defs.Binding) string { return b.VarKey })
	payload := each(d.Payload, func(b defs.Binding) target { return c.target(b.Value.(defs.ActorOrLocation).Selector) })
	about := func(*actor) ref { return ref{} }
	if d.About != nil {
		about = c.target(d.About)
	}
	return func(a *actor) {
		m := stimulus{event: event, source: a, team: a.team, from: a.at, to: a.subject, about: about(a), magnitude: magnitude(a), radius: radius(a), relation: d.Relation, keys: keys}
		for n, carried := range payload {
			m.payload[n] = carried(a).actor
		}
		if at := m.to.actor; m.radius > 0 && at.exists() {
			m.radius = fmath.Add(m.radius, at.ref().radius()+fmath.Mul(at.ref().diagonal(), 0.5))
		}
		m.address()
		a.w.delivery.sent = append(a.w.delivery.sent, m)
	}
}

func (m *stimulus) concerns(a *actor) bool {
	return a.exists() && a.archetype != nil && a.archetype.listens[m.event] && m.team.related(m.relation, a.team)
}

// deliver puts each event that was sent to an actor in its inbox, and indexes those with a radius.
func (p *delivery) deliver(w *World) {
	for n := range p.stimuli {
		if m := &p.stimuli[n]; m.radius > 0 {
			cell := p.broadcasts.index(m.to.at)
			p.broadcasts.lists[cell] = p.broadcasts.lists[cell][:0]
		}
	}
	p.stimuli, p.sent, p.loudest = p.sent, p.stimuli[:0], 0
	for n := range p.stimuli {
		if m := &p.stimuli[n]; m.radius > 0 {
			m.to.at, p.loudest = w.onMap(m.to.at), max(p.loudest, m.radius)
			p.broadcasts.add(m.to.at, n)
		} else if to := m.to.actor; m.concerns(to) && p.hasRoom(to, to.inbox, m.event, maxDirect) {
			to.inbox = append(to.inbox, n)
		}
	}
}

// hasRoom reports whether an agent that has taken the stimuli at some places takes one more of an event.
func (p *delivery) hasRoom(a *actor, places []int, event, limit int) bool {
	if len(places) < limit || a.archetype.combines(event) {
		return true
	}
	for _, n := range places {
		if p.stimuli[n].event == event {
			limit--
		}
	}
	return limit > 0
}

// listen adds the events whose radius reaches an agent to its inbox, which stays in the order of sending.
func (p *delivery) listen(a *actor) {
	if p.loudest == 0 || !a.archetype.hears || a.bodiless {
		return
	}
	own := a.ref()
	p.near = p.near[:0]
	for n, d2 := range p.broadcasts.within(a.at, p.loudest+own.radius()+own.diagonal()+1) {
		if m := &p.stimuli[n]; distance(nearestPoints(own, ref{at: m.to.at}, 0))-own.radius() <= m.radius && m.concerns(a) {
			p.near = append(p.near, nearby{n, d2})
		}
	}
	if len(p.near) > maxHeard {
		slices.SortFunc(p.near, func(x, y nearby) int { return cmp.Or(cmp.Compare(x.d2, y.d2), x.place-y.place) })
	}
	direct := len(a.inbox)
	for _, near := range p.near {
		if p.hasRoom(a, a.inbox[direct:], p.stimuli[near.place].event, maxHeard) {
			a.inbox = append(a.inbox, near.place)
		}
	}
	slices.Sort(a.inbox)
}

// got reports whether an event reached the agent on this tick.
func (a *actor) got(event int) bool {
	return slices.ContainsFunc(a.inbox, func(n int) bool { return a.w.delivery.stimuli[n].event == event })
}
