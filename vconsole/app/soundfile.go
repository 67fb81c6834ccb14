package app

import (
	"cmp"
	"compress/gzip"
	"context"
	"io"

	"github.com/vconsole/vconsole/vconsole/capture"
	"github.com/vconsole/vconsole/vconsole/internal/atomicfile"
	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// arrange places a sound's channels as the flags ask, and checks that the format can hold the result.
func (e *exporter) arrange(s sound) (sound, error) {
	if e.stereo != nil {
		s.Stereo = *e.stereo
	}
	eachFile := s.Info
	if e.stems {
		eachFile.Stereo = tune.Panning{}
	}
	if err := e.rendering.Check(eachFile); err != nil && e.format == ".wav" {
		return s, wrongCallf("%s: %w", s.name, err)
	}
	if e.stems && s.TwoChips {
		e.warn("%s: it has two chips, so each stem holds that channel of both", s.name)
	}
	return s, nil
}

// write fills one file, or the three of stems.
func (e *exporter) write(ctx context.Context, s sound, progress func(time int64), files []*atomicfile.File) error {
	return e.render(ctx, s, progress, func(s sound, r capture.Rendering) error {
		var writers []io.Writer
		var seekers []io.WriteSeeker
		for _, f := range files {
			writers, seekers = append(writers, f), append(seekers, f)
		}
		switch e.format {
		case ".ym":
			return e.writeYM(files[0], s)
		case ".vgm":
			return tune.WriteVGM(files[0], s.Info, s.stream)
		case ".vgz":
			return writeVGZ(files[0], s)
		case ".flac":
			return capture.WriteFLAC(s.Info, s.stream, r, seekers...)
		}
		return capture.WriteWAV(s.Info, s.stream, r, writers...)
	})
}

// render has write take a sound that reports its progress, at the loudness that the flags ask for.
func (e *exporter) render(ctx context.Context, s sound, progress func(time int64), write func(sound, capture.Rendering) error) error {
	if e.normalise {
		return e.normalised(ctx, s, progress, write)
	}
	return write(s.withProgress(ctx, progress), e.rendering)
}

// writeVGZ packs a plain file, since a VGM's header is finished last.
func writeVGZ(file *atomicfile.File, s sound) error {
	plain, err := file.Spare()
	if err != nil {
		return err
	}
	defer plain.Discard()
	if err := tune.WriteVGM(plain, s.Info, s.stream); err != nil {
		return err
	}
	return buffer(file, func(w io.Writer) error {
		packed, _ := gzip.NewWriterLevel(w, gzip.BestCompression)
		_, err := io.Copy(packed, io.NewSectionReader(plain, 0, 1<<32))
		return cmp.Or(err, packed.Close())
	})
}

func (e *exporter) writeYM(w io.Writer, s sound) (err error) {
	var lossy int
	if s.tune != nil {
		lossy, err = s.tune.WriteYM(w, s.Info)
		err = about(s.name, err)
	} else {
		lossy, err = tune.WriteYM(w, s.Info, s.stream)
	}
	if err != nil {
		return err
	}
	if lossy > 0 {
		e.warn("%s: writes are lost in %d frames, since YM holds one value a frame for each register and two plain timer effects; VGM keeps them all", s.name, lossy)
	}
	if s.TwoChips {
		e.warn("%s: YM holds one chip, so the second one's part is lost; VGM keeps it", s.name)
	}
	if s.Stereo.IsStereo() {
		e.warn("%s: YM cannot ask for stereo; VGM keeps it", s.name)
	}
	if s.Model == ym2149.AY8910 {
		e.warn("%s: YM cannot say that this is for an AY-3-8910, so it will play with the YM2149's volumes", s.name)
	}
	return nil
}
