package stage

import (
	"cmp"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/grid/mapfile"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/source"
)

// Map builds the map of a config's scene. The config need not have been checked.
func Map(config *defs.Config) (*mapfile.Level, error) {
	level, err := build(config, cmp.Or(config.Scene, &defs.Scene{}))
	if err != nil {
		return nil, mapFault(config, err)
	}
	return level, nil
}

func mapFault(config *defs.Config, err error) error {
	return defs.Faults{resolve.FaultAt(config, "scene.map", err.Error())}
}

func build(config *defs.Config, scene *defs.Scene) (*mapfile.Level, error) {
	switch m := scene.Map; {
	case len(m.Rows) > 0:
		tiles, err := grid.FromRows(m.Rows)
		return &mapfile.Level{Grid: tiles}, err
	case m.File != "":
		fsys, name := resolve.MapFile(config)
		if fsys == nil {
			return mapfile.LoadLevel(name, optionsOf(m))
		}
		return mapfile.LoadLevelFS(fsys, name, optionsOf(m))
	default:
		tiles, err := grid.Random(cmp.Or(m.Width, 64), cmp.Or(m.Height, 64), m.Walls, scene.Seed)
		return &mapfile.Level{Grid: tiles}, err
	}
}

func optionsOf(m defs.Map) mapfile.Options {
	return mapfile.Options{Layer: m.Layer, Property: m.Property, CostLayer: m.CostLayer, CostProperty: m.CostProperty}
}

// Objects lists those of a scene's map, if the scene uses any and they can be read.
func Objects(config *defs.Config, level *mapfile.Level) (objects []mapfile.Object) {
	if config.Scene != nil && slices.ContainsFunc(config.Scene.Actors, usesObjects) {
		objects, _ = level.Objects() // setting the scene up reports it
	}
	return objects
}

// MapFiles lists the paths of the tilesets and templates that the map of a config on disk asks for, up to
// its first fault. Some may not exist.
func MapFiles(config *defs.Config) (paths []string) {
	fsys, name := resolve.Open(config)
	if origin := source.OriginOf(config); fsys == nil || origin != nil && origin.FS != nil {
		return nil
	}
	files := resolve.Files(config)
	mapPath, err := filepath.Abs(files[len(files)-1])
	if err != nil {
		return nil
	}
	volume := filepath.VolumeName(mapPath) + string(filepath.Separator)
	note := func(name string) { paths = append(paths, filepath.Join(volume, name)) }
	if level, err := mapfile.LoadLevelFS(notingFS{fsys, note}, name, optionsOf(config.Scene.Map)); err == nil {
		level.Objects() // to learn of its templates; setting the scene up reports any fault
	}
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
