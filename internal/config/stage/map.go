package stage

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/grid/mapfile"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/source"
	picture "github.com/throng/throng/internal/space/tiles"
)

// Map builds the map of a config's scene. The config need not have been checked.
func Map(config *defs.Config) (*mapfile.Level, error) {
	scene := cmp.Or(config.Scene, &defs.Scene{})
	if len(scene.Map.Floors) > 0 {
		return stack(config, scene)
	}
	level, err := build(config, scene.Map, scene.Seed)
	if err != nil {
		return nil, mapFault(config, err)
	}
	return level, nil
}

// stack builds a map that lists its floors. Those with random walls differ from each other.
func stack(config *defs.Config, scene *defs.Scene) (*mapfile.Level, error) {
	var levels []*mapfile.Level
	area := 0
	for n, m := range scene.Map.Floors {
		level, err := build(config, m, scene.Seed+uint64(n)<<32)
		if err != nil {
			return nil, defs.Faults{resolve.FaultAt(config, fmt.Sprintf("scene.map.floors[%d]", n), err.Error())}
		}
		levels = append(levels, level)
		width, height := level.Grid.Size()
		if area += width * height * level.Grid.Floors(); area > grid.MaxSide*grid.MaxSide {
			break // these are already too many to stack
		}
	}
	level, err := mapfile.Stack(levels...)
	if err != nil {
		return nil, mapFault(config, err)
	}
	return level, nil
}

func mapFault(config *defs.Config, err error) error {
	return defs.Faults{resolve.FaultAt(config, "scene.map", err.Error())}
}

func build(config *defs.Config, m defs.Map, seed uint64) (*mapfile.Level, error) {
	switch {
	case len(m.Rows) > 0:
		tiles, err := grid.FromRowsWith(m.Rows, resolve.Symbols(config))
		if fault, ok := errors.AsType[*picture.PictureError](err); ok && len(config.Terrains) > 0 && strings.HasPrefix(fault.Reason, "'~'") {
			fault.Reason += `; a terrain's symbol: "~" must be in quotes`
		}
		return &mapfile.Level{Grid: tiles}, err
	case m.File != "":
		fsys, name := resolve.MapFile(config, m.File)
		if fsys == nil {
			return mapfile.LoadLevel(name, optionsOf(config, m))
		}
		return mapfile.LoadLevelFS(fsys, name, optionsOf(config, m))
	default:
		tiles, err := grid.Random(cmp.Or(m.Width, 64), cmp.Or(m.Height, 64), m.Walls, seed)
		return &mapfile.Level{Grid: tiles}, err
	}
}

func optionsOf(config *defs.Config, m defs.Map) mapfile.Options {
	return mapfile.Options{
		Layer: m.Layer, Property: m.Property, CostLayer: m.CostLayer, CostProperty: m.CostProperty, World: m.World, Level: m.Level,
		Terrains: resolve.Names(config.Terrains), Symbols: resolve.Symbols(config), Links: resolve.Names(config.Links),
	}
}

// Objects lists those of a scene's map, if the scene uses any and they can be read.
func Objects(config *defs.Config, level *mapfile.Level) (objects []mapfile.Object) {
	if config.Scene != nil && slices.ContainsFunc(config.Scene.Actors, usesObjects) {
		objects, _ = level.Objects() // setting the scene up reports it
	}
	return objects
}

// MapFiles lists the paths of the tilesets, templates, projects and levels that the map of a config on disk asks for, up to
// its first fault. Some may not exist.
func MapFiles(config *defs.Config) (paths []string) {
	for _, m := range resolve.MapsOf(cmp.Or(config.Scene, &defs.Scene{}).Map) {
		paths = append(paths, filesOf(config, m)...)
	}
	return paths
}

func filesOf(config *defs.Config, m defs.Map) (paths []string) {
	fsys, name := resolve.Open(config, m.File)
	if origin := source.OriginOf(config); fsys == nil || origin != nil && origin.FS != nil {
		return nil
	}
	_, file := resolve.MapFile(config, m.File)
	mapPath, err := filepath.Abs(file)
	if err != nil {
		return nil
	}
	volume := filepath.VolumeName(mapPath) + string(filepath.Separator)
	note := func(name string) { paths = append(paths, filepath.Join(volume, name)) }
	mapfile.LoadLevelFS(notingFS{fsys, note}, name, optionsOf(config, m)) // setting the scene up reports any fault
	return paths
}

// notingFS tells of each file that is looked for. A map's reader does that before it opens a linked file.
type notingFS struct {
	fs.FS
	note func(name string)
}

func (n notingFS) Stat(name string) (fs.FileInfo, error) {
	n.note(name)
	return fs.Stat(n.FS, name)
}
