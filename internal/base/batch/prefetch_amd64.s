//go:build !purego

#include "textflag.h"

#define FOUR(at) PREFETCHT1 (at)(SI); PREFETCHT1 (at+64)(SI); PREFETCHT1 (at+128)(SI); PREFETCHT1 (at+192)(SI)

TEXT ·prefetchKB(SB), NOSPLIT, $0-8
	MOVQ from+0(FP), SI
	FOUR(0)
	FOUR(256)
	FOUR(512)
	FOUR(768)
	RET
