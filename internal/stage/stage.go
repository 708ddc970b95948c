// Package stage works out the map of a scene and where its actors stand, for the engine and the
// reference alike.
package stage

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/grid/mapfile"
	"github.com/throng/throng/internal/fmath"
	"github.com/throng/throng/internal/resolve"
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
	s := &Stage{Scene: cmp.Or(resolved.Scene, &defs.Scene{})}
	var err error
	if s.Grid, err = tiles(config, s.Scene); err != nil {
		return nil, defs.Faults{resolve.FaultAt(config, "scene.map", err.Error())}
	}
	var faults defs.Faults
	for n, actor := range s.Scene.Actors {
		places, problem := s.places(actor, uint64(n))
		if problem != "" {
			faults = append(faults, resolve.FaultAt(config, fmt.Sprintf("scene.actors[%d]", n), problem))
		}
		s.Groups = append(s.Groups, Group{actor, places})
	}
	if faults != nil {
		return nil, faults
	}
	return s, nil
}

func tiles(config *defs.Config, scene *defs.Scene) (*grid.Grid, error) {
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

func (s *Stage) places(actor defs.Actor, salt uint64) (places []grid.Point, problem string) {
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
	var free []uint32
	for y := int(y0); float32(y) < y1; y++ {
		for x := int(x0); float32(x) < x1; x++ {
			if s.Grid.At(x, y) != grid.Wall {
				free = append(free, uint32(y<<16|x))
			}
		}
	}
	if len(free) == 0 {
		return nil, fmt.Sprintf("the area %v has no free tile on the map, which is %d x %d", area, width, height)
	}
	for n := range uint32(actor.Count) {
		tile := free[fmath.Fold(fmath.Fold(s.Scene.Seed, salt), uint64(n))%uint64(len(free))]
		places = append(places, grid.Point{
			X: inTile(tile&0xffff, x0, x1, fmath.Random(s.Scene.Seed, salt, n, 0, 0)),
			Y: inTile(tile>>16, y0, y1, fmath.Random(s.Scene.Seed, salt, n, 0, 1)),
		})
	}
	return places, ""
}

// inTile is a coordinate in the part of a tile that lies between lo and hi, clear of its edges.
func inTile(tile uint32, lo, hi, share float32) float32 {
	return fmath.Between(max(float32(tile), lo), min(float32(tile+1), hi), fmath.Between(0.05, 0.95, share))
}
