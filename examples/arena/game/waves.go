package game

import (
	"math/rand/v2"
	"slices"

	"github.com/throng/throng"
	"github.com/throng/throng/examples/arena/vec"
)

// Wave is a number of enemies of each kind, and how many bolts the hero fires against them.
type Wave struct {
	Hint                              string
	Grunts, Stalkers, Archers, Brutes int
	Bolts                             float32
}

// Waves come in this order, each when few are left of the last.
var Waves = []Wave{
	{Hint: "Grunts take turns to lunge", Grunts: 24, Bolts: 1},
	{Hint: "Stalkers go for your back, and archers aim ahead of you", Grunts: 50, Stalkers: 10, Archers: 6, Bolts: 3},
	{Hint: "Brutes trample anyone", Grunts: 110, Stalkers: 12, Archers: 8, Brutes: 3, Bolts: 3},
	{Hint: "The throng", Grunts: 300, Stalkers: 24, Archers: 14, Brutes: 5, Bolts: 5},
}

const (
	stragglers = 4  // the next wave does not wait for these
	restTicks  = 30 // between the call of a wave and its first enemy
	relief     = 2  // the health that each wave gives back
)

// sendWaves calls each wave, and lets one of its enemies out of each den that has room.
func (g *Game) sendWaves() error {
	if g.Left <= stragglers && g.Wave < len(Waves) {
		g.call(Waves[g.Wave])
	}
	if g.rest > 0 {
		g.rest--
		return nil
	}
	for _, den := range slices.Clone(g.find(throng.Point{}, 99, g.dens)) {
		// Each comes out at another angle, so that they do not stand in one line.
		at := vec.Step(g.Engine.Position(den), vec.Dir(137*float32(g.Engine.Tick())), 1)
		if len(g.queue) == 0 || len(g.FoesNear(at, 0.2)) > 0 {
			continue
		}
		if _, err := g.Engine.Spawn(throng.Spawn{Archetype: g.queue[0], Team: "horde", At: at}); err != nil {
			return err
		}
		g.queue = g.queue[1:]
	}
	return nil
}

func (g *Game) call(w Wave) {
	of := func(archetype string, count int) []string { return slices.Repeat([]string{archetype}, count) }
	kinds := slices.Concat(of("Grunt", w.Grunts), of("Stalker", w.Stalkers), of("Archer", w.Archers), of("Brute", w.Brutes))
	rand.New(rand.NewPCG(1, uint64(g.Wave))).Shuffle(len(kinds), func(i, j int) { kinds[i], kinds[j] = kinds[j], kinds[i] })
	g.queue, g.rest = append(g.queue, kinds...), restTicks
	g.Wave++
	g.Left += len(kinds)
	g.Engine.SetStat(g.Hero, g.bolts, w.Bolts)
	g.Engine.SetStat(g.Hero, g.health, min(g.Health(g.Hero)+relief, g.fullHealth))
}
