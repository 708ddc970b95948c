//go:build !purego

#include "textflag.h"
#include "predicates_amd64.h"

// This order of words undoes the interleaving of two rounds of packing.
DATA unpack<>+0(SB)/8, $0x0703060205010400
GLOBL unpack<>(SB), RODATA|NOPTR, $8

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
	LEAQ      sel+0(FP), BX;     \
	LEAQ      ret, R13;          \
	VPMOVZXBD unpack<>(SB), Y14; \
	VPXOR     X15, X15, X15;     \
	XORL      CX, CX;            \
loop:                            \
	MOVQ      (BX)(CX*1), R9;    \
	TESTQ     R9, R9;            \
	JZ        skip;              \
	TEST32(test, 0, AX);         \
	TEST32(test, 128, DX);       \
	SHLQ      $32, DX;           \
	ORQ       DX, AX;            \
	keep;                        \
skip:                            \
	MOVQ      R9, (R13)(CX*1);   \
	ADDQ      $256, SI;          \
	ADDQ      $256, DI;          \
	ADDL      $8, CX;            \
	CMPL      CX, $32;           \
	JNE       loop;              \
	VZEROUPPER;                  \
	RET

#define KEEP_PASSED ANDQ AX, R9
#define KEEP_FAILED ANDNQ R9, AX, R9
#define FILTER_BOTH(test) MOVQ a+32(FP), SI; MOVQ b+40(FP), DI; FILTER(test, KEEP_PASSED, ret+48(FP))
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

TEXT ·lessAVX2(SB), NOSPLIT, $0-80
	FILTER_BOTH(LESS)

TEXT ·lessEqAVX2(SB), NOSPLIT, $0-80
	FILTER_BOTH(LESS_EQ)

TEXT ·equalAVX2(SB), NOSPLIT, $0-80
	FILTER_BOTH(EQUAL)

TEXT ·sameAVX2(SB), NOSPLIT, $0-80
	FILTER_BOTH(SAME)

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
