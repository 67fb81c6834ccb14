package lha

import (
	"cmp"
	"math/bits"
	"slices"
)

type bitWriter struct {
	data []byte
	free int // The last byte has this many unused bits.
}

func (w *bitWriter) put(v, n int) {
	for i := n - 1; i >= 0; i-- {
		if w.free == 0 {
			w.data, w.free = append(w.data, 0), 8
		}
		w.free--
		w.data[len(w.data)-1] |= byte(v>>i&1) << w.free
	}
}

// A token is a byte, or a match and its distance less one.
type token struct{ symbol, distance int }

func encode(data []byte) []byte {
	const blockTokens, tries = 1 << 14, 32
	var (
		w       bitWriter
		tokens  []token
		latest  [1 << 15]int32 // Each hash has a position here, plus one.
		earlier [window]int32  // Each position leads to the one before it with the same hash.
	)
	// remember returns the last position that may start as this one does.
	remember := func(at int) int {
		if at+minMatch > len(data) {
			return -1
		}
		slot := &latest[(int(data[at])<<10^int(data[at+1])<<5^int(data[at+2]))%len(latest)]
		earlier[at%window], *slot = *slot, int32(at+1)
		return int(earlier[at%window]) - 1
	}
	for at := 0; at < len(data); {
		best, length := token{symbol: int(data[at])}, 1
		for from, try := remember(at), 0; from >= 0 && at-from < window && try < tries; from, try = int(earlier[from%window])-1, try+1 {
			n := 0
			for n < maxMatch && at+n < len(data) && data[from+n] == data[at+n] {
				n++
			}
			if n >= minMatch && n > length {
				best, length = token{256 + n - minMatch, at - from - 1}, n
			}
		}
		for i := 1; i < length; i++ {
			remember(at + i)
		}
		tokens, at = append(tokens, best), at+length
		if len(tokens) == blockTokens || at == len(data) {
			w.block(tokens)
			tokens = tokens[:0]
		}
	}
	return w.data
}

// The two small codes are always the same: fitting them would save little.
var (
	lengthLengths   = slices.Concat(slices.Repeat([]int{4}, 13), slices.Repeat([]int{5}, 6))
	distanceLengths = slices.Concat([]int{3, 3}, slices.Repeat([]int{4}, 12))
)

func (w *bitWriter) block(tokens []token) {
	counts := make([]int, mainSymbols)
	counts[0], counts[mainSymbols-1] = 1, 1 // A code needs two symbols at least.
	for _, t := range tokens {
		counts[t.symbol]++
	}
	mainLengths := huffmanLengths(counts)

	w.put(len(tokens), 16)
	w.put(lengthSymbols, 5)
	for i, length := range lengthLengths {
		w.put(length, 3)
		if i == 2 {
			w.put(0, 2)
		}
	}
	w.put(mainSymbols, 9)
	putLength := w.coder(lengthLengths)
	for _, length := range mainLengths {
		if length > 0 {
			length += 2
		}
		putLength(length)
	}
	w.put(distanceSymbols, 4)
	for _, length := range distanceLengths {
		w.put(length, 3)
	}

	putMain, putDistance := w.coder(mainLengths), w.coder(distanceLengths)
	for _, t := range tokens {
		putMain(t.symbol)
		if t.symbol >= 256 {
			size := bits.Len(uint(t.distance))
			putDistance(size)
			w.put(t.distance, size-1)
		}
	}
}

// coder returns a function that writes symbols in the canonical code of some lengths.
func (w *bitWriter) coder(lengths []int) func(symbol int) {
	codes, next := make([]int, len(lengths)), 0
	for length := 1; length <= maxCodeLength; length++ {
		for symbol, l := range lengths {
			if l == length {
				codes[symbol] = next
				next++
			}
		}
		next *= 2
	}
	return func(symbol int) { w.put(codes[symbol], lengths[symbol]) }
}

func huffmanLengths(counts []int) []int {
	type tree struct {
		count   int
		symbols []int
	}
	byCount := func(a, b tree) int { return cmp.Compare(a.count, b.count) }
	// A floor under the counts flattens the tree, until it is shallow enough.
	for floor := 1; ; floor *= 2 {
		var forest []tree
		for symbol, count := range counts {
			if count > 0 {
				forest = append(forest, tree{max(count, floor), []int{symbol}})
			}
		}
		slices.SortStableFunc(forest, byCount)
		lengths := make([]int, len(counts))
		for len(forest) > 1 {
			joined := tree{forest[0].count + forest[1].count, slices.Concat(forest[0].symbols, forest[1].symbols)}
			for _, symbol := range joined.symbols {
				lengths[symbol]++
			}
			at, _ := slices.BinarySearchFunc(forest[2:], joined, byCount)
			forest = slices.Insert(forest[2:], at, joined)
		}
		if slices.Max(lengths) <= maxCodeLength {
			return lengths
		}
	}
}
