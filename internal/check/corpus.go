package check

import (
	"os"
	"testing"
)

// Corpus returns the folder of other people's files, which are not part of the project.
// It skips the test if there is none.
func Corpus(t testing.TB) string {
	t.Helper()
	folder := os.Getenv("VCONSOLE_CORPUS")
	if folder == "" && os.Getenv("CI") != "" {
		t.Fatal("VCONSOLE_CORPUS is not set, and in CI a skip is a failure")
	}
	if folder == "" {
		t.Skip("set VCONSOLE_CORPUS to a folder of real pictures and tunes to test them")
	}
	return folder
}
