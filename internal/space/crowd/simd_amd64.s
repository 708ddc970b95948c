//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// PAIR loads the bodies in lanes n and n+4: their first four words into front, and their last four into back.
// It puts their positions in lane n of X8 to X11.
#define PAIR(n, frontX, front, backX, back) \
	MOVL        (4*n)(SI), AX;                 \
	MOVL        (4*n+16)(SI), DX;              \
	VPINSRD     $n, (R8)(AX*4), X8, X8;        \
	VPINSRD     $n, (R8)(DX*4), X9, X9;        \
	VPINSRD     $n, (R9)(AX*4), X10, X10;      \
	VPINSRD     $n, (R9)(DX*4), X11, X11;      \
	IMUL3Q      $body__size, AX, AX;           \
	IMUL3Q      $body__size, DX, DX;           \
	VMOVUPS     (R10)(AX*1), frontX;           \
	VINSERTF128 $1, (R10)(DX*1), front, front; \
	VMOVUPS     body_radius(R10)(AX*1), backX; \
	VINSERTF128 $1, body_radius(R10)(DX*1), back, back

// TRANSPOSE turns four bodies in each half into four fields. It uses Y8 and Y9.
#define TRANSPOSE(a, b, c, d) \
	VUNPCKLPS b, a, Y8;  \
	VUNPCKHPS b, a, b;   \
	VUNPCKLPS d, c, Y9;  \
	VUNPCKHPS d, c, d;   \
	VUNPCKLPD d, b, c;   \
	VUNPCKHPD d, b, d;   \
	VUNPCKLPD Y9, Y8, a; \
	VUNPCKHPD Y9, Y8, b

// func gatherAVX2(ix *index, slots []words8, out *body8)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-40
	MOVQ ix+0(FP), AX
	MOVQ index_xs(AX), R8
	MOVQ index_ys(AX), R9
	MOVQ index_bodies(AX), R10
	MOVQ index_masses(AX), R11
	MOVQ slots_base+8(FP), SI
	MOVQ slots_len+16(FP), CX
	MOVQ out+32(FP), DI
	LEAQ ·simdConstants(SB), R15
	JMP  test

next:
	VPXOR       X8, X8, X8
	VPXOR       X9, X9, X9
	VPXOR       X10, X10, X10
	VPXOR       X11, X11, X11
	PAIR(0, X0, Y0, X4, Y4)
	PAIR(1, X1, Y1, X5, Y5)
	PAIR(2, X2, Y2, X6, Y6)
	PAIR(3, X3, Y3, X7, Y7)
	VINSERTF128 $1, X9, Y8, Y8
	VINSERTF128 $1, X11, Y10, Y10
	VMOVUPS     Y8, body8_X(DI)
	VMOVUPS     Y10, body8_Y(DI)
	TRANSPOSE(Y0, Y1, Y2, Y3)
	TRANSPOSE(Y4, Y5, Y6, Y7)
	VMOVUPS     Y0, body8_VelocityX(DI)
	VMOVUPS     Y1, body8_VelocityY(DI)
	VMOVUPS     Y2, body8_Step(DI)
	VMOVUPS     Y4, body8_Radius(DI)
	VMOVUPS     Y5, body8_ID(DI)
	VMOVUPS     Y6, body8_Ref(DI)
	VMOVUPS     Y7, body8_Steering(DI)

	// This is Crowd.mass. The sign of a ref is hasMass. Adding the priority to the exponent doubles the mass for each level.
	VMULPS     Y4, Y4, Y4
	VTESTPS    Y6, Y6
	JEQ        priority
	VPSLLD     $6, Y6, Y5
	VPSRLD     $14, Y5, Y5
	VGATHERDPS Y6, (R11)(Y5*4), Y4

priority:
	VPSLLD  $10, Y7, Y7
	VPAND   constants_PriorityBits(R15), Y7, Y7
	VPADDD  Y7, Y4, Y4
	VMOVUPS Y4, body8_Mass(DI)
	ADDQ    $32, SI
	ADDQ    $body8__size, DI

test:
	DECQ CX
	JGE  next
	VZEROUPPER
	RET
