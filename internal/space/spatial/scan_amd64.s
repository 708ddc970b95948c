//go:build !purego

#include "go_asm.h"
#include "textflag.h"

DATA lanes<>+0(SB)/8, $0x0706050403020100
GLOBL lanes<>(SB), RODATA|NOPTR, $8
DATA far<>+0(SB)/4, $0x4e800000 // 1<<30 as a float
GLOBL far<>(SB), RODATA|NOPTR, $4
DATA eight<>+0(SB)/4, $8
GLOBL eight<>(SB), RODATA|NOPTR, $4

// The scans take a run 16 points at a time, which is nearly always once, so the loop predicts well.
// The lanes past its end are masked.

// POINTS loads the index into AX, its points into R8, R9 and R10, and the length of its rows of cells into R11.
#define POINTS \
	MOVQ         ix+0(FP), AX;                           \
	MOVQ         Index_xs(AX), R8;                       \
	MOVQ         Index_ys(AX), R9;                       \
	MOVQ         Index_ids(AX), R10;                     \
	MOVL         (Index_layout+layout_columns)(AX), R11

// BEGIN also loads the runs into SI, DX and BX, and the place into Y15 and Y14.
#define BEGIN \
	POINTS;                                              \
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

// IMPROVE keeps the least key that each lane has seen in Y5 (high half) and Y6 (low half), and its
// point in Y7. Y8 numbers the points and Y9 is the end of the run. Adding Y12 and Y11, with carry,
// counts keys from after+1 and flips the sign of both halves, so that signed comparisons order them.
#define IMPROVE(at) \
	LENGTH2(at);                      \
	VPADDD    at(R10)(CX*4), Y11, Y1; \
	VPCMPGTD  Y1, Y11, Y2;            \
	VPSUBD    Y2, Y12, Y2;            \
	VPADDD    Y2, Y0, Y0;             \
	VPCMPGTD  Y1, Y6, Y2;             \
	VPSUBD    Y2, Y5, Y2;             \
	VPCMPGTD  Y0, Y2, Y2;             \
	VPCMPGTD  Y8, Y9, Y3;             \
	VPAND     Y3, Y2, Y2;             \
	VBLENDVPS Y2, Y0, Y5, Y5;         \
	VBLENDVPS Y2, Y1, Y6, Y6;         \
	VBLENDVPS Y2, Y8, Y7, Y7;         \
	VPADDD    Y13, Y8, Y8

// CLOSER keeps the least distance that each lane has seen in Y5, its point in Y7, and the next
// least in Y6. Y8 numbers the points from 1, and Y9 is the end of the run.
#define CLOSER(at) \
	LENGTH2(at);              \
	VPCMPGTD  Y9, Y8, Y1;     \
	VPOR      Y1, Y0, Y0;     \
	VPMAXUD   Y0, Y5, Y1;     \
	VPMINUD   Y0, Y5, Y5;     \
	VPMINUD   Y1, Y6, Y6;     \
	VPCMPEQD  Y0, Y5, Y0;     \
	VBLENDVPS Y0, Y8, Y7, Y7; \
	VPADDD    Y13, Y8, Y8

// SWEEP applies a step to all the points of the run at SI, which starts at CX. Y10 numbers the lanes.
#define SWEEP(step) \
	VPBROADCASTD (SI), Y8;       \
	VPBROADCASTD (SI)(DX*4), Y9; \
	VPADDD       Y10, Y8, Y8;    \
points:                          \
	step(0);                     \
	step(32);                    \
	ADDL         $16, CX;        \
	CMPL         CX, (SI)(DX*4); \
	JCS          points

// HALVES fills two registers with the halves of a 64-bit number, each with its sign flipped by R13.
#define HALVES(number, high, low) XORQ R13, number; VMOVQ number, X0; VPBROADCASTD X0, low; VPSRLQ $32, X0, X0; VPBROADCASTD X0, high

// LEAST fills Y4 with the least value of Y, and marks in Y0 the lanes that hold it.
#define LEAST(Y) \
	VPERM2I128 $1, Y, Y, Y1;  \
	VPMINSD    Y1, Y, Y0;     \
	VPSHUFD    $0x4e, Y0, Y1; \
	VPMINSD    Y1, Y0, Y0;    \
	VPSHUFD    $0xb1, Y0, Y1; \
	VPMINSD    Y1, Y0, Y4;    \
	VPCMPEQD   Y, Y4, Y0

// PICK loads AX with the first lane of Y7 that has a bit in the register.
#define PICK(register) TZCNTL register, AX; VMOVD AX, X0; VPERMD Y7, Y0, Y7; VMOVD X7, AX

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

TEXT ·leastAVX2(SB), NOSPLIT, $0-64
	BEGIN
	MOVQ         after+40(FP), CX
	MOVQ         limit+48(FP), AX
	SUBQ         CX, AX
	NOTQ         CX
	MOVQ         $0x8000000080000000, R13
	HALVES(CX, Y12, Y11)
	HALVES(AX, Y5, Y6)
	VPCMPEQD     Y7, Y7, Y7
	VPMOVZXBD    lanes<>(SB), Y10
	VPBROADCASTD eight<>(SB), Y13

run:
	MOVL (SI), CX
	SWEEP(IMPROVE)
	NEXT_RUN

	// If nothing was found, every lane holds the bound and the point -1.
	LEAST(Y5)
	VPCMPEQD  Y2, Y2, Y2
	VPSRLD    $1, Y2, Y2
	VBLENDVPS Y0, Y6, Y2, Y6
	VMOVMSKPS Y0, CX
	LEAST(Y6)
	VMOVMSKPS Y0, AX
	ANDL      CX, AX
	PICK(AX)
	MOVLQSX   AX, AX
	MOVQ      AX, ret+56(FP)
	VZEROUPPER
	RET

// The closest point around a place, or -1, or undecided.
TEXT ·closestAVX2(SB), NOSPLIT, $0-32
	POINTS
	VBROADCASTSS x+8(FP), Y15
	VBROADCASTSS y+12(FP), Y14

	// This is layout.around, with left, right, top and bottom in the lanes of X0.
	VBROADCASTSS radius+16(FP), X1
	VBLENDPS     $0xc, X14, X15, X0
	VADDSUBPS    X1, X0, X0
	VBROADCASTSS far<>(SB), X1
	VMINPS       X1, X0, X0
	VCVTTPS2DQ   X0, X0
	VPSHUFD      $0x50, (Index_layout+layout_tiles)(AX), X1
	VPSHUFD      $0xfa, (Index_layout+layout_tiles)(AX), X2
	VPMAXSD      X1, X0, X0
	VPMINSD      X2, X0, X0
	VPBROADCASTD (Index_layout+layout_shift)(AX), X1
	VPSRLVD      X1, X0, X0
	VMOVD        X0, CX
	VPEXTRD      $1, X0, DX
	VPEXTRD      $2, X0, SI
	VPEXTRD      $3, X0, BX
	SUBL         CX, DX
	INCL         DX
	SUBL         SI, BX
	INCL         BX
	IMULL        R11, SI
	SUBL         (Index_layout+layout_origin)(AX), CX
	ADDL         CX, SI
	MOVQ         Index_starts(AX), CX
	LEAQ         (CX)(SI*4), SI

	// R12 is the longest run that cannot hold a crowd.
	MOVBLZX Index_crowded(AX), R12
	DECL    R12
	ORL     Index_crowd(AX), R12

	// Every lane starts with the first distance that is out of reach.
	VPCMPEQD     Y6, Y6, Y6
	VBROADCASTSS reach2+20(FP), Y5
	VPSUBD       Y6, Y5, Y5
	VMOVD        X5, R13
	VPMOVZXBD    lanes<>(SB), Y10
	VPSUBD       Y6, Y10, Y10
	VPBROADCASTD eight<>(SB), Y13

run:
	MOVL (SI), CX
	MOVL (SI)(DX*4), AX
	SUBL CX, AX
	CMPL AX, R12
	JHI  unsure
	SWEEP(CLOSER)
	NEXT_RUN

	LEAST(Y5)
	VMOVD     X4, CX
	MOVQ      $-1, AX
	CMPL      CX, R13
	JEQ       done
	VMOVMSKPS Y0, CX
	VPCMPEQD  Y4, Y6, Y6
	VMOVMSKPS Y6, DX
	BLSRL     CX, AX
	ORL       AX, DX
	JNZ       unsure
	PICK(CX)
	DECL      AX

	// Only ID 0 can have the key 0, which is not above after.
	CMPL (R10)(AX*4), $0
	JNE  done

unsure:
	MOVQ $const_undecided, AX

done:
	MOVQ AX, ret+24(FP)
	VZEROUPPER
	RET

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
