//go:build !purego

#include "textflag.h"

// Shifting a byte of a mask left by these puts the bit of each lane in its sign.
DATA toSign<>+0(SB)/8, $0x0000001e0000001f
DATA toSign<>+8(SB)/8, $0x0000001c0000001d
DATA toSign<>+16(SB)/8, $0x0000001a0000001b
DATA toSign<>+24(SB)/8, $0x0000001800000019
GLOBL toSign<>(SB), RODATA|NOPTR, $32

// This order of words undoes the interleaving of two rounds of packing.
DATA unpack<>+0(SB)/8, $0x0703060205010400
GLOBL unpack<>(SB), RODATA|NOPTR, $8

#define LARGEST $0x7f7fffff

// Predicates of VCMPPS. Only NE holds for NaN.
#define EQ $0x00
#define NE $0x04
#define ORDERED $0x07
#define LT $0x11
#define LE $0x12

#define SPLAT(bits, X, Y) MOVL bits, AX; VMOVD AX, X; VPBROADCASTD X, Y

// A group is the eight rows of one byte of the selection. GROUPS sets a bit of AX for each that is
// not empty, points BX at the selection and zeroes Y15. It loads word by word, as the caller stored
// them: a wider load would stall.
#define GROUPS \
	LEAQ        sel+0(FP), BX;      \
	VMOVQ       (BX), X0;           \
	VMOVQ       16(BX), X1;         \
	VPINSRQ     $1, 8(BX), X0, X0;  \
	VPINSRQ     $1, 24(BX), X1, X1; \
	VINSERTI128 $1, X1, Y0, Y0;     \
	VPXOR       X15, X15, X15;      \
	VPCMPEQB    Y0, Y15, Y0;        \
	VPMOVMSKB   Y0, AX;             \
	XORL        $-1, AX

// What stands between EACH and NEXT runs once for each group that is not empty, with its number in
// DX and its offset into a column in CX.
#define EACH GROUPS; JZ done; loop: TZCNTL AX, DX; RORXL $27, DX, CX
#define NEXT BLSRL AX, AX; JNZ loop; done: VZEROUPPER; RET

// LANES puts the group's selection in the signs of Y14.
#define LANES VPBROADCASTB (BX)(DX*1), Y14; VPSLLVD toSign<>(SB), Y14, Y14

// KEEP stores some lanes. A masked store would be many times slower on AMD.
#define KEEP(lanes, value, column) \
	VMOVUPS   (column)(CX*1), Y13;    \
	VBLENDVPS lanes, value, Y13, Y13; \
	VMOVUPS   Y13, (column)(CX*1)

// REPORT makes the signs of lanes the group's byte of the result, which RESULT points R13 at.
#define RESULT(ret) LEAQ ret, R13; VPXOR X0, X0, X0; VMOVDQU Y0, (R13)
#define REPORT(lanes) VMOVMSKPS lanes, R14; MOVB R14, (R13)(DX*1)

// BINARY loads a into Y0 and b into Y1, and stores what op leaves in Y0.
#define BINARY(op) \
	MOVQ    dst+32(FP), DI;        \
	MOVQ    a+40(FP), SI;          \
	MOVQ    b+48(FP), R8;          \
	SPLAT(LARGEST, X12, Y12);      \
	SPLAT($0xff7fffff, X11, Y11);  \
	EACH;                          \
	VMOVUPS (SI)(CX*1), Y0;        \
	VMOVUPS (R8)(CX*1), Y1;        \
	op;                            \
	VMOVUPS Y0, (DI)(CX*1);        \
	NEXT

#define SATURATE VCMPPS ORDERED, Y0, Y0, Y2; VMINPS Y12, Y0, Y0; VMAXPS Y11, Y0, Y0; VANDPS Y2, Y0, Y0
#define SUM VADDPS Y1, Y0, Y0; SATURATE
#define DIFFERENCE VSUBPS Y1, Y0, Y0; SATURATE
#define PRODUCT VMULPS Y1, Y0, Y0; SATURATE
#define QUOTIENT VDIVPS Y1, Y0, Y0; SATURATE; VCMPPS NE, Y15, Y1, Y1; VANDPS Y1, Y0, Y0
#define LESSER VMINPS Y1, Y0, Y0
#define GREATER VMAXPS Y1, Y0, Y0

// LENGTH puts the offset from (ax, ay) to (bx, by) in Y0 and Y1, and its length in Y2.
#define LENGTH(ax, ay, bx, by) \
	VMOVUPS (bx)(CX*1), Y0;     \
	VMOVUPS (by)(CX*1), Y1;     \
	VSUBPS  (ax)(CX*1), Y0, Y0; \
	VSUBPS  (ay)(CX*1), Y1, Y1; \
	VMULPS  Y0, Y0, Y2;         \
	VMULPS  Y1, Y1, Y3;         \
	VADDPS  Y3, Y2, Y2;         \
	VSQRTPS Y2, Y2

#define XORSHIFT(n) VPSRLD n, Y0, Y1; VPXOR Y1, Y0, Y0

// STAYS puts position+step in to, and in same whether it has the floor of position.
#define STAYS(position, step, to, same) \
	VADDPS   (position)(CX*1), step, to; \
	VROUNDPS $9, (position)(CX*1), same; \
	VROUNDPS $9, to, Y13;                \
	VCMPPS   EQ, Y13, same, same

// TEST32 sets a bit of out for each of the 32 rows at offset that passes a test.
#define TEST32(test, offset, out) \
	test(offset, Y0);      \
	test(offset+32, Y1);   \
	test(offset+64, Y2);   \
	test(offset+96, Y3);   \
	VPACKSSDW Y1, Y0, Y0;  \
	VPACKSSDW Y3, Y2, Y2;  \
	VPACKSSWB Y2, Y0, Y0;  \
	VPERMD    Y0, Y14, Y0; \
	VPMOVMSKB Y0, out

// FILTER returns the selected rows that pass a test, 64 at a time. keep is KEEP_PASSED or KEEP_FAILED.
#define FILTER(test, keep, ret) \
	LEAQ      sel+0(FP), BX;      \
	LEAQ      ret, R13;           \
	VPMOVZXBD unpack<>(SB), Y14;  \
	VPXOR     X15, X15, X15;      \
	XORL      CX, CX;             \
loop:                             \
	MOVQ      (BX)(CX*1), R9;     \
	TESTQ     R9, R9;             \
	JZ        skip;               \
	TEST32(test, 0, AX);          \
	TEST32(test, 128, DX);        \
	SHLQ      $32, DX;            \
	ORQ       DX, AX;             \
	keep;                         \
skip:                             \
	MOVQ      R9, (R13)(CX*1);    \
	ADDQ      $256, SI;           \
	ADDQ      $256, DI;           \
	ADDL      $8, CX;             \
	CMPL      CX, $32;            \
	JNE       loop;               \
	VZEROUPPER;                   \
	RET

#define KEEP_PASSED ANDQ AX, R9
#define KEEP_FAILED ANDNQ R9, AX, R9
#define FILTER_PAIRS(test) MOVQ a+32(FP), SI; MOVQ b+40(FP), DI; FILTER(test, KEEP_PASSED, ret+48(FP))
#define FILTER_WORDS(test, keep, v) MOVQ a+32(FP), SI; VBROADCASTSS v, Y12; FILTER(test, keep, ret+48(FP))

#define LESS(at, Y) VMOVUPS (at)(SI), Y; VCMPPS LT, (at)(DI), Y, Y
#define LESS_EQ(at, Y) VMOVUPS (at)(SI), Y; VCMPPS LE, (at)(DI), Y, Y
#define EQUAL(at, Y) VMOVUPS (at)(SI), Y; VCMPPS EQ, (at)(DI), Y, Y
#define SAME(at, Y) VMOVDQU (at)(SI), Y; VPCMPEQD (at)(DI), Y, Y
#define IS(at, Y) VPCMPEQD (at)(SI), Y12, Y
#define AT_MOST(at, Y) VPMAXUD (at)(SI), Y12, Y; VPCMPEQD Y12, Y, Y
#define NO_BITS(at, Y) VPAND (at)(SI), Y12, Y; VPCMPEQD Y15, Y, Y
#define ALL_BITS(at, Y) VPAND (at)(SI), Y12, Y; VPCMPEQD Y12, Y, Y
#define WITHIN(value, limit, Y) VMOVUPS value, Y4; VCMPPS LE, Y4, Y15, Y; VCMPPS LT, limit, Y4, Y4; VANDPS Y4, Y, Y
#define INSIDE(at, Y) WITHIN((at)(SI), Y11, Y); WITHIN((at)(DI), Y12, Y5); VANDPS Y5, Y, Y

TEXT ·addAVX2(SB), NOSPLIT, $0-56
	BINARY(SUM)

TEXT ·subAVX2(SB), NOSPLIT, $0-56
	BINARY(DIFFERENCE)

TEXT ·mulAVX2(SB), NOSPLIT, $0-56
	BINARY(PRODUCT)

TEXT ·divAVX2(SB), NOSPLIT, $0-56
	BINARY(QUOTIENT)

TEXT ·minAVX2(SB), NOSPLIT, $0-56
	BINARY(LESSER)

TEXT ·maxAVX2(SB), NOSPLIT, $0-56
	BINARY(GREATER)

TEXT ·distanceAVX2(SB), NOSPLIT, $0-72
	MOVQ    dst+32(FP), DI
	MOVQ    ax+40(FP), R8
	MOVQ    ay+48(FP), R9
	MOVQ    bx+56(FP), R10
	MOVQ    by+64(FP), R11
	SPLAT(LARGEST, X12, Y12)
	EACH
	LENGTH(R8, R9, R10, R11)
	VMINPS  Y12, Y2, Y2
	VMOVUPS Y2, (DI)(CX*1)
	NEXT

TEXT ·splatAVX2(SB), NOSPLIT, $0-44
	MOVQ         dst+32(FP), DI
	VBROADCASTSS v+40(FP), Y12
	EACH
	VMOVUPS      Y12, (DI)(CX*1)
	NEXT

TEXT ·digestAVX2(SB), NOSPLIT, $0-48
	MOVQ    dst+32(FP), DI
	MOVQ    v+40(FP), SI
	SPLAT($0x9e3779b1, X8, Y8)
	SPLAT($0x7f4a7c15, X9, Y9)
	SPLAT($0x85ebca6b, X10, Y10)
	SPLAT($0xc2b2ae35, X11, Y11)
	EACH
	VPMULLD (DI)(CX*1), Y8, Y0
	VPADDD  Y9, Y0, Y0
	VPXOR   (SI)(CX*1), Y0, Y0
	XORSHIFT($16)
	VPMULLD Y10, Y0, Y0
	XORSHIFT($13)
	VPMULLD Y11, Y0, Y0
	XORSHIFT($16)
	VMOVDQU Y0, (DI)(CX*1)
	NEXT

TEXT ·fillWordsAVX2(SB), NOSPLIT, $0-44
	MOVQ         dst+32(FP), DI
	VBROADCASTSS v+40(FP), Y12
	EACH
	LANES
	KEEP(Y14, Y12, DI)
	NEXT

TEXT ·copyWordsAVX2(SB), NOSPLIT, $0-48
	MOVQ dst+32(FP), DI
	MOVQ src+40(FP), SI
	EACH
	LANES
	KEEP(Y14, (SI)(CX*1), DI)
	NEXT

TEXT ·lessAVX2(SB), NOSPLIT, $0-80
	FILTER_PAIRS(LESS)

TEXT ·lessEqAVX2(SB), NOSPLIT, $0-80
	FILTER_PAIRS(LESS_EQ)

TEXT ·equalAVX2(SB), NOSPLIT, $0-80
	FILTER_PAIRS(EQUAL)

TEXT ·sameAVX2(SB), NOSPLIT, $0-80
	FILTER_PAIRS(SAME)

TEXT ·isAVX2(SB), NOSPLIT, $0-80
	FILTER_WORDS(IS, KEEP_PASSED, v+40(FP))

TEXT ·atMostAVX2(SB), NOSPLIT, $0-80
	FILTER_WORDS(AT_MOST, KEEP_PASSED, v+40(FP))

TEXT ·anyBitsAVX2(SB), NOSPLIT, $0-80
	FILTER_WORDS(NO_BITS, KEEP_FAILED, bits+40(FP))

TEXT ·allBitsAVX2(SB), NOSPLIT, $0-80
	FILTER_WORDS(ALL_BITS, KEEP_PASSED, bits+40(FP))

TEXT ·insideAVX2(SB), NOSPLIT, $0-88
	MOVQ         x+32(FP), SI
	MOVQ         y+40(FP), DI
	VBROADCASTSS w+48(FP), Y11
	VBROADCASTSS h+52(FP), Y12
	FILTER(INSIDE, KEEP_PASSED, ret+56(FP))

TEXT ·steerAVX2(SB), NOSPLIT, $0-120
	MOVQ      stepX+32(FP), DI
	MOVQ      stepY+40(FP), SI
	MOVQ      x+48(FP), R8
	MOVQ      y+56(FP), R9
	MOVQ      aimX+64(FP), R10
	MOVQ      aimY+72(FP), R11
	MOVQ      reach+80(FP), R12
	RESULT(ret+88(FP))
	EACH
	LANES
	LENGTH(R8, R9, R10, R11)
	VMOVUPS   (R12)(CX*1), Y3
	VCMPPS    LE, Y3, Y2, Y4
	VDIVPS    Y2, Y3, Y3
	VMULPS    Y3, Y0, Y5
	VMULPS    Y3, Y1, Y6
	VBLENDVPS Y4, Y0, Y5, Y5
	VBLENDVPS Y4, Y1, Y6, Y6
	KEEP(Y14, Y5, DI)
	KEEP(Y14, Y6, SI)
	VANDPS    Y14, Y4, Y4
	REPORT(Y4)
	NEXT

TEXT ·advanceAVX2(SB), NOSPLIT, $0-112
	MOVQ    x+32(FP), DI
	MOVQ    y+40(FP), SI
	MOVQ    stepX+48(FP), R8
	MOVQ    stepY+56(FP), R9
	MOVQ    faceX+64(FP), R10
	MOVQ    faceY+72(FP), R11
	RESULT(ret+80(FP))
	EACH
	LANES
	VMOVUPS (R8)(CX*1), Y0
	VMOVUPS (R9)(CX*1), Y1
	VORPS   Y0, Y1, Y2
	VCMPPS  NE, Y15, Y2, Y2
	VANDPS  Y14, Y2, Y2
	KEEP(Y2, Y0, R10)
	KEEP(Y2, Y1, R11)
	STAYS(DI, Y0, Y2, Y4)
	STAYS(SI, Y1, Y3, Y5)
	VANDPS  Y5, Y4, Y4
	VANDNPS Y14, Y4, Y5
	VANDPS  Y14, Y4, Y4
	KEEP(Y4, Y2, DI)
	KEEP(Y4, Y3, SI)
	REPORT(Y5)
	NEXT

TEXT ·listAVX2(SB), NOSPLIT, $0-48
	MOVQ    buf+32(FP), DI
	LEAQ    ·SetBits(SB), SI
	MOVQ    $0x0808080808080808, R8
	XORL    R9, R9
	GROUPS
	JZ      done

loop:
	TZCNTL  AX, DX
	MOVBLZX (BX)(DX*1), CX
	IMULQ   R8, DX
	ADDQ    (SI)(CX*8), DX
	MOVQ    DX, (DI)(R9*1)
	POPCNTL CX, CX
	ADDL    CX, R9
	BLSRL   AX, AX
	JNZ     loop

done:
	MOVQ R9, ret+40(FP)
	VZEROUPPER
	RET
