//go:build !purego

#include "go_asm.h"
#include "textflag.h"

DATA one<>+0(SB)/4, $1.0
GLOBL one<>(SB), RODATA|NOPTR, $4
GLOBL zeros<>(SB), RODATA|NOPTR, $32

#define SPREAD(half) \
	VMULPS  half(BX), Y0, Y3;           \
	VMULPS  half(BX), Y1, Y4;           \
	VADDPS  fan_ahead+half(SI), Y3, Y3; \
	VADDPS  fan_right+half(SI), Y4, Y4; \
	VMULPS  Y3, Y3, Y5;                 \
	VMULPS  Y4, Y4, Y6;                 \
	VADDPS  Y6, Y5, Y5;                 \
	VMAXPS  Y2, Y5, Y5;                 \
	VSQRTPS Y5, Y5;                     \
	VDIVPS  Y5, Y2, Y5;                 \
	VMULPS  Y5, Y3, Y3;                 \
	VMULPS  Y5, Y4, Y4;                 \
	VMOVUPS Y3, fan_ahead+half(DI);     \
	VMOVUPS Y4, fan_right+half(DI)

// func spreadAVX2(f, offsets *fan, shares *lanes, present vec)
TEXT ·spreadAVX2(SB), NOSPLIT, $0-32
	MOVQ         f+0(FP), DI
	MOVQ         offsets+8(FP), SI
	MOVQ         shares+16(FP), BX
	VBROADCASTSS present_x+24(FP), Y0
	VBROADCASTSS present_y+28(FP), Y1
	VBROADCASTSS one<>(SB), Y2
	SPREAD(0)
	SPREAD(32)
	VZEROUPPER
	RET

// ASSESS takes the hazard in the lane at DX into account for eight courses. Where they miss it the root is NaN, and
// VMAXPS then keeps its first operand.
#define ASSESS(x, y, urgency, depth) \
	VBROADCASTSS hazards_courseX(DX), Y12;     \
	VBROADCASTSS hazards_courseY(DX), Y13;     \
	VSUBPS       Y12, x, Y12;                  \
	VSUBPS       Y13, y, Y13;                  \
	VMULPS       Y8, Y12, Y14;                 \
	VMULPS       Y9, Y13, Y15;                 \
	VADDPS       Y15, Y14, Y14;                \
	VMAXPS       zeros<>(SB), Y14, Y14;        \
	VMULPS       Y12, Y12, Y12;                \
	VMULPS       Y13, Y13, Y13;                \
	VADDPS       Y13, Y12, Y12;                \
	VMULPS       Y10, Y12, Y15;                \
	VMULPS       Y14, Y14, Y13;                \
	VSUBPS       Y15, Y13, Y13;                \
	VADDPS       Y11, Y12, Y12;                \
	VBROADCASTSS hazards_heed(DX), Y15;        \
	VMULPS       Y13, Y15, Y15;                \
	VDIVPS       Y12, Y15, Y15;                \
	VMAXPS       zeros<>(SB), Y15, Y15;        \
	VCVTTPS2DQ   Y15, Y15;                     \
	VPADDD       Y15, depth, depth;            \
	VSQRTPS      Y13, Y13;                     \
	VADDPS       Y13, Y14, Y14;                \
	VBROADCASTSS hazards_alarm(DX), Y15;       \
	VMULPS       Y15, Y14, Y14;                \
	VMAXPS       urgency, Y14, urgency

// func assessAVX2(f *fan, all []hazards, pace, slight float32, out *assessment)
TEXT ·assessAVX2(SB), NOSPLIT, $0-48
	MOVQ         f+0(FP), AX
	MOVQ         all_base+8(FP), SI
	MOVQ         all_len+16(FP), CX
	VBROADCASTSS pace+32(FP), Y8
	VBROADCASTSS slight+36(FP), Y11
	VMULPS       fan_ahead(AX), Y8, Y0
	VMULPS       fan_right(AX), Y8, Y1
	VMULPS       fan_ahead+32(AX), Y8, Y2
	VMULPS       fan_right+32(AX), Y8, Y3
	VXORPS       Y4, Y4, Y4
	VXORPS       Y5, Y5, Y5
	VPXOR        Y6, Y6, Y6
	VPXOR        Y7, Y7, Y7
	JMP          test

next:
	MOVBLZX hazards_lanes(SI), BX
	TESTL   BX, BX
	JEQ     passed

lane:
	TZCNTL       BX, DX
	LEAQ         (SI)(DX*4), DX
	VBROADCASTSS hazards_atX(DX), Y8
	VBROADCASTSS hazards_atY(DX), Y9
	VBROADCASTSS hazards_clearing(DX), Y10
	ASSESS(Y0, Y1, Y4, Y6)
	ASSESS(Y2, Y3, Y5, Y7)
	BLSRL        BX, BX
	JNE          lane

passed:
	ADDQ $hazards__size, SI

test:
	DECQ    CX
	JGE     next
	MOVQ    out+40(FP), DI
	VMOVUPS Y4, assessment_urgency(DI)
	VMOVUPS Y5, assessment_urgency+32(DI)
	VMOVDQU Y6, assessment_depth(DI)
	VMOVDQU Y7, assessment_depth+32(DI)
	VZEROUPPER
	RET

// TERM adds to Y2 the square of how far v is from a centre, times a weight.
#define TERM(v, centre, weight) \
	VSUBPS centre, v, Y3;  \
	VMULPS Y3, Y3, Y3;     \
	VMULPS weight, Y3, Y3; \
	VADDPS Y3, Y2, Y2

#define PRICE(half) \
	VMOVUPS   fan_ahead+half(AX), Y0;          \
	VMOVUPS   fan_right+half(AX), Y1;          \
	VMOVUPS   assessment_urgency+half(BX), Y2; \
	VSUBPS    Y8, Y2, Y2;                      \
	VMAXPS    zeros<>(SB), Y2, Y2;             \
	VMULPS    Y9, Y2, Y2;                      \
	VCVTDQ2PS assessment_depth+half(BX), Y3;   \
	VADDPS    Y3, Y2, Y2;                      \
	TERM(Y0, Y10, Y12);                        \
	TERM(Y1, Y11, Y13);                        \
	VMOVUPS   Y2, half(DI)

// func priceAVX2(f *fan, a *assessment, t *tariff, costs *lanes)
TEXT ·priceAVX2(SB), NOSPLIT, $0-32
	MOVQ         f+0(FP), AX
	MOVQ         a+8(FP), BX
	MOVQ         t+16(FP), SI
	MOVQ         costs+24(FP), DI
	VBROADCASTSS tariff_calm(SI), Y8
	VBROADCASTSS tariff_fear(SI), Y9
	VBROADCASTSS tariff_best+vec_x(SI), Y10
	VBROADCASTSS tariff_best+vec_y(SI), Y11
	VBROADCASTSS tariff_weight+vec_x(SI), Y12
	VBROADCASTSS tariff_weight+vec_y(SI), Y13
	PRICE(0)
	PRICE(32)
	VZEROUPPER
	RET
