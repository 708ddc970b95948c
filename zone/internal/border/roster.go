package border

import (
	"cmp"
	"maps"
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/snapshot"
)

// Roster works out whose each actor of a stopped world is, from checkpoints of different ticks and the hand-offs
// that followed them. An actor belongs to the zone that had it last.
type Roster struct {
	plan       *Plan
	entries    []entry
	archetypes map[string]bool
}

// entry says that a zone had an actor at a time. That counts in half ticks, since a hand-off for a tick comes
// after the checkpoint from which that tick is run.
type entry struct {
	time  uint64
	actor ecs.Entity
	zone  int32
}

// NewRoster makes an empty one for the world of a plan.
func NewRoster(plan *Plan) *Roster { return &Roster{plan: plan, archetypes: map[string]bool{}} }

func (r *Roster) add(zone int, time uint64, archetype string, actors ...ecs.Entity) {
	r.archetypes[archetype] = true
	for _, actor := range actors {
		r.entries = append(r.entries, entry{time, actor, int32(zone)})
	}
}

// AddStart adds the actors with which some zones begin, from a world that has not been cut into zones.
func (r *Roster) AddStart(s *sim.Sim, zones []int) {
	for _, t := range s.World.Tables {
		for row := range t.Living() {
			if zone := r.plan.At(placeOf(row)); t.Kind == state.Bodies && slices.Contains(zones, zone) {
				r.add(zone, 2*uint64(s.World.Now), t.Archetype, row.ID())
			}
		}
	}
}

// AddCheckpoint adds the actors that a zone had before a tick.
func (r *Roster) AddCheckpoint(zone int, tick uint32, data []byte) error {
	c, err := readCheckpoint(data, r.plan.World, zone)
	if err != nil {
		return err
	}
	bodies, err := snapshot.Bodies(c.snapshot)
	for archetype, actors := range bodies {
		r.add(zone, 2*uint64(tick), archetype, actors...)
	}
	return err
}

// AddMessage adds the actors that a message hands to a zone.
func (r *Roster) AddMessage(zone int, tick uint32, data []byte) error {
	var m message
	if err := messageFormat.Read(data, m.code); err != nil {
		return err
	}
	for _, g := range m.arrivals {
		r.add(zone, 2*uint64(tick)+1, g.archetype, g.actors...)
	}
	return nil
}

// Lacking lists the archetypes of the actors that a config does not have.
func (r *Roster) Lacking(s *sim.Sim) []string {
	lacking := maps.Clone(r.archetypes)
	delete(lacking, "")
	for _, def := range s.Program.Config.Archetypes {
		delete(lacking, def.Name)
	}
	return slices.Sorted(maps.Keys(lacking))
}

// Departed lists for each zone the actors that it has had or spawned, and that are another's.
func (r *Roster) Departed() [][]ecs.Entity {
	slices.SortFunc(r.entries, func(a, b entry) int { return cmp.Or(cmp.Compare(a.actor, b.actor), cmp.Compare(b.time, a.time)) })
	departed := make([][]ecs.Entity, r.plan.Zones())
	first, end := r.plan.numbers(0, r.plan.Unspawned)
	var owner entry
	note := func(zone int) {
		if zone < len(departed) && zone != int(owner.zone) {
			departed[zone] = append(departed[zone], owner.actor)
		}
	}
	for _, e := range r.entries {
		if e.actor == owner.actor {
			note(int(e.zone))
		} else if owner = e; e.actor >= first {
			note(int((e.actor - first) / (end - first)))
		}
	}
	return departed
}
