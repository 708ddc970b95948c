package resolve

import (
	"iter"
	"reflect"

	"github.com/throng/throng/internal/kinds"
)

// fieldsOf yields the fields of a record or node.
func fieldsOf(node any) iter.Seq2[reflect.Value, *kinds.Field] {
	return func(yield func(reflect.Value, *kinds.Field) bool) {
		v := reflect.ValueOf(node)
		for _, f := range kinds.Of(v.Type()).Fields {
			if !yield(f.In(v), f) {
				return
			}
		}
	}
}
