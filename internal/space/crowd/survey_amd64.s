//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "eight_amd64.h"

// SEEN is vec.seenFrom, with the heading's x in Y14 and its y in Y15. It uses Y11 and Y12.
#define SEEN(x, y) \
	VMULPS Y15, y, Y11; \
	VMULPS Y15, x, Y12; \
	VMULPS Y14, x, x;   \
	VMULPS Y14, y, y;   \
	VADDPS Y11, x, x;   \
	VSUBPS Y12, y, y

#define NOTE(signs, field) VMOVMSKPS signs, AX; MOVB AX, field(BX)

// func surveyAVX2(e *eye, bodies []eight, out *hazards)
TEXT ·surveyAVX2(SB), NOSPLIT, $0-40
	MOVQ         e+0(FP), DI
	MOVQ         bodies_base+8(FP), SI
	MOVQ         bodies_len+16(FP), CX
	MOVQ         out+32(FP), BX
	LEAQ         ·numbers(SB), R15
	VPXOR        Y13, Y13, Y13
	VBROADCASTSS eye_heading+vec_x(DI), Y14
	VBROADCASTSS eye_heading+vec_y(DI), Y15

next:
	// Y0 and Y1 get the offset, Y2 its square, Y3 the sum of the radii, and the sign of Y7 whether it walks.
	VBROADCASTSS eye_at+vec_x(DI), Y2
	VBROADCASTSS eye_at+vec_y(DI), Y3
	VMOVUPS      eight_X(SI), Y0
	VMOVUPS      eight_Y(SI), Y1
	VSUBPS       Y2, Y0, Y0
	VSUBPS       Y3, Y1, Y1
	SEEN(Y0, Y1)
	VMOVUPS      Y0, hazards_atX(BX)
	VMOVUPS      Y1, hazards_atY(BX)
	DOT(Y0, Y1, Y0, Y1, Y2, Y3)
	VBROADCASTSS eye_radius(DI), Y3
	VADDPS       eight_Radius(SI), Y3, Y3
	MAY_END(VBROADCASTSS, eye_goal+vec_x(DI), eye_goal+vec_y(DI), eye_quarry(DI))
	NOTE(Y4, hazards_mayEnd)
	IS(WALKS, Y7)

	// Left out are the walker itself, and those who stand beyond its goal.
	VMULPS       constants_Half(R15), Y3, Y4
	VBROADCASTSS eye_left(DI), Y5
	VADDPS       Y5, Y4, Y4
	VCMPPS       LE, Y4, Y0, Y4
	VPOR         Y7, Y4, Y4
	VPBROADCASTD eye_ref(DI), Y5
	VPCMPEQD     eight_Ref(SI), Y5, Y5
	VPANDN       Y4, Y5, Y4
	NOTE(Y4, hazards_lanes)

	// Y4 and Y5 are its step, and Y8 and Y9 the course that is expected of it. For one who stands all are 0.
	WISH(Y4, Y5)
	SEEN(Y4, Y5)
	VMULPS       Y3, Y3, Y6
	VMULPS       constants_RankReach(R15), Y6, Y6
	VCMPPS       LT, Y6, Y2, Y6
	VANDPS       Y7, Y6, Y6
	NOTE(Y6, hazards_near)
	VBROADCASTSS eye_opposed(DI), Y6
	VCMPPS       LT, Y6, Y4, Y6
	VCMPPS       LT, Y0, Y13, Y8
	VANDPS       Y8, Y6, Y6
	NOTE(Y6, hazards_oncoming)
	VBROADCASTSS eye_followed(DI), Y6
	VCMPPS       LT, Y6, Y4, Y6
	NOTE(Y6, hazards_strangers)
	VANDPS       constants_Intent(R15), Y6, Y6
	VMOVUPS      eight_CourseX(SI), Y8
	VMOVUPS      eight_CourseY(SI), Y9
	SEEN(Y8, Y9)
	VSUBPS       Y8, Y4, Y4
	VSUBPS       Y9, Y5, Y5
	VMULPS       Y6, Y4, Y4
	VMULPS       Y6, Y5, Y5
	VADDPS       Y4, Y8, Y8
	VADDPS       Y5, Y9, Y9
	VMOVUPS      Y8, hazards_courseX(BX)
	VMOVUPS      Y9, hazards_courseY(BX)

	// Y4 is its weight.
	VMOVUPS      constants_One(R15), Y10
	VBROADCASTSS eye_minding(DI), Y4
	VBLENDVPS    Y7, Y10, Y4, Y4
	VBROADCASTSS eye_firm(DI), Y5
	VMULPS       Y5, Y5, Y6
	VMULPS       Y6, Y4, Y4
	VMULPS       Y3, Y5, Y5
	IS(SOLID, Y6)
	NOTE(Y6, hazards_solid)
	VBLENDVPS    Y6, Y10, Y4, Y4
	VBLENDVPS    Y6, Y3, Y5, Y3
	VMOVUPS      eight_Mass(SI), Y5
	VBROADCASTSS eye_mass(DI), Y6
	VADDPS       Y5, Y6, Y6
	VADDPS       Y5, Y5, Y5
	VDIVPS       Y6, Y5, Y5
	VMINPS       Y10, Y5, Y5
	IS(FIXED, Y6)
	VBLENDVPS    Y6, Y10, Y5, Y5
	VMULPS       Y5, Y4, Y4

	// Y2 becomes the clearing.
	VMULPS  constants_Comfort(R15), Y3, Y3
	VMULPS  Y3, Y3, Y3
	VADDPS  constants_LeastApart(R15), Y3, Y3
	VSUBPS  Y3, Y2, Y2
	VMULPS  constants_LeastClearing(R15), Y3, Y5
	VMAXPS  Y5, Y2, Y2
	VMOVUPS Y2, hazards_clearing(BX)
	VDIVPS  Y2, Y4, Y5
	VMOVUPS Y5, hazards_alarm(BX)
	VMULPS  constants_Fading(R15), Y2, Y5
	VADDPS  Y5, Y3, Y3
	VMULPS  constants_Heed(R15), Y4, Y4
	VDIVPS  Y3, Y4, Y4
	VMOVUPS Y4, hazards_heed(BX)

	// meets, for the step.
	VBROADCASTSS eye_pace(DI), Y4
	VSUBPS       Y8, Y4, Y8
	VSUBPS       Y9, Y13, Y9
	DOT(Y8, Y9, Y0, Y1, Y4, Y5)
	VMAXPS       Y13, Y4, Y4
	VMULPS       Y4, Y4, Y4
	DOT(Y8, Y9, Y8, Y9, Y5, Y6)
	VMULPS       Y2, Y5, Y5
	VSUBPS       Y5, Y4, Y4
	VCMPPS       LT, Y4, Y13, Y4
	NOTE(Y4, hazards_threats)

	ADDQ $eight__size, SI
	ADDQ $hazards__size, BX
	DECQ CX
	JNE  next
	VZEROUPPER
	RET
