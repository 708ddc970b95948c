package sparse

import (
	"math/rand/v2"
	"testing"
)

func TestTableAgreesWithAMap(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	var table Table
	want := map[uint32]int32{}
	for i := range 100_000 {
		key, value := r.Uint32N(500)<<12, r.Int32N(3)
		table.Put(key, value)
		if want[key] = value; value == 0 {
			delete(want, key)
		}
		if i%9000 == 0 {
			table.Clear()
			clear(want)
		}
		if key = r.Uint32N(500) << 12; table.Get(key) != want[key] || table.Len() != len(want) {
			t.Fatalf("step %d: key %d is %d of %d, want %d of %d", i, key, table.Get(key), table.Len(), want[key], len(want))
		}
	}
}
