package tests

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
)

const headOn = `{tickRate: 30, actors: [{name: ann, archetype: Small, at: [5, 5], vars: {To: [20, 5]}},
  {name: bob, archetype: Small, at: [15, 5], vars: {To: [0, 5]}}, {name: ghost, archetype: Ghost, at: [5, 9], vars: {To: [20, 9]}},
  {name: player, at: [30, 30]}]}`

func hostedMob(t *testing.T, text string, options throng.Options) (*mob, *defs.Config) {
	t.Helper()
	config, err := defs.Parse("mob.yaml", []byte(mobConfig+text))
	succeed(t, err)
	e, err := scene.New(config, options)
	succeed(t, err)
	t.Cleanup(e.Close)
	return &mob{&scenario{Engine: e, t: t}, slices.Sorted(e.Actors())}, config
}

// moveAsTold runs some ticks as a game with its own physics does, and returns the deepest overlap.
func (m *mob) moveAsTold(ticks int) (deepest float64) {
	places, velocities := make([]throng.Point, len(m.agents)), make([]throng.Point, len(m.agents))
	for range ticks {
		m.Positions(m.agents, places)
		m.Step()
		m.ActualVelocities(m.agents, velocities)
		for n, v := range velocities {
			if m.Position(m.agents[n]) != places[n] {
				m.t.Fatal("the engine moved an agent")
			}
			places[n] = throng.Point{X: places[n].X + v.X/m.TickRate(), Y: places[n].Y + v.Y/m.TickRate()}
		}
		m.SetPositions(m.agents, places)
		deepest = max(deepest, m.overlap())
	}
	return deepest
}

func TestAvoidanceUnderHostMoves(t *testing.T) {
	for _, on := range []bool{false, true} {
		m, _ := hostedMob(t, headOn, throng.Options{HostMoves: true, Avoidance: on})
		if deepest := m.moveAsTold(130); on && deepest > 0.08 || !on && deepest < 0.8 {
			t.Errorf("with Avoidance %v they overlapped by %.2f", on, deepest)
		}
		if ann, bob := m.where("ann"), m.where("bob"); ann.X < 16.9 || bob.X > 3.1 {
			t.Errorf("with Avoidance %v they got to %v and %v", on, ann, bob)
		}
	}
}

func TestActualVelocityIsWhereAnAgentWent(t *testing.T) {
	m, turned := newMob(t, 1, headOn), false
	before, velocities := make([]throng.Point, len(m.agents)), make([]throng.Point, len(m.agents))
	for tick := range 150 {
		m.SetPaused(m.Named("bob"), tick > 100)
		m.Positions(m.agents, before)
		m.Step()
		m.ActualVelocities(m.agents, velocities)
		for n, a := range m.agents {
			v, at := velocities[n], m.Position(a)
			if v != m.ActualVelocity(a) || gapBetween(at, throng.Point{X: before[n].X + v.X/30, Y: before[n].Y + v.Y/30}) > 1e-4 {
				t.Fatalf("on tick %d %s went from %v to %v, at %v or %v", tick, m.Name(a), before[n], at, v, m.ActualVelocity(a))
			}
			turned = turned || gapBetween(v, m.Velocity(a)) > 0.2 && v != throng.Point{}
		}
	}
	if !turned {
		t.Error("nobody was turned from where it meant to go")
	}
}

func TestAgentsGoRoundAPlayerWithARadius(t *testing.T) {
	m := newMob(t, 1, `{tickRate: 30, actors: [{name: player, at: [15, 10]}, {name: ann, archetype: Small, at: [15.2, 10]},
  {archetype: Small, count: 10, area: [2, 8, 8, 12], vars: {To: [30, 10]}}]}`)
	m.SetRadius(m.Named("player"), 1)
	if _, deepest := m.cross(15); deepest > 0.1 {
		t.Errorf("they overlapped by %.2f", deepest)
	}
	m.isAt("player", 15, 10)
}

func TestSetRadius(t *testing.T) {
	m := newMob(t, 1, `{actors: [{name: ann, archetype: Small, at: [5, 5]}, {name: ghost, archetype: Ghost, at: [5.5, 5]},
  {name: bob, archetype: Small, at: [20, 5]}, {name: cat, archetype: Small, at: [20.1, 5]}]}`)
	ghost, bob := m.Named("ghost"), m.Named("bob")
	for _, radius := range []float32{-1, 4.5, float32(math.NaN())} {
		if m.SetRadius(bob, radius) || m.Radius(bob) != 0.3 {
			t.Errorf("a radius of %v was taken", radius)
		}
	}
	if m.SetRadius(0, 1) || !m.SetRadius(ghost, 1) || !m.SetRadius(bob, 0) {
		t.Fatal("the wrong calls were refused")
	}
	m.through(20).isAt("cat", 20.1, 5)
	if apart := gapBetween(m.where("ann"), m.where("ghost")); apart < 1.25 {
		t.Errorf("they are %.2f apart", apart)
	}

	data, err := m.Export(ghost)
	succeed(t, err)
	other := newMob(t, 1, "{}")
	twin, err := other.Import(data, throng.Point{X: 3, Y: 3})
	succeed(t, err)
	expect(t, "the radius after a transfer", other.Radius(twin), 1)
}

func TestRadiusAndAvoidanceAreRecorded(t *testing.T) {
	m, config := hostedMob(t, headOn, throng.Options{HostMoves: true, Avoidance: true})
	recording := m.Record(1 << 20)
	m.moveAsTold(10)
	m.SetRadius(m.Named("ann"), 1)
	m.moveAsTold(40)
	data, err := recording.Save(nil)
	succeed(t, err)
	opened, err := throng.OpenRecording(data, config, throng.Options{})
	succeed(t, err)
	played, err := opened.Seek(50)
	succeed(t, err)
	expect(t, "the hash", played.Hash(), m.Hash())
}

func TestCrowdGoesOnTheSameAfterRestore(t *testing.T) {
	m, twin := newMob(t, 1, doorway(30, 30, 1, 1)), newMob(t, 1, doorway(1, 30, 1, 2))
	m.SetRadius(m.agents[3], 0.7)
	for _, tick := range []uint32{100, 233} {
		data, err := m.through(tick).Save(nil)
		succeed(t, err)
		succeed(t, twin.Restore(data))
		expect(t, "the hash", twin.through(tick+60).Hash(), m.through(tick+60).Hash())
	}
}

func TestSolidNeedsARadius(t *testing.T) {
	config, err := defs.Parse("solid.yaml", []byte("ai_archetype: [{name: A, solid: true}]"))
	succeed(t, err)
	_, err = throng.New(config, throng.Options{})
	if err == nil || !strings.Contains(err.Error(), "solid needs a radius") {
		t.Errorf("got %v", err)
	}
}
