package resolve_test

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/resolve"
)

// scramble fills a value with anything that its type allows, right or wrong.
func scramble(t *rapid.T, v reflect.Value, depth int) {
	pick := func(n int) int { return rapid.IntRange(0, n-1).Draw(t, "") }
	if depth == 0 || pick(5) == 0 {
		return
	}
	switch v.Kind() {
	case reflect.Interface:
		family := kinds.FamilyOf(v.Type())
		of := family.Kinds[pick(len(family.Kinds))].Type
		if family.Expression != nil && pick(4) == 0 {
			of = family.Expression
		}
		if of != nil {
			node := reflect.New(of)
			scramble(t, node.Elem(), depth-1)
			v.Set([]reflect.Value{node.Elem(), node, reflect.Zero(node.Type())}[pick(3)])
		}
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		scramble(t, v.Elem(), depth)
	case reflect.Struct:
		for _, f := range kinds.Of(v.Type()).Fields {
			scramble(t, f.In(v), depth)
		}
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), pick(3), 2))
		for i := range v.Len() {
			scramble(t, v.Index(i), depth-1)
		}
	case reflect.Map:
		item := reflect.New(v.Type().Elem()).Elem()
		scramble(t, item, depth-1)
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(reflect.ValueOf([]string{"", "A"}[pick(2)]), item)
	case reflect.String:
		v.SetString([]string{"A", "A", "1", "vars.A", "team.", "target", "[]", "("}[pick(8)])
	case reflect.Uint8:
		v.SetUint(uint64(pick(7)))
	case reflect.Int:
		v.SetInt(int64(pick(4) - 1))
	case reflect.Float32:
		v.SetFloat(float64(pick(4) - 1))
	}
}

func TestAnyConfigResolvesOrFaults(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			var cfg defs.Config
			scramble(t, reflect.ValueOf(&cfg).Elem(), 7)
			first, err := resolve.Config(&cfg, host)
			again, errAgain := resolve.Config(&cfg, host)
			if (first == nil) == (err == nil) || !reflect.DeepEqual(first, again) || !reflect.DeepEqual(err, errAgain) {
				t.Fatalf("two runs differ:\n%v\n%v", err, errAgain)
			}
		}
	})
}
