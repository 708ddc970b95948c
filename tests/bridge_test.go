package tests

import (
	"fmt"
	"slices"
	"testing"

	"github.com/throng/throng"
)

// bridged gives an entity's actor, and the entity that the bridge has for that actor.
func bridged(b *throng.Bridge[string], h string) string {
	back, _ := b.Handle(b.Actor(h))
	return fmt.Sprint(b.Actor(h), back)
}

func TestBridgeLinksOneToOne(t *testing.T) {
	g, _ := newBodyGame(t, throng.Options{})
	b := throng.NewBridge[string](g.Engine)
	ann, loose := hostMust(b.Spawn("ann", throng.Spawn{Archetype: "A"})), g.agent(1, 1)
	_, err := b.Spawn("ann", throng.Spawn{})
	hostFault(t, err, "ann already has actor 1")
	_, err = b.Spawn("bob", throng.Spawn{Archetype: "Odd"})
	hostFault(t, err, "Odd")
	hostEqual(t, "links", bridged(b, "ann")+bridged(b, "bob"), "1ann0")

	b.Link("bob", loose)
	b.Link("bob", ann)
	_, linked := b.Handle(loose)
	hostEqual(t, "after a takeover", fmt.Sprint(bridged(b, "ann"), bridged(b, "bob"), linked, b.Len(), g.Len()), "01bobfalse 1 2")
	hostEqual(t, "despawns", [3]bool{b.Despawn("bob"), b.Despawn("bob"), b.Despawn("ann")}, [3]bool{true})
	hostEqual(t, "a link to a stale actor", b.Link("bob", ann), false)

	hostMust(b.Spawn("bob", throng.Spawn{}))
	b.Reset()
	hostEqual(t, "after a reset", fmt.Sprint(b.Len(), slices.Collect(g.Actors())), "0 [2]")
}

func TestBridgeDespawnIsSafeInHooks(t *testing.T) {
	var b *throng.Bridge[string]
	var ends []throng.Actor
	node := throng.NewAction("X", throng.Action[struct{}]{
		Tick: func(throng.Agent, *struct{}) throng.Outcome { return throng.Ongoing },
		End: func(a throng.Agent, _ *struct{}, _ throng.Outcome) {
			ends = append(ends, a.Actor())
			b.Despawn("rider")
			b.Despawn("horse")
		}})
	g := newHostGame(t, hostTask("{Action: X}"), throng.Options{Nodes: []throng.Node{node}})
	b = throng.NewBridge[string](g.Engine)
	for _, h := range []string{"horse", "rider", "dog"} {
		hostMust(b.Spawn(h, throng.Spawn{Archetype: "A"}))
	}
	g.Step()
	events := 0
	for range g.Events() {
		b.Despawn("rider")
		events++
	}
	hostEqual(t, "events read while despawning", events, 3)
	b.Reset()
	hostEqual(t, "ends", fmt.Sprint(ends, g.Len()), "[2 1 3] 0")
}

func TestBridgeTracesADestroyedActor(t *testing.T) {
	g := newHostGame(t, hostTask("{ApplyEffect: {effect: Destroy}}"), throng.Options{})
	b := throng.NewBridge[string](g.Engine)
	hostMust(b.Spawn("bomb", throng.Spawn{Archetype: "A"}))
	g.Step()
	h, _ := b.Handle(g.event(throng.Destroyed).Actor)
	hostEqual(t, "entity", h, "bomb")
	hostMust(b.Spawn("bomb", throng.Spawn{}))
	hostEqual(t, "spawned again", fmt.Sprint(bridged(b, "bomb"), b.Len()), "2bomb1")
}

func TestBridgeAfterRestore(t *testing.T) {
	g, _ := newBodyGame(t, throng.Options{})
	b := throng.NewBridge[string](g.Engine)
	hostMust(b.Spawn("kept", throng.Spawn{}))
	killed := hostMust(b.Spawn("killed", throng.Spawn{}))
	saved := hostMust(g.Save(nil))
	b.Despawn("killed")
	late := hostMust(b.Spawn("late", throng.Spawn{}))
	g.ok(g.Restore(saved))
	hostEqual(t, "the next spawn number", g.agent(1, 1), late)
	b.Link("killed", killed)
	hostEqual(t, "links", bridged(b, "kept")+bridged(b, "killed")+bridged(b, "late"), "1kept2killed0")
}
