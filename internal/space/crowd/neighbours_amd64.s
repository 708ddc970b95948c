//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// LOAD_GRID broadcasts the scale, stride, mask and first bucket of the grid at AX to Y15 to Y12.
#define LOAD_GRID \
	VBROADCASTSS grid_scale(AX), Y15;  \
	VPBROADCASTD grid_stride(AX), Y14; \
	VPBROADCASTD grid_mask(AX), Y13;   \
	VPBROADCASTD grid_first(AX), Y12

#define CELL(v) VMULPS Y15, v, v; VCVTTPS2DQ v, v

// WITHIN sets a bit of out for each of the eight slots from at that is within reach. It expects the
// xs at R8 and the ys at R9, the point in Y0 and Y1, and the square of the reach in Y2.
#define WITHIN(at, out) \
	VSUBPS    (R8)(at*4), Y0, Y3; \
	VSUBPS    (R9)(at*4), Y1, Y4; \
	VMULPS    Y3, Y3, Y3;         \
	VMULPS    Y4, Y4, Y4;         \
	VADDPS    Y4, Y3, Y3;         \
	VCMPPS    $2, Y2, Y3, Y3;     \
	VMOVMSKPS Y3, out

// func findBucketsAVX2(gr *grid, x, y *batch.Floats, buckets *batch.Words)
TEXT ·findBucketsAVX2(SB), NOSPLIT, $0-32
	MOVQ gr+0(FP), AX
	MOVQ x+8(FP), SI
	MOVQ y+16(FP), DX
	MOVQ buckets+24(FP), DI
	LOAD_GRID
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

// func findRunsAVX2(gr *grid, x, y, reach *batch.Floats, runs *runs)
TEXT ·findRunsAVX2(SB), NOSPLIT, $0-40
	MOVQ     gr+0(FP), AX
	MOVQ     x+8(FP), SI
	MOVQ     y+16(FP), DX
	MOVQ     reach+24(FP), BX
	MOVQ     runs+32(FP), DI
	LOAD_GRID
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

	// A square that has more rows or columns, or that wraps round, gets the whole grid.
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

// COUNT adds to R12 the bodies within reach among the first eight of a run of buckets. For a longer run it adds
// two more, so that the row is kept even after its own body is subtracted.
#define COUNT(from, to) \
	MOVL    from(DI)(AX*4), R13; \
	MOVL    to(DI)(AX*4), R14;   \
	MOVL    (R10)(R13*4), R13;   \
	MOVL    (R10)(R14*4), R14;   \
	SUBL    R13, R14;            \
	WITHIN(R13, R13);            \
	BZHIL   R14, R13, R13;       \
	POPCNTL R13, R13;            \
	ADDL    R13, R12;            \
	CMPL    R14, $9;             \
	SBBL    R13, R13;            \
	LEAL    2(R12)(R13*2), R12

// func broadPhaseAVX2(ix *index, x, y, reach *batch.Floats, runs *runs, rows []uint8, selves int, found *batch.Words)
TEXT ·broadPhaseAVX2(SB), NOSPLIT, $0-80
	MOVQ ix+0(FP), AX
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
	SUBQ         selves+64(FP), R12
	COUNT(runs_UpperFrom, runs_UpperTo)
	COUNT(runs_LowerFrom, runs_LowerTo)
	MOVQ         found+72(FP), R13
	ORL          R12, (R13)(AX*4)

test:
	DECQ CX
	JGE  next
	VZEROUPPER
	RET

DATA signs<>+0(SB)/8, $0
DATA signs<>+8(SB)/8, $0x8000000080000000
GLOBL signs<>(SB), RODATA|NOPTR, $16

// func queryAVX2(ix *index, grids []*grid, q *queries, own *batch.Words, rows []uint8, setBits *[256]uint64)
//
// DI counts the slots in all answers so far. R15 points to the queries.
TEXT ·queryAVX2(SB), NOSPLIT, $32-80
	MOVQ    ix+0(FP), AX
	MOVQ    index_xs(AX), R8
	MOVQ    index_ys(AX), R9
	MOVQ    index_bodies(AX), AX
	MOVQ    AX, bodies-32(SP)
	MOVQ    q+32(FP), R15
	MOVQ    setBits+72(FP), R12
	MOVQ    $0, done-8(SP)
	XORL    DI, DI
	VMOVUPS signs<>(SB), X15
	VXORPS  X14, X14, X14
	VPMOVZXBD (255*8)(R12), Y13 // the numbers of the lanes

nextRow:
	MOVQ         done-8(SP), AX
	CMPQ         AX, rows_len+56(FP)
	JEQ          end
	INCQ         done-8(SP)
	ADDQ         rows_base+48(FP), AX
	MOVBLZX      (AX), AX
	MOVQ         AX, row-16(SP)
	MOVL         DI, queries_from(R15)(AX*4)
	VBROADCASTSS queries_x(R15)(AX*4), Y0
	VBROADCASTSS queries_y(R15)(AX*4), Y1
	VBROADCASTSS queries_reach(R15)(AX*4), Y5
	MOVQ         own+40(FP), CX
	VPBROADCASTD (CX)(AX*4), Y6
	VUNPCKLPS    X1, X0, X7
	MOVQ         $0, grid-24(SP)

nextGrid:
	MOVQ grid-24(SP), AX
	CMPQ AX, grids_len+16(FP)
	JEQ  answered
	INCQ grid-24(SP)
	MOVQ grids_base+8(FP), BX
	MOVQ (BX)(AX*8), BX

	// X3 gets the right, bottom, left and top of the square. This is grid.overlaps.
	VBROADCASTSS grid_maxRadius(BX), Y2
	VADDPS       Y2, Y5, Y2
	VXORPS       X15, X2, X3
	VADDPS       X3, X7, X3
	VMULPS       Y2, Y2, Y2
	VXORPS       grid_low(BX), X15, X4
	VXORPS       X15, X3, X8
	VCMPPS       $2, X8, X4, X4
	VMOVMSKPS    X4, AX
	CMPL         AX, $15
	JNE          nextGrid

	// SI is the first bucket of a row of cells, R14 the columns after the first, and R11 the rows after the first.
	MOVQ         ix+0(FP), R10
	MOVQ         index_starts(R10), R10
	MOVL         grid_first(BX), AX
	LEAQ         (R10)(AX*4), R10
	XORL         R11, R11
	XORL         R14, R14
	CMPL         grid_mask(BX), $0
	JEQ          cells
	VBROADCASTSS grid_scale(BX), X4
	VMAXPS       X14, X3, X3
	VMULPS       X4, X3, X3
	VCVTTPS2DQ   X3, X3
	VMOVD        X3, R14
	VPEXTRD      $1, X3, R11
	VPEXTRD      $2, X3, AX
	VPEXTRD      $3, X3, SI
	SUBL         AX, R14
	SUBL         SI, R11
	IMULL        grid_stride(BX), SI
	ADDL         AX, SI
	CMPL         R14, grid_span(BX)
	JCC          deferred
	CMPL         R11, grid_span(BX)
	JCC          deferred

cells:
	// A run that wraps round, may hold an overfull bucket or may not fit defers the query to the Go code.
	ANDL grid_mask(BX), SI
	LEAL (R14)(SI*1), DX
	CMPL DX, grid_mask(BX)
	JHI  deferred
	MOVL (R10)(SI*4), CX
	MOVL 4(R10)(DX*4), DX
	SUBL CX, DX
	CMPL DX, grid_maxRun(BX)
	JHI  deferred
	LEAL const_overread(DI)(DX*1), AX
	CMPL AX, $const_maxAnswers
	JHI  deferred

scan:
	WITHIN(CX, AX)
	VMOVD        CX, X3
	VPBROADCASTD X3, Y3
	VPADDD       Y13, Y3, Y4
	VPCMPEQD     Y6, Y4, Y4
	VMOVMSKPS    Y4, R13
	ANDNL        AX, R13, AX
	MOVL         $8, R13
	CMPL         DX, R13
	CMOVLLT      DX, R13
	BZHIL        R13, AX, AX
	VPMOVZXBD    (R12)(AX*8), Y4
	VPADDD       Y3, Y4, Y4
	VMOVDQU      Y4, queries_slots(R15)(DI*4)
	VMOVD        X4, R13 // the first slot found, whose body will soon be read
	IMUL3Q       $body__size, R13, R13
	ADDQ         bodies-32(SP), R13
	PREFETCHT0   (R13)
	POPCNTL      AX, AX
	ADDL         AX, DI
	ADDL         $8, CX
	SUBL         $8, DX
	JGT          scan
	ADDL         grid_stride(BX), SI
	DECL         R11
	JGE          cells
	JMP          nextGrid

answered:
	MOVQ row-16(SP), AX
	MOVL DI, CX
	SUBL queries_from(R15)(AX*4), CX
	MOVL CX, queries_count(R15)(AX*4)
	JMP  nextRow

deferred:
	MOVQ row-16(SP), AX
	MOVL queries_from(R15)(AX*4), DI
	MOVL $const_deferred, queries_count(R15)(AX*4)
	JMP  nextRow

end:
	VZEROUPPER
	RET
