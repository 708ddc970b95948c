package sim

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/config/resolve"
)

// Names are the names that the host has given to actors. The most recently destroyed keep theirs,
// because events go on mentioning them for as long as some behavior has them bound.
type Names struct {
	actors map[string]ecs.Entity
	names  map[ecs.Entity]string
	// Departed are the destroyed actors that still have a name, oldest first.
	Departed []ecs.Entity
}

const maxDeparted = 4096

// Give names an actor.
func (n *Names) Give(actor ecs.Entity, name string) {
	if n.actors == nil {
		n.actors, n.names = map[string]ecs.Entity{}, map[ecs.Entity]string{}
	}
	n.actors[name], n.names[actor] = actor, name
}

// Return names an actor that has come from another zone, unless a living one has that name. It may have
// been here before.
func (n *Names) Return(actor ecs.Entity, name string) {
	if n.actors[name] != 0 {
		return
	}
	if n.names[actor] != "" {
		n.Departed = slices.DeleteFunc(n.Departed, func(gone ecs.Entity) bool { return gone == actor })
	}
	n.Give(actor, name)
}

// Actor is the living actor of a name, or null.
func (n *Names) Actor(name string) ecs.Entity { return n.actors[name] }

// Members lists the living actor of a name or, if there is none, those of the group of that name, in spawn order.
// They are called name#1, name#2 and so on.
func (n *Names) Members(name string) (members []ecs.Entity) {
	if actor := n.actors[name]; actor != 0 {
		return []ecs.Entity{actor}
	}
	for full, actor := range n.actors {
		if group, _, numbered := resolve.CutMember(full); numbered && group == name {
			members = append(members, actor)
		}
	}
	slices.Sort(members)
	return members
}

// Of is the name of an actor, or "".
func (n *Names) Of(actor ecs.Entity) string { return n.names[actor] }

// Label is an actor's name, or # and its spawn number if it has none.
func (n *Names) Label(actor ecs.Entity) string {
	if name := n.Of(actor); name != "" {
		return name
	}
	return "#" + strconv.FormatUint(uint64(actor), 10)
}

// Retire frees the name of a destroyed actor for another.
func (n *Names) Retire(actor ecs.Entity) {
	name, ok := n.names[actor]
	if !ok {
		return
	}
	delete(n.actors, name)
	n.Departed = append(n.Departed, actor)
	if len(n.Departed) > maxDeparted {
		delete(n.names, n.Departed[0])
		n.Departed = n.Departed[1:]
	}
}

// Named is an actor and its name.
type Named struct {
	Actor ecs.Entity
	Name  string
}

// All lists the names of the living in actor order, and then those of the departed, oldest first.
func (n *Names) All() []Named {
	all := make([]Named, 0, len(n.names))
	for name, actor := range n.actors {
		all = append(all, Named{actor, name})
	}
	slices.SortFunc(all, func(a, b Named) int { return cmp.Compare(a.Actor, b.Actor) })
	for _, actor := range n.Departed {
		all = append(all, Named{actor, n.names[actor]})
	}
	return all
}

// Restore takes over what All gave in another world with the same actors.
func (n *Names) Restore(all []Named, world *ecs.World) error {
	*n = Names{make(map[string]ecs.Entity, len(all)), make(map[ecs.Entity]string, len(all)), nil}
	for _, named := range all {
		if named.Name == "" || n.names[named.Actor] != "" || world.Alive(named.Actor) && n.actors[named.Name] != 0 {
			return fmt.Errorf("actor %d cannot be named %q", named.Actor, named.Name)
		}
		n.names[named.Actor] = named.Name
		if world.Alive(named.Actor) {
			n.actors[named.Name] = named.Actor
		} else {
			n.Departed = append(n.Departed, named.Actor)
		}
	}
	return nil
}
