//go:build !purego

#include "go_asm.h"
#include "textflag.h"

DATA eight<>+0(SB)/4, $8
GLOBL eight<>(SB), RODATA|NOPTR, $4

// The scans take a run 16 points at a time, which is nearly always once, so the loop predicts well.
// The lanes past its end are masked.

// BEGIN loads the index into AX, its points into R8, R9 and R10, the length of its rows of cells into R11,
// the runs into SI, DX and BX, and the place into Y15 and Y14.
#define BEGIN \
	MOVQ         ix+0(FP), AX;                           \
	MOVQ         Index_xs(AX), R8;                       \
	MOVQ         Index_ys(AX), R9;                       \
	MOVQ         Index_ids(AX), R10;                     \
	MOVL         (Index_layout+layout_columns)(AX), R11; \
	MOVQ         starts+8(FP), SI;                       \
	MOVQ         columns+16(FP), DX;                     \
	MOVQ         rows+24(FP), BX;                        \
	VBROADCASTSS x+32(FP), Y15;                          \
	VBROADCASTSS y+36(FP), Y14

#define NEXT_RUN LEAQ (SI)(R11*4), SI; DECL BX; JNZ run

// LENGTH2 puts in Y0 the squared distances of the eight points that start at bytes after point CX.
#define LENGTH2(at) \
	VSUBPS at(R8)(CX*4), Y15, Y0; \
	VSUBPS at(R9)(CX*4), Y14, Y1; \
	VMULPS Y0, Y0, Y0;            \
	VMULPS Y1, Y1, Y1;            \
	VADDPS Y1, Y0, Y0

// WITHIN sets a bit of out for each of eight points that is within the reach in Y13.
#define WITHIN(at, out) LENGTH2(at); VCMPPS $0x12, Y13, Y0, Y0; VMOVMSKPS Y0, out

// APPEND lists at DI those of the eight points from Y8 on that have a bit in the register.
#define APPEND(register) \
	VPMOVZXBD (R13)(register*8), Y0; \
	VPADDD    Y8, Y0, Y0;            \
	VMOVDQU   Y0, (DI);              \
	POPCNTL   register, register;    \
	LEAQ      (DI)(register*4), DI;  \
	VPADDD    Y12, Y8, Y8

// The points that pass are first listed by number at dst, then widened to hits from the last back.
TEXT ·collectAVX2(SB), NOSPLIT, $0-72
	BEGIN
	VBROADCASTSS reach2+40(FP), Y13
	VPBROADCASTD eight<>(SB), Y12
	MOVQ         dst+48(FP), DI
	MOVQ         setBits+56(FP), R13

run:
	MOVL         (SI), CX
	VPBROADCASTD (SI), Y8

points:
	WITHIN(0, AX)
	WITHIN(32, R12)
	SHLL    $8, R12
	ORL     R12, AX
	MOVL    (SI)(DX*4), R14
	SUBL    CX, R14
	MOVL    $16, R12
	CMPL    R14, R12
	CMOVLCS R14, R12
	BZHIL   R12, AX, AX
	MOVBLZX AX, R12
	SHRL    $8, AX
	APPEND(R12)
	APPEND(AX)
	ADDL    $16, CX
	CMPL    R14, $16
	JHI     points
	NEXT_RUN

	MOVQ      dst+48(FP), SI
	SUBQ      SI, DI
	RORXQ     $2, DI, AX
	MOVQ      AX, ret+64(FP)
	VUNPCKLPS X14, X15, X15
	SUBQ      $4, DI
	JCS       done

widen:
	MOVL      (SI)(DI*1), CX
	VMOVSS    (R8)(CX*4), X2
	VINSERTPS $0x10, (R9)(CX*4), X2, X2
	VSUBPS    X2, X15, X0
	VMULPS    X0, X0, X0
	VMOVSHDUP X0, X1
	VADDSS    X1, X0, X0
	VINSERTPS $0x10, (R10)(CX*4), X0, X0
	VMOVLHPS  X2, X0, X0
	VMOVUPS   X0, (SI)(DI*4)
	SUBQ      $4, DI
	JCC       widen

done:
	VZEROUPPER
	RET
