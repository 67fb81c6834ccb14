package app

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/vconsole/vconsole/vconsole/script"
)

// A frameSet is ranges of frames that are in order and do not touch.
type frameSet []frameRange

type frameRange struct{ first, last int }

// parseFrames reads a list such as "60,100-130".
func parseFrames(list string) (frameSet, error) {
	var ranges frameSet
	for item := range strings.SplitSeq(list, ",") {
		from, to, isRange := strings.Cut(item, "-")
		if !isRange {
			to = from
		}
		first, err1 := strconv.Atoi(strings.TrimSpace(from))
		last, err2 := strconv.Atoi(strings.TrimSpace(to))
		switch {
		case err1 != nil || err2 != nil || first < 1 || last > script.MaxFrame:
			return nil, wrongCallf("--frames: found %q; expected frames from 1 to %d, as in 60,100-130", item, script.MaxFrame)
		case last < first:
			return nil, wrongCallf("--frames: %s runs backward; write %d-%d", item, last, first)
		}
		ranges = append(ranges, frameRange{first, last})
	}

	slices.SortFunc(ranges, func(a, b frameRange) int { return cmp.Compare(a.first, b.first) })
	set := ranges[:1]
	for _, r := range ranges[1:] {
		if end := &set[len(set)-1].last; r.first <= *end+1 {
			*end = max(*end, r.last)
		} else {
			set = append(set, r)
		}
	}
	return set, nil
}

func (s frameSet) last() int { return s[len(s)-1].last }

func (s frameSet) has(frame int) bool {
	i, _ := slices.BinarySearchFunc(s, frame, func(r frameRange, frame int) int { return cmp.Compare(r.last, frame) })
	return i < len(s) && s[i].first <= frame
}

func (s frameSet) count() (n int) {
	for _, r := range s {
		n += r.last - r.first + 1
	}
	return n
}

func (s frameSet) all(yield func(int) bool) {
	for _, r := range s {
		for frame := r.first; frame <= r.last; frame++ {
			if !yield(frame) {
				return
			}
		}
	}
}
