//go:build !purego

package batch

import "golang.org/x/sys/cpu"

// AVX2 reports whether the assembly forms run. They also use the bit instructions that came with AVX2.
// Only tests change it, to reach the portable forms.
var AVX2 = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT
