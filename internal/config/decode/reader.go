// Package decode fills a config from files, by the table of kinds, and notes where each value was written.
package decode

import (
	"io/fs"
	"reflect"
	"strings"

	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/syntax"
)

// Reader reads files into one config.
type Reader struct {
	config reflect.Value
	origin *source.Origin
	faults source.Faults
	// partial is set once something could not be read at all.
	partial bool
	// What has been read so far, to hold against the limits.
	entries, bytes, values, documents int
	// sheets are the CSV and Excel files of a folder, and cfggen is set if it shows signs of being such a project.
	sheets []string
	cfggen bool
	// trace is nil except for an editor.
	trace *Trace
}

// NewReader reads into a *defs.Config. A nil file system is that of the operating system.
func NewReader(config source.Config, fsys fs.FS) *Reader {
	origin := &source.Origin{Root: new(source.Place), FS: fsys}
	source.SetOrigin(config, origin)
	return &Reader{config: reflect.ValueOf(config).Elem(), origin: origin}
}

// Data reads the contents of one file.
func (r *Reader) Data(name string, data []byte) { r.read(name, data, nil) }

// Finish gives the faults found in reading the file or folder of that name. whole says that no part was left unread.
func (r *Reader) Finish(name string) (faults *source.Faults, whole bool) {
	if r.documents == 0 && r.faults.Len() == 0 {
		r.giveUp(name, "the config is empty: it has no table in a YAML or JSON file")
	}
	return &r.faults, !r.partial
}

func (r *Reader) giveUp(file, format string, args ...any) {
	r.faults.Add(startOf(file), format, args...)
	r.partial = true
}

// read reads a file of tables or, in a folder of records, perhaps of those.
func (r *Reader) read(name string, data []byte, records *recordFolder) {
	documents, ok := r.parse(name, data)
	if !ok {
		r.partial = true
		return
	}
	for _, document := range documents {
		if r.faults.Full() {
			return
		}
		r.values += document.Size
		if r.values > source.MaxValues {
			r.giveUp(name, "with its aliases expanded the config has more than the limit of %d values", source.MaxValues)
			return
		}
		r.documents++
		if records != nil {
			r.inFolder(records, document)
		} else {
			r.tables(document)
		}
	}
}

func (r *Reader) tables(document *syntax.Node) {
	r.trace.document(document)
	if document.Form != syntax.Mapping {
		r.faults.Add(document.Pos, "a config is a mapping of tables, such as ai_behavior, not %s", describe(document))
		r.partial = true
	}
	for _, e := range meaningful(document) {
		key, before := e.Key.Text, r.faults.Len()
		table := kinds.Config.Field(key)
		if table == nil {
			nearest, likely := r.faults.Nearest(key, fieldNames(kinds.Config))
			if strings.HasPrefix(key, "x-") || !likely && e.Value.Anchored {
				continue
			}
			r.faults.Add(e.Key.Pos, "%s", r.faults.Unknown("table", key, fieldNames(kinds.Config)))
			if !likely {
				r.partial = r.partial || e.Value.Form != syntax.Scalar
				continue
			}
			table = kinds.Config.Field(nearest)
		}
		r.table(table, e.Key.Pos, e.Value)
		if r.faults.Len() > before && holdsNoRecord(table, e.Value) {
			r.faults.Add(e.Key.Pos, "if this key only holds anchors, name it %s", source.Quote("x-"+key))
		}
	}
}

// table adds records to a table. Any number of files may add to one that is a list.
func (r *Reader) table(table *kinds.Field, at source.Pos, n *syntax.Node) {
	place := r.origin.Root.Child(table.Name())
	r.trace.part(table, n, place)
	if n.Form == syntax.Null {
		return
	}
	if table.Type.Kind() != reflect.Slice {
		switch {
		case n.Form == syntax.List && len(n.Items) == 0:
			return
		case place != nil:
			r.faults.Add(at, "duplicate %s; a config has one, and it is at %s:%d", table.Name(), place.File, place.Line)
			return
		case n.Form == syntax.List && len(n.Items) > 1:
			r.faults.Add(n.Items[1].Pos, "duplicate %s; a config has one", table.Name())
		}
		if n.Form == syntax.List {
			n = n.Items[0]
		}
	}
	if place == nil {
		place = r.origin.Root.Add(table.Name(), at)
	}
	r.value(table.In(r.config), table, n, place)
}

// fault reports a value that could not be read.
func (r *Reader) fault(at source.Pos, place *source.Place, format string, args ...any) {
	r.faults.Add(at, format, args...)
	place.Faulty = true
}

func describe(n *syntax.Node) string {
	if n.Form == syntax.Scalar {
		return source.Quote(n.Text)
	}
	return n.Form.String()
}
