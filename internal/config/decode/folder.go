package decode

import (
	"cmp"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/throng/throng/internal/config/source"
)

var extensions = []string{".yaml", ".yml", ".json", ".jsonc"}

// system is the operating system's files, under their own paths.
type system struct{}

func (system) Open(name string) (fs.File, error)     { return os.Open(name) }
func (system) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }

func (r *Reader) files() (fsys fs.FS, join func(...string) string) {
	if r.trace != nil {
		return r.trace.FS, filepath.Join
	}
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
		defer r.checkSheets(name)
		return r.folder(name, nil, []fs.FileInfo{info})
	}
	return r.file(name, nil, false)
}

func (r *Reader) file(name string, records *recordFolder, inFolder bool) error {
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
	r.read(name, data, records)
	return nil
}

// foreign recognises a Tiled map or tile set, an LDtk project, or a JSON Schema, kept beside the config's files.
func foreign(name string, data []byte) bool {
	return strings.EqualFold(path.Ext(name), ".json") && foreignKey.Match(data)
}

var foreignKey = regexp.MustCompile(`"(tilewidth|tiledversion|jsonVersion|\$defs)"\s*:`)

// folder reads a folder, which is within a folder of records if one is given. within is it and the folders around it.
func (r *Reader) folder(name string, records *recordFolder, within []fs.FileInfo) error {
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
		if r.faults.Full() || r.entries > source.MaxFiles || r.bytes > source.MaxConfigBytes || r.values > source.MaxValues || records != nil && records.foreign {
			break
		}
		if strings.HasPrefix(entry.Name(), ".") || strings.HasPrefix(entry.Name(), "~") || entry.Name() == "__MACOSX" {
			continue
		}
		if err := r.entry(join(name, entry.Name()), records, within); err != nil {
			r.giveUp(join(name, entry.Name()), "%v", err)
		}
	}
	return nil
}

func (r *Reader) entry(name string, records *recordFolder, within []fs.FileInfo) error {
	fsys, _ := r.files()
	isConfig := slices.Contains(extensions, strings.ToLower(path.Ext(name)))
	info, err := fs.Stat(fsys, name)
	switch {
	case err != nil && isConfig:
		return err
	case err != nil:
		return nil
	case isConfig && info.Mode().IsRegular():
		return r.file(name, records, true)
	case !info.IsDir():
		r.noteFile(name)
		return nil
	case slices.ContainsFunc(within, func(outer fs.FileInfo) bool { return os.SameFile(outer, info) }):
		return nil
	}
	if strings.HasPrefix(filepath.Base(name), "_") {
		// Within a table's folder, another that names no table only sorts its records.
		if inner := r.recordFolder(name); records == nil || records.table == nil || cmp.Or(inner.table, inner.misspelled) != nil {
			records = inner
		}
	}
	return r.folder(name, records, append(within, info))
}
