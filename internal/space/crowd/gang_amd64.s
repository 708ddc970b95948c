//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "eight_amd64.h"

// The gang is at DI, and starts with its walkers. A layer's limit is at BX. Y13 is 0.

// TOTAL adds v to a sum, in the lanes of a mask.
#define TOTAL(v, mask, sum) \
	VMULPS     constants_Scale(R15), v, v; \
	VCVTTPS2DQ v, v;                       \
	VPAND      mask, v, v;                 \
	VPADDD     sum(DI), v, v;              \
	VMOVDQU    v, sum(DI)

// PUSH is pushes.add.
#define PUSH(x, y, share, mask, to) \
	VMULPS share, x, x;          \
	VMULPS share, y, y;          \
	TOTAL(x, mask, to+sums_X);   \
	TOTAL(y, mask, to+sums_Y);   \
	TOTAL(share, mask, to+sums_Shares)

#define VALUE(sum, out) VCVTDQ2PS sum(DI), out; VMULPS constants_Unscale(R15), out, out

// SUM is pushes.sum. It uses Y4 and Y5.
#define SUM(of, most, x, y) \
	VALUE(of+sums_X, x);       \
	VALUE(of+sums_Y, y);       \
	VALUE(of+sums_Shares, Y4); \
	VMOVUPS most(R15), Y5;     \
	VMAXPS  Y5, Y4, Y4;        \
	VDIVPS  Y4, Y5, Y4;        \
	VMULPS  Y4, x, x;          \
	VMULPS  Y4, y, y

#define CLEAR(of) \
	VMOVDQU Y13, of+sums_X(DI); \
	VMOVDQU Y13, of+sums_Y(DI); \
	VMOVDQU Y13, of+sums_Shares(DI)

#define IMPATIENCE(of, out) \
	VMOVDQU eight_Temper(of), out; \
	VPSRLD  $16, out, out;         \
	VPAND   constants_Impatience(R15), out, out

#define FIRST_LIMIT LEAQ gang_Limits(DI), BX; MOVQ R8, CX
#define NEXT_LIMIT(again) ADDQ $limit__size, BX; DECQ CX; JNE again

// func gangAVX2(of *gang, layers int)
TEXT ·gangAVX2(SB), NOSPLIT, $0-16
	MOVQ    of+0(FP), DI
	MOVQ    layers+8(FP), R8
	LEAQ    ·numbers(SB), R15
	VPXOR   Y13, Y13, Y13
	VPXOR   Y14, Y14, Y14 // counts the contacts
	VPXOR   Y15, Y15, Y15 // has its sign set in the unusual lanes
	CLEAR(gang_Shoves)
	CLEAR(gang_Nudges)
	VMOVUPS constants_One(R15), Y0
	VDIVPS  gang_pace(DI), Y0, Y0
	VMULPS  gang_stepX(DI), Y0, Y1
	VMULPS  gang_stepY(DI), Y0, Y2
	VMOVUPS Y1, gang_HeadingX(DI)
	VMOVUPS Y2, gang_HeadingY(DI)
	IMPATIENCE(DI, Y0)
	VMOVDQU Y0, gang_Impatience(DI)
	MOVQ    DI, SI
	FIRST_LIMIT

touch:
	// Y0 and Y1 get the direction, Y2 the distance, Y3 the sum of the radii, and Y7 whether it is a contact.
	ADDQ     $eight__size, SI
	VMOVUPS  eight_X(SI), Y0
	VMOVUPS  eight_Y(SI), Y1
	VSUBPS   eight_X(DI), Y0, Y0
	VSUBPS   eight_Y(DI), Y1, Y1
	DOT(Y0, Y1, Y0, Y1, Y2, Y3)
	VSQRTPS  Y2, Y2
	VMOVUPS  eight_Radius(SI), Y3
	VADDPS   eight_Radius(DI), Y3, Y3
	VSUBPS   Y3, Y2, Y7
	VCMPPS   LE, gang_within(DI), Y7, Y7
	VMOVDQU  eight_Ref(SI), Y4
	VPCMPEQD eight_Ref(DI), Y4, Y4
	VPANDN   Y7, Y4, Y7
	VPSUBD   Y7, Y14, Y14
	VMOVUPS  constants_One(R15), Y4
	VDIVPS   Y2, Y4, Y4
	VANDPS   Y7, Y4, Y4
	VMULPS   Y4, Y0, Y0
	VMULPS   Y4, Y1, Y1
	VMOVUPS  Y0, limit_X(BX)
	VMOVUPS  Y1, limit_Y(BX)

	// It is unusual for the move of either to end at the other, and for both to be on one spot.
	MAY_END(VMOVUPS, gang_goalX(DI), gang_goalY(DI), gang_quarry(DI))
	VMOVDQU eight_ID(DI), Y5
	BOUND_FOR(Y5, Y13)
	IS(HUNTS, Y6)
	VPAND   Y6, Y5, Y5
	VCMPPS  LE, constants_Coincident(R15), Y2, Y6
	VPOR    Y5, Y4, Y4
	VPOR    Y6, Y4, Y4
	VPAND   Y7, Y4, Y4
	VPOR    Y4, Y15, Y15

	// firmness. Y3 becomes the distance that they keep, and Y2 the gap.
	IMPATIENCE(SI, Y4)
	VPMAXSD   gang_Impatience(DI), Y4, Y4
	VMOVDQU   constants_Ghostly(R15), Y5
	VPSUBUSW  Y4, Y5, Y4
	VPMINSD   constants_SqueezeSpan(R15), Y4, Y4
	VCVTDQ2PS Y4, Y4
	VMULPS    constants_Squeezing(R15), Y4, Y4
	VMULPS    Y3, Y4, Y4
	IS(SOLID, Y6)
	VBLENDVPS Y6, Y3, Y4, Y3
	VSUBPS    Y3, Y2, Y2

	// roomToward. Y4 is the room of both, and the sign of Y3 is set in a heap.
	VMULPS    constants_Give(R15), Y3, Y4
	VADDPS    Y4, Y2, Y4
	VBLENDVPS Y6, Y2, Y4, Y4
	VMAXPS    Y13, Y4, Y4
	VMULPS    constants_Heaped(R15), Y3, Y3
	VCMPPS    LT, Y3, Y2, Y3
	VPANDN    Y3, Y6, Y3
	DOT(Y0, Y1, eight_CourseX(DI), eight_CourseY(DI), Y5, Y8)
	DOT(Y0, Y1, eight_CourseX(SI), eight_CourseY(SI), Y6, Y8)
	VXORPS    constants_Sign(R15), Y6, Y6
	VMAXPS    Y13, Y5, Y5
	VMAXPS    Y13, Y6, Y6
	VMINPS    Y6, Y5, Y8
	VMULPS    constants_LeastShare(R15), Y4, Y9
	VMAXPS    Y9, Y8, Y8
	VMULPS    constants_Half(R15), Y4, Y9
	VMINPS    Y9, Y8, Y8
	VCMPPS    LT, Y6, Y5, Y10
	VBLENDVPS Y10, Y8, Y9, Y9
	VSUBPS    Y8, Y4, Y8
	VCMPPS    LT, Y5, Y6, Y10
	VBLENDVPS Y10, Y8, Y9, Y9
	IS(FIXED, Y10)
	VBLENDVPS Y10, Y4, Y9, Y9
	VBLENDVPS Y3, constants_Longest(R15), Y9, Y9
	VANDPS    Y7, Y9, Y9
	VMOVUPS   Y9, limit_Room(BX)

	// The shove. Y3 is the walker's share, and Y12 whether the other walks.
	VMOVUPS   eight_Mass(SI), Y3
	VADDPS    eight_Mass(DI), Y3, Y4
	VDIVPS    Y4, Y3, Y3
	IS(WALKS, Y12)
	VPSRAD    $31, Y12, Y12
	VMULPS    constants_ClosingShare(R15), Y2, Y4
	VMULPS    constants_PartingShare(R15), Y2, Y5
	VMAXPS    Y5, Y4, Y4
	VMOVUPS   eight_CourseX(DI), Y5
	VMOVUPS   eight_CourseY(DI), Y6
	VSUBPS    eight_CourseX(SI), Y5, Y5
	VSUBPS    eight_CourseY(SI), Y6, Y6
	DOT(Y5, Y6, Y0, Y1, Y5, Y6)
	VSUBPS    Y4, Y5, Y5
	VCMPPS    LT, Y5, Y13, Y6
	VANDPS    Y7, Y6, Y6
	VCMPPS    LT, constants_GreatestShove(R15), Y5, Y4
	VPANDN    Y7, Y4, Y4
	VPOR      Y4, Y15, Y15
	VXORPS    constants_Sign(R15), Y5, Y5
	VMULPS    Y5, Y0, Y8
	VMULPS    Y5, Y1, Y9
	VMOVUPS   constants_One(R15), Y11
	VBLENDVPS Y12, Y3, Y11, Y10
	PUSH(Y8, Y9, Y10, Y6, gang_Shoves)

	// nudge. Y2 becomes the depth, Y5 is how far ahead the other is, and Y10 how fast to sidle to its right.
	VMOVUPS eight_Radius(SI), Y4
	VMINPS  eight_Radius(DI), Y4, Y4
	VMULPS  constants_Cushion(R15), Y4, Y4
	VMAXPS  Y13, Y2, Y2
	VDIVPS  Y4, Y2, Y2
	VSUBPS  Y2, Y11, Y2
	VCMPPS  LT, Y2, Y13, Y4
	VANDPS  Y12, Y7, Y7
	VANDPS  Y4, Y7, Y7
	DOT(Y0, Y1, gang_HeadingX(DI), gang_HeadingY(DI), Y5, Y6)
	WISH(Y10, Y6)
	DOT(Y10, Y6, gang_HeadingX(DI), gang_HeadingY(DI), Y10, Y6)
	VXORPS  constants_Sign(R15), Y10, Y10
	VDIVPS  gang_pace(DI), Y10, Y10
	VMINPS  Y5, Y10, Y4
	VCMPPS  LT, Y4, Y13, Y4
	VMINPS  Y11, Y10, Y10
	VMULPS  constants_Sidling(R15), Y5, Y6
	VMULPS  Y6, Y10, Y10
	VANDPS  Y4, Y10, Y10
	VMULPS  gang_HeadingY(DI), Y0, Y4
	VMULPS  gang_HeadingX(DI), Y1, Y6
	VSUBPS  Y6, Y4, Y4
	VCMPPS  LT, constants_SidleBias(R15), Y4, Y4
	VANDPS  constants_Sign(R15), Y4, Y4
	VXORPS  Y4, Y10, Y10
	VMULPS  constants_Half(R15), Y5, Y5
	VADDPS  Y11, Y5, Y5
	VMULPS  constants_Repulsion(R15), Y5, Y5
	VMULPS  Y5, Y0, Y8
	VMULPS  Y5, Y1, Y9
	VMULPS  Y10, Y1, Y4
	VMULPS  Y10, Y0, Y5
	VSUBPS  Y4, Y8, Y8
	VADDPS  Y5, Y9, Y9
	VMULPS  Y2, Y8, Y8
	VMULPS  Y2, Y9, Y9
	PUSH(Y8, Y9, Y3, Y7, gang_Nudges)
	NEXT_LIMIT(touch)
	VMOVDQU Y14, gang_contacts(DI)

	// The end of giveWay. From here on the move is in Y0 and Y1.
	SUM(gang_Nudges, constants_MostNudges, Y0, Y1)
	SUM(gang_Shoves, constants_MostShoves, Y2, Y3)
	VMULPS    gang_drift(DI), Y0, Y0
	VMULPS    gang_drift(DI), Y1, Y1
	VADDPS    eight_CourseX(DI), Y0, Y0
	VADDPS    eight_CourseY(DI), Y1, Y1
	VADDPS    Y2, Y0, Y0
	VADDPS    Y3, Y1, Y1
	DOT(Y0, Y1, Y0, Y1, Y2, Y3)
	VMOVUPS   gang_fastest(DI), Y3
	VMULPS    Y3, Y3, Y4
	VCMPPS    LT, Y2, Y4, Y4
	VSQRTPS   Y2, Y2
	VDIVPS    Y2, Y3, Y2
	VBLENDVPS Y4, Y2, Y11, Y2
	VMULPS    Y2, Y0, Y0
	VMULPS    Y2, Y1, Y1

	// It stops before it turns back.
	DOT(Y0, Y1, gang_lastX(DI), gang_lastY(DI), Y2, Y3)
	VCMPPS  LT, Y13, Y2, Y2
	VANDNPS Y0, Y2, Y0
	VANDNPS Y1, Y2, Y1

	// confine. Y2 to Y4 get the limit that is overstepped most, and Y5 by how much. A tie is unusual.
	VXORPS Y5, Y5, Y5
	FIRST_LIMIT

worst:
	DOT(Y0, Y1, limit_X(BX), limit_Y(BX), Y6, Y7)
	VSUBPS    limit_Room(BX), Y6, Y6
	VCMPPS    $0, Y5, Y6, Y7
	VCMPPS    LT, Y6, Y13, Y8
	VANDPS    Y8, Y7, Y7
	VORPS     Y7, Y15, Y15
	VCMPPS    LT, Y6, Y5, Y7
	VMAXPS    Y5, Y6, Y5
	VBLENDVPS Y7, limit_X(BX), Y2, Y2
	VBLENDVPS Y7, limit_Y(BX), Y3, Y3
	VBLENDVPS Y7, limit_Room(BX), Y4, Y4
	NEXT_LIMIT(worst)
	VCMPPS    LT, Y5, Y13, Y14
	VTESTPS   Y14, Y14
	JEQ       done

	// Y5 and Y6 are the base, Y3 and Y2 the way along the limit, and Y4 the slide.
	VMULPS Y4, Y2, Y5
	VMULPS Y4, Y3, Y6
	VXORPS constants_Sign(R15), Y3, Y3
	DOT(Y0, Y1, Y3, Y2, Y4, Y7)
	VCMPPS LT, Y13, Y4, Y7
	VANDPS constants_Sign(R15), Y7, Y7
	VXORPS Y7, Y2, Y2
	VXORPS Y7, Y3, Y3
	VXORPS Y7, Y4, Y4
	FIRST_LIMIT

slide:
	DOT(Y3, Y2, limit_X(BX), limit_Y(BX), Y7, Y8)
	DOT(Y5, Y6, limit_X(BX), limit_Y(BX), Y8, Y9)
	VMOVUPS   limit_Room(BX), Y9
	VSUBPS    Y8, Y9, Y8
	VMAXPS    Y13, Y8, Y8
	VDIVPS    Y7, Y8, Y8
	VMINPS    Y8, Y4, Y8
	VCMPPS    LE, constants_Rounding(R15), Y7, Y7
	VBLENDVPS Y7, Y4, Y8, Y4
	NEXT_LIMIT(slide)
	VMULPS    Y4, Y3, Y3
	VMULPS    Y4, Y2, Y2
	VADDPS    Y3, Y5, Y5
	VADDPS    Y2, Y6, Y6

	// allowed. Y2 is the slack, and Y11 the share.
	VMOVUPS constants_Sign(R15), Y3
	VANDNPS Y5, Y3, Y2
	VANDNPS Y6, Y3, Y3
	VADDPS  Y3, Y2, Y2
	VMULPS  constants_Rounding(R15), Y2, Y2
	FIRST_LIMIT

share:
	DOT(Y5, Y6, limit_X(BX), limit_Y(BX), Y7, Y8)
	VMOVUPS   limit_Room(BX), Y8
	VADDPS    Y2, Y8, Y9
	VCMPPS    LT, Y7, Y9, Y9
	VDIVPS    Y7, Y8, Y8
	VMINPS    Y8, Y11, Y8
	VBLENDVPS Y9, Y8, Y11, Y11
	NEXT_LIMIT(share)
	VMULPS    Y11, Y5, Y5
	VMULPS    Y11, Y6, Y6
	VBLENDVPS Y14, Y5, Y0, Y0
	VBLENDVPS Y14, Y6, Y1, Y1

done:
	VMOVUPS   Y0, gang_moveX(DI)
	VMOVUPS   Y1, gang_moveY(DI)
	VMOVMSKPS Y15, AX
	ORL       AX, gang_unusual(DI)
	VMOVUPS   gang_stepX(DI), Y2
	VMOVUPS   gang_stepY(DI), Y3
	VSUBPS    Y2, Y0, Y0
	VSUBPS    Y3, Y1, Y1
	DOT(Y0, Y1, Y0, Y1, Y0, Y1)
	DOT(Y2, Y3, Y2, Y3, Y2, Y3)
	VMULPS    constants_Noticeable(R15), Y2, Y2
	VCMPPS    LT, Y0, Y2, Y0
	VMOVMSKPS Y0, AX
	MOVL      AX, gang_jostled(DI)
	VZEROUPPER
	RET
