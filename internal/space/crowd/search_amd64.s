//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// LEVEL spreads the scale, stride, mask and first bucket of the level at AX over Y15 to Y12.
#define LEVEL \
	VBROADCASTSS level_scale(AX), Y15;  \
	VPBROADCASTD level_stride(AX), Y14; \
	VPBROADCASTD level_mask(AX), Y13;   \
	VPBROADCASTD level_first(AX), Y12

#define CELL(v) VMULPS Y15, v, v; VCVTTPS2DQ v, v

// WITHIN sets a bit of out for each of the eight slots from at that is within reach. It expects the
// xs at R8 and the ys at R9, the place in Y0 and Y1, and the square of the reach in Y2.
#define WITHIN(at, out) \
	VSUBPS    (R8)(at*4), Y0, Y3; \
	VSUBPS    (R9)(at*4), Y1, Y4; \
	VMULPS    Y3, Y3, Y3;         \
	VMULPS    Y4, Y4, Y4;         \
	VADDPS    Y4, Y3, Y3;         \
	VCMPPS    $2, Y2, Y3, Y3;     \
	VMOVMSKPS Y3, out

// func locateAVX2(l *level, x, y *batch.Floats, buckets *batch.Words)
TEXT ·locateAVX2(SB), NOSPLIT, $0-32
	MOVQ l+0(FP), AX
	MOVQ x+8(FP), SI
	MOVQ y+16(FP), DX
	MOVQ buckets+24(FP), DI
	LEVEL
	XORL CX, CX

next:
	VMOVUPS (SI)(CX*1), Y0
	VMOVUPS (DX)(CX*1), Y1
	CELL(Y0)
	CELL(Y1)
	VPMULLD Y14, Y1, Y1
	VPADDD  Y1, Y0, Y0
	VPAND   Y13, Y0, Y0
	VPADDD  Y12, Y0, Y0
	VMOVDQU Y0, (DI)(CX*1)
	ADDL    $32, CX
	CMPL    CX, $1024
	JNE     next
	VZEROUPPER
	RET

// func coverAVX2(l *level, x, y, reach *batch.Floats, runs *runs)
TEXT ·coverAVX2(SB), NOSPLIT, $0-40
	MOVQ     l+0(FP), AX
	MOVQ     x+8(FP), SI
	MOVQ     y+16(FP), DX
	MOVQ     reach+24(FP), BX
	MOVQ     runs+32(FP), DI
	LEVEL
	VXORPS   Y11, Y11, Y11
	VPCMPEQD Y10, Y10, Y10
	VPSRLD   $31, Y10, Y10
	VPADDD   Y10, Y13, Y9  // the number of buckets
	VPSLLD   $2, Y10, Y8
	XORL     CX, CX

next:
	VMOVUPS (BX)(CX*1), Y4
	VMOVUPS (SI)(CX*1), Y0
	VMOVUPS (DX)(CX*1), Y1
	VADDPS  Y4, Y0, Y2
	VADDPS  Y4, Y1, Y3
	VSUBPS  Y4, Y0, Y0
	VSUBPS  Y4, Y1, Y1
	VMAXPS  Y11, Y0, Y0
	VMAXPS  Y11, Y1, Y1
	CELL(Y0)
	CELL(Y1)
	CELL(Y2)
	CELL(Y3)
	VPSUBD  Y0, Y2, Y2
	VPADDD  Y10, Y2, Y2 // columns
	VPSUBD  Y1, Y3, Y3  // rows after the first

	VPMULLD  Y14, Y1, Y1
	VPADDD   Y1, Y0, Y0
	VPADDD   Y14, Y0, Y1
	VPAND    Y13, Y0, Y0
	VPAND    Y13, Y1, Y1
	VPADDD   Y2, Y0, Y4
	VPCMPGTD Y11, Y3, Y5
	VPAND    Y2, Y5, Y5
	VPADDD   Y1, Y5, Y5

	// A square that has more rows or columns, or that wraps round, gets the whole level.
	VPCMPGTD  Y10, Y3, Y3
	VPCMPGTD  Y8, Y2, Y2
	VPMAXUD   Y4, Y5, Y6
	VPCMPGTD  Y9, Y6, Y6
	VPOR      Y2, Y3, Y3
	VPOR      Y6, Y3, Y3
	VPANDN    Y0, Y3, Y0
	VBLENDVPS Y3, Y9, Y4, Y4
	VBLENDVPS Y3, Y1, Y5, Y5

	VPADDD  Y12, Y0, Y0
	VPADDD  Y12, Y1, Y1
	VPADDD  Y12, Y4, Y4
	VPADDD  Y12, Y5, Y5
	VMOVDQU Y0, runs_UpperFrom(DI)(CX*1)
	VMOVDQU Y4, runs_UpperTo(DI)(CX*1)
	VMOVDQU Y1, runs_LowerFrom(DI)(CX*1)
	VMOVDQU Y5, runs_LowerTo(DI)(CX*1)
	ADDL    $32, CX
	CMPL    CX, $1024
	JNE     next
	VZEROUPPER
	RET

// COUNT adds to R12 the bodies within reach in a run of buckets, and over one more if it has more than eight.
// It starts to fetch the first of them, for those rows that turn out to need them.
#define COUNT(from, to) \
	MOVL    from(DI)(AX*4), R13; \
	MOVL    to(DI)(AX*4), R14;   \
	MOVL    (R10)(R13*4), R13;   \
	MOVL    (R10)(R14*4), R14;   \
	SUBL    R13, R14;            \
	IMUL3Q  $body__size, R13, R15; \
	ADDQ    bodies-8(SP), R15;   \
	PREFETCHT0 (R15);            \
	PREFETCHT0 64(R15);          \
	WITHIN(R13, R13);            \
	BZHIL   R14, R13, R13;       \
	POPCNTL R13, R13;            \
	ADDL    R13, R12;            \
	CMPL    R14, $9;             \
	SBBL    R13, R13;            \
	LEAL    2(R12)(R13*2), R12

// func companyAVX2(ix *index, x, y, reach *batch.Floats, runs *runs, rows []uint8, own int, found *batch.Words)
TEXT ·companyAVX2(SB), NOSPLIT, $8-80
	MOVQ ix+0(FP), AX
	MOVQ index_bodies(AX), R8
	MOVQ R8, bodies-8(SP)
	MOVQ index_xs(AX), R8
	MOVQ index_ys(AX), R9
	MOVQ index_starts(AX), R10
	MOVQ x+8(FP), SI
	MOVQ y+16(FP), DX
	MOVQ reach+24(FP), BX
	MOVQ runs+32(FP), DI
	MOVQ rows_base+40(FP), R11
	MOVQ rows_len+48(FP), CX
	JMP  test

next:
	MOVBLZX      (R11), AX
	INCQ         R11
	VBROADCASTSS (SI)(AX*4), Y0
	VBROADCASTSS (DX)(AX*4), Y1
	VBROADCASTSS (BX)(AX*4), Y2
	VMULPS       Y2, Y2, Y2
	XORL         R12, R12
	SUBQ         own+64(FP), R12
	COUNT(runs_UpperFrom, runs_UpperTo)
	COUNT(runs_LowerFrom, runs_LowerTo)
	MOVQ         found+72(FP), R13
	ORL          R12, (R13)(AX*4)

test:
	DECQ CX
	JGE  next
	VZEROUPPER
	RET

// func scanAVX2(s *search, l *level, first, columns, rows uint32, setBits *[256]uint64) (ok bool)
TEXT ·scanAVX2(SB), NOSPLIT, $0-41
	MOVQ         s+0(FP), AX
	VBROADCASTSS search_at+vec_x(AX), Y0
	VBROADCASTSS search_at+vec_y(AX), Y1
	VBROADCASTSS search_reach2(AX), Y2
	MOVQ         search_found(AX), DI
	MOVQ         search_found+8(AX), CX
	LEAQ         (DI)(CX*4), DI
	MOVQ         search_index(AX), AX
	MOVQ         index_xs(AX), R8
	MOVQ         index_ys(AX), R9
	MOVQ         index_starts(AX), R10
	MOVQ         l+8(FP), BX
	MOVL         level_first(BX), AX
	LEAQ         (R10)(AX*4), R10
	MOVL         first+16(FP), SI
	MOVL         rows+24(FP), R11
	MOVQ         setBits+32(FP), R12
	MOVL         $8, R14

row:
	ANDL level_mask(BX), SI
	MOVL columns+20(FP), DX
	LEAL -1(DX)(SI*1), DX
	CMPL DX, level_mask(BX)
	JHI  wraps
	MOVL (R10)(SI*4), CX
	MOVL 4(R10)(DX*4), DX
	SUBL CX, DX

eight:
	WITHIN(CX, AX)
	MOVL         DX, R13
	CMPL         DX, R14
	CMOVLGT      R14, R13
	BZHIL        R13, AX, AX
	VMOVD        CX, X3
	VPBROADCASTD X3, Y3
	VPMOVZXBD    (R12)(AX*8), Y4
	VPADDD       Y3, Y4, Y4
	VMOVDQU      Y4, (DI)
	POPCNTL      AX, AX
	LEAQ         (DI)(AX*4), DI
	ADDL         $8, CX
	SUBL         $8, DX
	JGT          eight
	ADDL         level_stride(BX), SI
	DECL         R11
	JNE          row

	MOVQ s+0(FP), AX
	SUBQ search_found(AX), DI
	SHRQ $2, DI
	MOVQ DI, search_found+8(AX)
	MOVB $1, ok+40(FP)
	VZEROUPPER
	RET

wraps:
	MOVB $0, ok+40(FP)
	VZEROUPPER
	RET
