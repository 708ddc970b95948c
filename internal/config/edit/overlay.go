package edit

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// overlay is the operating system's files, under their own paths, with some held in memory. One that is nil is hidden.
type overlay map[string][]byte

func (o overlay) Open(path string) (fs.File, error) {
	switch data, held := o[path]; {
	case !held:
		return os.Open(path)
	case data == nil:
		return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
	default:
		return heldFile{bytes.NewReader(data), filepath.Base(path)}, nil
	}
}

func (o overlay) Stat(path string) (fs.FileInfo, error) {
	if _, held := o[path]; !held {
		return os.Stat(path)
	}
	file, err := o.Open(path)
	if err != nil {
		return nil, err
	}
	return file.Stat()
}

func (o overlay) ReadDir(folder string) ([]fs.DirEntry, error) {
	entries, err := os.ReadDir(folder)
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool {
		_, held := o[filepath.Join(folder, e.Name())]
		return held
	})
	for path, data := range o {
		if data != nil && filepath.Dir(path) == folder {
			entries = append(entries, fs.FileInfoToDirEntry(heldFile{bytes.NewReader(data), filepath.Base(path)}))
		}
	}
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return entries, err
}

// heldFile is a file in memory, and its own fs.FileInfo.
type heldFile struct {
	*bytes.Reader
	name string
}

func (f heldFile) Stat() (fs.FileInfo, error) { return f, nil }
func (f heldFile) Close() error               { return nil }
func (f heldFile) Name() string               { return f.name }
func (f heldFile) Mode() fs.FileMode          { return 0o666 }
func (f heldFile) ModTime() time.Time         { return time.Time{} }
func (f heldFile) IsDir() bool                { return false }
func (f heldFile) Sys() any                   { return nil }
