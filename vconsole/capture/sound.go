package capture

import (
	"errors"
	"io"
	"math"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// A Source is a *vconsole.Console, or a script playing on one.
type Source interface {
	Step() error
	Cycles() int64
	SoundWrites() []ym2149.Write
	Info() cartridge.Info
}

// Listen runs the first frame of a console that has run none, and returns a stream
// of its writes to the sound chip, which runs it further. The stream ends in
// vconsole.ErrPoweredOff if it is asked for a time after the console's last frame.
// The Info has no Length. Its Clock is the crystal that the chip has after the first frame,
// and a later change is a write to ym2149.RegCrystal.
func Listen(console Source) (tune.Info, tune.Stream, error) {
	stop := console.Step()
	if stop != nil && !errors.Is(stop, vconsole.ErrPoweredOff) {
		return tune.Info{}, nil, stop
	}
	info := tune.Info{
		Title: console.Info().Title, System: "vconsole", Loop: tune.NoLoop,
		Clock: ym2149.STClock, FrameRate: cartridge.ClockHz / float64(console.Cycles()),
	}
	const cyclesPerClock = int64(cartridge.ClockHz / ym2149.STClock)
	writes, returned := slices.Clone(console.SoundWrites()), 0

	stream := func(until int64) ([]ym2149.Write, error) {
		writes, returned = slices.Delete(writes, 0, returned), 0
		for console.Cycles()/cyclesPerClock < until {
			if stop != nil {
				return nil, stop
			}
			stop = console.Step()
			if stop != nil && !errors.Is(stop, vconsole.ErrPoweredOff) {
				return nil, stop
			}
			writes = append(writes, console.SoundWrites()...)
		}
		for returned < len(writes) && writes[returned].Time < until {
			returned++
		}
		return writes[:returned], nil
	}
	info, stream = inFirstCrystal(info, writes, stream)
	return info, stream, nil
}

// Rendering says how a stream becomes sound.
type Rendering struct {
	SampleRate int     // The unit is Hz.
	Float      bool    // Samples are 32-bit floats instead of 16-bit integers.
	LowPass    bool    // LowPass adds the filter that [ym2149.Config] describes.
	Fade       float64 // The sound fades out over this many seconds at its end.
}

// Check returns the error that WriteWAV would, if a stream is too long for the format's 4 GiB.
func (r Rendering) Check(info tune.Info) error { return r.format(info).check() }

func (r Rendering) format(info tune.Info) wavFormat {
	samples := int64(math.Round(info.Seconds(info.Length) * float64(r.SampleRate)))
	return wavFormat{SampleRate: r.SampleRate, Samples: samples, Float: r.Float, Title: info.Title, Author: info.Author}
}

// A block is a stretch of a stream.
type block struct {
	writes []ym2149.Write
	end    int64
}

// WriteWAV plays a stream on a chip with the stream's own clock. Given one file it
// writes the sound there, and given three, one channel to each.
//
// The stream, the chip and the file each run on their own goroutine, and hand on a
// few reused buffers, so memory does not grow with the length.
func WriteWAV(info tune.Info, stream tune.Stream, r Rendering, files ...io.Writer) error {
	if len(files) != 1 && len(files) != 3 {
		return errors.New("WriteWAV takes one file or three")
	}
	var stages errgroup.Group
	var feeds []*pipe[block]
	for ch, file := range files {
		cfg := ym2149.Config{Clock: info.Clock, SampleRate: r.SampleRate, Model: info.Model, LowPass: r.LowPass}
		if len(files) == 3 {
			cfg.Mute = [3]bool{ch != 0, ch != 1, ch != 2}
		}
		chip, err := ym2149.New(cfg)
		if err != nil {
			return err // If this fails at all, it does so at the first file.
		}
		wav, err := newWAVWriter(file, r.format(info))
		if err != nil {
			return err
		}
		blocks, samples := newPipe[block](), newPipe[[]float32]()
		feeds = append(feeds, blocks)
		stages.Go(func() error { return synthesise(chip, info.Time(0.001), blocks, samples) })
		stages.Go(func() error { return store(wav, int64(r.Fade*float64(r.SampleRate)), samples) })
	}
	err := feed(info, stream, feeds)
	if failure := stages.Wait(); err == nil {
		return failure
	}
	return err
}

func feed(info tune.Info, stream tune.Stream, feeds []*pipe[block]) error {
	for _, f := range feeds {
		defer f.close()
	}
	for end := int64(0); end < info.Length; {
		end = min(end+info.Time(0.5), info.Length)
		writes, err := stream(end)
		if err != nil {
			return err
		}
		for _, f := range feeds {
			if !f.send(func(b *block) { b.writes, b.end = append(b.writes[:0], writes...), end }) {
				return nil // A later stage has the error.
			}
		}
	}
	return nil
}

// synthesise ends with a little extra, so that rounding leaves the file no sample short.
func synthesise(chip *ym2149.Chip, extra int64, blocks *pipe[block], samples *pipe[[]float32]) error {
	defer samples.close()
	var end int64
	render := func(s *[]float32) { *s = append((*s)[:0], chip.Render(end)...) }
	for b := range blocks.receive {
		for _, w := range b.writes {
			chip.Write(w)
		}
		end = b.end
		if !samples.send(render) {
			return nil
		}
	}
	end += extra
	samples.send(render)
	return nil
}

func store(wav *wavWriter, fade int64, samples *pipe[[]float32]) error {
	for s := range samples.receive {
		for i := max(wav.samplesLeft-fade, 0); fade > 0 && i < int64(len(*s)); i++ {
			left := float32(wav.samplesLeft-i) / float32(fade)
			(*s)[i] *= left * left // squared, which the ear takes for even
		}
		if err := wav.Write(*s); err != nil {
			return err
		}
	}
	return wav.Close()
}
