package program

import (
	"reflect"
	"slices"

	"github.com/throng/throng/defs"
)

// Door is how the doors of one archetype work.
type Door struct {
	OpensFor defs.Relation
	// Key has the bit of the Doors' Keys that a walker must pass, or is 0.
	Key                   uint64
	OpenTicks, CloseTicks uint32
	StartsLocked          bool
}

// Doors is the doors of a config, and their columns.
type Doors struct {
	// ByArchetype is nil in a config that has none.
	ByArchetype map[string]*Door
	// Keys are the different tags that they require.
	Keys []TagQuery

	// A door is shut, Opening until the tick OpensAt, or Open until at least ShutsAt. Held keeps it open.
	Opening, Open, Held, Locked FlagID
	OpensAt, ShutsAt            WordID
	// Access is a walker's: a digest of the doors that opened for it when it last chose a path.
	Access WordID
}

func (p *Program) compileDoors() {
	d, flag := &p.Doors, func(name string) FlagID { return p.Columns.Flags.Declare(Column{Name: "door/" + name}) }
	d.Opening, d.Open, d.Held, d.Locked = flag("opening"), flag("open"), flag("held"), flag("locked")
	d.OpensAt = p.Columns.Words.Declare(Column{Name: "door/opens", While: []FlagID{d.Opening}})
	d.ShutsAt = p.Columns.Words.Declare(Column{Name: "door/shuts", Deadline: true})
	d.Access = p.Columns.Words.Declare(Column{Name: "door/access", Seldom: true})
	for n := range p.Config.Archetypes {
		if a := &p.Config.Archetypes[n]; a.Door != nil {
			if d.ByArchetype == nil {
				d.ByArchetype = map[string]*Door{}
			}
			d.ByArchetype[a.Name] = &Door{OpensFor: a.Door.OpensFor, Key: d.key(p.TagQuery(a.Door.RequiredTags)),
				OpenTicks: p.Ticks(a.Door.OpenTime), CloseTicks: p.Ticks(*a.Door.CloseAfter), StartsLocked: a.Door.Locked}
		}
	}
}

// key is the bit of some required tags, which it adds to Keys if they are new.
func (d *Doors) key(required TagQuery) uint64 {
	if len(required.Terms) == 0 {
		return 0
	}
	n := slices.IndexFunc(d.Keys, func(known TagQuery) bool { return reflect.DeepEqual(known, required) })
	if n < 0 {
		n, d.Keys = len(d.Keys), append(d.Keys, required)
	}
	return 1 << n
}
