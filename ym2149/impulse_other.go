//go:build !amd64

package ym2149

func addImpulses(diffs *diffs, k *kernel, impulses []impulse) { addImpulsesPlainly(diffs, k, impulses) }
