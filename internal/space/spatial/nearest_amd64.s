//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// These kernels give the closest point around a place, or -1, or undecided. They take a run 16 points at
// a time, which is nearly always once, so the loop predicts well.

DATA lanes<>+0(SB)/8, $0x0807060504030201
GLOBL lanes<>(SB), RODATA|NOPTR, $8
DATA far<>+0(SB)/4, $0x4e800000 // 1<<30 as a float
GLOBL far<>(SB), RODATA|NOPTR, $4
DATA eight<>+0(SB)/4, $8
GLOBL eight<>(SB), RODATA|NOPTR, $4

// AROUND is layout.around, worked out with left, right, top and bottom in the lanes of X0. It leaves the
// runs in SI, DX and BX, the length of the index's rows of cells in R11, and the place in Y15 and Y14.
#define AROUND \
	MOVL         (Index_layout+layout_columns)(AX), R11;     \
	VBROADCASTSS x+8(FP), Y15;                               \
	VBROADCASTSS y+12(FP), Y14;                              \
	VBROADCASTSS radius+16(FP), X1;                          \
	VBLENDPS     $0xc, X14, X15, X0;                         \
	VADDSUBPS    X1, X0, X0;                                 \
	VBROADCASTSS far<>(SB), X1;                              \
	VMINPS       X1, X0, X0;                                 \
	VCVTTPS2DQ   X0, X0;                                     \
	VPSHUFD      $0x50, (Index_layout+layout_tiles)(AX), X1; \
	VPSHUFD      $0xfa, (Index_layout+layout_tiles)(AX), X2; \
	VPMAXSD      X1, X0, X0;                                 \
	VPMINSD      X2, X0, X0;                                 \
	VPBROADCASTD (Index_layout+layout_shift)(AX), X1;        \
	VPSRLVD      X1, X0, X0;                                 \
	VMOVD        X0, CX;                                     \
	VPEXTRD      $1, X0, DX;                                 \
	VPEXTRD      $2, X0, SI;                                 \
	VPEXTRD      $3, X0, BX;                                 \
	SUBL         CX, DX;                                     \
	INCL         DX;                                         \
	SUBL         SI, BX;                                     \
	INCL         BX;                                         \
	IMULL        R11, SI;                                    \
	SUBL         (Index_layout+layout_origin)(AX), CX;       \
	ADDL         CX, SI;                                     \
	MOVQ         Index_starts(AX), CX;                       \
	LEAQ         (CX)(SI*4), SI

// BEGIN also loads the points into R8, R9 and R10, and into R12 the longest run that cannot hold a crowd.
// Every lane of Y5 starts with the first distance that is out of reach, which R13 keeps.
#define BEGIN \
	MOVQ         ix+0(FP), AX;           \
	MOVQ         Index_xs(AX), R8;       \
	MOVQ         Index_ys(AX), R9;       \
	MOVQ         Index_ids(AX), R10;     \
	AROUND;                              \
	MOVBLZX      Index_crowded(AX), R12; \
	DECL         R12;                    \
	ORL          Index_crowd(AX), R12;   \
	VPCMPEQD     Y6, Y6, Y6;             \
	VBROADCASTSS reach2+20(FP), Y5;      \
	VPSUBD       Y6, Y5, Y5;             \
	VMOVD        X5, R13;                \
	VPMOVZXBD    lanes<>(SB), Y10;       \
	VPBROADCASTD eight<>(SB), Y13

// MARKS loads the sieve into R14 and the marks into DI. A point fails where its likeness to Y12 is Y11.
#define MARKS \
	MOVQ         s+24(FP), R14;           \
	MOVQ         marks+32(FP), DI;        \
	VPBROADCASTD sieve_mark(R14), Y12;    \
	VPBROADCASTD sieve_differs(R14), Y11

// ANY puts in Y0 the squared distances of the eight points that start at bytes after point CX, and their
// offsets from the place, negated, in Y2 and Y3. MARKED and IN_CONE make those that fail all ones.
#define ANY(at) \
	VSUBPS at(R8)(CX*4), Y15, Y2; \
	VSUBPS at(R9)(CX*4), Y14, Y3; \
	VMULPS Y2, Y2, Y0;            \
	VMULPS Y3, Y3, Y1;            \
	VADDPS Y1, Y0, Y0

#define FAIL_UNMARKED(at) VPCMPEQD at(DI)(CX*4), Y12, Y1; VPCMPEQD Y11, Y1, Y1; VPOR Y1, Y0, Y0

#define MARKED(at) ANY(at); FAIL_UNMARKED(at)

// The facing in Y4 and on the stack is negated too, which leaves each product as it is.
#define IN_CONE(at) \
	ANY(at);                           \
	VMULPS  Y4, Y2, Y2;                \
	VMULPS  0(SP), Y3, Y3;             \
	VADDPS  Y3, Y2, Y2;                \
	VSQRTPS Y0, Y1;                    \
	VMULPS  32(SP), Y1, Y1;            \
	VMULPS  64(SP), Y1, Y1;            \
	VCMPPS  $0x19, Y1, Y2, Y2;         \
	VPOR    Y2, Y0, Y0;                \
	FAIL_UNMARKED(at)

// CLOSER keeps the least distance that each lane has seen in Y5, its point in Y7, and the next
// least in Y6. Y8 numbers the points from 1, and Y9 is the end of the run.
#define CLOSER \
	VPCMPGTD  Y9, Y8, Y1;     \
	VPOR      Y1, Y0, Y0;     \
	VPMAXUD   Y0, Y5, Y1;     \
	VPMINUD   Y0, Y5, Y5;     \
	VPMINUD   Y1, Y6, Y6;     \
	VPCMPEQD  Y0, Y5, Y0;     \
	VBLENDVPS Y0, Y8, Y7, Y7; \
	VPADDD    Y13, Y8, Y8

// SEARCH measures all the runs, and then takes the one lane that has the least distance.
#define SEARCH(measure, result) \
run:                                \
	MOVL         (SI), CX;          \
	MOVL         (SI)(DX*4), AX;    \
	SUBL         CX, AX;            \
	CMPL         AX, R12;           \
	JHI          unsure;            \
	PREFETCHT0   (R10)(CX*4);       \
	VPBROADCASTD (SI), Y8;          \
	VPBROADCASTD (SI)(DX*4), Y9;    \
	VPADDD       Y10, Y8, Y8;       \
points:                             \
	measure(0);                     \
	CLOSER;                         \
	measure(32);                    \
	CLOSER;                         \
	ADDL         $16, CX;           \
	CMPL         CX, (SI)(DX*4);    \
	JCS          points;            \
	LEAQ         (SI)(R11*4), SI;   \
	DECL         BX;                \
	JNZ          run;               \
	VPERM2I128   $1, Y5, Y5, Y1;    \
	VPMINSD      Y1, Y5, Y0;        \
	VPSHUFD      $0x4e, Y0, Y1;     \
	VPMINSD      Y1, Y0, Y0;        \
	VPSHUFD      $0xb1, Y0, Y1;     \
	VPMINSD      Y1, Y0, Y4;        \
	VMOVD        X4, CX;            \
	MOVQ         $-1, AX;           \
	CMPL         CX, R13;           \
	JEQ          done;              \
	VPCMPEQD     Y5, Y4, Y0;        \
	VMOVMSKPS    Y0, CX;            \
	VPCMPEQD     Y4, Y6, Y6;        \
	VMOVMSKPS    Y6, DX;            \
	BLSRL        CX, AX;            \
	ORL          AX, DX;            \
	JNZ          unsure;            \
	TZCNTL       CX, AX;            \
	VMOVD        AX, X0;            \
	VPERMD       Y7, Y0, Y7;        \
	VMOVD        X7, AX;            \
	DECL         AX;                \
	JMP          done;              \
unsure:                             \
	MOVQ         $const_undecided, AX; \
done:                               \
	MOVQ         AX, result;        \
	VZEROUPPER;                     \
	RET

TEXT ·closestAVX2(SB), NOSPLIT, $0-32
	BEGIN
	SEARCH(ANY, ret+24(FP))

TEXT ·closestMarkedAVX2(SB), NOSPLIT, $0-48
	BEGIN
	MARKS
	SEARCH(MARKED, ret+40(FP))

TEXT ·closestInConeAVX2(SB), NOSPLIT, $96-48
	BEGIN
	MARKS
	VPSLLD       $31, Y6, Y0
	VBROADCASTSS sieve_faceX(R14), Y4
	VXORPS       Y0, Y4, Y4
	VBROADCASTSS sieve_faceY(R14), Y1
	VXORPS       Y0, Y1, Y1
	VMOVUPS      Y1, 0(SP)
	VBROADCASTSS sieve_faceLength(R14), Y1
	VMOVUPS      Y1, 32(SP)
	VBROADCASTSS sieve_cone(R14), Y1
	VMOVUPS      Y1, 64(SP)
	SEARCH(IN_CONE, ret+40(FP))
