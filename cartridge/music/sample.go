package music

import (
	"embed"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/vconsole/vconsole/internal/inside"
	"github.com/vconsole/vconsole/ym2149"
)

const (
	sampleHz = 12288 // A timer plays every sample at this rate.

	maxSampleFiles = 32
	drumKey        = 48 // A drum plays as it was recorded at c4.
)

// A samplePosition counts 65,536ths of a sample's values.
type samplePosition int64

const oneSample samplePosition = 1 << 16

// stride returns how far a sample moves for each interrupt, at a pitch.
func (inst *instrument) stride(cents int) samplePosition {
	key := inst.sampleKey
	if key == 0 {
		key = drumKey
	}
	return samplePosition(raised(int64(oneSample), 100*key-cents))
}

// A sample is a recorded sound, as heights of the chip's output from 0 to 255.
type sample struct {
	heights  []uint8
	outlines []outline
}

// An outline tells how loud and how high a stretch of a sample is.
type outline struct{ level, hz int }

const outlineLength = 256

// newSample takes a wave at sampleHz, and makes it as loud as the chip can play it.
func newSample(wave []int) *sample {
	// The chip's output is never negative, and its steps are finest near 0. So the wave rides on
	// a floor that is only as high as it needs to be, and sinks with it as it dies away.
	const fine = 1 << 12
	sinkingTime := max(sampleHz/200, min(16*longestSwing(wave), sampleHz/20))
	floor := make([]int, len(wave))
	height := 0
	for i, v := range wave {
		height = max(-v*fine, height-height/sinkingTime)
		floor[i] = height
	}
	height = 0
	top := 1
	for i, v := range slices.Backward(wave) {
		height = max(floor[i], height-height/sinkingTime)
		floor[i] = height / fine
		top = max(top, v+floor[i])
	}
	s := &sample{heights: make([]uint8, len(wave))}
	for i, v := range wave {
		s.heights[i] = uint8((v + floor[i]) * 255 / top)
	}
	for stretch := range slices.Chunk(wave, outlineLength) {
		crossings := 0
		for i := 1; i < len(stretch); i++ {
			if (stretch[i] < 0) != (stretch[i-1] < 0) {
				crossings++
			}
		}
		swing := min((slices.Max(stretch)-slices.Min(stretch))*255/top, 255)
		s.outlines = append(s.outlines, outline{int(ym2149.NearestVolume(uint8(swing))), crossings * sampleHz / (2 * len(stretch))})
	}
	return s
}

// longestSwing returns the most values in a row that a wave has above 0. A floor must not sink far in that time.
func longestSwing(wave []int) (longest int) {
	run := 0
	for _, v := range wave {
		run++
		if v <= 0 {
			run = 0
		}
		longest = max(longest, run)
	}
	return longest
}

func (s *sample) endsBy(p samplePosition) bool { return int(p/oneSample) >= len(s.heights) }

func (s *sample) outlineAt(p samplePosition) outline { return s.outlines[p/oneSample/outlineLength] }

// volumeAt returns the register's value for a place in the sample, at a note's level.
func (s *sample) volumeAt(p samplePosition, level int) uint8 {
	if s.endsBy(p) {
		return 0
	}
	return volumesByLevel()[level][s.heights[p/oneSample]]
}

// volumesByLevel gives the volume for each height. A level is 3 dB, as the chip's are.
var volumesByLevel = sync.OnceValue(func() *[fullVolume + 1][256]uint8 {
	var volumes [fullVolume + 1][256]uint8
	gain := 1 << 16
	for level := fullVolume; level > 0; level-- {
		for height := range 256 {
			volumes[level][height] = ym2149.NearestVolume(uint8(height * gain >> 16))
		}
		gain = gain * 181 / 256
	}
	return &volumes
})

// readSample reads "kick", "kick.wav" or "bass.wav c2", and returns the sample and the note, if there is one.
func (p *parser) readSample(keyword word, args []word) (_ *sample, key int) {
	if len(args) > 1 {
		if named, ok := parseKey(args[len(args)-1].lower()); ok {
			key, args = named, args[:len(args)-1]
		}
	}
	if len(args) == 0 {
		p.fail(keyword, "sample takes a WAV file or a drum: %s", strings.Join(kitNames(), ", "))
		return nil, 0
	}
	name := wordsText(args)
	if unquoted, err := strconv.Unquote(strings.ReplaceAll(name, `\`, "/")); err == nil {
		name = unquoted
	}
	if path.Ext(name) != "" {
		return p.sampleFile(args[0], name), key
	}
	drum, ok := kit()[strings.ToLower(name)]
	if !ok {
		p.fail(args[0], "the kit has no drum %.40q; a file's name ends in .wav, and the drums are %s", name, strings.Join(kitNames(), ", "))
		return nil, 0
	}
	return drum(), key
}

func (p *parser) sampleFile(at word, name string) *sample {
	if p.files == nil {
		p.fail(at, "this score comes from no folder, so it cannot read %.80s; use music.Load", name)
		return nil
	}
	file, err := inside.Locate(p.files, p.folder, name, "score")
	if _, embedded := p.files.(embed.FS); err != nil && embedded {
		p.fail(at, "%.80s is not embedded beside the score; add it to the go:embed line", name)
		return nil
	}
	if err != nil {
		p.fail(at, "%.80s: %v", name, err)
		return nil
	}
	if s, read := p.samples[file]; read {
		return s
	}
	if len(p.samples) == maxSampleFiles {
		p.fail(at, "a score can read %d WAV files at most", maxSampleFiles)
		return nil
	}
	p.samples[file] = nil
	wave, err := loadWAV(p.files, file)
	if err != nil {
		p.fail(at, "%.80s: %v", name, err)
		return nil
	}
	p.samples[file], p.score.Samples = newSample(wave), append(p.score.Samples, file)
	return p.samples[file]
}
