package zone

import (
	"fmt"
	"math"

	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/journal"
	"github.com/throng/throng/internal/save/snapshot"
	"github.com/throng/throng/internal/space/tiles"
	"github.com/throng/throng/zone/internal/border"
	"github.com/throng/throng/zone/internal/link"
)

// charterOf lists all that must be alike in the processes of a world. Servers store these names.
func charterOf(s *sim.Sim, plan *border.Plan, o *Options) link.Charter {
	hex := func(digest uint64) string { return fmt.Sprintf("%016x", digest) }
	return link.Charter{
		"format version":     fmt.Sprint(border.Version),
		"version of rules":   fmt.Sprint(journal.Rules),
		"game's version":     o.Version,
		"config":             hex(snapshot.FingerprintWhole(s)),
		"map":                fmt.Sprintf("%dx%d %s", plan.Width, plan.Height, hex((*tiles.Map)(s.World.Grid).Digest())),
		"start":              fmt.Sprintf("tick %d, %d actors, %s", s.World.Now, s.World.ECS.Len(), hex(digestActors(s))),
		"seed":               fmt.Sprint(s.World.Seed),
		"tick rate":          fmt.Sprint(s.Program.Rate),
		"layout":             fmt.Sprintf("%dx%d", plan.Columns, plan.Rows),
		"margin":             fmt.Sprint(plan.Margin),
		"slack":              fmt.Sprint(plan.Slack),
		"lease":              o.Lease.String(),
		"number of replicas": fmt.Sprint(o.Replicas),
		"engine's set-up": fmt.Sprintf("HostMoves %v, Avoidance %v, Sight %v, Path %v, PathBudget %d, Script %v",
			s.World.Host.Moves, s.World.Host.Avoids, s.World.Host.Sight != nil, s.World.Host.Path != nil, s.Settings.PathBudget, s.Settings.Script),
	}
}

// digestActors reads only what a game can see, so that it outlasts a change to what Hash covers.
func digestActors(s *sim.Sim) (sum uint64) {
	for _, t := range s.World.Tables {
		archetype := fmath.HashString(t.Archetype)
		for r := range t.Living() {
			h := fmath.Fold(archetype+uint64(r.ID()), fmath.HashString(r.Team().Name)+fmath.HashString(s.Names.Of(r.ID()))<<1)
			for _, stat := range s.Program.Stats.All {
				h = fmath.Fold(h, uint64(math.Float32bits(r.Float(stat.Base))))
			}
			sum += state.FoldPoints(h, r.Position())
		}
	}
	return sum
}

// digestCharter leaves out what is empty, so that a later version can add a name and still open older worlds.
func digestCharter(c link.Charter) (sum uint64) {
	for name, value := range c {
		if value != "" {
			sum += fmath.Fold(fmath.HashString(name), fmath.HashString(value))
		}
	}
	return sum
}
