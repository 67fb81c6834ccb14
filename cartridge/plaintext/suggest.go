package plaintext

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

const (
	longestWord    = 100 // bytes; no name is longer
	shortestPrefix = 3   // letters that may stand for a whole name
	mostSlips      = 3
)

// Nearest returns the name that a mistyped word most resembles, in any letter
// case, or "" if none is close: about one slip in four letters.
func Nearest(word string, names []string) string {
	if len(word) > longestWord {
		return ""
	}
	word = strings.ToLower(word)
	allowed := min((utf8.RuneCountInString(word)+2)/4, mostSlips)
	nearest, least := "", allowed+1
	for _, name := range names {
		if n := slips(word, strings.ToLower(name)); n < least {
			nearest, least = name, n
		}
	}
	return nearest
}

// slips counts the letters that are wrong, missing or extra. Two that have changed
// places count as one, and so does stopping short.
func slips(word, name string) int {
	least, letters := levenshtein.ComputeDistance(word, name), []rune(word)
	if len(letters) >= shortestPrefix && strings.HasPrefix(name, word) {
		return min(least, 1)
	}
	for i := 1; i < len(letters); i++ {
		swapped := slices.Clone(letters)
		swapped[i-1], swapped[i] = letters[i], letters[i-1]
		least = min(least, 1+levenshtein.ComputeDistance(string(swapped), name))
	}
	return least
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
