//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "simd_amd64.h"

// TO_FRAME is vec.toFrame, with the heading's x in Y14 and its y in Y15. It uses Y11 and Y12.
#define TO_FRAME(x, y) \
	VMULPS Y15, y, Y11; \
	VMULPS Y15, x, Y12; \
	VMULPS Y14, x, x;   \
	VMULPS Y14, y, y;   \
	VADDPS Y11, x, x;   \
	VSUBPS Y12, y, y

// STORE_BITS writes the sign of each lane to a mask of the obstacle8 at BX.
#define STORE_BITS(signs, field) VMOVMSKPS signs, AX; MOVB AX, field(BX)

// func setObstaclesAVX2(w *observer, bodies []body8, out *obstacle8)
TEXT ·setObstaclesAVX2(SB), NOSPLIT, $0-40
	MOVQ         w+0(FP), DI
	MOVQ         bodies_base+8(FP), SI
	MOVQ         bodies_len+16(FP), CX
	MOVQ         out+32(FP), BX
	LEAQ         ·simdConstants(SB), R15
	VPXOR        Y13, Y13, Y13
	VBROADCASTSS observer_heading+vec_x(DI), Y14
	VBROADCASTSS observer_heading+vec_y(DI), Y15

next:
	// Y0 and Y1 get the offset, Y2 its square, Y3 the sum of the radii, and the sign of Y7 whether it walks.
	VBROADCASTSS observer_at+vec_x(DI), Y2
	VBROADCASTSS observer_at+vec_y(DI), Y3
	VMOVUPS      body8_X(SI), Y0
	VMOVUPS      body8_Y(SI), Y1
	VSUBPS       Y2, Y0, Y0
	VSUBPS       Y3, Y1, Y1
	TO_FRAME(Y0, Y1)
	VMOVUPS      Y0, obstacle8_atX(BX)
	VMOVUPS      Y1, obstacle8_atY(BX)
	DOT(Y0, Y1, Y0, Y1, Y2, Y3)
	VBROADCASTSS observer_radius(DI), Y3
	VADDPS       body8_Radius(SI), Y3, Y3
	MAY_END_WALK(VBROADCASTSS, observer_dest+vec_x(DI), observer_dest+vec_y(DI), observer_target(DI))
	STORE_BITS(Y4, obstacle8_mayEndWalk)
	IS(WALKS, Y7)

	// Left out are the walker itself, and those who stand beyond its destination.
	VMULPS       constants_Half(R15), Y3, Y4
	VBROADCASTSS observer_toGo(DI), Y5
	VADDPS       Y5, Y4, Y4
	VCMPPS       LE, Y4, Y0, Y4
	VPOR         Y7, Y4, Y4
	VPBROADCASTD observer_ref(DI), Y5
	VPCMPEQD     body8_Ref(SI), Y5, Y5
	VPANDN       Y4, Y5, Y4
	STORE_BITS(Y4, obstacle8_used)

	// Y4 and Y5 are its step, and Y8 and Y9 the velocity that is expected of it. For one who stands all are 0.
	UNPACK_STEP(Y4, Y5)
	TO_FRAME(Y4, Y5)
	VMULPS       Y3, Y3, Y6
	VMULPS       constants_PriorityRangeSq(R15), Y6, Y6
	VCMPPS       LT, Y6, Y2, Y6
	VANDPS       Y7, Y6, Y6
	STORE_BITS(Y6, obstacle8_near)
	VBROADCASTSS observer_oncomingBelow(DI), Y6
	VCMPPS       LT, Y6, Y4, Y6
	VCMPPS       LT, Y0, Y13, Y8
	VANDPS       Y8, Y6, Y6
	STORE_BITS(Y6, obstacle8_oncoming)
	VBROADCASTSS observer_crossingBelow(DI), Y6
	VCMPPS       LT, Y6, Y4, Y6
	STORE_BITS(Y6, obstacle8_crossing)
	VANDPS       constants_ReturnShare(R15), Y6, Y6
	VMOVUPS      body8_VelocityX(SI), Y8
	VMOVUPS      body8_VelocityY(SI), Y9
	TO_FRAME(Y8, Y9)
	VSUBPS       Y8, Y4, Y4
	VSUBPS       Y9, Y5, Y5
	VMULPS       Y6, Y4, Y4
	VMULPS       Y6, Y5, Y5
	VADDPS       Y4, Y8, Y8
	VADDPS       Y5, Y9, Y9
	VMOVUPS      Y8, obstacle8_velocityX(BX)
	VMOVUPS      Y9, obstacle8_velocityY(BX)

	// Y4 is its weight.
	VMOVUPS      constants_One(R15), Y10
	VBROADCASTSS observer_standingWeight(DI), Y4
	VBLENDVPS    Y7, Y10, Y4, Y4
	VBROADCASTSS observer_squeezeScale(DI), Y5
	VMULPS       Y5, Y5, Y6
	VMULPS       Y6, Y4, Y4
	VMULPS       Y3, Y5, Y5
	IS(SOLID, Y6)
	STORE_BITS(Y6, obstacle8_solid)
	VBLENDVPS    Y6, Y10, Y4, Y4
	VBLENDVPS    Y6, Y3, Y5, Y3
	VMOVUPS      body8_Mass(SI), Y5
	VBROADCASTSS observer_mass(DI), Y6
	VADDPS       Y5, Y6, Y6
	VADDPS       Y5, Y5, Y5
	VDIVPS       Y6, Y5, Y5
	VMINPS       Y10, Y5, Y5
	IS(FIXED, Y6)
	VBLENDVPS    Y6, Y10, Y5, Y5
	VMULPS       Y5, Y4, Y4

	// Y2 becomes tangentSq.
	VMULPS  constants_PassingMargin(R15), Y3, Y3
	VMULPS  Y3, Y3, Y3
	VADDPS  constants_MinRadiusSq(R15), Y3, Y3
	VSUBPS  Y3, Y2, Y2
	VMULPS  constants_MinTangentShare(R15), Y3, Y5
	VMAXPS  Y5, Y2, Y2
	VMOVUPS Y2, obstacle8_tangentSq(BX)
	VDIVPS  Y2, Y4, Y5
	VMOVUPS Y5, obstacle8_urgencyWeight(BX)
	VMULPS  constants_DepthFalloff(R15), Y2, Y5
	VADDPS  Y5, Y3, Y3
	VMULPS  constants_DepthPenalty(R15), Y4, Y4
	VDIVPS  Y3, Y4, Y4
	VMOVUPS Y4, obstacle8_depthWeight(BX)

	// sweep, for the step.
	VBROADCASTSS observer_speed(DI), Y4
	VSUBPS       Y8, Y4, Y8
	VSUBPS       Y9, Y13, Y9
	DOT(Y8, Y9, Y0, Y1, Y4, Y5)
	VMAXPS       Y13, Y4, Y4
	VMULPS       Y4, Y4, Y4
	DOT(Y8, Y9, Y8, Y9, Y5, Y6)
	VMULPS       Y2, Y5, Y5
	VSUBPS       Y5, Y4, Y4
	VCMPPS       LT, Y4, Y13, Y4
	STORE_BITS(Y4, obstacle8_stepCollides)

	ADDQ $body8__size, SI
	ADDQ $obstacle8__size, BX
	DECQ CX
	JNE  next
	VZEROUPPER
	RET
