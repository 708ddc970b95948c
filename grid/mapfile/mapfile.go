// Package mapfile reads grids from Moving AI, ASCII and Tiled (TMX or JSON) files.
//
// The format is told from the content, not the name. Text may be UTF-8, UTF-16 or Windows-1252,
// with any line ending. An error begins with the file, and the line and column where there are any.
package mapfile

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/throng/throng/grid"
)

// Options says where a Tiled map keeps its walls and costs; other formats ignore it. Names match in
// any letter case, and a name that is given must occur in the map. A group stands for its layers.
//
// With neither Layer nor Property, walls come from tile layers named walls, collision or obstacles, and
// from tile properties named wall or collides. If those give none, they come from objects, collision
// shapes, classes and the other usual names. docs/reference/maps.md has the rules.
type Options struct {
	// Layer names the layers whose tiles or objects are walls, with commas or line ends between them.
	// Each is a name, a pattern such as *_blocking, or a class.
	Layer string
	// Property names a property that makes a wall of a tile, a layer or an object when it is true.
	Property string
	// CostLayer names the only layer that gives costs. A tile in it with no CostProperty costs its
	// place in its tileset, from 1. Without CostLayer, the topmost tile that has a cost gives it.
	CostLayer string
	// CostProperty names the property, of a tile or else of its layer, that holds a cost from 1 to
	// 255, or 0 for a wall. The default is cost.
	CostProperty string
}

// Load reads the map in a file. Tilesets are found relative to it.
func Load(path string, o Options) (*grid.Grid, error) { return gridOf(LoadLevel(path, o)) }

// LoadFS is Load for a file in fsys, which must hold its tilesets too.
func LoadFS(fsys fs.FS, name string, o Options) (*grid.Grid, error) {
	return gridOf(LoadLevelFS(fsys, name, o))
}

func gridOf(level *Level, err error) (*grid.Grid, error) {
	if err != nil {
		return nil, err
	}
	return level.Grid, nil
}

func within(fsys fs.FS) *loader {
	return &loader{
		open:   fsys.Open,
		stat:   func(name string) (fs.FileInfo, error) { return fs.Stat(fsys, name) },
		beside: func(file, name string) string { return path.Join(path.Dir(file), name) },
	}
}

func disk() *loader {
	return &loader{
		open: func(name string) (fs.File, error) { return os.Open(name) },
		stat: os.Stat,
		beside: func(file, name string) string {
			if filepath.IsAbs(name) {
				return name
			}
			return filepath.Join(filepath.Dir(file), name)
		},
	}
}

func (l *loader) load(name string, o Options) (*Level, error) {
	src, err := l.read(name)
	if err != nil {
		return nil, err
	}
	first := strings.TrimSpace(src.text)
	switch {
	case first == "":
		return nil, src.errorf(nowhere, "the file is empty")
	case first[0] == '<' || first[0] == '{':
		return l.readTiled(src, o)
	}
	read := readASCII
	if isMovingAI(first) {
		read = readMovingAI
	}
	tiles, err := read(src)
	if err != nil {
		return nil, err
	}
	return &Level{Grid: tiles}, nil
}
