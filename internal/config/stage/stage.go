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

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/grid/mapfile"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/space/nav"
)

// Stage is a scene worked out: its map, and a place for every actor.
type Stage struct {
	Scene  *defs.Scene
	Grid   *grid.Grid
	Groups []Group
	Links  []Link

	// notes are warnings about entries of the scene.
	notes []note
}

type note struct {
	entry   int
	message string
}

// Group is one entry of the scene's actors, with the place of each actor that it makes. An entry that
// names objects of the map gives a group for each.
type Group struct {
	defs.Actor
	// Entry is the index among the scene's actors.
	Entry int
	// Places are points of the plane.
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
	level, err := Map(config)
	if err != nil {
		return nil, err
	}
	return SetOn(level, config, resolved)
}

// SetOn is Set for a caller that has the result of [Map].
func SetOn(level *mapfile.Level, config *defs.Config, resolved *resolve.Resolved) (*Stage, error) {
	s := &Stage{Scene: cmp.Or(resolved.Scene, &defs.Scene{}), Grid: level.Grid}
	if err := resolved.CheckFloors(s.Grid.Floors(), true); err != nil {
		return nil, err
	}
	var objects *caster
	if slices.ContainsFunc(s.Scene.Actors, usesObjects) {
		all, err := level.Objects()
		if err != nil {
			return nil, mapFault(config, err)
		}
		objects = newCaster(s, resolved, all)
	}
	byEntry, problems := make([][]Group, len(s.Scene.Actors)), make([]error, len(s.Scene.Actors))
	// Buildings are placed first, so that nobody else is scattered into one.
	for _, buildings := range [...]bool{true, false} {
		ground := s.builtUp(resolved)
		walkable, free := nav.NewGround((*grid.Grid)(ground)), freeByMap{}
		for n, actor := range s.Scene.Actors {
			if (footprintOf(resolved, &actor) != nil) == buildings {
				terrain := func() *nav.Terrain {
					a := archetypeOf(resolved, &actor)
					return walkable.TerrainOf(walkable.Profile(resolved.Passages(a)), a.Radius, a.Clearance, a.Flies)
				}
				byEntry[n], problems[n] = s.groups(n, objects, free, terrain)
			}
		}
		s.Groups = slices.Concat(byEntry...)
	}
	faults := append(s.setLinks(config), s.setLevelLinks(level, config, resolved.Links)...)
	for n, problem := range problems {
		if problem != nil && len(faults) < source.MaxFaults {
			faults = append(faults, FaultAt(config, n, problem.Error()))
		}
	}
	if faults != nil {
		return nil, faults
	}
	return s, nil
}

func (s *Stage) groups(entry int, objects *caster, free freeByMap, terrain func() *nav.Terrain) (_ []Group, err error) {
	g := Group{Actor: s.Scene.Actors[entry], Entry: entry}
	if g.Object != "" {
		return objects.cast(entry)
	}
	g.Places, err = s.places(g.Actor, uint64(entry), free, terrain)
	if len(g.Routes) > 0 && len(g.Places) > 0 {
		err = objects.addRoutes(&g, nil)
	}
	return []Group{g}, err
}

func (s *Stage) note(entry int, message string) {
	if n := (note{entry, message}); len(s.notes) < source.MaxFaults && !slices.Contains(s.notes, n) {
		s.notes = append(s.notes, n)
	}
}

// FaultAt is a fault at one entry of the scene's actors.
func FaultAt(config *defs.Config, group int, message string) defs.Fault {
	return resolve.FaultAt(config, fmt.Sprintf("scene.actors[%d]", group), message)
}

func (s *Stage) places(actor defs.Actor, salt uint64, freeTiles freeByMap, terrain func() *nav.Terrain) (places []grid.Point, err error) {
	floor := s.plane().FloorBox(floorOf(&actor))
	width, height := floor.Size().Width, floor.Size().Height
	if at := actor.At; at != nil && actor.Area == nil {
		if err := s.checkOnMap(*at); err != nil {
			return nil, err
		}
		return slices.Repeat([]grid.Point{s.Place(*at)}, actor.Count), nil
	}
	area := *cmp.Or(actor.Area, &[4]float32{0, 0, float32(width), float32(height)})
	x0, x1 := fmath.Clamp(area[0], 0, float32(width)), fmath.Clamp(area[2], 0, float32(width))
	y0, y1 := fmath.Clamp(area[1], 0, float32(height)), fmath.Clamp(area[3], 0, float32(height))
	left, top := float32(floor.Left), float32(floor.Top)
	x0, x1, y0, y1 = x0+left, x1+left, y0+top, y1+top
	tiles := image.Rect(int(x0), int(y0), int(math.Ceil(float64(x1))), int(math.Ceil(float64(y1))))
	t := terrain()
	free := freeTiles.of(t.Open())
	count := uint64(free.in(tiles))
	if count == 0 {
		return nil, fmt.Errorf("the area %v has no free tile on %s", area, s.describeFloor(floorOf(&actor)))
	}
	draw := func(n, try uint32) grid.Point {
		x, y := free.nth(tiles, int(fmath.Fold(fmath.Fold(s.Scene.Seed, salt), uint64(try)<<32|uint64(n))%count))
		return grid.Point{
			X: inTile(x, x0, x1, fmath.Random(s.Scene.Seed, salt, n, try, 0)),
			Y: inTile(y, y0, y1, fmath.Random(s.Scene.Seed, salt, n, try, 1)),
		}
	}
	// An actor goes where it fits, unless that many draws find no such place in the area.
	const tries = 32
	places = make([]grid.Point, actor.Count)
	for n := range uint32(actor.Count) {
		for try := range uint32(tries) {
			at := draw(n, try)
			if fit := t.NearestFit(at); t.Fits(fit) && fit.X >= x0 && fit.X <= x1 && fit.Y >= y0 && fit.Y <= y1 {
				places[n] = fit
				break
			}
			places[n] = at
		}
	}
	return places, nil
}

// inTile is a coordinate in the part of a tile that lies between lo and hi, clear of its edges.
func inTile(tile int, lo, hi, share float32) float32 {
	return fmath.Between(max(float32(tile), lo), min(float32(tile+1), hi), fmath.Between(0.05, 0.95, share))
}
