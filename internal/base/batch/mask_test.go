package batch

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func maskOf(r *rand.Rand, rows int) (m Mask) {
	for _, i := range r.Perm(Size)[:rows] {
		m.Set(uint8(i))
	}
	return m
}

func randomMask(r *rand.Rand) Mask {
	return maskOf(r, []int{0, 1, 2, r.IntN(20), r.IntN(Size), Size - 1, Size}[r.IntN(7)])
}

func TestRowsCountAndFirst(t *testing.T) {
	eachForm(t, func(t *testing.T) {
		r := rand.New(rand.NewPCG(3, 4))
		for range 2000 {
			m := randomMask(r)
			var want []uint8
			for i := range Size {
				if [...]uint64{m.A, m.B, m.C, m.D}[i/64]>>(i%64)&1 != 0 {
					want = append(want, uint8(i))
				}
			}
			if got := m.Rows(new(List)); !slices.Equal(got, want) || m.Count() != len(want) {
				t.Fatalf("%x: got %d rows %v, want %v", m, m.Count(), got, want)
			}
			if m.Any() != (want != nil) || m.Empty() == m.Any() || m.Any() && m.First() != want[0] {
				t.Fatalf("%x: wrong Any, Empty or First", m)
			}
		}
	})
}

func TestSetAlgebra(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for n := -2; n < Size+2; n++ {
		a, b, c, row := randomMask(r), randomMask(r), randomMask(r), uint8(n)
		added, removed, assigned, cleared := a, a, a, a
		added.Add(b)
		removed.Remove(b)
		assigned.Assign(b, c)
		cleared.Clear(row)
		for k := range Size {
			i := uint8(k)
			x, y, z := a.Has(i), b.Has(i), c.Has(i)
			got := [...]bool{new(a.And(b)).Has(i), added.Has(i), removed.Has(i), assigned.Has(i), cleared.Has(i), new(One(row)).Has(i), new(FirstN(n)).Has(i)}
			if want := [...]bool{x && y, x || y, x && !y, x && !y || y && z, x && i != row, i == row, k < n}; got != want {
				t.Fatalf("n %d, row %d: got %v, want %v", n, i, got, want)
			}
		}
	}
}

func TestMaskAtSharesItsWords(t *testing.T) {
	var words [4]uint64
	if MaskAt(&words).Set(130); words != [4]uint64{2: 4} {
		t.Errorf("got %v", words)
	}
}

// benchmarkMasks takes more masks in turn than a branch predictor can learn.
func benchmarkMasks(b *testing.B, use func(Mask)) {
	r := rand.New(rand.NewPCG(7, 8))
	for _, rows := range []int{1, 2, 32, 128, Size} {
		masks := new([8192]Mask)
		for i := range masks {
			masks[i] = maskOf(r, rows)
		}
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			for i := range b.N {
				use(masks[i%len(masks)])
			}
		})
	}
}

func BenchmarkRows(b *testing.B) {
	var buf List
	benchmarkMasks(b, func(m Mask) { m.Rows(&buf) })
}
