//go:build !purego

#include "go_asm.h"
#include "textflag.h"

DATA one<>+0(SB)/4, $1.0
GLOBL one<>(SB), RODATA|NOPTR, $4
GLOBL zeros<>(SB), RODATA|NOPTR, $32

#define PLACE(half) \
	VMULPS  half(BX), Y0, Y3;               \
	VMULPS  half(BX), Y1, Y4;               \
	VADDPS  samples_ahead+half(SI), Y3, Y3; \
	VADDPS  samples_right+half(SI), Y4, Y4; \
	VMULPS  Y3, Y3, Y5;                     \
	VMULPS  Y4, Y4, Y6;                     \
	VADDPS  Y6, Y5, Y5;                     \
	VMAXPS  Y2, Y5, Y5;                     \
	VSQRTPS Y5, Y5;                         \
	VDIVPS  Y5, Y2, Y5;                     \
	VMULPS  Y5, Y3, Y3;                     \
	VMULPS  Y5, Y4, Y4;                     \
	VMOVUPS Y3, samples_ahead+half(DI);     \
	VMOVUPS Y4, samples_right+half(DI)

// func placeAroundAVX2(s, offsets *samples, follows *perSample, current vec)
TEXT ·placeAroundAVX2(SB), NOSPLIT, $0-32
	MOVQ         s+0(FP), DI
	MOVQ         offsets+8(FP), SI
	MOVQ         follows+16(FP), BX
	VBROADCASTSS current_x+24(FP), Y0
	VBROADCASTSS current_y+28(FP), Y1
	VBROADCASTSS one<>(SB), Y2
	PLACE(0)
	PLACE(32)
	VZEROUPPER
	RET

// PREDICT tests eight samples against the obstacle in the lane at DX. Where they miss it the root is NaN, and
// VMAXPS then keeps its first operand.
#define PREDICT(x, y, urgency, depth) \
	VBROADCASTSS obstacle8_velocityX(DX), Y12;     \
	VBROADCASTSS obstacle8_velocityY(DX), Y13;     \
	VSUBPS       Y12, x, Y12;                      \
	VSUBPS       Y13, y, Y13;                      \
	VMULPS       Y8, Y12, Y14;                     \
	VMULPS       Y9, Y13, Y15;                     \
	VADDPS       Y15, Y14, Y14;                    \
	VMAXPS       zeros<>(SB), Y14, Y14;            \
	VMULPS       Y12, Y12, Y12;                    \
	VMULPS       Y13, Y13, Y13;                    \
	VADDPS       Y13, Y12, Y12;                    \
	VMULPS       Y10, Y12, Y15;                    \
	VMULPS       Y14, Y14, Y13;                    \
	VSUBPS       Y15, Y13, Y13;                    \
	VADDPS       Y11, Y12, Y12;                    \
	VBROADCASTSS obstacle8_depthWeight(DX), Y15;   \
	VMULPS       Y13, Y15, Y15;                    \
	VDIVPS       Y12, Y15, Y15;                    \
	VMAXPS       zeros<>(SB), Y15, Y15;            \
	VCVTTPS2DQ   Y15, Y15;                         \
	VPADDD       Y15, depth, depth;                \
	VSQRTPS      Y13, Y13;                         \
	VADDPS       Y13, Y14, Y14;                    \
	VBROADCASTSS obstacle8_urgencyWeight(DX), Y15; \
	VMULPS       Y15, Y14, Y14;                    \
	VMAXPS       urgency, Y14, urgency

// func predictAVX2(s *samples, obstacles []obstacle8, speed, slowImpactSq float32, out *sampleCollisions)
TEXT ·predictAVX2(SB), NOSPLIT, $0-48
	MOVQ         s+0(FP), AX
	MOVQ         obstacles_base+8(FP), SI
	MOVQ         obstacles_len+16(FP), CX
	VBROADCASTSS speed+32(FP), Y8
	VBROADCASTSS slowImpactSq+36(FP), Y11
	VMULPS       samples_ahead(AX), Y8, Y0
	VMULPS       samples_right(AX), Y8, Y1
	VMULPS       samples_ahead+32(AX), Y8, Y2
	VMULPS       samples_right+32(AX), Y8, Y3
	VXORPS       Y4, Y4, Y4
	VXORPS       Y5, Y5, Y5
	VPXOR        Y6, Y6, Y6
	VPXOR        Y7, Y7, Y7
	JMP          test

next:
	MOVBLZX obstacle8_used(SI), BX
	TESTL   BX, BX
	JEQ     passed

lane:
	TZCNTL       BX, DX
	LEAQ         (SI)(DX*4), DX
	VBROADCASTSS obstacle8_atX(DX), Y8
	VBROADCASTSS obstacle8_atY(DX), Y9
	VBROADCASTSS obstacle8_tangentSq(DX), Y10
	PREDICT(Y0, Y1, Y4, Y6)
	PREDICT(Y2, Y3, Y5, Y7)
	BLSRL        BX, BX
	JNE          lane

passed:
	ADDQ $obstacle8__size, SI

test:
	DECQ    CX
	JGE     next
	MOVQ    out+40(FP), DI
	VMOVUPS Y4, sampleCollisions_urgency(DI)
	VMOVUPS Y5, sampleCollisions_urgency+32(DI)
	VMOVDQU Y6, sampleCollisions_depth(DI)
	VMOVDQU Y7, sampleCollisions_depth+32(DI)
	VZEROUPPER
	RET

// TERM adds to Y2 the square of how far v is from the ideal, times a weight.
#define TERM(v, ideal, weight) \
	VSUBPS ideal, v, Y3;   \
	VMULPS Y3, Y3, Y3;     \
	VMULPS weight, Y3, Y3; \
	VADDPS Y3, Y2, Y2

#define SCORE(half) \
	VMOVUPS   samples_ahead+half(AX), Y0;            \
	VMOVUPS   samples_right+half(AX), Y1;            \
	VMOVUPS   sampleCollisions_urgency+half(BX), Y2; \
	VSUBPS    Y8, Y2, Y2;                            \
	VMAXPS    zeros<>(SB), Y2, Y2;                   \
	VMULPS    Y9, Y2, Y2;                            \
	VCVTDQ2PS sampleCollisions_depth+half(BX), Y3;   \
	VADDPS    Y3, Y2, Y2;                            \
	TERM(Y0, Y10, Y12);                              \
	TERM(Y1, Y11, Y13);                              \
	VMOVUPS   Y2, half(DI)

// func scoreAVX2(s *samples, c *sampleCollisions, p *penalty, out *perSample)
TEXT ·scoreAVX2(SB), NOSPLIT, $0-32
	MOVQ         s+0(FP), AX
	MOVQ         c+8(FP), BX
	MOVQ         p+16(FP), SI
	MOVQ         out+24(FP), DI
	VBROADCASTSS penalty_minUrgency(SI), Y8
	VBROADCASTSS penalty_urgencyScale(SI), Y9
	VBROADCASTSS penalty_ideal+vec_x(SI), Y10
	VBROADCASTSS penalty_ideal+vec_y(SI), Y11
	VBROADCASTSS penalty_weight+vec_x(SI), Y12
	VBROADCASTSS penalty_weight+vec_y(SI), Y13
	SCORE(0)
	SCORE(32)
	VZEROUPPER
	RET
