package watch

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fsnotify/fsnotify"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/stage"
)

// sources are the files that a config is read from. The folders around them are watched, never the files:
// an editor that saves by renaming replaces the file, and a watch on it would be lost.
type sources struct {
	root string
	// known are the files of the configs that have loaded, with their maps and tilesets.
	known  []string
	events *fsnotify.Watcher
}

// stamps says which files exist, and as what version.
type stamps map[string]fs.FileInfo

func (s stamps) same(other stamps) bool {
	return maps.EqualFunc(s, other, func(a, b fs.FileInfo) bool {
		return os.SameFile(a, b) && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
	})
}

// survey stamps every source, and watches the folders that hold them now.
func (s *sources) survey() (stamps, error) {
	found := stamps{}
	for _, name := range s.known {
		s.stamp(name, found)
	}
	if root, err := filepath.Abs(s.root); err == nil {
		// This sees a config's folder being replaced. A parent that cannot be read only loses that.
		s.watchAbove(root)
	}
	info, err := os.Stat(s.root)
	switch {
	case err != nil:
		return found, err
	case !info.IsDir():
		return found, s.stamp(s.root, found)
	}
	w := walk{sources: s, found: found}
	return found, w.folder(s.root, []fs.FileInfo{info})
}

// walk is one pass over a config's folder.
type walk struct {
	*sources
	found   stamps
	visited int
}

// folder follows links to folders, as loading does. within is the folder and those around it.
func (w *walk) folder(name string, within []fs.FileInfo) error {
	if err := w.events.Add(name); err != nil {
		return err
	}
	entries, _ := os.ReadDir(name) // loading reports it
	for _, entry := range entries {
		w.visited++
		if w.visited > source.MaxFiles {
			break
		}
		if strings.ContainsAny(entry.Name()[:1], ".~") {
			continue
		}
		if err := w.entry(filepath.Join(name, entry.Name()), within); err != nil {
			return err
		}
	}
	return nil
}

func (w *walk) entry(name string, within []fs.FileInfo) error {
	switch info, err := os.Stat(name); {
	case err == nil && info.IsDir():
		if !slices.ContainsFunc(within, func(outer fs.FileInfo) bool { return os.SameFile(outer, info) }) {
			return w.folder(name, append(within, info))
		}
	case slices.Contains([]string{".yaml", ".yml", ".json", ".jsonc"}, strings.ToLower(filepath.Ext(name))):
		return w.stamp(name, w.found)
	}
	return nil
}

// stamp records one file, if it exists, and watches its folder and that of the file it links to.
func (s *sources) stamp(name string, found stamps) error {
	name = filepath.Clean(name)
	if found[name] != nil {
		return nil
	}
	err := s.watchAbove(name)
	if target, err := filepath.EvalSymlinks(name); err == nil && target != name {
		s.events.Add(filepath.Dir(target))
	}
	if info, err := os.Stat(name); err == nil {
		found[name] = info
	}
	return err
}

// watchAbove watches the folder of a file. While that is missing it watches the nearest above it, to see it come back.
func (s *sources) watchAbove(name string) error {
	folder := filepath.Dir(name)
	err := s.events.Add(folder)
	if errors.Is(err, fs.ErrNotExist) && folder != name {
		return s.watchAbove(folder)
	}
	return err
}

// follow adds the files of a config that has loaded to the known ones, and stamps those that are new.
func (s *sources) follow(config *defs.Config, seen stamps) {
	s.known = slices.Concat(s.known, resolve.Files(config), stage.MapFiles(config))
	slices.Sort(s.known)
	s.known = slices.Compact(s.known)
	for _, name := range s.known {
		s.stamp(name, seen)
	}
}
