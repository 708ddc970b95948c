package decode

import (
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/source"
)

var extensions = []string{".yaml", ".yml", ".json", ".jsonc"}

// system is the operating system's files, under their own paths.
type system struct{}

func (system) Open(name string) (fs.File, error)     { return os.Open(name) }
func (system) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }

func (r *Reader) files() (fsys fs.FS, join func(...string) string) {
	if r.origin.FS == nil {
		return system{}, filepath.Join
	}
	return r.origin.FS, path.Join
}

// Path reads a file, or every config file in and under a folder, in order of name.
func (r *Reader) Path(name string) error {
	fsys, _ := r.files()
	info, err := fs.Stat(fsys, name)
	if err != nil {
		return err
	}
	if info.IsDir() {
		return r.folder(name, nil, []fs.FileInfo{info})
	}
	return r.file(name, nil, false)
}

func (r *Reader) file(name string, table *kinds.Field, inFolder bool) error {
	fsys, _ := r.files()
	file, err := fsys.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, source.MaxFileBytes+1))
	if err != nil {
		return err
	}
	if inFolder && foreign(name, data) {
		return nil
	}
	r.origin.Files = append(r.origin.Files, name)
	r.bytes += len(data)
	if r.bytes > source.MaxConfigBytes {
		r.giveUp(name, "the config's files together are larger than the limit of %d MB", source.MaxConfigBytes>>20)
		return nil
	}
	r.read(name, data, table)
	return nil
}

// foreign recognises a Tiled map or tile set, or a JSON Schema, kept beside the config's files.
func foreign(name string, data []byte) bool {
	return strings.EqualFold(path.Ext(name), ".json") && foreignKey.Match(data)
}

var foreignKey = regexp.MustCompile(`"(tilewidth|tiledversion|\$defs)"\s*:`)

// folder reads a folder, whose files hold records if a table is given. within is it and the folders around it.
func (r *Reader) folder(name string, table *kinds.Field, within []fs.FileInfo) error {
	fsys, join := r.files()
	entries, err := fs.ReadDir(fsys, name)
	if err != nil {
		return err
	}
	r.entries += len(entries)
	if r.entries > source.MaxFiles {
		r.giveUp(name, "the config's folder has more than the limit of %d files", source.MaxFiles)
	}
	for _, entry := range entries {
		if r.entries > source.MaxFiles || r.bytes > source.MaxConfigBytes || r.values > source.MaxValues {
			break
		}
		if strings.HasPrefix(entry.Name(), ".") || strings.HasPrefix(entry.Name(), "~") || entry.Name() == "__MACOSX" {
			continue
		}
		if err := r.entry(join(name, entry.Name()), table, within); err != nil {
			r.giveUp(join(name, entry.Name()), "%v", err)
		}
	}
	return nil
}

func (r *Reader) entry(name string, table *kinds.Field, within []fs.FileInfo) error {
	fsys, _ := r.files()
	isConfig := slices.Contains(extensions, strings.ToLower(path.Ext(name)))
	info, err := fs.Stat(fsys, name)
	switch {
	case err != nil && isConfig:
		return err
	case err != nil:
		return nil
	case isConfig && info.Mode().IsRegular():
		return r.file(name, table, true)
	case !info.IsDir() || slices.ContainsFunc(within, func(outer fs.FileInfo) bool { return os.SameFile(outer, info) }):
		return nil
	}
	if base := filepath.Base(name); strings.HasPrefix(base, "_") {
		if named := kinds.Config.Field(base); named != nil {
			table = named
		} else if nearest, likely := r.faults.Nearest(base[1:], fieldNames(kinds.Config)); likely {
			r.faults.Add(source.Pos{File: name, Line: 1, Column: 1}, "%s", r.faults.Unknown("table", base[1:], []string{nearest}))
			table = kinds.Config.Field(nearest)
		}
	}
	return r.folder(name, table, append(within, info))
}
