package throng

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/journal"
	"github.com/throng/throng/internal/save/snapshot"
	"github.com/throng/throng/internal/space/nav"
)

// Reload switches to another config between ticks. A behavior in which only numbers have changed carries on, and one
// with any other change is aborted. Stats, tags, variables, goals, statuses and cooldowns carry over by name: see
// [Engine.ApplyStatChanges]. The map and the actors stay, whatever the new config's scene says.
//
// A config with faults leaves the old one running, and they come back as [defs.Faults].
func (e *Engine) Reload(config *defs.Config) error {
	if err := e.mayChange("reload"); err != nil {
		return err
	}
	compiled, err := Compile(config, e.options.forCompile())
	if err != nil {
		return err
	}
	return e.ReloadCompiled(compiled)
}

// ReloadCompiled is Reload for a config that has been compiled, with the same Tags as the engine has, and Nodes of the
// same names, kinds and types of state. The engine keeps its own nodes.
func (e *Engine) ReloadCompiled(c *Compiled) error {
	if err := cmp.Or(e.mayChange("reload"), c.fits(e)); err != nil {
		return err
	}
	if err := c.config.CheckFloors(e.sim.World.Floors.Count(), false); err != nil {
		return err
	}
	if err := e.keeper.Switch(c.shared, func() error { return e.switchTo(c.config) }); err != nil {
		return fmt.Errorf("throng: %w", err)
	}
	e.shared = nil
	e.restartRecordings()
	return nil
}

func (e *Engine) switchTo(config *resolve.Resolved) error {
	next := e.blank(config, e.sim.Move.Ground, e.sim.World.Seed)
	e.outsideTick(func() { e.keeper.AbortChanged(e.sim, next) })
	snapshot.EndVanished(e.sim, next)
	file, err := e.keeper.Copy(e.sim)
	if err != nil {
		return err
	}
	former := e.sim
	// The tiles are the running ground's, so that is the ground that the snapshot will ask for.
	if err := e.load(file, func(*nav.Ground, uint64) *sim.Sim { return next }); err != nil {
		return err
	}
	if former.Border != nil {
		former.Border.Former, next.Border.Former = nil, former
	}
	e.statChanges = statChanges(former, next)
	return nil
}

// StatChange is a stat that the actors of an archetype are now spawned with another value of.
type StatChange struct {
	// Archetype is "" for the actors that have none.
	Archetype, Stat string
	Old, New        float32
}

// StatChanges lists what the last Reload has changed in the stats of the archetypes that are in play, by archetype and stat.
// That may be an archetype's `stats`, or a default. A Restore of a snapshot of another config counts as a Reload.
func (e *Engine) StatChanges() []StatChange { return slices.Clone(e.statChanges) }

// ApplyStatChanges gives the living the stats that the last Reload has changed, and returns how many it has set. It sets a
// stat only if its base is still the old value, so one that play, a spawn or the game has given another keeps that.
// Each is a SetStat, and is recorded as one.
func (e *Engine) ApplyStatChanges() (set int) {
	changes := e.statChanges
	for _, change := range changes {
		stat, label := e.sim.Program.Stats.Get(change.Stat), e.labels.Add(change.Stat)
		old := fmath.Clamp(change.Old, stat.Min, stat.Max) // as the reload has left it
		for _, t := range e.sim.World.Tables {
			if t.Archetype != change.Archetype || !takesStats(t) || old == change.New {
				continue
			}
			for r := range t.Living() {
				if r.Float(stat.Base) == old && !r.IsDead() && e.submit(journal.Input{Op: journal.OpStat, Actor: r.ID(), Label: label, At: Point{X: change.New}}) {
					set++
				}
			}
		}
	}
	return set
}

func takesStats(t *state.Table) bool { return t.Kind == state.Bodies || t.Kind == state.Bodiless }

// statChanges compares two worlds, of which the second was loaded from the first.
func statChanges(before, after *sim.Sim) (changes []StatChange) {
	for _, t := range after.World.Tables {
		if !takesStats(t) || t.Len() == 0 {
			continue
		}
		was, is := before.Definition(t.Archetype), after.Definition(t.Archetype)
		if was == nil || is == nil {
			continue
		}
		for n, name := range after.Program.Stats.List {
			if former := before.Program.Stats.Get(name); former != nil {
				change := StatChange{t.Archetype, name, sim.InitialStat(was, name, former), sim.InitialStat(is, name, after.Program.Stats.All[n])}
				if change.Old != change.New {
					changes = append(changes, change)
				}
			}
		}
	}
	slices.SortFunc(changes, func(a, b StatChange) int {
		return cmp.Or(cmp.Compare(a.Archetype, b.Archetype), cmp.Compare(a.Stat, b.Stat))
	})
	return slices.Compact(changes)
}
