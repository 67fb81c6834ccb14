package ym2149

import (
	"math/rand/v2"
	"testing"
)

func TestEveryProcessorAddsImpulsesAlike(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	impulses := []impulse{{0, 0, 1, 0}, {blockSamples - 1, 1<<phaseBits - 1, 0.25, -0.5}}
	for range 2000 {
		impulses = append(impulses, impulse{rng.Uint32N(blockSamples), rng.Uint32N(1 << phaseBits), rng.Float32() - 0.5, rng.Float32() - 0.5})
	}
	var got, want diffs
	addImpulses(&got, sharedKernel(), nil)
	addImpulses(&got, sharedKernel(), impulses)
	addImpulsesPlainly(&want, sharedKernel(), impulses)
	if got != want {
		t.Error("this processor's own code gives other bits than the plain code")
	}
}
