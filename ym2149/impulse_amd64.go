package ym2149

import "golang.org/x/sys/cpu"

func addImpulses(diffs *diffs, k *kernel, impulses []impulse) {
	if cpu.X86.HasAVX {
		addImpulsesAVX(diffs, k, impulses)
	} else {
		addImpulsesPlainly(diffs, k, impulses)
	}
}

// addImpulsesAVX does the same sums eight at a time, and so gives the same bits.
//
//go:noescape
func addImpulsesAVX(diffs *diffs, k *kernel, impulses []impulse)
