// Package ints has the arithmetic on whole numbers that the standard library leaves out.
package ints

// Abs returns the size of n.
func Abs(n int) int { return max(n, -n) }

// Sign returns -1, 0 or 1.
func Sign(n int) int { return Clamp(n, -1, 1) }

// Clamp returns the number from low to high that is nearest to n.
func Clamp(n, low, high int) int { return max(low, min(n, high)) }
