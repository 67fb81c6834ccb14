#include "go_asm.h"
#include "textflag.h"

// EIGHT adds eight taps. AX points at the samples and BX at the first row. Y0 and Y1 hold the weights.
#define EIGHT(at) \
	VMULPS  at(BX), Y0, Y2; \
	VMULPS  (at+4*const_taps)(BX), Y1, Y3; \
	VADDPS  Y3, Y2, Y2; \
	VADDPS  at(AX), Y2, Y2; \
	VMOVUPS Y2, at(AX)

// func addImpulsesAVX(diffs *diffs, k *kernel, impulses []impulse)
TEXT ·addImpulsesAVX(SB), NOSPLIT, $0-40
	MOVQ diffs+0(FP), DI
	MOVQ k+8(FP), DX
	MOVQ impulses_base+16(FP), SI
	MOVQ impulses_len+24(FP), CX
	JMP  test

next:
	MOVL         impulse_sample(SI), AX
	LEAQ         (DI)(AX*4), AX
	MOVL         impulse_phase(SI), BX
	IMULQ        $(4*const_taps), BX
	ADDQ         DX, BX
	VBROADCASTSS impulse_early(SI), Y0
	VBROADCASTSS impulse_late(SI), Y1
	EIGHT(0)
	EIGHT(32)
	EIGHT(64)
	EIGHT(96)
	ADDQ         $impulse__size, SI

test:
	DECQ CX
	JGE  next
	VZEROUPPER
	RET
