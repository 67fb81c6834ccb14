package expr

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestReferenceListsEveryWord(t *testing.T) {
	page, err := os.ReadFile("../../../../docs/platformer-reference.md")
	if err != nil {
		t.Fatal(err)
	}
	_, table, _ := strings.Cut(string(page), "\n| Word |")
	table, _, _ = strings.Cut(table, "\n\n")
	var listed []string
	for row := range strings.Lines(table) {
		words, _, _ := strings.Cut(row, " | ")
		listed = append(listed, strings.FieldsFunc(words, func(r rune) bool { return !isWordRune(r) && r != '-' })...)
	}
	for _, word := range slices.Concat(namesIn(values), namesIn(measures), namesIn(tallies), namesIn(motions)) {
		if !slices.Contains(listed, word) {
			t.Errorf("the reference lacks the word %q", word)
		}
	}
}
