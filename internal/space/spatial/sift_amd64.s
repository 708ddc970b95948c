//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// siftAVX2 is the loop of Index.sift. It lists at dst the points that pass, eight at a time.
TEXT ·siftAVX2(SB), NOSPLIT, $0-72
	MOVQ         ix+0(FP), AX
	MOVQ         Index_xs(AX), R8
	MOVQ         Index_ys(AX), R9
	MOVL         (Index_layout+layout_columns)(AX), R11
	MOVQ         starts+8(FP), SI
	MOVQ         columns+16(FP), DX
	MOVQ         rows+24(FP), BX
	MOVQ         s+32(FP), AX
	VBROADCASTSS sieve_x(AX), Y15
	VBROADCASTSS sieve_y(AX), Y14
	VBROADCASTSS sieve_reach2(AX), Y13
	VBROADCASTSS sieve_faceX(AX), Y12
	VBROADCASTSS sieve_faceY(AX), Y11
	VBROADCASTSS sieve_faceLength(AX), Y10
	VBROADCASTSS sieve_cone(AX), Y9
	VPBROADCASTD sieve_mark(AX), Y8
	VPBROADCASTD sieve_differs(AX), Y7
	MOVQ         marks+40(FP), R10
	MOVQ         dst+48(FP), DI
	MOVQ         setBits+56(FP), R13

run:
	MOVL (SI), CX
	MOVL (SI)(DX*4), R14
	SUBL CX, R14

points:
	VMOVUPS   (R8)(CX*4), Y2
	VMOVUPS   (R9)(CX*4), Y3
	VSUBPS    Y15, Y2, Y2
	VSUBPS    Y14, Y3, Y3
	VMULPS    Y2, Y2, Y0
	VMULPS    Y3, Y3, Y1
	VADDPS    Y1, Y0, Y0
	VCMPPS    $0x12, Y13, Y0, Y4 // within reach
	VSQRTPS   Y0, Y0
	VMULPS    Y10, Y0, Y0
	VMULPS    Y9, Y0, Y0
	VMULPS    Y12, Y2, Y2
	VMULPS    Y11, Y3, Y3
	VADDPS    Y3, Y2, Y2
	VCMPPS    $0x1d, Y0, Y2, Y2  // within the cone
	VPCMPEQD  (R10)(CX*4), Y8, Y1
	VPXOR     Y7, Y1, Y1
	VPAND     Y2, Y4, Y4
	VPAND     Y1, Y4, Y4
	VMOVMSKPS Y4, AX

	// The lanes past the end of the run are masked.
	MOVL    $8, R12
	CMPL    R14, R12
	CMOVLCS R14, R12
	BZHIL   R12, AX, AX

	VMOVD        CX, X1
	VPBROADCASTD X1, Y1
	VPMOVZXBD    (R13)(AX*8), Y0
	VPADDD       Y1, Y0, Y0
	VMOVDQU      Y0, (DI)
	POPCNTL      AX, AX
	LEAQ         (DI)(AX*4), DI
	ADDL         $8, CX
	SUBL         $8, R14
	JHI          points

	LEAQ (SI)(R11*4), SI
	DECL BX
	JNZ  run

	SUBQ dst+48(FP), DI
	SHRQ $2, DI
	MOVQ DI, ret+64(FP)
	VZEROUPPER
	RET
