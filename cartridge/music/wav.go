package music

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"slices"
)

// The limits of a WAV file.
const (
	maxWAVSize    = 16 << 20
	maxWAVSeconds = 10
)

// The encodings of a WAV file.
const (
	wavInteger    = 1
	wavFloat      = 3
	wavExtensible = 0xFFFE // The real encoding comes later in the chunk.
)

// fullScale is the height of a wave at full volume.
const fullScale = 1 << 23

type wavFormat struct {
	encoding, channels, rate int
	bytes                    int // Each value of a channel has so many.
}

// loadWAV returns a file's sound in mono at sampleHz.
func loadWAV(fsys fs.FS, name string) ([]int, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	file, err := io.ReadAll(io.LimitReader(f, maxWAVSize+1))
	if err != nil {
		return nil, err
	}
	if len(file) > maxWAVSize {
		return nil, fmt.Errorf("the file is larger than the limit of %d MiB; cut it short", maxWAVSize>>20)
	}
	return decodeWAV(file)
}

func decodeWAV(file []byte) ([]int, error) {
	if len(file) < 12 || string(file[:4]) != "RIFF" || string(file[8:12]) != "WAVE" {
		return nil, errors.New("this is not a WAV file; export it as one")
	}
	format, err := readWAVFormat(wavChunk(file, "fmt "))
	if err != nil {
		return nil, err
	}
	data, frameSize := wavChunk(file, "data"), format.channels*format.bytes
	frames := len(data) / frameSize
	if frames > maxWAVSeconds*format.rate {
		return nil, fmt.Errorf("it lasts %.1f seconds, and the limit is %d; cut it short", float64(frames)/float64(format.rate), maxWAVSeconds)
	}
	mono := make([]int, frames)
	for i := range mono {
		for value := range slices.Chunk(data[i*frameSize:][:frameSize], format.bytes) {
			mono[i] += format.decode(value) / format.channels
		}
	}
	wave := resample(mono, format.rate)
	if len(wave) == 0 || slices.Min(wave) == slices.Max(wave) {
		return nil, errors.New("it holds no sound")
	}
	return wave, nil
}

// wavChunk returns the first chunk with a name. A program that writes to a pipe leaves the
// last chunk's size too large, so that one ends with the file.
func wavChunk(file []byte, name string) []byte {
	for rest := file[12:]; len(rest) >= 8; {
		size := int(min(int64(binary.LittleEndian.Uint32(rest[4:])), int64(len(rest)-8)))
		if string(rest[:4]) == name {
			return rest[8:][:size]
		}
		rest = rest[min(8+size+size%2, len(rest)):]
	}
	return nil
}

func readWAVFormat(chunk []byte) (wavFormat, error) {
	damaged := errors.New("the WAV file is damaged; export it again")
	if len(chunk) < 16 {
		return wavFormat{}, damaged
	}
	le := binary.LittleEndian
	f := wavFormat{int(le.Uint16(chunk)), int(le.Uint16(chunk[2:])), int(le.Uint32(chunk[4:])), (int(le.Uint16(chunk[14:])) + 7) / 8}
	if f.encoding == wavExtensible && len(chunk) >= 26 {
		f.encoding = int(le.Uint16(chunk[24:]))
	}
	switch {
	case f.channels == 0 || f.rate <= 0:
		return f, damaged
	case f.encoding == wavInteger && f.bytes >= 1 && f.bytes <= 4, f.encoding == wavFloat && (f.bytes == 4 || f.bytes == 8):
		return f, nil
	}
	return f, errors.New("its sound is compressed; export it as PCM of 8 to 32 bits, or as floating point")
}

// decode returns one value, on which fullScale is the loudest.
func (f wavFormat) decode(value []byte) int {
	le := binary.LittleEndian
	switch {
	case f.encoding == wavFloat && f.bytes == 4:
		return fromFloat(float64(math.Float32frombits(le.Uint32(value))))
	case f.encoding == wavFloat:
		return fromFloat(math.Float64frombits(le.Uint64(value)))
	case f.bytes == 1:
		return (int(value[0]) - 128) << 16
	}
	var padded [4]byte
	copy(padded[4-f.bytes:], value)
	return int(int32(le.Uint32(padded[:])) >> 8)
}

// fromFloat allows for a mix that has gone past full scale.
func fromFloat(v float64) int {
	const headroom = 16
	if math.IsNaN(v) {
		return 0
	}
	return int(max(-headroom, min(v, headroom)) * fullScale)
}

// resample brings a wave to sampleHz. Each new value is a mean of the old ones near it, weighted
// by a triangle that reaches to the next value at the lower of the two rates.
func resample(wave []int, rate int) []int {
	// Time counts in units of which an old value has sampleHz, and a new one has rate.
	reach := max(rate, sampleHz)
	out := make([]int, len(wave)*sampleHz/rate)
	for i := range out {
		var sum, weights int
		now := i * rate
		for j := max(now-reach+sampleHz, 0) / sampleHz; j < len(wave) && j*sampleHz < now+reach; j++ {
			weight := 1 + (reach-max(j*sampleHz-now, now-j*sampleHz))*1024/reach
			sum, weights = sum+weight*wave[j], weights+weight
		}
		out[i] = sum / weights
	}
	return out
}
