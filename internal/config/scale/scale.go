// Package scale resizes a config's scene to a number of agents.
package scale

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/config/source"
)

const maxAgents = 1 << 22

// To returns a copy of cfg whose scene has exactly that many agents, which are actors with an archetype.
//
// Crowds, the groups with a count above 1, grow or shrink in proportion; single actors stay single. A
// generated map is resized to keep the density, and each area and starting place moves with it. A
// [Fixed] map is not.
func To(cfg *defs.Config, agents int) (*defs.Config, error) {
	if agents < 1 || agents > maxAgents {
		return nil, fmt.Errorf("the number of agents must be from 1 to %d, not %d", maxAgents, agents)
	}
	if cfg == nil || cfg.Scene == nil {
		return nil, errors.New("the config has no scene to resize")
	}
	out, scene := *cfg, *cfg.Scene
	out.Scene, scene.Actors = &scene, slices.Clone(scene.Actors)
	singles, crowds, crowded := census(cfg)
	switch {
	case singles+crowded == agents:
		return &out, nil
	case crowds == 0:
		return nil, errors.New("the scene has no crowd to resize: give a group with an archetype a count above 1")
	case agents < singles+crowds:
		return nil, fmt.Errorf("the scene needs at least %d agents, one for each of its groups", singles+crowds)
	}
	recount(scene.Actors, crowds, crowded, agents-singles)
	if Fixed(cfg) {
		return &out, nil
	}
	if err := stretch(&scene, math.Sqrt(float64(agents)/float64(singles+crowded))); err != nil {
		return nil, err
	}
	return &out, nil
}

// Fixed reports whether a scene's map is drawn, read from a file or has floors, so that To keeps its size.
func Fixed(cfg *defs.Config) bool {
	return cfg.Scene != nil && (len(cfg.Scene.Map.Rows) > 0 || cfg.Scene.Map.File != "" || len(cfg.Scene.Map.Floors) > 0)
}

// census counts the single agents, the crowds of agents, and the agents in those crowds.
func census(cfg *defs.Config) (singles, crowds, crowded int) {
	var written *source.Place
	if origin := source.OriginOf(cfg); origin != nil {
		written = origin.Root.Child("scene").Child("actors")
	}
	for n, group := range cfg.Scene.Actors {
		switch {
		case group.Archetype == "":
		case group.Count > 1:
			crowds, crowded = crowds+1, crowded+min(group.Count, maxAgents)
		case group.Count == 1 || written.Item(n).Child("count") == nil:
			singles++
		}
	}
	return singles, crowds, crowded
}

// recount shares a number of agents among the crowds, at least one each. Crowds with no brain, such as
// barrels, change by the same factor.
func recount(groups []defs.Actor, crowds, from, to int) {
	factor := float64(to) / float64(from)
	for n := range groups {
		switch group := &groups[n]; {
		case group.Count <= 1:
		case group.Archetype == "":
			group.Count = max(1, round(float64(min(group.Count, maxAgents))*factor))
		default:
			had := min(group.Count, maxAgents)
			crowds--
			group.Count = min(max(1, round(float64(had)*float64(to)/float64(from))), to-crowds)
			from, to = from-had, to-group.Count
		}
	}
}

func stretch(scene *defs.Scene, factor float64) error {
	m := &scene.Map
	width, height := float64(cmp.Or(m.Width, 64)), float64(cmp.Or(m.Height, 64))
	if side := max(width, height) * factor; side > grid.MaxSide {
		return fmt.Errorf("that many agents need a map %.0f tiles across to keep their density, and the limit is %d", side, grid.MaxSide)
	}
	m.Width, m.Height = max(1, round(width*factor)), max(1, round(height*factor))
	x := func(v float32) float32 { return float32(float64(v) * float64(m.Width) / width) }
	y := func(v float32) float32 { return float32(float64(v) * float64(m.Height) / height) }
	for n := range scene.Actors {
		group := &scene.Actors[n]
		if a := group.Area; a != nil {
			group.Area = &[4]float32{x(a[0]), y(a[1]), x(a[2]), y(a[3])}
		}
		if at := group.At; at != nil {
			group.At = &defs.Point{X: x(at.X), Y: y(at.Y)}
		}
	}
	return nil
}

func round(x float64) int { return int(float64(x) + 0.5) }
