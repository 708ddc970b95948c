package batch

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"unsafe"

	"github.com/throng/throng/internal/base/fmath"
)

// operands are the arguments of any kernel.
type operands struct {
	f    [7]Floats
	u, v float32
}

func (o *operands) w(k int) *Words { return (*Words)(unsafe.Pointer(&o.f[k])) }

func (o *operands) bits() uint32 { return math.Float32bits(o.v) }

// kernel pairs a call with what it should do to one row.
type kernel struct {
	clobbers bool // unselected rows of the first operand
	run      func(Mask, *operands) Mask
	row      func(o *operands, i int) bool
}

func arithmetic(run func(Mask, *Floats, *Floats, *Floats), want func(a, b float32) float32, a, b int) kernel {
	return writer(true, func(m Mask, o *operands) { run(m, &o.f[0], &o.f[a], &o.f[b]) },
		func(o *operands, i int) float32 { return want(o.f[a][i], o.f[b][i]) })
}

func writer(clobbers bool, run func(Mask, *operands), want func(*operands, int) float32) kernel {
	return kernel{clobbers, func(m Mask, o *operands) Mask { run(m, o); return Mask{} },
		func(o *operands, i int) bool { o.f[0][i] = want(o, i); return false }}
}

func comparison(run func(Mask, *Floats, *Floats) Mask, want func(a, b float32) bool) kernel {
	return kernel{false, func(m Mask, o *operands) Mask { return run(m, &o.f[0], &o.f[1]) },
		func(o *operands, i int) bool { return want(o.f[0][i], o.f[1][i]) }}
}

func wordTest(run func(Mask, *Words, uint32) Mask, want func(a, v uint32) bool) kernel {
	return kernel{false, func(m Mask, o *operands) Mask { return run(m, o.w(0), o.bits()) },
		func(o *operands, i int) bool { return want(o.w(0)[i], o.bits()) }}
}

func constant(o *operands, _ int) float32 { return o.v }

func second(o *operands, i int) float32 { return o.f[1][i] }

var kernels = map[string]kernel{
	"Add": arithmetic(Add, fmath.Add, 1, 2),
	"Sub": arithmetic(Sub, fmath.Sub, 0, 1),
	"Mul": arithmetic(Mul, fmath.Mul, 1, 2),
	"Div": arithmetic(Div, fmath.Div, 1, 0),
	"Min": arithmetic(Min, fmath.Min, 1, 2),
	"Max": arithmetic(Max, fmath.Max, 1, 2),
	"Distance": writer(true, func(m Mask, o *operands) { Distance(m, &o.f[0], &o.f[1], &o.f[2], &o.f[3], &o.f[4]) },
		func(o *operands, i int) float32 { return fmath.Distance(o.f[1][i], o.f[2][i], o.f[3][i], o.f[4][i]) }),
	"Splat":      writer(true, func(m Mask, o *operands) { Splat(m, &o.f[0], o.v) }, constant),
	"FillFloats": writer(false, func(m Mask, o *operands) { FillFloats(m, &o.f[0], o.v) }, constant),
	"FillWords":  writer(false, func(m Mask, o *operands) { FillWords(m, o.w(0), o.bits()) }, constant),
	"CopyFloats": writer(false, func(m Mask, o *operands) { CopyFloats(m, &o.f[0], &o.f[1]) }, second),
	"CopyWords":  writer(false, func(m Mask, o *operands) { CopyWords(m, o.w(0), o.w(1)) }, second),
	"Digest": writer(true, func(m Mask, o *operands) { Digest(m, o.w(0), &o.f[1]) },
		func(o *operands, i int) float32 { return math.Float32frombits(mix(o.w(0)[i], o.w(1)[i])) }),
	"Less":    comparison(Less, func(a, b float32) bool { return a < b }),
	"LessEq":  comparison(LessEq, func(a, b float32) bool { return a <= b }),
	"Equal":   comparison(Equal, func(a, b float32) bool { return a == b }),
	"Is":      wordTest(Is, func(a, v uint32) bool { return a == v }),
	"AtMost":  wordTest(AtMost, func(a, v uint32) bool { return a <= v }),
	"AnyBits": wordTest(AnyBits, func(a, v uint32) bool { return a&v != 0 }),
	"AllBits": wordTest(AllBits, func(a, v uint32) bool { return v&^a == 0 }),
	"Same": {false, func(m Mask, o *operands) Mask { return Same(m, o.w(0), o.w(1)) },
		func(o *operands, i int) bool { return o.w(0)[i] == o.w(1)[i] }},
	"Inside": {false, func(m Mask, o *operands) Mask { return Inside(m, &o.f[0], &o.f[1], o.u, o.v) },
		func(o *operands, i int) bool {
			return min(o.f[0][i], o.f[1][i]) >= 0 && o.f[0][i] < o.u && o.f[1][i] < o.v
		}},
	"Steer": {false, func(m Mask, o *operands) Mask {
		return Steer(m, &o.f[0], &o.f[1], &o.f[2], &o.f[3], &o.f[4], &o.f[5], &o.f[6])
	}, func(o *operands, i int) (arrives bool) {
		o.f[0][i], o.f[1][i], arrives = fmath.Steer(o.f[2][i], o.f[3][i], o.f[4][i], o.f[5][i], o.f[6][i])
		return arrives
	}},
	"Advance": {false, func(m Mask, o *operands) Mask {
		return Advance(m, &o.f[0], &o.f[1], &o.f[2], &o.f[3], &o.f[4], &o.f[5])
	}, func(o *operands, i int) bool {
		x, y, step := &o.f[0][i], &o.f[1][i], [2]float32{o.f[2][i], o.f[3][i]}
		if step != [2]float32{} {
			o.f[4][i], o.f[5][i] = step[0], step[1]
		}
		stays := sameFloor(*x, *x+step[0]) && sameFloor(*y, *y+step[1])
		if stays {
			*x, *y = *x+step[0], *y+step[1]
		}
		return !stays
	}},
}

var edges = []float32{0, float32(math.Copysign(0, -1)), 1, -1, 0.5, 3, 4, 5, 1e-45, 1e-23, 1e20, fmath.Largest, -fmath.Largest,
	float32(math.Inf(1)), float32(math.Inf(-1)), float32(math.NaN())}

func randomFloat(r *rand.Rand) float32 {
	switch r.IntN(5) {
	case 0, 1:
		return edges[r.IntN(len(edges))]
	case 2:
		return math.Float32frombits(r.Uint32())
	}
	return float32(r.NormFloat64())
}

// eachForm runs a test on the portable form, and on the assembly where that can run.
func eachForm(t *testing.T, test func(*testing.T)) {
	available := AVX2
	defer func() { AVX2 = available }()
	AVX2 = false
	t.Run("portable", test)
	if AVX2 = available; AVX2 {
		t.Run("AVX2", test)
	}
}

func (k kernel) check(sel Mask, got operands) error {
	want := got
	result := k.run(sel, &got)
	for i := range Size {
		selected := sel.Has(uint8(i))
		if in := selected && k.row(&want, i); in != result.Has(uint8(i)) {
			return fmt.Errorf("row %d in the result: got %v", i, !in)
		}
		for c := range got.f {
			// Targets differ in which NaN an operation gives.
			g, w := got.f[c][i], want.f[c][i]
			if got.w(c)[i] != want.w(c)[i] && !(selected && g != g && w != w) && !(k.clobbers && c == 0 && !selected) {
				return fmt.Errorf("operand %d, row %d, selected %v: got %v, want %v", c, i, selected, g, w)
			}
		}
	}
	return nil
}

func TestKernelsAgreeWithScalarMath(t *testing.T) {
	eachForm(t, func(t *testing.T) {
		r := rand.New(rand.NewPCG(1, 2))
		for range 300 {
			o := operands{u: randomFloat(r), v: randomFloat(r)}
			for c := range o.f {
				for i := range Size {
					o.f[c][i] = randomFloat(r)
				}
			}
			sel := randomMask(r)
			for name, k := range kernels {
				if err := k.check(sel, o); err != nil {
					t.Fatalf("%s: %v", name, err)
				}
			}
		}
	})
}

func TestDigestSeesZerosAndOrder(t *testing.T) {
	if mix(0, 0) == 0 || mix(mix(0, 1), 2) == mix(mix(0, 2), 1) || mix(7, 7) == mix(8, 8) {
		t.Error("different histories have one digest")
	}
}

func TestKernelsDoNotAllocate(t *testing.T) {
	eachForm(t, func(t *testing.T) {
		o := new(operands)
		for name, k := range kernels {
			if n := testing.AllocsPerRun(5, func() { k.run(FirstN(100), o) }); n != 0 {
				t.Errorf("%s allocates %v times", name, n)
			}
		}
	})
}

func BenchmarkKernels(b *testing.B) {
	for _, name := range []string{"Add", "Distance", "FillWords", "Less", "Is", "Steer", "Advance"} {
		o, run := new(operands), kernels[name].run
		b.Run(name, func(b *testing.B) { benchmarkMasks(b, func(m Mask) { run(m, o) }) })
	}
}
