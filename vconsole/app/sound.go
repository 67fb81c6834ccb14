package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/cartridge/plaintext"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/capture"
	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune"
)

const cartridgeSeconds = 60

// A sound is something to export, at the length that was asked for.
type sound struct {
	tune.Info
	name   string // Messages call the sound by this name.
	stream tune.Stream
	tune   *tune.Tune // It is nil for a running cartridge.
}

func (e *exporter) soundOfFile(path string) (sound, error) {
	file, _, err := loadMusic(path)
	switch {
	case err != nil:
		return sound{}, err
	case file.Score != nil:
		e.sayAbout(path, file.Score.Warnings)
		return e.soundOfScores(path, []*music.Score{file.Score}, cmp.Or(e.tune, file.Score.Names()[0]))
	}
	t, err := subtune(file.Tune, e.tune)
	if err != nil {
		return sound{}, fmt.Errorf("%s: %w", path, err)
	}
	if e.loops > 0 {
		t = t.FindLoop()
	}
	s, err := e.soundOfTune(path, t)
	s.stream = withName(path, s.stream)
	return s, err
}

// subtune returns the piece of a file that --tune gives by its number or its name.
func subtune(t *tune.Tune, choice string) (*tune.Tune, error) {
	var names []string
	for _, s := range t.Subtunes {
		names = append(names, s.Name)
	}
	number, err := strconv.Atoi(choice)
	if err != nil {
		number = 1 + slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, choice) })
	}
	switch count := max(len(names), 1); {
	case choice == "":
		return t, nil
	case number >= 1 && number <= count:
		return t.Subtune(number)
	case count == 1:
		return nil, wrongCallf("--tune %s: it holds just one tune", choice)
	default:
		return nil, wrongCallf("--tune %s: expected a number from 1 to %d, or a name that list shows", choice, count)
	}
}

// withName puts a file's name before the error that its tune's code may end in.
func withName(path string, stream tune.Stream) tune.Stream {
	return func(until int64) ([]ym2149.Write, error) {
		writes, err := stream(until)
		return writes, about(path, err)
	}
}

func about(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", name, err)
}

func (e *exporter) soundOfScores(source string, scores []*music.Score, name string) (sound, error) {
	var names []string
	for _, score := range scores {
		if t := score.Record(name); t != nil {
			return e.soundOfTune(source, t)
		}
		names = append(names, score.Names()...)
	}
	return sound{}, wrongCallf("%s has no tune %q%s", source, name, plaintext.Perhaps(name, names))
}

func (e *exporter) soundOfTune(name string, t *tune.Tune) (sound, error) {
	for _, warning := range t.Warnings {
		e.warn("%s: %s", name, warning)
	}
	s := sound{t.Info, name, t.Stream(), t}
	switch {
	case e.seconds > 0:
		s.Length, s.Loop = t.Time(e.seconds), tune.NoLoop
		if loop := t.Length - t.Loop; t.Loop != tune.NoLoop && s.Length >= t.Length {
			s.Loop = s.Length - loop
		}
	case t.Loop != tune.NoLoop:
		more := int64(max(e.loops-1, 0)) * (t.Length - t.Loop)
		s.Length, s.Loop = t.Length+more+t.Time(e.rendering.Fade), t.Loop+more
	case e.loops > 1:
		e.warn("%s: it has no loop, so it plays once", name)
	}
	if s.Seconds(s.Length) > maxSeconds+1 {
		return sound{}, wrongCallf("%s: that would last %.0f seconds; the most is %d", name, s.Seconds(s.Length), maxSeconds)
	}
	return s, nil
}

func (e *exporter) soundOfCartridge(c *cli.Context) (sound, error) {
	setup, err := e.setup(c)
	if err != nil {
		return sound{}, err
	}
	setup.protect(e.inputs)
	e.warnOfContents(setup.cartridge, setup.path)
	name := setup.cartridge.Info().Name
	if e.tune != "" {
		return e.soundOfScores(name, e.musicOf(setup.cartridge), e.tune)
	}
	if e.loops > 0 {
		return sound{}, wrongCallf("--loops is for a tune; choose one with --tune, or give --seconds")
	}
	console, err := e.boot(setup)
	if err != nil {
		return sound{}, err
	}
	info, stream, err := capture.Listen(console)
	seconds := cmp.Or(e.seconds, cartridgeSeconds)
	info.Length = info.Time(seconds)
	return sound{Info: info, name: name, stream: func(until int64) ([]ym2149.Write, error) {
		writes, err := stream(until)
		if errors.Is(err, vconsole.ErrPoweredOff) {
			err = poweredOffBefore(console, fmt.Sprintf("the end of %g seconds", seconds))
		}
		return writes, cmp.Or(err, e.checkCrystal(name, info, writes))
	}}, err
}

// checkCrystal refuses a change of crystal in a file of register writes, which names one clock.
func (e *exporter) checkCrystal(name string, info tune.Info, writes []ym2149.Write) error {
	i := slices.IndexFunc(writes, func(w ym2149.Write) bool { return w.Reg == ym2149.RegCrystal })
	if i < 0 || !slices.Contains([]string{".ym", ".vgm", ".vgz"}, e.format) {
		return nil
	}
	return fmt.Errorf("%s: the sound chip's clock changes after %.2f seconds, which a %s file cannot say; export to .wav, or stop sooner with --seconds",
		name, info.Seconds(writes[i].Time), e.format)
}

// withProgress returns the sound with a stream that tells how far it has come, and ends with ctx.
func (s sound) withProgress(ctx context.Context, progress func(time int64)) sound {
	stream := s.stream
	s.stream = func(until int64) ([]ym2149.Write, error) {
		progress(until)
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		return stream(until)
	}
	return s
}
