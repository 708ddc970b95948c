//go:build !purego

#include "textflag.h"
#include "predicates_amd64.h"

// Shifting a mask left by these puts each of its first 16 bits in the sign of a lane.
DATA toSign<>+0(SB)/8, $0x0000001e0000001f
DATA toSign<>+8(SB)/8, $0x0000001c0000001d
DATA toSign<>+16(SB)/8, $0x0000001a0000001b
DATA toSign<>+24(SB)/8, $0x0000001800000019
DATA toSign<>+32(SB)/8, $0x0000001600000017
DATA toSign<>+40(SB)/8, $0x0000001400000015
DATA toSign<>+48(SB)/8, $0x0000001200000013
DATA toSign<>+56(SB)/8, $0x0000001000000011
GLOBL toSign<>(SB), RODATA|NOPTR, $64

#define LARGEST $0x7f7fffff

#define SPLAT(bits, X, Y) MOVL bits, AX; VMOVD AX, X; VPBROADCASTD X, Y

// SELECTION loads the selection into Y0, points BX at it and zeroes Y15. It loads word by word, as
// the caller stored them: a wider load would stall.
#define SELECTION \
	LEAQ        sel+0(FP), BX;      \
	VMOVQ       (BX), X0;           \
	VMOVQ       16(BX), X1;         \
	VPINSRQ     $1, 8(BX), X0, X0;  \
	VPINSRQ     $1, 24(BX), X1, X1; \
	VINSERTI128 $1, X1, Y0, Y0;     \
	VPXOR       X15, X15, X15

// A group is the eight rows of one byte of the selection. GROUPS sets a bit of AX for each that is
// not empty. PAIRS does so for the first of every two, which share a cache line: for a cheap kernel
// the loop costs as much as the work.
#define GROUPS SELECTION; VPCMPEQB Y0, Y15, Y0; VPMOVMSKB Y0, AX; XORL $-1, AX
#define PAIRS SELECTION; VPCMPEQW Y0, Y15, Y0; VPMOVMSKB Y0, AX; NOTL AX; ANDL $0x55555555, AX

// What stands between EACH and NEXT runs once for each group of a set, with its number in
// DX and its offset into a column in CX.
#define EACH(set) set; JZ done; loop: TZCNTL AX, DX; RORXL $27, DX, CX
#define NEXT BLSRL AX, AX; JNZ loop; done: VZEROUPPER; RET

// LANES puts the group's selection in the signs of Y14.
#define LANES VPBROADCASTB (BX)(DX*1), Y14; VPSLLVD toSign<>(SB), Y14, Y14

// KEEP stores some lanes. A masked store would be many times slower on AMD.
#define KEEP(lanes, value, column) \
	VMOVUPS   (column)(CX*1), Y13;    \
	VBLENDVPS lanes, value, Y13, Y13; \
	VMOVUPS   Y13, (column)(CX*1)

// KEEP_PAIR stores the selected lanes of two groups, at DI and at R8.
#define KEEP_PAIR(first, second) \
	VPBROADCASTW (BX)(DX*1), Y14;          \
	VPSLLVD      toSign<>(SB), Y14, Y0;    \
	VPSLLVD      toSign<>+32(SB), Y14, Y1; \
	KEEP(Y0, first, DI);                   \
	KEEP(Y1, second, R8)

// REPORT makes the signs of lanes the group's byte of the result, which RESULT points R13 at.
#define RESULT(ret) LEAQ ret, R13; VPXOR X0, X0, X0; VMOVDQU Y0, (R13)
#define REPORT(lanes) VMOVMSKPS lanes, R14; MOVB R14, (R13)(DX*1)

// APPLY loads a into Y0 and b into Y1, and stores what op leaves in Y0.
#define APPLY(op, at) VMOVUPS at(SI)(CX*1), Y0; VMOVUPS at(R8)(CX*1), Y1; op; VMOVUPS Y0, at(DI)(CX*1)
#define BINARY(op) \
	MOVQ    dst+32(FP), DI;       \
	MOVQ    a+40(FP), SI;         \
	MOVQ    b+48(FP), R8;         \
	SPLAT(LARGEST, X12, Y12);     \
	SPLAT($0xff7fffff, X11, Y11); \
	EACH(PAIRS);                  \
	APPLY(op, 0);                 \
	APPLY(op, 32);                \
	NEXT

#define SATURATE VCMPPS ORDERED, Y0, Y0, Y2; VMINPS Y12, Y0, Y0; VMAXPS Y11, Y0, Y0; VANDPS Y2, Y0, Y0
#define SUM VADDPS Y1, Y0, Y0; SATURATE
#define DIFFERENCE VSUBPS Y1, Y0, Y0; SATURATE
#define PRODUCT VMULPS Y1, Y0, Y0; SATURATE
#define QUOTIENT VDIVPS Y1, Y0, Y0; SATURATE; VCMPPS NE, Y15, Y1, Y1; VANDPS Y1, Y0, Y0
#define LESSER VMINPS Y1, Y0, Y0
#define GREATER VMAXPS Y1, Y0, Y0

// LENGTH puts the offset from (ax, ay) to (bx, by) in Y0 and Y1, and its length in Y2.
#define LENGTH(ax, ay, bx, by) \
	VMOVUPS (bx)(CX*1), Y0;     \
	VMOVUPS (by)(CX*1), Y1;     \
	VSUBPS  (ax)(CX*1), Y0, Y0; \
	VSUBPS  (ay)(CX*1), Y1, Y1; \
	VMULPS  Y0, Y0, Y2;         \
	VMULPS  Y1, Y1, Y3;         \
	VADDPS  Y3, Y2, Y2;         \
	VSQRTPS Y2, Y2

#define XORSHIFT(n) VPSRLD n, Y0, Y1; VPXOR Y1, Y0, Y0

// STAYS puts position+step in to, and in same whether it has the floor of position.
#define STAYS(position, step, to, same) \
	VADDPS   (position)(CX*1), step, to; \
	VROUNDPS $9, (position)(CX*1), same; \
	VROUNDPS $9, to, Y13;                \
	VCMPPS   EQ, Y13, same, same

// APPEND lists at DI the rows of the group whose byte is in CX. Each byte of DX is its first row.
#define APPEND MOVQ (SI)(CX*8), R9; ADDQ DX, R9; MOVQ R9, (DI); POPCNTL CX, CX; ADDQ CX, DI
#define APPEND1(at) MOVBLZX (at)(BX), CX; APPEND; ADDQ R8, DX
#define APPEND4(at) APPEND1(at); APPEND1(at+1); APPEND1(at+2); APPEND1(at+3)
#define APPEND8(at) APPEND4(at); APPEND4(at+4)

TEXT ·addAVX2(SB), NOSPLIT, $0-56
	BINARY(SUM)

TEXT ·subAVX2(SB), NOSPLIT, $0-56
	BINARY(DIFFERENCE)

TEXT ·mulAVX2(SB), NOSPLIT, $0-56
	BINARY(PRODUCT)

TEXT ·divAVX2(SB), NOSPLIT, $0-56
	BINARY(QUOTIENT)

TEXT ·minAVX2(SB), NOSPLIT, $0-56
	BINARY(LESSER)

TEXT ·maxAVX2(SB), NOSPLIT, $0-56
	BINARY(GREATER)

TEXT ·distanceAVX2(SB), NOSPLIT, $0-72
	MOVQ    dst+32(FP), DI
	MOVQ    ax+40(FP), R8
	MOVQ    ay+48(FP), R9
	MOVQ    bx+56(FP), R10
	MOVQ    by+64(FP), R11
	SPLAT(LARGEST, X12, Y12)
	EACH(GROUPS)
	LENGTH(R8, R9, R10, R11)
	VMINPS  Y12, Y2, Y2
	VMOVUPS Y2, (DI)(CX*1)
	NEXT

TEXT ·splatAVX2(SB), NOSPLIT, $0-44
	MOVQ         dst+32(FP), DI
	VBROADCASTSS v+40(FP), Y12
	EACH(PAIRS)
	VMOVUPS      Y12, (DI)(CX*1)
	VMOVUPS      Y12, 32(DI)(CX*1)
	NEXT

TEXT ·digestAVX2(SB), NOSPLIT, $0-48
	MOVQ    dst+32(FP), DI
	MOVQ    v+40(FP), SI
	SPLAT($0x9e3779b1, X8, Y8)
	SPLAT($0x7f4a7c15, X9, Y9)
	SPLAT($0x85ebca6b, X10, Y10)
	SPLAT($0xc2b2ae35, X11, Y11)
	EACH(GROUPS)
	VPMULLD (DI)(CX*1), Y8, Y0
	VPADDD  Y9, Y0, Y0
	VPXOR   (SI)(CX*1), Y0, Y0
	XORSHIFT($16)
	VPMULLD Y10, Y0, Y0
	XORSHIFT($13)
	VPMULLD Y11, Y0, Y0
	XORSHIFT($16)
	VMOVDQU Y0, (DI)(CX*1)
	NEXT

TEXT ·fillWordsAVX2(SB), NOSPLIT, $0-44
	MOVQ         dst+32(FP), DI
	VBROADCASTSS v+40(FP), Y12
	LEAQ         32(DI), R8
	EACH(PAIRS)
	KEEP_PAIR(Y12, Y12)
	NEXT

TEXT ·copyWordsAVX2(SB), NOSPLIT, $0-48
	MOVQ dst+32(FP), DI
	MOVQ src+40(FP), SI
	LEAQ 32(DI), R8
	EACH(PAIRS)
	KEEP_PAIR((SI)(CX*1), 32(SI)(CX*1))
	NEXT

TEXT ·steerAVX2(SB), NOSPLIT, $0-120
	MOVQ      stepX+32(FP), DI
	MOVQ      stepY+40(FP), SI
	MOVQ      x+48(FP), R8
	MOVQ      y+56(FP), R9
	MOVQ      aimX+64(FP), R10
	MOVQ      aimY+72(FP), R11
	MOVQ      reach+80(FP), R12
	RESULT(ret+88(FP))
	EACH(GROUPS)
	LANES
	LENGTH(R8, R9, R10, R11)
	VMOVUPS   (R12)(CX*1), Y3
	VCMPPS    LE, Y3, Y2, Y4
	VDIVPS    Y2, Y3, Y3
	VMULPS    Y3, Y0, Y5
	VMULPS    Y3, Y1, Y6
	VBLENDVPS Y4, Y0, Y5, Y5
	VBLENDVPS Y4, Y1, Y6, Y6
	KEEP(Y14, Y5, DI)
	KEEP(Y14, Y6, SI)
	VANDPS    Y14, Y4, Y4
	REPORT(Y4)
	NEXT

TEXT ·advanceAVX2(SB), NOSPLIT, $0-112
	MOVQ    x+32(FP), DI
	MOVQ    y+40(FP), SI
	MOVQ    stepX+48(FP), R8
	MOVQ    stepY+56(FP), R9
	MOVQ    faceX+64(FP), R10
	MOVQ    faceY+72(FP), R11
	RESULT(ret+80(FP))
	EACH(GROUPS)
	LANES
	VMOVUPS (R8)(CX*1), Y0
	VMOVUPS (R9)(CX*1), Y1
	VORPS   Y0, Y1, Y2
	VCMPPS  NE, Y15, Y2, Y2
	VANDPS  Y14, Y2, Y2
	KEEP(Y2, Y0, R10)
	KEEP(Y2, Y1, R11)
	STAYS(DI, Y0, Y2, Y4)
	STAYS(SI, Y1, Y3, Y5)
	VANDPS  Y5, Y4, Y4
	VANDNPS Y14, Y4, Y5
	VANDPS  Y14, Y4, Y4
	KEEP(Y4, Y2, DI)
	KEEP(Y4, Y3, SI)
	REPORT(Y5)
	NEXT

TEXT ·listAVX2(SB), NOSPLIT, $0-48
	MOVQ    buf+32(FP), DI
	LEAQ    ·SetBits(SB), SI
	MOVQ    $0x0808080808080808, R8
	GROUPS
	JZ      done
	POPCNTL AX, CX
	CMPL    CX, $14
	JHI     dense

sparse:
	TZCNTL  AX, DX
	MOVBLZX (BX)(DX*1), CX
	IMULQ   R8, DX
	APPEND
	BLSRL   AX, AX
	JNZ     sparse
	JMP     done

dense:
	XORL DX, DX
	APPEND8(0)
	APPEND8(8)
	APPEND8(16)
	APPEND8(24)

done:
	SUBQ buf+32(FP), DI
	MOVQ DI, ret+40(FP)
	VZEROUPPER
	RET
