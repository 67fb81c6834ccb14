package art

import (
	"cmp"
	"image"
	"image/color"
	"slices"
)

// Choose returns up to n colours of a gamut that show some pictures with as little error as it can
// find. They are opaque color.RGBA values, all different, from dark to light. Pixels that are less than
// half opaque do not count. Pictures that have no more than n colours, all in the gamut, get just those.
func Choose(gamut Gamut, n int, images ...image.Image) color.Palette {
	h := newHistogram(fineBits)
	for _, img := range images {
		h.addImage(img, 1)
	}
	return choose(gamut, n, h.finish())
}

const (
	fineBits   = 5 // No two colours of a gamut share a cluster that is this fine.
	coarseBits = 4
	maxRounds  = 20
	maxSweeps  = 4
)

// choose is k-means with its centres held to the gamut. On so coarse a grid that soon sticks, so in
// between it tries swapping each chosen colour for others.
func choose(gamut Gamut, n int, fine []cluster) color.Palette {
	if n < 1 {
		return nil
	}
	s := search{gamut: gamut, n: n, clusters: merged(fine, coarseBits)}
	s.settle()
	s.swapAmong(candidates(gamut, fine))
	s.clusters = fine
	s.settle()

	slices.SortFunc(s.colours, func(a, b rgb) int {
		return cmp.Or(cmp.Compare(3*a[0]+6*a[1]+a[2], 3*b[0]+6*b[1]+b[2]), slices.Compare(a[:], b[:]))
	})
	var palette color.Palette
	for _, c := range slices.Compact(s.colours) {
		palette = append(palette, c.rgba())
	}
	return palette
}

// candidates returns up to 512 colours of the gamut, spread over all that the pictures have.
func candidates(gamut Gamut, fine []cluster) (colours []rgb) {
	var seen [512]bool
	for _, c := range fine {
		cell := ST.nearest(c.mean)
		if i := cell[0]>>5<<6 | cell[1]>>5<<3 | cell[2]>>5; !seen[i] {
			seen[i] = true
			colours = append(colours, gamut.nearest(c.mean))
		}
	}
	return colours
}

// A search improves a choice of colours. None of its steps adds to the error.
type search struct {
	gamut    Gamut
	n        int
	clusters []cluster
	colours  []rgb
	matches  []match // There is one for each cluster.
}

// A match says how well the chosen colours serve a cluster.
type match struct {
	best          int
	first, second int32 // These are the squared distances to the nearest colour and to the next.
}

func (m *match) consider(index int, distance int32) {
	if distance < m.first {
		*m = match{index, distance, m.first}
	} else {
		m.second = min(m.second, distance)
	}
}

func (s *search) rematch() {
	s.matches = slices.Grow(s.matches[:0], len(s.clusters))
	for i := range s.clusters {
		m := match{first: farAway, second: farAway}
		for j := range s.colours {
			m.consider(j, squaredDistance(&s.colours[j], &s.clusters[i].mean))
		}
		s.matches = append(s.matches, m)
	}
}

// settle moves each colour to the middle of the pixels that it serves, until none moves.
func (s *search) settle() {
	for range maxRounds {
		s.rematch()
		s.fill()
		served := make([]cluster, len(s.colours))
		for i, m := range s.matches {
			served[m.best].add(&s.clusters[i])
		}
		var moved []rgb
		for _, c := range served {
			if c.count > 0 {
				moved = append(moved, s.gamut.mean(c.sum, c.count))
			}
		}
		if slices.Equal(moved, s.colours) {
			return
		}
		s.colours = moved
	}
	s.rematch()
}

// fill adds colours while there is room, each for the cluster that gains most by it.
func (s *search) fill() {
	if len(s.colours) >= s.n {
		return
	}
	ideal := make([]rgb, len(s.clusters))
	for i, c := range s.clusters {
		ideal[i] = s.gamut.nearest(c.mean)
	}
	for len(s.colours) < s.n {
		neediest, greatestGain := -1, int64(0)
		for i := range s.clusters {
			c := &s.clusters[i]
			if gain := c.count * int64(s.matches[i].first-squaredDistance(&ideal[i], &c.mean)); gain > greatestGain {
				neediest, greatestGain = i, gain
			}
		}
		if neediest < 0 {
			return
		}
		for i := range s.clusters {
			s.matches[i].consider(len(s.colours), squaredDistance(&ideal[neediest], &s.clusters[i].mean))
		}
		s.colours = append(s.colours, ideal[neediest])
	}
}

// swapAmong takes each candidate in place of a chosen colour, wherever that lessens the error.
func (s *search) swapAmong(candidates []rgb) {
	losses := make([]int64, len(s.colours))
	sinceSwap := 0
	for try := 0; try < maxSweeps*len(candidates) && sinceSwap < len(candidates) && len(losses) > 0; try++ {
		candidate := candidates[try%len(candidates)]
		gain := s.weigh(candidate, losses)
		sinceSwap++
		if least := slices.Min(losses); least < gain {
			s.colours[slices.Index(losses, least)] = candidate
			s.rematch()
			sinceSwap = 0
		}
	}
}

// weigh returns by how much the error would fall if a colour were added. It fills losses with how much
// of that would be lost again by dropping each of the chosen ones.
func (s *search) weigh(candidate rgb, losses []int64) (gain int64) {
	clear(losses)
	for i, m := range s.matches {
		c := &s.clusters[i]
		if d := squaredDistance(&candidate, &c.mean); d < m.first {
			gain += c.count * int64(m.first-d)
		} else {
			losses[m.best] += c.count * int64(min(d, m.second)-m.first)
		}
	}
	return gain
}
