// Package edit changes a config by splicing the text of its files, so that all else in them stays as it is.
//
// A [Document] gives the config as one tree of values in their long form. An [Op] makes the tree that is wanted, a
// patcher turns the difference into changes to the nodes that are written, and a splicer turns those into text. The
// result is read again, and stands only if it is the tree that was wanted.
package edit

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/plaintext"
	"github.com/throng/throng/internal/config/decode"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/syntax"
)

// Document is a config with the contents of its files. It never changes: an edit gives another.
type Document struct {
	// Tree has what every file that parses gives.
	Tree  *Value
	Files []*File

	root     string
	isFolder bool
	// contents stand in for the files on the disk. One that is nil is taken not to exist.
	contents map[string][]byte
	trace    decode.Trace
	config   func() (*defs.Config, error)
}

// File is one of a config's files.
type File struct {
	// Name is relative to the config's folder, with / between its parts.
	Name string
	// Broken is set if the file does not parse.
	Broken bool

	path string
	// data is nil for a file that does not exist yet.
	data   []byte
	syntax *syntax.File
	faults source.Faults
}

// Exists is false for the file of a config that has not been saved yet.
func (f *File) Exists() bool { return f.data != nil }

// Text has \n for every line end. In a file that is in no known encoding, U+FFFD stands for what cannot be read.
func (f *File) Text() string {
	text, err := plaintext.Decode(f.data)
	if err != nil {
		return strings.ToValidUTF8(string(f.data), "\ufffd")
	}
	return text
}

// Open reads the config in a file or a folder, whatever its faults. One that does not exist is an empty file.
func Open(path string) (*Document, error) { return (&Document{root: filepath.Clean(path)}).Reopen() }

// Reopen reads the config as it is on the disk now.
func (d *Document) Reopen() (*Document, error) {
	info, err := os.Stat(d.root)
	missing := errors.Is(err, fs.ErrNotExist)
	if err != nil && (!missing || d.isFolder) {
		return nil, err
	}
	onDisk := *d
	onDisk.isFolder, onDisk.contents = !missing && info.IsDir(), map[string][]byte{}
	if missing {
		onDisk.contents[d.root] = nil
	}
	return onDisk.with(nil)
}

// with reads the config with some files changed. It parses only those.
func (d *Document) with(changed map[string][]byte) (*Document, error) {
	next := &Document{root: d.root, isFolder: d.isFolder, contents: maps.Clone(d.contents)}
	maps.Copy(next.contents, changed)
	files := overlay(maps.Clone(next.contents))
	if data, known := files[d.root]; known && data == nil {
		files[d.root] = []byte{}
	}
	next.trace = decode.Trace{FS: files, Parse: func(path string, data []byte, faults *source.Faults) ([]*syntax.Node, bool) {
		if _, known := next.contents[path]; !known {
			next.contents[path] = data
		}
		f := d.parsed(path, next.contents[path])
		next.Files = append(next.Files, f)
		faults.Merge(&f.faults)
		return f.syntax.Documents, !f.Broken
	}}
	config := new(defs.Config)
	r := decode.NewReader(config, nil)
	r.TraceTo(&next.trace)
	if err := r.Path(d.root); err != nil {
		return nil, err
	}
	next.Tree = reader{Trace: &next.trace}.config(source.OriginOf(config).Root)
	next.config = sync.OnceValues(func() (*defs.Config, error) {
		if !slices.ContainsFunc(next.Files, func(f *File) bool { return f.Broken || len(f.syntax.Documents) > 0 }) {
			return config, nil
		}
		return resolve.FinishReading(config, r, next.root)
	})
	return next, nil
}

func (d *Document) parsed(path string, data []byte) *File {
	if f := d.fileAt(path); f != nil && sameData(f.data, data) {
		return f
	}
	f, ok := &File{Name: d.NameOf(path), path: path, data: data}, false
	f.syntax, ok = syntax.ParseFile(path, data, &f.faults)
	f.Broken = !ok
	return f
}

func sameData(a, b []byte) bool { return (a == nil) == (b == nil) && bytes.Equal(a, b) }

// NameOf is the name of a file relative to the config's folder.
func (d *Document) NameOf(path string) string {
	folder := d.root
	if !d.isFolder {
		folder = filepath.Dir(folder)
	}
	name, _ := filepath.Rel(folder, path)
	return filepath.ToSlash(cmp.Or(name, path))
}

func (d *Document) fileAt(path string) *File {
	for _, f := range d.Files {
		if f.path == path {
			return f
		}
	}
	return nil
}

// File finds one of the config's files by its name.
func (d *Document) File(name string) (*File, error) {
	for _, f := range d.Files {
		if f.Name == name {
			return f, nil
		}
	}
	return nil, fmt.Errorf("%s is not one of the config's files", source.Quote(name))
}

// Config is what [resolve.Load] would give, except that an empty config is no fault.
func (d *Document) Config() (*defs.Config, error) { return d.config() }

// Revision is a digest of the files.
func (d *Document) Revision() string {
	sum := sha256.New()
	for _, f := range d.Files {
		fmt.Fprintf(sum, "%q %v %d %s", f.Name, f.Exists(), len(f.data), f.data)
	}
	return fmt.Sprintf("%x", sum.Sum(nil)[:12])
}
