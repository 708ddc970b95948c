//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// This is goalPages.goals for each row, with a request for the two ends of the record.
TEXT ·prefetchRecords(SB), NOSPLIT, $0-56
	MOVQ  pages_base+0(FP), R8
	MOVQ  words+24(FP), R9
	MOVQ  rows_base+32(FP), SI
	MOVQ  rows_len+40(FP), DI
	LEAQ  ·recordBytes(SB), R10
	ADDQ  DI, SI
	NEGQ  DI
	JZ    done

row:
	MOVBLZX    (SI)(DI*1), AX
	MOVL       (R9)(AX*4), AX
	MOVL       AX, BX
	MOVL       AX, CX
	SHRL       $const_countShift, BX
	MOVWLZX    (R10)(BX*2), BX
	ANDL       $(const_pageRecords-1), AX
	IMULL      BX, AX
	ANDL       $(const_recordMask+1-const_pageRecords), CX
	SHRL       $6, CX
	ADDQ       (R8)(CX*8), AX
	PREFETCHT0 (AX)
	PREFETCHT0 -1(AX)(BX*1)
	INCQ       DI
	JNZ        row

done:
	RET
