// Package capture writes what a console shows and plays to files. It makes PNG, GIF and WAV
// itself, and gives package tune the stream that becomes YM or VGM.
//
// For a picture start with [Snapshot] and [WritePNG], for a clip with [NewGIF], and for
// sound with [Listen] and [WriteWAV].
package capture

import (
	"image"
	"image/png"
	"io"
	"sync"
)

// pngBuffers saves setting a compressor up for every file.
type pngBuffers struct{ sync.Pool }

func (p *pngBuffers) Put(b *png.EncoderBuffer) { p.Pool.Put(b) }

func (p *pngBuffers) Get() *png.EncoderBuffer {
	b, _ := p.Pool.Get().(*png.EncoderBuffer)
	return b
}

var pngEncoder = png.Encoder{BufferPool: new(pngBuffers)}

// WritePNG writes a Snapshot. Several calls may run at once.
func WritePNG(w io.Writer, snapshot image.Image) error {
	if indexed, ok := snapshot.(*image.Paletted); ok && isPackable(indexed) {
		return writePacked(w, indexed)
	}
	return pngEncoder.Encode(w, snapshot)
}
