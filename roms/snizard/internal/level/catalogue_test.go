package level

import (
	"slices"
	"testing"
)

func TestCatalogueIsComplete(t *testing.T) {
	for i, k := range Catalogue() {
		if k.Name.Index() != i || string(k.Name) != normalName(string(k.Name)) {
			t.Errorf("%q is listed twice, or not in lower case with hyphens", k.Name)
		}
		if k.Title == "" || k.Hint == "" || !slices.Contains([]Place{Anywhere, OnFloor, Between}, k.Place) {
			t.Errorf("%+v lacks a title, a hint or a known place", k)
		}
	}
}
