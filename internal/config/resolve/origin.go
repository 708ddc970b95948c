package resolve

import (
	"cmp"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/source"
)

// Open gives the file system and the name of one of the scene's map files, which is relative to the config
// file that names it, or to the working directory for a config built in code. cfg is the config that
// was loaded, not a Resolved. For no file, fsys is nil.
func Open(cfg *defs.Config, file string) (fsys fs.FS, name string) {
	fsys, name = MapFile(cfg, file)
	if fsys != nil || name == "" {
		return fsys, name
	}
	// A map may name files beside and above it, such as tile sets, so the file system is the whole volume.
	if absolute, err := filepath.Abs(name); err == nil {
		name = absolute
	}
	volume := filepath.VolumeName(name)
	return os.DirFS(volume + string(filepath.Separator)), strings.TrimPrefix(filepath.ToSlash(name[len(volume):]), "/")
}

// MapFile is a map file's name within the config's file system, or else its path on the operating system's.
func MapFile(cfg *defs.Config, file string) (fsys fs.FS, name string) {
	if file == "" {
		return nil, ""
	}
	name = strings.ReplaceAll(file, `\`, "/")
	origin, from := source.OriginOf(cfg), ""
	if origin != nil {
		fsys = origin.FS
		if place := origin.Root.Child("scene"); place != nil {
			from = place.File
		}
	}
	switch {
	case fsys != nil && path.IsAbs(name):
		return fsys, path.Clean(name)[1:]
	case fsys != nil:
		return fsys, path.Join(path.Dir(from), name)
	case filepath.IsAbs(name):
		return nil, filepath.Clean(name)
	}
	return nil, filepath.Join(filepath.Dir(from), name)
}

// Files lists the files that a config was read from, and then its map files, for watching.
func Files(cfg *defs.Config) (files []string) {
	if origin := source.OriginOf(cfg); origin != nil {
		files = slices.Clone(origin.Files)
	}
	for _, m := range MapsOf(cmp.Or(cfg.Scene, &defs.Scene{}).Map) {
		if _, name := MapFile(cfg, m.File); name != "" {
			files = append(files, name)
		}
	}
	return files
}

// FaultAt is a fault at a path such as "scene.actors[2].at" or "ai_behavior[3].score". If that value was
// not written, the position is that of the nearest one around it.
func FaultAt(cfg *defs.Config, path, message string) defs.Fault {
	r := resolver{root: rootOf(cfg)}
	at := r.root
	for step := range strings.FieldsFuncSeq(path, func(c rune) bool { return c == '.' || c == '[' }) {
		key, bracketed := strings.CutSuffix(step, "]")
		i, err := strconv.Atoi(key)
		switch {
		case !bracketed || err != nil || i < 0:
			at = at.field(key)
		case at.parent == r.root:
			at = r.record(at.name, i, nameAt(cfg, at.name, i))
		default:
			at = at.item(i)
		}
	}
	pos := at.pos()
	if pos.Line == 0 && strings.HasPrefix(path, "scene") {
		pos.File = path
	}
	return defs.Fault{File: pos.File, Line: pos.Line, Column: pos.Column, Message: message}
}

// nameAt is the name of a table's record, or "" if there is no such record.
func nameAt(cfg *defs.Config, table string, i int) string {
	if f := kinds.Config.Field(table); f != nil {
		if records := f.In(reflect.ValueOf(cfg).Elem()); records.Kind() == reflect.Slice && i < records.Len() {
			return recordName(records.Index(i))
		}
	}
	return ""
}
