// Package check holds what the cartridges' tests share.
package check

import "testing"

// Equal fails the test, and lets it go on, if got is not want.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}
