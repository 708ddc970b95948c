// The kernels keep the address of numbers in R15, and that of an eight in SI.

#define LT $1
#define LE $2

// DOT leaves ax*bx + ay*by in out, and uses spare.
#define DOT(ax, ay, bx, by, out, spare) \
	VMULPS bx, ax, out;   \
	VMULPS by, ay, spare; \
	VADDPS spare, out, out

// IS moves a bit of each ref to its sign.
#define IS(how, out) VMOVDQU eight_Ref(SI), out; VPSLLD how, out, out
#define WALKS $5
#define FIXED $4
#define SOLID $3
#define ARRIVED $2
#define HUNTS $1

// BOUND_FOR is all ones where a body's quarry may be the actor in out.
#define BOUND_FOR(out, zero) \
	VPXOR    eight_Temper(SI), out, out;          \
	VPAND    constants_QuarryBits(R15), out, out; \
	VPCMPEQD zero, out, out

// MAY_END sets the sign of Y4 where endsAt may be true. It expects the sum of the radii in Y3 and 0 in
// Y13, and uses Y5 and Y6.
#define MAY_END(LOAD, goalX, goalY, quarry) \
	LOAD     goalX, Y4;            \
	LOAD     goalY, Y5;            \
	VSUBPS   eight_X(SI), Y4, Y4;  \
	VSUBPS   eight_Y(SI), Y5, Y5;  \
	DOT(Y4, Y5, Y4, Y5, Y4, Y5);   \
	VMULPS   Y3, Y3, Y5;           \
	VCMPPS   LT, Y5, Y4, Y4;       \
	LOAD     quarry, Y5;           \
	BOUND_FOR(Y5, Y13);            \
	IS(ARRIVED, Y6);               \
	VPAND    Y6, Y5, Y5;           \
	VPOR     Y5, Y4, Y4;           \
	IS(WALKS, Y6);                 \
	VPANDN   Y4, Y6, Y4;           \
	LOAD     quarry, Y5;           \
	VPCMPEQD eight_ID(SI), Y5, Y5; \
	VPOR     Y5, Y4, Y4

// WISH unpacks the steps.
#define WISH(x, y) \
	VMOVDQU eight_Wish(SI), y;              \
	VPAND   constants_UpperHalf(R15), y, x; \
	VPSLLD  $16, y, y
