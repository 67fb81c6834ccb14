package campaigntest

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// A solution is a layout, and the steps that win with it.
type solution struct {
	line       int
	clan       level.Clan       // It is empty if the solution is for both.
	difficulty level.Difficulty // It is 0 if the solution is for all three.
	layout     []level.Row
	aids       []level.Row // These lead to marks, and the win does not need them.
	steps      []writtenStep
}

// A writtenStep is a step with its line in the file.
type writtenStep struct {
	line int
	text string
	take step
}

// readSolutions reads a level's .steps file. docs/snizard-design.md describes it.
func readSolutions(file string, l *level.Level) ([]solution, error) {
	data, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	var all []solution
	var mistakes []error
	for i, line := range strings.Split(strings.TrimPrefix(string(data), "\uFEFF"), "\n") {
		line, _, _ = strings.Cut(strings.ToLower(line), "#")
		for phrase := range strings.SplitSeq(line, ",") {
			words := strings.Fields(phrase)
			if len(words) == 0 {
				continue
			}
			if words[0] == "solution" || all == nil {
				all = append(all, solution{line: i + 1})
			}
			if err := all[len(all)-1].add(words, i+1, l); err != nil {
				mistakes = append(mistakes, fmt.Errorf("%s:%d: %w", file, i+1, err))
			}
		}
	}
	return all, errors.Join(mistakes...)
}

func (s *solution) add(words []string, line int, l *level.Level) error {
	switch words[0] {
	case "solution":
		return s.limitTo(words[1:])
	case "place":
		row, err := parsePlace(words[1:], l)
		s.layout = append(s.layout, row)
		return err
	case "aid":
		row, err := parsePlace(words[1:], l)
		s.aids = append(s.aids, row)
		return err
	}
	take, err := parseStep(words, l)
	s.steps = append(s.steps, writtenStep{line, strings.Join(words, " "), take})
	return err
}

func (s *solution) limitTo(words []string) error {
	for _, word := range words {
		i := slices.IndexFunc(level.Difficulties(), func(d level.Difficulty) bool { return strings.EqualFold(d.String(), word) })
		switch clan := level.Clan(word); {
		case i >= 0:
			s.difficulty = level.Difficulties()[i]
		case clan == level.Snakes || clan == level.Snails:
			s.clan = clan
		default:
			return fmt.Errorf("%q is not snakes, snails, easy, normal or hard", word)
		}
	}
	return nil
}

// shapeOf returns a phrase with N for each number, and the numbers.
func shapeOf(words []string) (shape string, numbers []int) {
	words = slices.Clone(words)
	for i, word := range words {
		if n, err := strconv.Atoi(word); err == nil {
			words[i], numbers = "N", append(numbers, n)
		}
	}
	return strings.Join(words, " "), numbers
}

func parsePlace(words []string, l *level.Level) (row level.Row, err error) {
	if len(words) > 0 && words[len(words)-1] == "left" {
		row.Facing, words = level.Left, words[:len(words)-1]
	}
	_, n := shapeOf(words)
	if len(n) != len(words)-1 || len(n) < 2 || len(n) > 3 {
		return row, errors.New("write place OBJECT X Y, and then a length and left if it needs them")
	}
	row.Object, row.X, row.Y, row.Length = level.Object(words[0]), n[0], n[1], 1
	if len(n) == 3 {
		row.Length = n[2]
	}
	if !slices.Contains(l.Bank, row.Piece()) {
		return row, fmt.Errorf("the bank has no %s of length %d", row.Object, row.Length)
	}
	return row, nil
}

var keyNames = map[string]rules.Keys{
	"left": rules.Left, "right": rules.Right, "up": rules.Up, "down": rules.Down, "jump": rules.Jump, "cast": rules.Act,
}

func parseStep(words []string, l *level.Level) (step, error) {
	shape, n := shapeOf(words)
	if (shape == "wait beaten N" || shape == "wait rival N N" || shape == "outlast N N") && (n[0] < 1 || n[0] > len(l.Rivals)) {
		return nil, fmt.Errorf("there is no rival %d; they count from 1 to %d", n[0], len(l.Rivals))
	}
	switch shape {
	case "walk N":
		return walk(n[0]), nil
	case "leap N":
		return leap(n[0]), nil
	case "hop N":
		return hop(n[0]), nil
	case "scramble N":
		return scramble(n[0]), nil
	case "climb N N":
		return climb(n[0], n[1]), nil
	case "land":
		return land, nil
	case "jump":
		return tap(rules.Jump), nil
	case "cast":
		return tap(rules.Act), nil
	case "cast-low":
		return tap(rules.Act | rules.Down), nil
	case "pay":
		return tap(rules.Down), nil
	case "pause N":
		return pause(n[0]), nil
	case "dodge N N":
		return dodge(n[0], n[1]), nil
	case "outlast N N":
		return outlast(n[0]-1, n[1]), nil
	case "weave N":
		return weave(n[0]), nil
	case "wait beaten N":
		return awaitEnd(n[0] - 1), nil
	case "wait rival N N":
		return awaitRival(n[0]-1, n[1]), nil
	case "wait warning":
		return awaitWarning, nil
	case "wait ready":
		return awaitCharge, nil
	}
	switch {
	case len(words) == 4 && shape == "wait "+words[1]+" N N":
		return await(words[1], n[0], n[1]), nil
	case len(words) == 3 && shape == "hold "+words[1]+" N":
		return parseHold(words[1], n[0])
	}
	return nil, fmt.Errorf("%q is no step; docs/snizard-design.md lists them", strings.Join(words, " "))
}

func parseHold(names string, frames int) (step, error) {
	var keys rules.Keys
	for name := range strings.SplitSeq(names, "+") {
		if keyNames[name] == 0 {
			return nil, fmt.Errorf("%q is not left, right, up, down, jump or cast", name)
		}
		keys |= keyNames[name]
	}
	return func(h *hand) { h.hold(keys, frames) }, nil
}
