// Package mapfile reads grids from Moving AI, ASCII, Tiled (TMX or JSON) and LDtk files.
//
// The format is told from the content, not the name. Text is UTF-8, or UTF-16 with a byte-order
// mark, with any line ending. An error begins with the file, and the line and column where there are any.
package mapfile

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/throng/throng/grid"
)

// Options says where a level keeps its walls and costs, and which names stand for terrains and links. Names
// match in any letter case, and a layer or a property that is given must occur in the map. A group stands for its layers.
//
// With neither Layer nor Property, walls come from the marks of collision: collision shapes, properties such
// as solid, and layers with a word for collision in their names. Without any such mark they come from
// layers with names such as walls. docs/reference/maps.md has the rules.
type Options struct {
	// Layer names the layers whose tiles or objects are walls, with commas or line ends between them. Each is a
	// name, a pattern such as *_blocking, a class, a value of an LDtk layer as in Collisions.stone, or (marks) for
	// the marks that count by default.
	Layer string
	// Property names a property that makes a wall of a tile, a layer or an object when it is true.
	Property string
	// CostLayer names the only layer that gives costs. A tile in it with no CostProperty costs its
	// place in its tileset, from 1. Without CostLayer, the topmost tile that has a cost gives it.
	CostLayer string
	// CostProperty names the property, of a tile or else of its layer, that holds a cost from 1 to
	// 255, or 0 for a wall. The default is cost.
	CostProperty string
	// World names one of the worlds of an LDtk project that has several.
	World string
	// Level names the levels of an LDtk project to read, as Layer does layers. The default is all of the world's.
	Level string
	// Terrains are the names of those that a Tiled map or an LDtk project may lay, as a config's terrain table has them.
	Terrains []string
	// Symbols gives the terrain that each further character of an ASCII map stands for.
	Symbols map[rune]string
	// Links are the names of the kinds of link that its objects may make.
	Links []string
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
		mostBytes: maxBytes,
		open:      fsys.Open,
		stat:      func(name string) (fs.FileInfo, error) { return fs.Stat(fsys, name) },
		beside:    func(file, name string) string { return path.Join(path.Dir(file), name) },
		list:      func(folder string) ([]fs.DirEntry, error) { return fs.ReadDir(fsys, folder) },
		absolute:  func(name string) (string, error) { return name, nil },
	}
}

func disk() *loader {
	return &loader{
		mostBytes: maxBytes,
		open:      func(name string) (fs.File, error) { return os.Open(name) },
		stat:      os.Stat,
		list:      os.ReadDir,
		absolute:  filepath.Abs,
		beside: func(file, name string) string {
			if filepath.IsAbs(name) {
				return name
			}
			return filepath.Join(filepath.Dir(file), name)
		},
	}
}

func (l *loader) load(name string, o Options) (*Level, error) {
	if strings.EqualFold(filepath.Ext(name), ".ldtk") {
		l.mostBytes = maxLDtkBytes
	}
	src, err := l.read(name)
	if err != nil {
		return nil, err
	}
	first := strings.TrimSpace(src.text)
	switch {
	case first == "":
		return nil, src.errorf(nowhere, "the file is empty")
	case isLDtk(src):
		return l.readLDtk(src, o)
	case (first[0] == '<' || first[0] == '{') && (o.Symbols[rune(first[0])] == "" || strings.Contains(first, "orientation")):
		return l.readTiled(src, o)
	}
	var tiles *grid.Grid
	if isMovingAI(first) {
		tiles, err = readMovingAI(src)
	} else {
		tiles, err = readASCII(src, o.Symbols)
	}
	if err != nil {
		return nil, err
	}
	return &Level{Grid: tiles}, nil
}
