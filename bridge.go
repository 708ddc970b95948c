package throng

import (
	"fmt"
	"maps"
	"slices"
)

// Bridge links a game's own entity handles to actors, one to one. It is for spawning, despawning and
// reading events. For a frame's copying, keep each Actor with its entity and use [Engine.SetPositions],
// [Engine.SetStats] and [Engine.Velocities], which look nothing up in a map.
//
// A link outlives an actor that an effect destroys, so that the [Destroyed] event can be traced to its
// entity. A Restore drops the links to actors that the snapshot lacks; the game links again, with
// Link, those that it brings back. A Bridge lives as long as its engine.
type Bridge[H comparable] struct {
	engine  *Engine
	actors  map[H]Actor
	handles map[Actor]H
}

// NewBridge makes a bridge with no links.
func NewBridge[H comparable](e *Engine) *Bridge[H] {
	b := &Bridge[H]{engine: e, actors: map[H]Actor{}, handles: map[Actor]H{}}
	e.restored = append(e.restored, b.prune)
	return b
}

// prune cannot wait for the next call: a restored engine gives the same spawn numbers out again.
func (b *Bridge[H]) prune() {
	for a := range b.handles {
		if !b.engine.Exists(a) {
			b.unlink(a)
		}
	}
}

func (b *Bridge[H]) unlink(a Actor) {
	if h, linked := b.handles[a]; linked {
		delete(b.actors, h)
		delete(b.handles, a)
	}
}

// Spawn is [Engine.Spawn] for an entity that has no living actor.
func (b *Bridge[H]) Spawn(h H, spec Spawn) (Actor, error) {
	return b.SpawnOn(b.engine.only().n, h, spec)
}

// SpawnOn is Spawn on a floor.
func (b *Bridge[H]) SpawnOn(floor int, h H, spec Spawn) (Actor, error) {
	if a := b.actors[h]; b.engine.Exists(a) {
		return 0, fmt.Errorf("throng: entity %v already has actor %d", h, a)
	}
	a, err := b.engine.Floor(floor).Spawn(spec)
	if err == nil {
		b.Link(h, a)
	}
	return a, err
}

// Link ties an entity to an actor that came from elsewhere: SpawnMany, a scene, a [Spawned] event or a
// Restore. Any other link of either is dropped, and nothing is despawned. For a null or stale actor it
// leaves the entity with no link, and reports false.
func (b *Bridge[H]) Link(h H, a Actor) bool {
	b.unlink(b.actors[h])
	if !b.engine.Exists(a) {
		return false
	}
	b.unlink(a)
	b.actors[h], b.handles[a] = a, h
	return true
}

// Despawn drops an entity's link and despawns its actor, and reports whether it had a link. It can be
// called again, and from anywhere: a removal hook, a loop over Events, a Go node that is not Parallel.
func (b *Bridge[H]) Despawn(h H) bool {
	a, linked := b.actors[h]
	// The link goes first, because the End of an action may come back here through the game's hook.
	b.unlink(a)
	b.engine.Despawn(a)
	return linked
}

// Actor is the actor linked to an entity, or null.
func (b *Bridge[H]) Actor(h H) Actor { return b.actors[h] }

// Handle is the entity linked to an actor, or false.
func (b *Bridge[H]) Handle(a Actor) (H, bool) {
	h, linked := b.handles[a]
	return h, linked
}

// Len is the number of links.
func (b *Bridge[H]) Len() int { return len(b.actors) }

// Reset despawns every linked actor, in actor order, as when the game clears its own world.
func (b *Bridge[H]) Reset() {
	for _, a := range slices.Sorted(maps.Keys(b.handles)) {
		b.unlink(a)
		b.engine.Despawn(a)
	}
}
