package app

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/vconsole/vconsole/vconsole/capture"
	"github.com/vconsole/vconsole/vconsole/internal/atomicfile"
	"github.com/vconsole/vconsole/vconsole/script"
)

func frameName(frame int) string { return fmt.Sprintf("%06d.png", frame) }

// frameOf is the reverse of frameName, in any letter case.
func frameOf(name string) (frame int, ok bool) {
	name = strings.ToLower(name)
	frame, err := strconv.Atoi(strings.TrimSuffix(name, ".png"))
	return frame, err == nil && frame > 0 && frameName(frame) == name
}

// toFolder puts the frames in place of an earlier dump's. It gathers them in a hidden
// folder first, so that a dump that fails changes nothing.
func (d dumper) toFolder(ctx context.Context, folder string) error {
	if _, missing := os.Stat(folder); missing != nil {
		if err := os.MkdirAll(folder, 0o777); err != nil {
			return atomicfile.Explain(folder, err)
		}
		defer os.Remove(folder) // which does nothing once it has files
	}
	if _, _, err := d.findOldFrames(folder); err != nil {
		return err
	}
	atomicfile.Sweep(folder)
	hidden, removeHidden, err := atomicfile.Scratch(folder)
	if err != nil {
		return err
	}
	defer removeHidden()
	if err := d.writeFrames(ctx, hidden, folder); err != nil {
		return err
	}

	stale, foreign, err := d.findOldFrames(folder) // The cartridge may have read more by now.
	if err != nil {
		return err
	}
	for frame := range d.frames.all {
		path := filepath.Join(folder, frameName(frame))
		if err := robustio.Rename(filepath.Join(hidden, frameName(frame)), path); err != nil {
			return atomicfile.Explain(path, err)
		}
	}
	for _, path := range stale {
		if err := robustio.RemoveAll(path); err != nil {
			return err
		}
	}
	if foreign != nil {
		d.warn("%s is not of this dump, and stays, since it is not known to be an earlier dump's (files like it: %d)", foreign[0], len(foreign))
	}
	return nil
}

func (d dumper) writeFrames(ctx context.Context, hidden, folder string) error {
	encoders, ctx := errgroup.WithContext(ctx)
	encoders.SetLimit(runtime.GOMAXPROCS(0) + 1)
	err := d.eachFrame(ctx, func(c *script.Player, _ int64) error {
		name, snapshot := frameName(c.Frame()), capture.Snapshot(c.Picture(), d.scale)
		encoders.Go(func() error {
			return atomicfile.Explain(filepath.Join(folder, name), writeSealed(filepath.Join(hidden, name), snapshot))
		})
		return nil
	})
	return cmp.Or(encoders.Wait(), err)
}

// findOldFrames looks at a folder's files that are named like frames. It fails if the dump would
// replace or remove one that must stay. Of those that are not among its own frames, it
// returns an earlier dump's, and the rest.
func (d dumper) findOldFrames(folder string) (stale, foreign []string, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, nil, atomicfile.Explain(folder, err)
	}
	for _, entry := range entries {
		path, isPlain := filepath.Join(folder, entry.Name()), entry.Type().IsRegular()
		switch frame, isFrame := frameOf(entry.Name()); {
		case !isFrame:
			continue
		case d.frames.has(frame):
			if !isPlain || !hasFrameSize(path) {
				return nil, nil, fmt.Errorf("cannot write %s: that is not a frame of an earlier dump; move it away, or name another folder", path)
			}
		case isPlain && isSealed(path):
			stale = append(stale, path)
		default:
			foreign = append(foreign, path)
			continue
		}
		if err := checkOutput(d.inputs, path); err != nil {
			return nil, nil, err
		}
	}
	return stale, foreign, nil
}

// hasFrameSize reports whether a file is a PNG of a console's picture, at some scale.
func hasFrameSize(path string) bool {
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	config, err := png.DecodeConfig(f)
	sizes := []image.Point{{320, 200}, {640, 200}, {416, 276}, {832, 276}}
	return err == nil && slices.ContainsFunc(sizes, func(size image.Point) bool {
		return size.Mul(config.Width/size.X) == image.Pt(config.Width, config.Height)
	})
}

// pngEnd is the last chunk of every PNG file.
const pngEnd = "\x00\x00\x00\x00IEND\xAE\x42\x60\x82"

// seal returns the end of a frame's file: a comment with a digest of its name and of all
// that comes before. So a later dump can tell a frame that nobody has renamed or edited.
func seal(path string, body []byte) []byte {
	const typeSize = 4
	digest := sha256.Sum256(slices.Concat([]byte(filepath.Base(path)), body))
	chunk := fmt.Appendf(nil, "tEXtComment\x00vconsole dump %.6x", digest)
	be := binary.BigEndian
	length, sum := be.AppendUint32(nil, uint32(len(chunk)-typeSize)), be.AppendUint32(nil, crc32.ChecksumIEEE(chunk))
	return slices.Concat(length, chunk, sum, []byte(pngEnd))
}

func writeSealed(path string, snapshot image.Image) error {
	var file bytes.Buffer
	if err := capture.WritePNG(&file, snapshot); err != nil {
		return err
	}
	body := bytes.TrimSuffix(file.Bytes(), []byte(pngEnd))
	return os.WriteFile(path, append(body, seal(path, body)...), 0o666)
}

func isSealed(path string) bool {
	data, err := os.ReadFile(path)
	bodySize := len(data) - len(seal(path, nil))
	return err == nil && bodySize > 0 && bytes.Equal(data[bodySize:], seal(path, data[:bodySize]))
}
