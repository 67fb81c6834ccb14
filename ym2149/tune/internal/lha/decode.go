package lha

// A block of -lh5- has three Huffman codes: one for the lengths of the next, one for
// bytes and match lengths, and one for distances.
const (
	lengthSymbols   = 19
	mainSymbols     = 510
	distanceSymbols = 14

	maxCodeLength = 16
	minMatch      = 3
	maxMatch      = 256
	window        = 8192
)

type bitReader struct {
	data []byte
	at   int // The position counts bits, not bytes.
	err  error
}

func (r *bitReader) bit() int {
	if r.at >= 8*len(r.data) {
		r.fail(errCutShort)
		return 0
	}
	r.at++
	return int(r.data[(r.at-1)/8] >> (-r.at & 7) & 1)
}

func (r *bitReader) bits(n int) (v int) {
	for range n {
		v = v<<1 | r.bit()
	}
	return v
}

func (r *bitReader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

// A code is a canonical Huffman code, or a single symbol that costs no bits.
type code struct {
	counts  [maxCodeLength + 1]int // There are so many codes of each length.
	symbols []int                  // They are in the order of their codes.
	single  bool
}

func (r *bitReader) newCode(lengths []int) (c code) {
	room := 1
	for length := 1; length <= maxCodeLength; length++ {
		for symbol, l := range lengths {
			if l == length {
				c.counts[length]++
				c.symbols = append(c.symbols, symbol)
			}
		}
		room = 2*room - c.counts[length]
		if room < 0 {
			r.fail(errDamaged)
			return code{}
		}
	}
	return c
}

func (r *bitReader) symbol(c *code) int {
	if c.single {
		return c.symbols[0]
	}
	value, index := 0, 0
	for _, count := range c.counts[1:] {
		value = value<<1 | r.bit()
		if value < count {
			return c.symbols[index+value]
		}
		value, index = value-count, index+count
	}
	r.fail(errDamaged)
	return 0
}

// readCode reads a count and then that many lengths. next returns one length, and
// how many zeros follow it.
func (r *bitReader) readCode(symbols, countBits int, next func(i int) (length, zeros int)) code {
	n := r.bits(countBits)
	if n == 0 {
		only := r.bits(countBits)
		if only >= symbols {
			r.fail(errDamaged)
		}
		return code{symbols: []int{only}, single: true}
	}
	if n > symbols {
		r.fail(errDamaged)
	}
	lengths := make([]int, n)
	for i := 0; i < n && r.err == nil; i++ {
		length, zeros := next(i)
		if length > maxCodeLength {
			r.fail(errDamaged)
		}
		lengths[i] = length
		i += zeros
	}
	return r.newCode(lengths)
}

func (r *bitReader) shortLength() int {
	length := r.bits(3)
	for length >= 7 && r.bit() == 1 {
		length++
	}
	return length
}

func (r *bitReader) readCodes() (main, distances code) {
	lengths := r.readCode(lengthSymbols, 5, func(i int) (length, zeros int) {
		length = r.shortLength()
		if i == 2 {
			zeros = r.bits(2)
		}
		return length, zeros
	})
	main = r.readCode(mainSymbols, 9, func(int) (length, zeros int) {
		switch t := r.symbol(&lengths); t {
		case 0:
			return 0, 0
		case 1:
			return 0, r.bits(4) + 2
		case 2:
			return 0, r.bits(9) + 19
		default:
			return t - 2, 0
		}
	})
	return main, r.readCode(distanceSymbols, 4, func(int) (int, int) { return r.shortLength(), 0 })
}

func decode(packed []byte, size int) ([]byte, error) {
	r := bitReader{data: packed}
	out := make([]byte, 0, min(size, 1<<18)) // The size is only a claim.
	for len(out) < size && r.err == nil {
		count := r.bits(16)
		if count == 0 {
			r.fail(errDamaged)
		}
		main, distances := r.readCodes()
		for ; count > 0 && len(out) < size && r.err == nil; count-- {
			symbol := r.symbol(&main)
			if symbol < 256 {
				out = append(out, byte(symbol))
				continue
			}
			distance := r.symbol(&distances)
			if distance > 1 {
				distance = 1<<(distance-1) + r.bits(distance-1)
			}
			from := len(out) - distance - 1
			if from < 0 {
				r.fail(errDamaged)
				break
			}
			for i := range min(symbol-256+minMatch, size-len(out)) {
				out = append(out, out[from+i])
			}
		}
	}
	return out, r.err
}
