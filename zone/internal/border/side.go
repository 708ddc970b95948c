// Package border is one zone's side of its borders: what it tells its neighbours before each tick, and what
// it makes of what they tell it. It knows nothing of how messages travel.
//
// An actor has one number in all zones, so nothing that refers to it is translated.
package border

import (
	"errors"
	"slices"

	"github.com/throng/throng"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
)

// Side runs the exchange of one zone. Before each tick come Begin, the game's writes, Send and Receive.
type Side struct {
	Plan
	// Handoffs counts the actors that have arrived.
	Handoffs uint64

	engine     *throng.Engine
	s          *sim.Sim
	neighbours []neighbour
	// home is where the zone's actors may stand.
	home Area
	// core is the least and the greatest x, and then y, at which no neighbour sees them.
	core [4]batch.Floats
	// widest is the radius for which those were worked out.
	widest float32
	// places is scratch for placesOf.
	places [2]batch.Floats
	mirror mirror
	// claiming is set if the config has claims.
	claiming bool

	// common counts the first of the pending stimuli, which every zone started with. issued counts those
	// that came before the game's writes.
	common, issued int
	// draft is what Send has decided and Receive is to carry out.
	draft draft
	// stage is where arrivals are tried out.
	stage stage
	// seen marks, by table and row, the ghosts that this tick's messages have.
	seen  [][]bool
	turns [turns]state.Stream[state.Stimulus]
}

type neighbour struct {
	zone int
	// view is where it sees actors, and home where its own may stand.
	view, home Area
	// seen and handed are the ghosts and the arrivals of the message.
	seen, handed []picked
	message      message
	data         []byte
}

// New makes an engine one zone of its world, by dropping the actors of the others. The plan must be complete.
func New(engine *throng.Engine, plan Plan) (*Side, error) {
	d, s := &Side{Plan: plan, engine: engine}, sim.Of(engine)
	d.arrange(s)
	d.common = s.World.Pending.Stimuli.Len()
	d.dropOthers(s)

	s.BecomeZone(plan.numbers(plan.Zone, s.World.ECS.Cursor().Next))
	// A table of ghosts is what tells a zone's snapshot from any other.
	s.Table(state.Ghosts, "")

	// Restoring gives back the memory of those dropped.
	saved, err := engine.Save(nil)
	if err != nil {
		return nil, err
	}
	return d, d.install(saved)
}

// arrange works out where the zone and its neighbours are.
func (d *Side) arrange(s *sim.Sim) {
	d.widest = s.World.Widest
	sight := d.sight(d.widest)
	d.home, d.neighbours, d.draft.owners = d.Area(d.Zone).grown(d.Slack), nil, map[ecs.Entity]int{}
	d.setCore(sight)
	for _, zone := range d.Neighbours(d.Zone) {
		d.neighbours = append(d.neighbours, neighbour{zone: zone, view: d.Area(zone).grown(sight), home: d.Area(zone).grown(d.Slack)})
	}
}

func (d *Side) dropOthers(s *sim.Sim) {
	area := d.Area(d.Zone)
	dropped := map[ecs.Entity]bool{}
	for n, t := range s.World.Tables {
		for r := range t.Living() {
			if t.Kind == state.Bodies && !area.holds(placeOf(r)) {
				dropped[r.ID()] = true
				drop(s, r)
			}
		}
		s.Unsorted[n] = t.Len()
	}
	s.World.Flush()
	forgetLoads(s)
	s.CountClaims()
	without(&s.World.Pending.Events, dropped)
	without(&s.World.Pending.Failures, dropped)
	without(&s.Published, dropped)
	without(&s.Reasons, dropped)
}

// drop removes an actor that is another zone's, with no ending.
func drop(s *sim.Sim, r state.Row) {
	s.Names.Retire(r.ID())
	s.Remove(r)
	s.World.DiedThisTick = true
}

// forgetLoads follows the removal of actors that may have been carried.
func forgetLoads(s *sim.Sim) {
	s.World.Loads = slices.DeleteFunc(s.World.Loads, func(load ecs.Entity) bool { return !s.World.ECS.Alive(load) })
}

func without[T any](stream *state.Stream[T], dropped map[ecs.Entity]bool) {
	var kept state.Stream[T]
	for actor, item := range stream.All() {
		if !dropped[actor] {
			kept.Add(actor, *item)
		}
	}
	*stream = kept
}

// install restores the engine, which compiles its config anew.
func (d *Side) install(snapshot []byte) error {
	if err := d.engine.Restore(snapshot); err != nil {
		return err
	}
	s := sim.Of(d.engine)
	d.s, d.mirror, d.stage, d.seen = s, mirrorOf(s.Program), stage{}, nil
	s.Border.Audible = d.audible
	d.claiming = len(s.Program.Holds) > 0
	for _, def := range s.Program.Config.Archetypes {
		d.claiming = d.claiming || s.Compiler.Archetype(def.Name).Claims
	}
	return nil
}

// ErrReplaced is the error of a zone whose engine the game has restored or reloaded.
var ErrReplaced = errors.New("the engine has been restored or reloaded, which a zone's cannot be")

// HasEngine reports false once that has happened.
func (d *Side) HasEngine() bool { return sim.Of(d.engine) == d.s }

// Begin comes before the game's writes for a tick.
func (d *Side) Begin() { d.issued = d.s.World.Pending.Stimuli.Len() }

// Owner is the zone that owns an actor which this one has, or has a ghost of.
func (d *Side) Owner(actor ecs.Entity) (zone int, known bool) {
	r, known := d.s.World.Find(actor)
	if known && r.IsGhost() {
		return int(r.Word(d.s.Border.Owner)), true
	}
	return d.Zone, known
}

// Count is the number of the zone's own agents, and of its ghosts.
func (d *Side) Count() (agents, ghosts int) {
	for n, t := range d.s.World.Tables {
		living := 0
		for b := range t.Batches() {
			living += b.Live().Count()
		}
		switch {
		case t.Kind == state.Ghosts:
			ghosts += living
		case t.Kind == state.Bodies && d.s.Brains[n] != nil:
			agents += living
		}
	}
	return agents, ghosts
}

// brainOf is the brain of an archetype, and reports false for one that the config lacks.
func (d *Side) brainOf(archetype string) (*brain.Archetype, bool) {
	a := d.s.Compiler.Archetype(archetype)
	return a, a != nil || archetype == ""
}

// messageToward is the message to the neighbour that lies on the way to another zone.
func (d *Side) messageToward(zone int) *message {
	return &d.neighbours[d.indexOf(d.toward(d.Zone, zone))].message
}

func (d *Side) indexOf(zone int) int {
	return slices.IndexFunc(d.neighbours, func(n neighbour) bool { return n.zone == zone })
}

// carrierOf is the actor that carries another, if it is here.
func carrierOf(r state.Row) (state.Row, bool) {
	if carrier := r.Word(program.Carrier); carrier != 0 {
		return r.Table.W.Find(ecs.Entity(carrier))
	}
	return state.Row{}, false
}
