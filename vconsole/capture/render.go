package capture

import (
	"errors"
	"fmt"
	"math"

	"golang.org/x/sync/errgroup"

	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// Rendering says how a stream becomes sound.
type Rendering struct {
	SampleRate int     // The unit is Hz.
	Float      bool    // Samples are 32-bit floats instead of 16-bit integers.
	LowPass    bool    // LowPass adds the filter that [ym2149.Config] describes.
	Fade       float64 // The sound fades out over this many seconds at its end.
	Gain       float64 // The unit is dB. Up to 0, nothing can clip. [Measure] tells how much more a sound can take.
}

// A soundFormat describes a file of samples. Its times count one sample for all of its channels.
type soundFormat struct {
	SampleRate, Channels int
	Float                bool
	Samples              int64
	Loops                bool // The loop runs from LoopStart to the end.
	LoopStart            int64

	Title, Author, Game, Date, Comment string
}

func (r Rendering) format(info tune.Info) soundFormat {
	samples := func(time int64) int64 { return int64(math.Round(info.Seconds(time) * float64(r.SampleRate))) }
	f := soundFormat{
		SampleRate: r.SampleRate, Channels: 1, Float: r.Float, Samples: samples(info.Length),
		Title: info.Title, Author: info.Author, Game: info.Game, Date: info.Date, Comment: info.Comment,
	}
	if info.Stereo.IsStereo() {
		f.Channels = 2
	}
	if info.Loop != tune.NoLoop && r.Fade == 0 && samples(info.Loop) < f.Samples {
		f.Loops, f.LoopStart = true, samples(info.Loop)
	}
	return f
}

// A sink takes samples from -1 to 1. Those of a stereo sound come in pairs, left first.
type sink interface {
	Write(samples []float32) error
	Close() error
}

// A track is what goes into one file.
type track struct {
	mixer  *mixer
	format soundFormat
	sink   sink
}

const stemCount = 3

// tracks returns one for the whole sound, or three for its stems. They have no sinks yet.
func (r Rendering) tracks(info tune.Info, count int) (tracks []track, err error) {
	for ch := range count {
		t := track{format: r.format(info)}
		switch count {
		case 1:
			t.mixer, err = r.wholeMixer(info)
		case stemCount:
			t.format.Channels = 1
			t.mixer, err = r.stemMixer(info, ch)
		}
		if err != nil {
			return nil, err
		}
		tracks = append(tracks, t)
	}
	if count != 1 && count != stemCount {
		return nil, errors.New("a sound goes into one file, or into three")
	}
	return tracks, nil
}

func (r Rendering) write(info tune.Info, stream tune.Stream, files int, open func(file int, f soundFormat) (sink, error)) error {
	tracks, err := r.tracks(info, files)
	if err != nil {
		return err
	}
	for i := range tracks {
		tracks[i].sink, err = open(i, tracks[i].format)
		if err != nil {
			return err
		}
	}
	return r.render(info, stream, tracks)
}

// A block is a stretch of a stream.
type block struct {
	writes []ym2149.Write
	end    int64
}

// render runs the stream, and each track's mixer and sink, on their own goroutines. They hand
// on a few reused buffers, so memory does not grow with the length.
func (r Rendering) render(info tune.Info, stream tune.Stream, tracks []track) error {
	var stages errgroup.Group
	var feeds []*pipe[block]
	for _, t := range tracks {
		blocks, samples := newPipe[block](), newPipe[[]float32]()
		feeds = append(feeds, blocks)
		stages.Go(func() error { return synthesise(t.mixer, info.Time(0.001), blocks, samples) })
		stages.Go(func() error { return store(t.sink, r.newEnding(t.format), samples) })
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
func synthesise(m *mixer, extra int64, blocks *pipe[block], samples *pipe[[]float32]) error {
	defer samples.close()
	var end int64
	for b := range blocks.receive {
		end = b.end
		if !samples.send(func(s *[]float32) { *s = m.play((*s)[:0], b.writes, end) }) {
			return nil
		}
	}
	samples.send(func(s *[]float32) { *s = m.play((*s)[:0], nil, end+extra) })
	return nil
}

func store(out sink, e *ending, samples *pipe[[]float32]) error {
	for s := range samples.receive {
		if err := out.Write(e.shape(*s)); err != nil {
			return err
		}
	}
	if e.done < e.Samples {
		return fmt.Errorf("the sound lacks %d samples", e.Samples-e.done)
	}
	return out.Close()
}
