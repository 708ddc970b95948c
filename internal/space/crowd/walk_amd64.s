//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "simd_amd64.h"

// DI points to the walker8, which starts with the body8 of its walkers. SI points to one neighbour of each
// walker, and BX to the limit8 for those neighbours. Y13 is 0. Comments name the Go code that a block repeats.

// ADD_FIXED is fixedSum.add, in the lanes of a mask.
#define ADD_FIXED(v, mask, sum) \
	VMULPS     constants_ToFixed(R15), v, v; \
	VCVTTPS2DQ v, v;                         \
	VPAND      mask, v, v;                   \
	VPADDD     sum(DI), v, v;                \
	VMOVDQU    v, sum(DI)

// PUSH is pushSum.add.
#define PUSH(x, y, share, mask, to) \
	VMULPS share, x, x;                \
	VMULPS share, y, y;                \
	ADD_FIXED(x, mask, to+pushSum8_X); \
	ADD_FIXED(y, mask, to+pushSum8_Y); \
	ADD_FIXED(share, mask, to+pushSum8_Shares)

#define VALUE(sum, out) VCVTDQ2PS sum(DI), out; VMULPS constants_FromFixed(R15), out, out

// TOTAL is pushSum.total. It uses Y4 and Y5.
#define TOTAL(of, most, x, y) \
	VALUE(of+pushSum8_X, x);       \
	VALUE(of+pushSum8_Y, y);       \
	VALUE(of+pushSum8_Shares, Y4); \
	VMOVUPS most(R15), Y5;         \
	VMAXPS  Y5, Y4, Y4;            \
	VDIVPS  Y4, Y5, Y4;            \
	VMULPS  Y4, x, x;              \
	VMULPS  Y4, y, y

#define CLEAR(of) \
	VMOVDQU Y13, of+pushSum8_X(DI); \
	VMOVDQU Y13, of+pushSum8_Y(DI); \
	VMOVDQU Y13, of+pushSum8_Shares(DI)

#define IMPATIENCE(of, out) \
	VMOVDQU body8_Steering(of), out; \
	VPSRLD  $16, out, out;           \
	VPAND   constants_ImpatienceBits(R15), out, out

#define FIRST_LIMIT LEAQ walker8_Limits(DI), BX; MOVQ R8, CX
#define NEXT_LIMIT(again) ADDQ $limit8__size, BX; DECQ CX; JNE again

// func walkAVX2(group *walker8, neighbours int)
TEXT ·walkAVX2(SB), NOSPLIT, $0-16
	MOVQ    group+0(FP), DI
	MOVQ    neighbours+8(FP), R8
	LEAQ    ·simdConstants(SB), R15
	VPXOR   Y13, Y13, Y13
	VPXOR   Y14, Y14, Y14 // counts the contacts
	VPXOR   Y15, Y15, Y15 // has its sign set in the lanes that fall back
	CLEAR(walker8_Collisions)
	CLEAR(walker8_Separations)
	VMOVUPS constants_One(R15), Y0
	VDIVPS  walker8_speed(DI), Y0, Y0
	VMULPS  walker8_stepX(DI), Y0, Y1
	VMULPS  walker8_stepY(DI), Y0, Y2
	VMOVUPS Y1, walker8_HeadingX(DI)
	VMOVUPS Y2, walker8_HeadingY(DI)
	IMPATIENCE(DI, Y0)
	VMOVDQU Y0, walker8_Impatience(DI)
	MOVQ    DI, SI
	FIRST_LIMIT

contact:
	// findContacts. Y0 and Y1 get the normal, Y2 the distance, Y3 the sum of the radii, and Y7 whether it is a contact.
	ADDQ     $body8__size, SI
	VMOVUPS  body8_X(SI), Y0
	VMOVUPS  body8_Y(SI), Y1
	VSUBPS   body8_X(DI), Y0, Y0
	VSUBPS   body8_Y(DI), Y1, Y1
	DOT(Y0, Y1, Y0, Y1, Y2, Y3)
	VSQRTPS  Y2, Y2
	VMOVUPS  body8_Radius(SI), Y3
	VADDPS   body8_Radius(DI), Y3, Y3
	VSUBPS   Y3, Y2, Y7
	VCMPPS   LE, walker8_contactGap(DI), Y7, Y7
	VMOVDQU  body8_Ref(SI), Y4
	VPCMPEQD body8_Ref(DI), Y4, Y4
	VPANDN   Y7, Y4, Y7
	VPSUBD   Y7, Y14, Y14
	VMOVUPS  constants_One(R15), Y4
	VDIVPS   Y2, Y4, Y4
	VANDPS   Y7, Y4, Y4
	VMULPS   Y4, Y0, Y0
	VMULPS   Y4, Y1, Y1
	VMOVUPS  Y0, limit8_X(BX)
	VMOVUPS  Y1, limit8_Y(BX)

	// A lane falls back if the walk of either may end at the other, or if the two are coincident.
	MAY_END_WALK(VMOVUPS, walker8_destX(DI), walker8_destY(DI), walker8_target(DI))
	VMOVDQU body8_ID(DI), Y5
	MAY_TARGET(Y5, Y13)
	IS(HAS_TARGET, Y6)
	VPAND   Y6, Y5, Y5
	VCMPPS  LE, constants_Coincident(R15), Y2, Y6
	VPOR    Y5, Y4, Y4
	VPOR    Y6, Y4, Y4
	VPAND   Y7, Y4, Y4
	VPOR    Y4, Y15, Y15

	// squeezeScale. Y3 becomes minDist, and Y2 the gap.
	IMPATIENCE(SI, Y4)
	VPMAXSD   walker8_Impatience(DI), Y4, Y4
	VMOVDQU   constants_MaxImpatience(R15), Y5
	VPSUBUSW  Y4, Y5, Y4
	VPMINSD   constants_SqueezeSpan(R15), Y4, Y4
	VCVTDQ2PS Y4, Y4
	VMULPS    constants_SqueezeSlope(R15), Y4, Y4
	VMULPS    Y3, Y4, Y4
	IS(SOLID, Y6)
	VBLENDVPS Y6, Y3, Y4, Y3
	VSUBPS    Y3, Y2, Y2

	// limitToward. Y4 is the room that the two divide, and the sign of Y3 is set in a pile.
	VMULPS    constants_Slop(R15), Y3, Y4
	VADDPS    Y4, Y2, Y4
	VBLENDVPS Y6, Y2, Y4, Y4
	VMAXPS    Y13, Y4, Y4
	VMULPS    constants_MinusPileOverlap(R15), Y3, Y3
	VCMPPS    LT, Y3, Y2, Y3
	VPANDN    Y3, Y6, Y3
	DOT(Y0, Y1, body8_VelocityX(DI), body8_VelocityY(DI), Y5, Y8)
	DOT(Y0, Y1, body8_VelocityX(SI), body8_VelocityY(SI), Y6, Y8)
	VXORPS    constants_Sign(R15), Y6, Y6
	VMAXPS    Y13, Y5, Y5
	VMAXPS    Y13, Y6, Y6
	VMINPS    Y6, Y5, Y8
	VMULPS    constants_MinGapShare(R15), Y4, Y9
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
	VBLENDVPS Y3, constants_MaxLength(R15), Y9, Y9
	VANDPS    Y7, Y9, Y9
	VMOVUPS   Y9, limit8_Limit(BX)

	// The collision push of pushedVelocity. Y3 is the walker's share, and Y12 whether the other walks.
	VMOVUPS   body8_Mass(SI), Y3
	VADDPS    body8_Mass(DI), Y3, Y4
	VDIVPS    Y4, Y3, Y3
	IS(WALKS, Y12)
	VPSRAD    $31, Y12, Y12
	VMULPS    constants_ClosingShare(R15), Y2, Y4
	VMULPS    constants_PartingShare(R15), Y2, Y5
	VMAXPS    Y5, Y4, Y4
	VMOVUPS   body8_VelocityX(DI), Y5
	VMOVUPS   body8_VelocityY(DI), Y6
	VSUBPS    body8_VelocityX(SI), Y5, Y5
	VSUBPS    body8_VelocityY(SI), Y6, Y6
	DOT(Y5, Y6, Y0, Y1, Y5, Y6)
	VSUBPS    Y4, Y5, Y5
	VCMPPS    LT, Y5, Y13, Y6
	VANDPS    Y7, Y6, Y6
	VCMPPS    LT, constants_MaxGroupPush(R15), Y5, Y4
	VPANDN    Y7, Y4, Y4
	VPOR      Y4, Y15, Y15
	VXORPS    constants_Sign(R15), Y5, Y5
	VMULPS    Y5, Y0, Y8
	VMULPS    Y5, Y1, Y9
	VMOVUPS   constants_One(R15), Y11
	VBLENDVPS Y12, Y3, Y11, Y10
	PUSH(Y8, Y9, Y10, Y6, walker8_Collisions)

	// separate. Y2 becomes the strength, Y5 is how far ahead the other is, and Y10 how fast to sidestep to its right.
	VMOVUPS body8_Radius(SI), Y4
	VMINPS  body8_Radius(DI), Y4, Y4
	VMULPS  constants_SeparationGap(R15), Y4, Y4
	VMAXPS  Y13, Y2, Y2
	VDIVPS  Y4, Y2, Y2
	VSUBPS  Y2, Y11, Y2
	VCMPPS  LT, Y2, Y13, Y4
	VANDPS  Y12, Y7, Y7
	VANDPS  Y4, Y7, Y7
	DOT(Y0, Y1, walker8_HeadingX(DI), walker8_HeadingY(DI), Y5, Y6)
	UNPACK_STEP(Y10, Y6)
	DOT(Y10, Y6, walker8_HeadingX(DI), walker8_HeadingY(DI), Y10, Y6)
	VXORPS  constants_Sign(R15), Y10, Y10
	VDIVPS  walker8_speed(DI), Y10, Y10
	VMINPS  Y5, Y10, Y4
	VCMPPS  LT, Y4, Y13, Y4
	VMINPS  Y11, Y10, Y10
	VMULPS  constants_SidestepSpeed(R15), Y5, Y6
	VMULPS  Y6, Y10, Y10
	VANDPS  Y4, Y10, Y10
	VMULPS  walker8_HeadingY(DI), Y0, Y4
	VMULPS  walker8_HeadingX(DI), Y1, Y6
	VSUBPS  Y6, Y4, Y4
	VCMPPS  LT, constants_MinusSidestepBias(R15), Y4, Y4
	VANDPS  constants_Sign(R15), Y4, Y4
	VXORPS  Y4, Y10, Y10
	VMULPS  constants_Half(R15), Y5, Y5
	VADDPS  Y11, Y5, Y5
	VMULPS  constants_MinusSeparationSpeed(R15), Y5, Y5
	VMULPS  Y5, Y0, Y8
	VMULPS  Y5, Y1, Y9
	VMULPS  Y10, Y1, Y4
	VMULPS  Y10, Y0, Y5
	VSUBPS  Y4, Y8, Y8
	VADDPS  Y5, Y9, Y9
	VMULPS  Y2, Y8, Y8
	VMULPS  Y2, Y9, Y9
	PUSH(Y8, Y9, Y3, Y7, walker8_Separations)
	NEXT_LIMIT(contact)
	VMOVDQU Y14, walker8_contacts(DI)

	// The end of pushedVelocity. From here on the move is in Y0 and Y1.
	TOTAL(walker8_Separations, constants_MaxSeparationShares, Y0, Y1)
	TOTAL(walker8_Collisions, constants_MaxCollisionShares, Y2, Y3)
	VMULPS    walker8_separationScale(DI), Y0, Y0
	VMULPS    walker8_separationScale(DI), Y1, Y1
	VADDPS    body8_VelocityX(DI), Y0, Y0
	VADDPS    body8_VelocityY(DI), Y1, Y1
	VADDPS    Y2, Y0, Y0
	VADDPS    Y3, Y1, Y1
	DOT(Y0, Y1, Y0, Y1, Y2, Y3)
	VMOVUPS   walker8_maxPushedSpeed(DI), Y3
	VMULPS    Y3, Y3, Y4
	VCMPPS    LT, Y2, Y4, Y4
	VSQRTPS   Y2, Y2
	VDIVPS    Y2, Y3, Y2
	VBLENDVPS Y4, Y2, Y11, Y2
	VMULPS    Y2, Y0, Y0
	VMULPS    Y2, Y1, Y1

	// As in walk, a walker stops before it turns back.
	DOT(Y0, Y1, walker8_lastX(DI), walker8_lastY(DI), Y2, Y3)
	VCMPPS  LT, Y13, Y2, Y2
	VANDNPS Y0, Y2, Y0
	VANDNPS Y1, Y2, Y1

	// clampToLimits. Y2 to Y4 get the limit that is passed most, and Y5 by how much. On a tie the lane falls back.
	VXORPS Y5, Y5, Y5
	FIRST_LIMIT

worst:
	DOT(Y0, Y1, limit8_X(BX), limit8_Y(BX), Y6, Y7)
	VSUBPS    limit8_Limit(BX), Y6, Y6
	VCMPPS    $0, Y5, Y6, Y7
	VCMPPS    LT, Y6, Y13, Y8
	VANDPS    Y8, Y7, Y7
	VORPS     Y7, Y15, Y15
	VCMPPS    LT, Y6, Y5, Y7
	VMAXPS    Y5, Y6, Y5
	VBLENDVPS Y7, limit8_X(BX), Y2, Y2
	VBLENDVPS Y7, limit8_Y(BX), Y3, Y3
	VBLENDVPS Y7, limit8_Limit(BX), Y4, Y4
	NEXT_LIMIT(worst)
	VCMPPS    LT, Y5, Y13, Y14
	VTESTPS   Y14, Y14
	JEQ       done

	// Y5 and Y6 are the base, Y3 and Y2 the tangent, and Y4 the slide.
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
	DOT(Y3, Y2, limit8_X(BX), limit8_Y(BX), Y7, Y8)
	DOT(Y5, Y6, limit8_X(BX), limit8_Y(BX), Y8, Y9)
	VMOVUPS   limit8_Limit(BX), Y9
	VSUBPS    Y8, Y9, Y8
	VMAXPS    Y13, Y8, Y8
	VDIVPS    Y7, Y8, Y8
	VMINPS    Y8, Y4, Y8
	VCMPPS    LE, constants_LimitTolerance(R15), Y7, Y7
	VBLENDVPS Y7, Y4, Y8, Y4
	NEXT_LIMIT(slide)
	VMULPS    Y4, Y3, Y3
	VMULPS    Y4, Y2, Y2
	VADDPS    Y3, Y5, Y5
	VADDPS    Y2, Y6, Y6

	// shareWithinLimits. Y2 is the tolerance, and Y11 the share.
	VMOVUPS constants_Sign(R15), Y3
	VANDNPS Y5, Y3, Y2
	VANDNPS Y6, Y3, Y3
	VADDPS  Y3, Y2, Y2
	VMULPS  constants_LimitTolerance(R15), Y2, Y2
	FIRST_LIMIT

share:
	DOT(Y5, Y6, limit8_X(BX), limit8_Y(BX), Y7, Y8)
	VMOVUPS   limit8_Limit(BX), Y8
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
	VMOVUPS   Y0, walker8_moveX(DI)
	VMOVUPS   Y1, walker8_moveY(DI)
	VMOVMSKPS Y15, AX
	ORL       AX, walker8_fallback(DI)
	VMOVUPS   walker8_stepX(DI), Y2
	VMOVUPS   walker8_stepY(DI), Y3
	VSUBPS    Y2, Y0, Y0
	VSUBPS    Y3, Y1, Y1
	DOT(Y0, Y1, Y0, Y1, Y0, Y1)
	DOT(Y2, Y3, Y2, Y3, Y2, Y3)
	VMULPS    constants_MinDeflectionSq(R15), Y2, Y2
	VCMPPS    LT, Y0, Y2, Y0
	VMOVMSKPS Y0, AX
	MOVL      AX, walker8_deflected(DI)
	VZEROUPPER
	RET
