package reference

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/stage"
	"github.com/throng/throng/internal/space/nav"
)

type scriptStep struct {
	tick    int
	targets []*actor
	// sources is nil where each target is its own.
	sources []*actor
	effect  effect
}

// New sets up the scene of a config. The error is errors.ErrUnsupported if the config uses what the
// reference does not run: external abilities, bodies, floors, drifting goals, graphs, links, doors and carrying.
func New(cfg *defs.Config) (*World, error) {
	resolved, err := resolve.Config(cfg, resolve.Host{})
	if err != nil {
		return nil, err
	}
	set, err := stage.Set(cfg, resolved)
	if err != nil {
		return nil, err
	}
	if set.Grid.Floors() > 1 || slices.ContainsFunc(resolved.Archetypes, func(a defs.Archetype) bool { return a.Door != nil }) {
		return nil, errors.ErrUnsupported
	}
	ground := nav.NewGround(set.Grid)
	w := &World{
		config: resolved, laid: map[[2]int][]layer{}, grid: set.Grid, ground: ground, rate: cmp.Or(set.Scene.TickRate, 30), seed: set.Scene.Seed,
		space: newCells[member](set.Grid), teams: map[string]*team{}, delivery: delivery{broadcasts: newCells[int](set.Grid)},
	}
	w.bare = set.Grid.Clone()
	c := compile(w, resolved)
	c.refuseIf(len(set.Links) > 0, "links")
	groups := make([][]*actor, len(set.Groups))
	for n := range set.Groups {
		g := &set.Groups[n]
		for k, at := range g.Places {
			a := c.spawn(&g.Actor, at, false)
			groups[n], c.actors[g.NameOf(k)] = append(groups[n], a), a
		}
	}
	// A variable may name an actor that is spawned later.
	for n := range set.Groups {
		c.equip(&set.Groups[n].Actor, groups[n])
	}
	members := func(name string) []*actor {
		found := []*actor{}
		for n := range set.Groups {
			for k, a := range groups[n] {
				full := set.Groups[n].NameOf(k)
				if group, _, _ := resolve.CutMember(full); full == name || group == name {
					found = append(found, a)
				}
			}
		}
		return found
	}
	defer c.ask(asking{eachTarget: true})()
	for _, def := range set.Scene.Script {
		step := scriptStep{tick: def.Tick, targets: members(def.Actor), effect: c.effect(def.Effect)}
		if def.Source != def.Actor {
			step.sources = members(def.Source)
		}
		w.script = append(w.script, step)
	}
	slices.SortStableFunc(w.script, func(a, b scriptStep) int { return a.tick - b.tick })
	if c.err != nil {
		return nil, c.err
	}
	return w, nil
}

func (c *compiler) spawn(def *defs.Actor, at grid.Point, bodiless bool) *actor {
	w, kind := c.w, c.archetypes[def.Archetype]
	a := &actor{w: w, number: uint32(len(w.actors) + 1), at: w.onMap(at), team: c.team(def.Team), vars: make([]value, len(c.Vars))}
	a.facing.X, a.facing.Y = fmath.Direction(def.Facing)
	a.former, a.bodiless = a.team, bodiless
	if bodiless {
		a.vars = a.team.vars
	} else {
		a.cell, a.slot = w.space.add(a.at, member{a, a.team})
	}
	w.actors = append(w.actors, a)

	inherited := &defs.Archetype{}
	if kind != nil {
		inherited, a.mind = kind.def, c.newMind(kind)
	}
	a.slots = cmp.Or(def.ClaimSlots, inherited.ClaimSlots, 1)
	if a.isBuilding() {
		w.buildings = append(w.buildings, a)
		w.repaint(a.plot())
	}
	a.body = c.newBody()
	for _, s := range c.statList {
		base := s.initial
		for _, given := range []map[string]float32{inherited.Stats, def.Stats} {
			if v, ok := given[s.name]; ok {
				base = v
			}
		}
		a.setBase(s, base)
	}
	for _, t := range c.tagList(slices.Concat(inherited.Tags, def.Tags)) {
		a.grant(t, never)
	}
	for _, v := range inherited.Vars {
		if !bodiless {
			a.vars[c.blackboard(v.Name).index] = c.literal(v.Default)
		}
	}
	for _, name := range inherited.Statuses {
		a.applyStatus(c.statuses[name], a)
	}
	return a
}

func (c *compiler) equip(def *defs.Actor, actors []*actor) {
	for _, key := range slices.Sorted(maps.Keys(def.Vars)) {
		v, initial := c.blackboard(key), c.literal(def.Vars[key])
		for _, a := range actors {
			v.write(overwrite)(command{source: a, target: a, value: initial})
		}
	}
	for _, a := range actors {
		for _, name := range def.Statuses {
			a.applyStatus(c.statuses[name], a)
		}
	}
}

func (c *compiler) literal(def defs.Value) value {
	switch d := def.(type) {
	case defs.Const:
		return value{set: true, number: float32(d)}
	case defs.Point:
		return value{set: true, at: grid.Point{X: d.X, Y: d.Y}}
	case defs.Text:
		return value{set: true, number: math.Float32frombits(fmath.TextID(string(d)))}
	case defs.Route:
		return value{set: true, route: &d}
	case defs.ActorName:
		a := c.actors[string(d)]
		return value{set: a != nil, actor: a, at: a.ref().at}
	}
	return value{}
}

// runScript applies each step of this tick before it works out the next.
func (w *World) runScript() {
	for ; len(w.script) > 0 && w.script[0].tick == int(w.now); w.script = w.script[1:] {
		step := w.script[0]
		for _, target := range step.targets {
			sources := step.sources
			if sources == nil {
				sources = []*actor{target}
			}
			for _, source := range sources {
				if source.exists() {
					source.useBound(false)
					source.issue(step.effect, target.ref())
					w.applyCommands(false)
				}
			}
		}
	}
}
