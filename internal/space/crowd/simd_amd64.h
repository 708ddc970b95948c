// The kernels keep the address of simdConstants in R15, and that of a body8 in SI.

#define LT $1
#define LE $2

// DOT leaves ax*bx + ay*by in out, and uses spare.
#define DOT(ax, ay, bx, by, out, spare) \
	VMULPS bx, ax, out;   \
	VMULPS by, ay, spare; \
	VADDPS spare, out, out

// IS shifts a flag of each ref into the sign bit. The shifts follow the order of the flags in body.go.
#define IS(how, out) VMOVDQU body8_Ref(SI), out; VPSLLD how, out, out
#define WALKS $5
#define FIXED $4
#define SOLID $3
#define ARRIVED $2
#define HAS_TARGET $1

// MAY_TARGET is all ones where a body's target may be the actor in out.
#define MAY_TARGET(out, zero) \
	VPXOR    body8_Steering(SI), out, out;        \
	VPAND    constants_TargetBits(R15), out, out; \
	VPCMPEQD zero, out, out

// MAY_END_WALK sets the sign of Y4 where walkEndsAt may be true. It expects the sum of the radii in Y3 and 0 in
// Y13, and uses Y5 and Y6.
#define MAY_END_WALK(LOAD, destX, destY, target) \
	LOAD     destX, Y4;            \
	LOAD     destY, Y5;            \
	VSUBPS   body8_X(SI), Y4, Y4;  \
	VSUBPS   body8_Y(SI), Y5, Y5;  \
	DOT(Y4, Y5, Y4, Y5, Y4, Y5);   \
	VMULPS   Y3, Y3, Y5;           \
	VCMPPS   LT, Y5, Y4, Y4;       \
	LOAD     target, Y5;           \
	MAY_TARGET(Y5, Y13);           \
	IS(ARRIVED, Y6);               \
	VPAND    Y6, Y5, Y5;           \
	VPOR     Y5, Y4, Y4;           \
	IS(WALKS, Y6);                 \
	VPANDN   Y4, Y6, Y4;           \
	LOAD     target, Y5;           \
	VPCMPEQD body8_ID(SI), Y5, Y5; \
	VPOR     Y5, Y4, Y4

// UNPACK_STEP is packedVec.vec for the step of each body.
#define UNPACK_STEP(x, y) \
	VMOVDQU body8_Step(SI), y;              \
	VPAND   constants_UpperHalf(R15), y, x; \
	VPSLLD  $16, y, y
