package mapfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/throng/throng/grid"
)

// Limits on one map together with its tilesets. They bound the time and memory of a load.
const (
	maxBytes    = 20 << 20
	maxItems    = 400_000 // elements and attributes, or objects and members
	maxDepth    = 64
	maxLayers   = 4096
	maxTilesets = 1024
	maxCells    = grid.MaxSide * grid.MaxSide // in all layers; each is 4 bytes decompressed
)

// loader reads the files of one map, and counts them against the limits.
type loader struct {
	open         func(name string) (fs.File, error)
	stat         func(name string) (fs.FileInfo, error)
	beside       func(file, name string) string
	bytes, items int
}

// source is a file's text in UTF-8, with every line ending as \n.
type source struct{ name, text string }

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
	data, err := l.readAll(f)
	if err == nil {
		if e := encodingOf(data); e != nil {
			data, err = l.readAll(e.NewDecoder().Reader(bytes.NewReader(data)))
		}
	}
	if err != nil {
		return nil, src.errorf(nowhere, "%w", withoutPath(err))
	}
	l.bytes += len(data)
	src.text = string(unixLines(bytes.TrimPrefix(data, []byte("\ufeff"))))
	return src, nil
}

func (l *loader) readAll(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(maxBytes-l.bytes+1)))
	if l.bytes+len(data) > maxBytes {
		return nil, fmt.Errorf("over the limit of %d MB for a map and its tilesets", maxBytes>>20)
	}
	return data, err
}

func withoutPath(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return err
}

// encodingOf is nil for UTF-8. Every format starts with ASCII, so a zero byte there means UTF-16.
func encodingOf(data []byte) encoding.Encoding {
	switch {
	case len(data) < 2:
	case data[0] == 0xff && data[1] == 0xfe || data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case data[0] == 0xfe && data[1] == 0xff || data[0] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case !utf8.Valid(data):
		return charmap.Windows1252
	}
	return nil
}

// unixLines works in place. A run of \r before \n is one ending, as in a file converted twice.
func unixLines(data []byte) []byte {
	if bytes.IndexByte(data, '\r') < 0 {
		return data
	}
	kept, returns := data[:0], 0
	for _, c := range data {
		if c == '\r' {
			returns++
			continue
		}
		for ; returns > 0 && c != '\n'; returns-- {
			kept = append(kept, '\n')
		}
		kept, returns = append(kept, c), 0
	}
	return kept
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
