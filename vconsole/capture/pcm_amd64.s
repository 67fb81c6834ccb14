#include "textflag.h"

// func putEights(dst []byte, samples []float32)
TEXT ·putEights(SB), NOSPLIT, $0-48
	MOVQ   dst_base+0(FP), DI
	MOVQ   samples_base+24(FP), SI
	MOVQ   samples_len+32(FP), CX
	MOVSS  $32768.0, X2
	SHUFPS $0, X2, X2
	JMP    test

next:
	MOVUPS   (SI), X0
	MOVUPS   16(SI), X1
	MULPS    X2, X0
	MULPS    X2, X1
	CVTPS2PL X0, X0
	CVTPS2PL X1, X1
	PACKSSLW X1, X0 // This clips.
	MOVOU    X0, (DI)
	ADDQ     $32, SI
	ADDQ     $16, DI

test:
	SUBQ $8, CX
	JGE  next
	RET
