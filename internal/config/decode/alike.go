package decode

import (
	"reflect"

	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/config/syntax"
)

// hasTooManyAlike reports the records of a table that have no name, or another's, if they alone fill the list
// of faults. A later check would find them too, but only once memory has been spent on every record.
func (r *Reader) hasTooManyAlike(element reflect.Type, f *kinds.Field, items []*syntax.Node) bool {
	k := kinds.Of(element)
	if len(items) <= source.MaxFaults || f.Owner != "Config" || k == nil || k.Field("id") == nil {
		return false
	}
	var faults source.Faults
	first := make(map[string]*syntax.Node, len(items))
	for i := 0; i < len(items) && !faults.Full(); i++ {
		item := items[i]
		switch name := nameOf(k, item); {
		case item.Form == syntax.Mapping && len(item.Entries) == 0:
			faults.Add(item.Pos, "this record of %s needs a name", f.Name())
		case name == "":
		case first[name] != nil:
			faults.Add(item.Pos, "duplicate name %s in %s; the first is at %s:%d", source.Quote(name), f.Name(), first[name].File, first[name].Line)
		default:
			first[name] = item
		}
	}
	if faults.Full() {
		r.faults.Merge(&faults)
	}
	return faults.Full()
}

// nameOf is the name of a record that is written as its name, or has it in its usual field. Otherwise it is "".
func nameOf(k *kinds.Kind, record *syntax.Node) string {
	if name := record.Get(k.Fields[0].Name()); name != nil {
		return name.Text
	}
	return record.Text
}
