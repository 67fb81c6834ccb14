package convert

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"slices"
)

// maxGIFPixels is for all the frames up to the one that is wanted.
const maxGIFPixels = 1 << 30

// gifFrame returns a frame as it shows, on top of those before it, and how many there are.
func gifFrame(file []byte, index int) (img image.Image, frames int, err error) {
	ends, areas := gifFrameEnds(file)
	if len(ends) > 0 { // Package gif reads one frame or all, so it gets a file that ends early.
		index = min(index, len(ends)-1)
		if areas[index] > maxGIFPixels {
			return nil, 0, fmt.Errorf("its first %d frames have more than %d pixels; choose an earlier one", index+1, maxGIFPixels)
		}
		file = append(slices.Clip(file[:ends[index]]), ';')
	}
	clip, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		return nil, 0, err
	}
	return lastShown(clip), len(ends), nil
}

// gifFrameEnds returns where each frame ends in a file, and how many pixels there are up to there.
func gifFrameEnds(file []byte) (ends []int, areas []int64) {
	const screenSize, descriptorSize = 13, 10
	paletteSize := func(flags byte) int { return int(flags>>7) * 3 << (1 + flags&7) }
	if len(file) < screenSize {
		return nil, nil
	}
	var area int64
	for at := screenSize + paletteSize(file[10]); at+descriptorSize <= len(file) && file[at] != ';'; {
		block := file[at:]
		isFrame := block[0] == ','
		if isFrame {
			area += int64(binary.LittleEndian.Uint16(block[5:])) * int64(binary.LittleEndian.Uint16(block[7:]))
			at += descriptorSize + paletteSize(block[9]) + 1
		} else {
			at += 2
		}
		for at < len(file) && file[at] != 0 {
			at += 1 + int(file[at])
		}
		at++
		if isFrame {
			ends, areas = append(ends, min(at, len(file))), append(areas, area)
		}
	}
	return ends, areas
}

// A gifPixel remembers its index, so that the result can be indexed as the file is.
type gifPixel struct {
	colour color.RGBA
	index  uint8
}

func lastShown(clip *gif.GIF) image.Image {
	bounds := image.Rect(0, 0, clip.Config.Width, clip.Config.Height)
	pixels := make([]gifPixel, bounds.Dx()*bounds.Dy())
	for i, frame := range clip.Image {
		disposal := clip.Disposal[i]
		if i == len(clip.Image)-1 {
			disposal = gif.DisposalNone
		}
		if disposal == gif.DisposalPrevious {
			continue
		}
		for y := frame.Rect.Min.Y; y < frame.Rect.Max.Y; y++ {
			for x := frame.Rect.Min.X; x < frame.Rect.Max.X; x++ {
				index := frame.ColorIndexAt(x, y)
				if disposal == gif.DisposalBackground {
					pixels[y*bounds.Dx()+x] = gifPixel{}
				} else if c := frame.Palette[index].(color.RGBA); c.A != 0 {
					pixels[y*bounds.Dx()+x] = gifPixel{c, index}
				}
			}
		}
	}
	global, _ := clip.Config.ColorModel.(color.Palette)
	for _, palette := range []color.Palette{clip.Image[len(clip.Image)-1].Palette, global} {
		if img := indexedAs(palette, pixels, bounds); img != nil {
			return img
		}
	}
	img := image.NewRGBA(bounds)
	for i, pixel := range pixels {
		img.SetRGBA(i%bounds.Dx(), i/bounds.Dx(), pixel.colour)
	}
	return img
}

// indexedAs returns nil unless the palette has each pixel's colour at that pixel's index.
func indexedAs(palette color.Palette, pixels []gifPixel, bounds image.Rectangle) *image.Paletted {
	img, clearIndex := image.NewPaletted(bounds, palette), slices.IndexFunc(palette, isClear)
	for i, pixel := range pixels {
		index := int(pixel.index)
		if pixel.colour.A == 0 {
			index = clearIndex
		}
		if index < 0 || index >= len(palette) || palette[index] != pixel.colour {
			return nil
		}
		img.Pix[i] = uint8(index)
	}
	return img
}
