//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Shifting a byte of a mask left by these puts each of its bits in the sign of a lane.
DATA toSign<>+0(SB)/8, $0x18191a1b1c1d1e1f
GLOBL toSign<>(SB), RODATA|NOPTR, $8

// What stands between EACH and NEXT runs for the rows of the part at SI, eight at a time, except
// where 64 in a row are not selected. Their tiles are in Y0 and Y1, and CX is the first row over 8.
#define EACH \
	MOVQ       Part_X(SI), R8;         \
	MOVQ       Part_Y(SI), R9;         \
	XORL       CX, CX;                 \
word:                                  \
	LEAL       8(CX), DX;              \
	CMPQ       Part_Sel(SI)(CX*1), $0; \
	JEQ        skip;                   \
group:                                 \
	RORXL      $27, CX, BX;            \
	VCVTTPS2DQ (R8)(BX*1), Y0;         \
	VCVTTPS2DQ (R9)(BX*1), Y1

#define NEXT INCL CX; CMPL CX, DX; JNE group; skip: MOVL DX, CX; CMPL CX, $32; JNE word

// REDUCE folds the lanes of two registers, and that pair into the two numbers at offset in the box.
#define REDUCE(op, x, y, offset) \
	VPUNPCKLDQ   y, x, Y0;       \
	VPUNPCKHDQ   y, x, Y1;       \
	op           Y1, Y0, Y0;     \
	VEXTRACTI128 $1, Y0, X1;     \
	op           X1, X0, X0;     \
	VPSHUFD      $0x4e, X0, X1;  \
	op           X1, X0, X0;     \
	VMOVQ        offset(DI), X1; \
	op           X1, X0, X0;     \
	VMOVQ        X0, offset(DI)

TEXT ·includeAVX2(SB), NOSPLIT, $0-16
	MOVQ         box+0(FP), DI
	MOVQ         p+8(FP), SI
	VPMOVZXBD    toSign<>(SB), Y12
	VPBROADCASTD tiles_left(DI), Y8
	VPBROADCASTD tiles_top(DI), Y9
	VPBROADCASTD tiles_right(DI), Y10
	VPBROADCASTD tiles_bottom(DI), Y11
	EACH
	VPBROADCASTB Part_Sel(SI)(CX*1), Y2
	VPSLLVD      Y12, Y2, Y2
	VBLENDVPS    Y2, Y0, Y8, Y3
	VBLENDVPS    Y2, Y1, Y9, Y4
	VBLENDVPS    Y2, Y0, Y10, Y5
	VBLENDVPS    Y2, Y1, Y11, Y6
	VPMINSD      Y3, Y8, Y8
	VPMINSD      Y4, Y9, Y9
	VPMAXSD      Y5, Y10, Y10
	VPMAXSD      Y6, Y11, Y11
	NEXT
	REDUCE(VPMINSD, Y8, Y9, tiles_left)
	REDUCE(VPMAXSD, Y10, Y11, tiles_right)
	VZEROUPPER
	RET

TEXT ·locateAVX2(SB), NOSPLIT, $0-24
	MOVQ         l+0(FP), AX
	MOVQ         p+8(FP), SI
	MOVQ         cells+16(FP), DI
	VPBROADCASTD layout_shift(AX), Y8
	VPBROADCASTD layout_columns(AX), Y9
	VPBROADCASTD layout_origin(AX), Y10
	EACH
	VPSRLVD      Y8, Y0, Y0
	VPSRLVD      Y8, Y1, Y1
	VPMADDWD     Y9, Y1, Y1 // a plain product, as both are below 1<<15
	VPSUBD       Y10, Y0, Y0
	VPADDD       Y1, Y0, Y0
	VMOVDQU      Y0, (DI)(BX*1)
	NEXT
	VZEROUPPER
	RET
