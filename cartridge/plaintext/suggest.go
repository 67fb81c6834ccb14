package plaintext

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the name that a mistyped word most resembles, in any letter
// case, or "" if none is close.
func Nearest(word string, names []string) string {
	if len(word) > 100 {
		return ""
	}
	word = strings.ToLower(word)
	nearest, least := "", (len(word)+1)/2+1
	for _, name := range names {
		lower := strings.ToLower(name)
		distance := levenshtein.ComputeDistance(word, lower)
		if len(word) >= 3 && strings.HasPrefix(lower, word) {
			distance = min(distance, 1)
		}
		if distance < least {
			nearest, least = name, distance
		}
	}
	return nearest
}

// Perhaps ends a complaint about a word with the nearest name, or else with all.
func Perhaps(word string, names []string) string {
	switch nearest := Nearest(word, names); {
	case nearest != "":
		return "; did you mean " + nearest + "?"
	case len(names) == 0:
		return ""
	}
	return "; choose from " + strings.Join(names, ", ")
}
