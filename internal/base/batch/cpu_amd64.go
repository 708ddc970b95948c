//go:build !purego

package batch

// AVX2 reports whether the assembly forms run. Only tests change it, to reach the portable forms.
var AVX2 = hasAVX2()

// hasAVX2 also asks for the bit instructions that came with AVX2, and that the system saves its registers.
func hasAVX2() bool {
	const (
		popcnt, osxsave, avx = 1 << 23, 1 << 27, 1 << 28
		bmi1, avx2, bmi2     = 1 << 3, 1 << 5, 1 << 8
		xmm, ymm             = 1 << 1, 1 << 2
	)
	has := func(features, wanted uint32) bool { return features&wanted == wanted }
	lastLeaf, _, _ := cpuid(0)
	_, _, basic := cpuid(1)
	_, extended, _ := cpuid(7)
	return lastLeaf >= 7 && has(basic, popcnt|osxsave|avx) && has(extended, bmi1|avx2|bmi2) && has(savedRegisters(), xmm|ymm)
}

func cpuid(leaf uint32) (a, b, c uint32)

func savedRegisters() uint32
