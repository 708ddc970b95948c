package mapfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/plaintext"
)

// Limits on one map together with its tilesets. They bound the time and memory of a load.
const (
	maxBytes     = 20 << 20
	maxLDtkBytes = 64 << 20 // most of which is art, and is passed over
	maxItems     = 400_000  // elements and attributes, or objects and members
	maxDepth     = 64
	maxLayers    = 4096
	maxTilesets  = 1024
	maxCells     = grid.MaxSide * grid.MaxSide // in all layers; each is 4 bytes decompressed
	maxWork      = 1 << 25                     // corners, rows and runs of cells, in all objects and shapes
)

// loader reads the files of one map, and counts them against the limits.
type loader struct {
	open         func(name string) (fs.File, error)
	stat         func(name string) (fs.FileInfo, error)
	beside       func(file, name string) string
	list         func(folder string) ([]fs.DirEntry, error)
	absolute     func(name string) (string, error)
	bytes, items int
	mostBytes    int
	// members, if set, are the only ones of a JSON file that are read.
	members map[string]bool
}

// source is a file's text in UTF-8, with every line ending as \n.
type source struct{ name, text string }

func (s *source) isJSON() bool { return strings.HasPrefix(strings.TrimSpace(s.text), "{") }

// nowhere is the offset of a fault that belongs to the whole file.
const nowhere = -1

func (s *source) errorf(offset int, format string, args ...any) error {
	place := s.name
	if strings.ContainsFunc(place, func(r rune) bool { return !strconv.IsGraphic(r) }) {
		place = strconv.Quote(place)
	}
	if offset != nowhere {
		before := s.text[:min(offset, len(s.text))]
		column := utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
		place += fmt.Sprintf(":%d:%d", strings.Count(before, "\n")+1, column+1)
	}
	return fmt.Errorf("%s: %w", place, fmt.Errorf(format, args...))
}

// quote shows the start of a file's text, harmlessly.
func quote(text string) string { return fmt.Sprintf("%.60q", text) }

func (l *loader) read(name string) (*source, error) {
	src := &source{name: name}
	f, err := l.open(name)
	if err != nil {
		return nil, src.errorf(nowhere, "%w", withoutPath(err))
	}
	defer f.Close()
	left := l.mostBytes - l.bytes
	data, err := io.ReadAll(io.LimitReader(f, int64(left+1)))
	if err == nil && len(data) <= left {
		if src.text, err = plaintext.Decode(data); err != nil {
			return nil, src.errorf(len(src.text), "%w", err)
		}
	}
	if err != nil {
		return nil, src.errorf(nowhere, "%w", withoutPath(err))
	}
	if max(len(data), len(src.text)) > left {
		return nil, src.errorf(nowhere, "over the limit of %d MB for a map and the files that it refers to", l.mostBytes>>20)
	}
	l.bytes += len(src.text)
	return src, nil
}

// named is the path of the file that an attribute names.
func (l *loader) named(e *element, attribute string) string {
	return l.beside(e.src.name, strings.ReplaceAll(e.get(attribute), `\`, "/"))
}

// linked reads the file that an attribute names. A map may not make the reader wait on a pipe or a device.
func (l *loader) linked(e *element, attribute, what string) (*element, error) {
	name := l.named(e, attribute)
	if info, err := l.stat(name); err != nil {
		return nil, e.errorf("the %s %s cannot be read: %w", what, quote(e.get(attribute)), withoutPath(err))
	} else if !info.Mode().IsRegular() {
		return nil, e.errorf("the %s %s is not a regular file", what, quote(e.get(attribute)))
	}
	src, err := l.read(name)
	if err != nil {
		return nil, err
	}
	return l.parse(src)
}

func withoutPath(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return err
}

// lines reads a source line by line, without the white space around each.
type lines struct {
	src   *source
	next  int
	start int // the offset of the last line's text
}

// read returns the next line that is not blank, or "" at the end.
func (l *lines) read() string {
	rest := strings.TrimLeft(l.src.text[l.next:], " \t\n\x1a")
	line, _, _ := strings.Cut(rest, "\n")
	l.start = len(l.src.text) - len(rest)
	l.next = l.start + len(line)
	return strings.TrimRight(line, " \t")
}

func (l *lines) errorf(format string, args ...any) error {
	return l.src.errorf(l.start, format, args...)
}
