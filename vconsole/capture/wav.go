package capture

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
)

// wavFormat describes a mono WAV file.
type wavFormat struct {
	SampleRate    int
	Samples       int64
	Float         bool // Samples are 32-bit floats instead of 16-bit integers.
	Title, Author string
}

func (f wavFormat) sampleSize() int {
	if f.Float {
		return 4
	}
	return 2
}

func (f wavFormat) check() error {
	if room := (math.MaxUint32 - int64(len(f.header()))) / int64(f.sampleSize()); f.Samples > room {
		return fmt.Errorf("a WAV file cannot pass 4 GiB, which is %d seconds in this format; ask for less", room/int64(f.SampleRate))
	}
	return nil
}

func (f wavFormat) header() []byte {
	le := binary.LittleEndian
	chunk := func(name string, body []byte) []byte {
		c := append(le.AppendUint32([]byte(name), uint32(len(body))), body...)
		return append(c, make([]byte, len(body)%2)...)
	}
	const integers, floats = 1, 3
	encoding, size := uint16(integers), f.sampleSize()
	if f.Float {
		encoding = floats
	}
	format := le.AppendUint16(le.AppendUint16(nil, encoding), 1)
	format = le.AppendUint32(le.AppendUint32(format, uint32(f.SampleRate)), uint32(f.SampleRate*size))
	format = le.AppendUint16(le.AppendUint16(format, uint16(size)), uint16(8*size))

	body := slices.Concat([]byte("WAVE"), chunk("fmt ", format))
	if f.Float { // Floats take a longer format, and a count.
		body = slices.Concat([]byte("WAVE"), chunk("fmt ", append(format, 0, 0)), chunk("fact", le.AppendUint32(nil, uint32(f.Samples))))
	}
	var tags []byte
	for _, tag := range [][2]string{{"INAM", f.Title}, {"IART", f.Author}} {
		if text := strings.ReplaceAll(tag[1], "\x00", ""); text != "" {
			tags = append(tags, chunk(tag[0], append([]byte(text), 0))...)
		}
	}
	if tags != nil {
		body = append(body, chunk("LIST", append([]byte("INFO"), tags...))...)
	}
	dataSize := uint32(f.Samples * int64(size))
	body = le.AppendUint32(append(body, "data"...), dataSize)
	return append(le.AppendUint32([]byte("RIFF"), uint32(len(body))+dataSize), body...)
}

// A wavWriter writes a file whose length is known beforehand, so it never seeks
// and can feed a pipe.
type wavWriter struct {
	w           io.Writer
	float       bool
	samplesLeft int64
	buffer      []byte
}

const wavBufferSize = 64 << 10

// newWAVWriter starts a file.
func newWAVWriter(w io.Writer, f wavFormat) (*wavWriter, error) {
	if err := f.check(); err != nil {
		return nil, err
	}
	return &wavWriter{w, f.Float, f.Samples, slices.Grow(f.header(), 2*wavBufferSize)}, nil
}

// Write adds samples from -1 to 1. Those past the file's length are dropped.
func (w *wavWriter) Write(samples []float32) error {
	samples = samples[:min(int64(len(samples)), w.samplesLeft)]
	w.samplesLeft -= int64(len(samples))
	if w.float {
		for _, v := range samples {
			w.buffer = binary.LittleEndian.AppendUint32(w.buffer, math.Float32bits(v))
		}
	} else {
		start := len(w.buffer)
		w.buffer = slices.Grow(w.buffer, 2*len(samples))[:start+2*len(samples)]
		putIntegers(w.buffer[start:], samples)
	}
	if len(w.buffer) < wavBufferSize {
		return nil
	}
	return w.flush()
}

func putIntegers(dst []byte, samples []float32) {
	// At this size a float's last bit is worth 1/32768, so adding it rounds, and
	// leaves the integer in the low bits.
	const offset = 384
	zero := int32(math.Float32bits(offset))
	for _, v := range samples {
		if len(dst) < 2 {
			return
		}
		n := int32(math.Float32bits(v+offset)) - zero
		if n != int32(int16(n)) {
			n = max(math.MinInt16, min(n, math.MaxInt16))
		}
		binary.LittleEndian.PutUint16(dst, uint16(n))
		dst = dst[2:]
	}
}

func (w *wavWriter) flush() error {
	_, err := w.w.Write(w.buffer)
	w.buffer = w.buffer[:0]
	return err
}

// Close writes the last samples. It is an error if the file still lacks some.
func (w *wavWriter) Close() error {
	if w.samplesLeft > 0 {
		return fmt.Errorf("the WAV file lacks %d samples", w.samplesLeft)
	}
	return w.flush()
}
