package convert

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	_ "image/jpeg" // It registers itself with image.Decode.
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge/art"
	"github.com/vconsole/vconsole/cartridge/tilemap"
	"github.com/vconsole/vconsole/shifter"
	"github.com/vconsole/vconsole/shifter/picture"
)

// The limits of a PNG, GIF or JPEG file. The other formats have their own.
const (
	maxFileSize = 256 << 20
	maxPixels   = 64 << 20
)

// A Source is a picture that has been read.
type Source struct {
	image    image.Image
	screen   *picture.Picture // It is nil unless the file is one that the gallery shows.
	isIFF    bool
	frames   int
	warnings []string
}

func (s *Source) hasTallPixels() bool {
	return s.screen != nil && s.screen.Resolution == shifter.Medium && s.screen.Size() == s.image.Bounds().Size()
}

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

// HasPictureName reports whether a file's extension is one that Read knows.
func HasPictureName(name string) bool {
	return slices.Contains([]string{".png", ".gif", ".jpg", ".jpeg"}, extension(name)) ||
		picture.FormatOf(name) != picture.Unknown || art.IsAseprite(name) || tilemap.IsMap(name)
}

// IsPicture reports whether a file in a folder is one to convert.
func IsPicture(fsys fs.FS, name string) bool { return HasPictureName(name) || isOtherMap(fsys, name) }

var mapMark = regexp.MustCompile(`"type"\s*:\s*"map"|<map\s`)

// isOtherMap finds a map that Tiled has saved under the plain extension of its syntax.
func isOtherMap(fsys fs.FS, name string) bool {
	if extension(name) != ".json" && extension(name) != ".xml" {
		return false
	}
	data, err := readFile(fsys, name)
	return err == nil && bytes.Contains(data, []byte("tilewidth")) && mapMark.Match(data)
}

// Read takes a frame of a file, counted from 1. With frame 0 it takes the first, and warns of
// any others. A map may lead to other files of fsys. The error starts with a file's name.
func Read(fsys fs.FS, name string, frame int) (s *Source, err error) {
	index := max(frame, 1) - 1
	switch {
	case picture.FormatOf(name) != picture.Unknown:
		s, err = readST(fsys, name)
	case art.IsAseprite(name):
		s, err = readAseprite(fsys, name, index)
	case tilemap.IsMap(name) || isOtherMap(fsys, name):
		s, err = readMap(fsys, name)
	default:
		s, err = readCommon(fsys, name, index)
	}
	switch {
	case err != nil:
		return nil, err
	case frame > s.frames:
		return nil, fmt.Errorf("%s: there is no frame %d; the last is %d", name, frame, s.frames)
	case frame == 0 && s.frames > 1:
		s.warnings = append(s.warnings, fmt.Sprintf("the first of its %d frames is taken; choose one with --frame", s.frames))
	}
	return s, nil
}

func readST(fsys fs.FS, name string) (*Source, error) {
	p, err := picture.Load(fsys, name)
	if picture.FormatOf(name) == picture.IFF { // It need not fit a screen.
		img, err := picture.LoadImage(fsys, name)
		return &Source{image: img, screen: p, isIFF: true, frames: 1}, err
	}
	if err != nil {
		return nil, err
	}
	return &Source{image: p.Image(), screen: p, frames: 1, warnings: p.Warnings}, nil
}

func readAseprite(fsys fs.FS, name string, index int) (*Source, error) {
	a, err := art.LoadAseprite(fsys, name)
	if err != nil {
		return nil, err
	}
	return &Source{image: a.Frames[min(index, len(a.Frames)-1)].Image, frames: len(a.Frames)}, nil
}

func readMap(fsys fs.FS, name string) (*Source, error) {
	m, err := tilemap.Read(fsys, name)
	if err != nil {
		return nil, err
	}
	img, err := m.Render()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return &Source{image: img, frames: 1}, nil
}

func readFile(fsys fs.FS, name string) ([]byte, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, maxFileSize+1))
	if len(data) > maxFileSize {
		return nil, fmt.Errorf("%s: the file is larger than %d MiB; scale the picture down first", name, maxFileSize>>20)
	}
	return data, err
}

// readCommon takes PNG, GIF and JPEG by their contents, whatever they are called.
func readCommon(fsys fs.FS, name string, index int) (*Source, error) {
	data, err := readFile(fsys, name)
	if err != nil {
		return nil, err
	}
	size, format, err := image.DecodeConfig(bytes.NewReader(data))
	if errors.Is(err, image.ErrFormat) {
		return nil, fmt.Errorf("%s: this is not a picture that can be read; expected PNG, GIF, JPEG, Aseprite, a Tiled map, IFF, Degas, NEOchrome or Spectrum 512", name)
	}
	if pixels := int64(size.Width) * int64(size.Height); err == nil && (pixels > maxPixels || pixels == 0) {
		return nil, fmt.Errorf("%s: the picture is %dx%d; expected 1 to %d pixels", name, size.Width, size.Height, maxPixels)
	}
	s := &Source{frames: 1}
	if format == "gif" {
		s.image, s.frames, err = gifFrame(data, index)
	} else {
		s.image, _, err = image.Decode(bytes.NewReader(data))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: this %s file cannot be read: %w", name, strings.ToUpper(format), err)
	}
	if format == "jpeg" {
		s.image = upright(copyOf(s.image), orientation(data))
	}
	return s, nil
}

func copyOf(img image.Image) *image.RGBA {
	dst := image.NewRGBA(image.Rectangle{Max: img.Bounds().Size()})
	draw.Draw(dst, dst.Rect, img, img.Bounds().Min, draw.Src)
	return dst
}
