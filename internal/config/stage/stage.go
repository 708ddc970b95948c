// Package stage works out the map of a scene and where its actors stand, for the engine and the
// reference alike.
package stage

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"
	"sync"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/grid/mapfile"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/source"
)

// Stage is a scene worked out: its map, and a place for every actor.
type Stage struct {
	Scene  *defs.Scene
	Grid   *grid.Grid
	Groups []Group
}

// Group is one entry of the scene's actors, with the place of each actor that it makes.
type Group struct {
	defs.Actor
	Places []grid.Point
}

// NameOf is the name of the group's nth actor. Those of a named group of several are name#1, name#2
// and so on.
func (g *Group) NameOf(n int) string {
	if g.Name == "" || len(g.Places) == 1 {
		return g.Name
	}
	return g.Name + "#" + strconv.Itoa(n+1)
}

// Set works out the scene of a config, which is an empty one if it has none.
func Set(config *defs.Config, resolved *resolve.Resolved) (*Stage, error) {
	tiles, err := Map(config)
	if err != nil {
		return nil, err
	}
	return SetOn(tiles, config, resolved)
}

// SetOn is Set for a caller that has the result of [Map].
func SetOn(tiles *grid.Grid, config *defs.Config, resolved *resolve.Resolved) (*Stage, error) {
	s := &Stage{Scene: cmp.Or(resolved.Scene, &defs.Scene{}), Grid: tiles}
	s.Groups = make([]Group, len(s.Scene.Actors))
	problems := make([]string, len(s.Groups))
	// Buildings are placed first, so that nobody else is scattered into one.
	for _, buildings := range [...]bool{true, false} {
		ground := s.builtUp(resolved)
		free := sync.OnceValue(func() *freeTiles { return newFreeTiles(ground) })
		for n, actor := range s.Scene.Actors {
			if (footprintOf(resolved, &actor) != nil) == buildings {
				s.Groups[n].Actor = actor
				s.Groups[n].Places, problems[n] = s.places(actor, uint64(n), free)
			}
		}
	}
	var faults defs.Faults
	for n, problem := range problems {
		if problem != "" && len(faults) < source.MaxFaults {
			faults = append(faults, FaultAt(config, n, problem))
		}
	}
	if faults != nil {
		return nil, faults
	}
	return s, nil
}

// FaultAt is a fault at one entry of the scene's actors.
func FaultAt(config *defs.Config, group int, message string) defs.Fault {
	return resolve.FaultAt(config, fmt.Sprintf("scene.actors[%d]", group), message)
}

// Warnings lists the actors that were put in a wall. That is allowed, as for a lever, but is more often a
// slip: x and y swapped, or a map that has changed. A building is always in its own walls.
func Warnings(config *defs.Config, resolved *resolve.Resolved, tile func(x, y int) grid.Cost) (warnings defs.Faults) {
	for n, actor := range cmp.Or(resolved.Scene, &defs.Scene{}).Actors {
		if footprintOf(resolved, &actor) != nil {
			continue
		}
		if at := actor.At; at != nil && tile(int(at.X), int(at.Y)) == grid.Wall && len(warnings) < source.MaxFaults {
			warnings = append(warnings, FaultAt(config, n, fmt.Sprintf(
				"[%v, %v] is in a wall (column %d of row %d, counting from 0), where an actor cannot see or be seen", at.X, at.Y, int(at.X), int(at.Y))))
		}
	}
	return warnings
}

// Map builds the map of a config's scene. The config need not have been checked.
func Map(config *defs.Config) (*grid.Grid, error) {
	tiles, err := build(config, cmp.Or(config.Scene, &defs.Scene{}))
	if err != nil {
		return nil, defs.Faults{resolve.FaultAt(config, "scene.map", err.Error())}
	}
	return tiles, nil
}

func build(config *defs.Config, scene *defs.Scene) (*grid.Grid, error) {
	switch m := scene.Map; {
	case len(m.Rows) > 0:
		return grid.FromRows(m.Rows)
	case m.File != "":
		fsys, name := resolve.Open(config)
		return mapfile.LoadFS(fsys, name, mapfile.Options{Layer: m.Layer, Property: m.Property, CostLayer: m.CostLayer, CostProperty: m.CostProperty})
	default:
		return grid.Random(cmp.Or(m.Width, 64), cmp.Or(m.Height, 64), m.Walls, scene.Seed)
	}
}

func (s *Stage) places(actor defs.Actor, salt uint64, freeTiles func() *freeTiles) (places []grid.Point, problem string) {
	width, height := s.Grid.Size()
	if at := actor.At; at != nil && actor.Area == nil {
		if at.X < 0 || at.Y < 0 || at.X >= float32(width) || at.Y >= float32(height) {
			return nil, fmt.Sprintf("[%v, %v] is off the map, which is %d x %d", at.X, at.Y, width, height)
		}
		return slices.Repeat([]grid.Point{grid.Point(*at)}, actor.Count), ""
	}
	area := *cmp.Or(actor.Area, &[4]float32{0, 0, float32(width), float32(height)})
	x0, x1 := fmath.Clamp(area[0], 0, float32(width)), fmath.Clamp(area[2], 0, float32(width))
	y0, y1 := fmath.Clamp(area[1], 0, float32(height)), fmath.Clamp(area[3], 0, float32(height))
	tiles := image.Rect(int(x0), int(y0), int(math.Ceil(float64(x1))), int(math.Ceil(float64(y1))))
	free := freeTiles()
	count := uint64(free.in(tiles))
	if count == 0 {
		return nil, fmt.Sprintf("the area %v has no free tile on the map, which is %d x %d", area, width, height)
	}
	places = make([]grid.Point, actor.Count)
	for n := range uint32(actor.Count) {
		x, y := free.nth(tiles, int(fmath.Fold(fmath.Fold(s.Scene.Seed, salt), uint64(n))%count))
		places[n] = grid.Point{
			X: inTile(x, x0, x1, fmath.Random(s.Scene.Seed, salt, n, 0, 0)),
			Y: inTile(y, y0, y1, fmath.Random(s.Scene.Seed, salt, n, 0, 1)),
		}
	}
	return places, ""
}

// inTile is a coordinate in the part of a tile that lies between lo and hi, clear of its edges.
func inTile(tile int, lo, hi, share float32) float32 {
	return fmath.Between(max(float32(tile), lo), min(float32(tile+1), hi), fmath.Between(0.05, 0.95, share))
}
