package snapshot

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/save/wire"
)

// The values of a config are stored under the Go names of their fields and kinds. A field that is zero is left out,
// and a reader skips one that it does not know, so a config outlives keys that come and go.

func writeValue(c *wire.Coder, v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		writeValue(c, v.Elem())
	case reflect.Interface:
		node := reflect.Indirect(v.Elem())
		if !node.IsValid() {
			writeText(c, "")
			return
		}
		writeText(c, node.Type().Name())
		writeValue(c, node)
	case reflect.Struct:
		writeFields(c, v)
	case reflect.Slice, reflect.Array:
		writeWhole(c, uint64(v.Len()))
		for n := range v.Len() {
			writeValue(c, v.Index(n))
		}
	case reflect.Map:
		keys := v.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
		writeWhole(c, uint64(len(keys)))
		for _, key := range keys {
			writeText(c, key.String())
			writeValue(c, v.MapIndex(key))
		}
	case reflect.String:
		writeText(c, v.String())
	case reflect.Float32:
		c.Float(new(float32(v.Float())))
	default:
		writeWhole(c, scalar(v))
	}
}

func writeText(c *wire.Coder, text string) { c.String(&text) }

func writeWhole(c *wire.Coder, n uint64) { wire.Int(c, &n) }

// writeFields ends with an empty name.
func writeFields(c *wire.Coder, v reflect.Value) {
	for n := range v.NumField() {
		if v.Field(n).IsZero() {
			continue
		}
		if f := v.Type().Field(n); f.IsExported() && f.Name != "Description" {
			writeText(c, f.Name)
			c.Bulk(nil, func(dst []byte) []byte {
				field := wire.Coder{Data: dst}
				writeValue(&field, v.Field(n))
				return field.Data
			})
		}
	}
	writeText(c, "")
}

// These bound what a damaged file can ask for. They are above the limits of a config.
const (
	maxValues = 1 << 21
	maxDepth  = 4096
)

// nodeTypes holds, by name, the types that an interface of a config may hold.
var nodeTypes = sync.OnceValue(func() map[string]reflect.Type {
	types := map[string]reflect.Type{}
	for _, family := range kinds.Families {
		if family.Expression != nil {
			types[family.Expression.Name()] = family.Expression
		}
		for _, k := range family.Kinds {
			if k.Type != nil {
				types[k.Type.Name()] = k.Type
			}
		}
	}
	return types
})

type valueReader struct {
	// left is how many more values may be read.
	left int
}

// read fills a value that is zero.
func (r *valueReader) read(c *wire.Coder, v reflect.Value, depth int) {
	r.left--
	if c.Require(r.left >= 0 && depth <= maxDepth, "it is too large"); c.Err != nil {
		return
	}
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		r.read(c, v.Elem(), depth)
	case reflect.Interface:
		r.node(c, v, depth)
	case reflect.Struct:
		r.fields(c, v, depth)
	case reflect.Slice, reflect.Array, reflect.Map:
		r.items(c, v, depth)
	case reflect.String:
		v.SetString(readText(c))
	case reflect.Float32:
		var x float32
		c.Float(&x)
		v.SetFloat(float64(x))
	case reflect.Bool:
		v.SetBool(readWhole(c) != 0)
	case reflect.Int:
		v.SetInt(int64(readWhole(c)))
	default:
		v.SetUint(readWhole(c))
	}
}

func readText(c *wire.Coder) (text string) {
	c.String(&text)
	return text
}

func readWhole(c *wire.Coder) (n uint64) {
	wire.Int(c, &n)
	return n
}

func (r *valueReader) node(c *wire.Coder, v reflect.Value, depth int) {
	name := readText(c)
	t := nodeTypes()[name]
	fits := t != nil && t.Implements(v.Type())
	if c.Require(fits || name == "", "a node is of no known kind"); fits {
		node := reflect.New(t).Elem()
		r.read(c, node, depth+1)
		v.Set(node)
	}
}

func (r *valueReader) fields(c *wire.Coder, v reflect.Value, depth int) {
	for name := readText(c); name != ""; name = readText(c) {
		var data []byte
		c.Bulk(&data, nil)
		if f, known := v.Type().FieldByName(name); known && f.IsExported() && len(f.Index) == 1 {
			field := wire.Reader(data, c.Version)
			r.read(field, v.Field(f.Index[0]), depth+1)
			c.Require(field.Err == nil && len(field.Data) == 0, "a field is of another type")
		}
	}
}

func (r *valueReader) items(c *wire.Coder, v reflect.Value, depth int) {
	count := readWhole(c)
	switch v.Kind() {
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 0, 0))
	case reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
	default:
		c.Require(count == uint64(v.Len()), "a list has the wrong length")
	}
	for n := 0; uint64(n) < count && c.Err == nil; n++ {
		item, key := reflect.New(v.Type().Elem()).Elem(), ""
		if v.Kind() == reflect.Map {
			key = readText(c)
		}
		r.read(c, item, depth+1)
		switch v.Kind() {
		case reflect.Slice:
			v.Set(reflect.Append(v, item))
		case reflect.Map:
			v.SetMapIndex(reflect.ValueOf(key), item)
		default:
			v.Index(n).Set(item)
		}
	}
}
