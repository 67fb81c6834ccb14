package capture

import (
	"bytes"
	"io"
	"testing"
)

func TestWAVBytes(t *testing.T) {
	zeros := func(n int) string { return string(make([]byte, n)) }
	for _, tt := range []struct {
		format soundFormat
		want   string
	}{
		{soundFormat{Channels: 1, SampleRate: 8000, Samples: 4},
			"RIFF\x2C\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1F\x00\x00\x80\x3E\x00\x00\x02\x00\x10\x00" +
				"data\x08\x00\x00\x00\x00\x40\x00\x80\xFF\x7F\xFF\xFF"},
		{soundFormat{Channels: 1, SampleRate: 8000, Samples: 1, Float: true, Title: "Hi", Author: "A"},
			"RIFF\x58\x00\x00\x00WAVEfmt \x12\x00\x00\x00\x03\x00\x01\x00\x40\x1F\x00\x00\x00\x7D\x00\x00\x04\x00\x20\x00\x00\x00" +
				"fact\x04\x00\x00\x00\x01\x00\x00\x00LIST\x1A\x00\x00\x00INFOINAM\x03\x00\x00\x00Hi\x00\x00IART\x02\x00\x00\x00A\x00" +
				"data\x04\x00\x00\x00\x00\x00\x00\x3F"},
		{soundFormat{Channels: 2, SampleRate: 8000, Samples: 2, Loops: true, LoopStart: 1},
			"RIFF\x70\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x02\x00\x40\x1F\x00\x00\x00\x7D\x00\x00\x04\x00\x10\x00" +
				"smpl\x3C\x00\x00\x00" + zeros(8) + "\x48\xE8\x01\x00\x3C" + zeros(15) + "\x01" + zeros(15) + "\x01\x00\x00\x00\x01" + zeros(11) +
				"data\x08\x00\x00\x00\x00\x40\x00\x80\xFF\x7F\xFF\xFF"},
	} {
		var file bytes.Buffer
		w, err := newWAVWriter(&file, tt.format)
		if err != nil {
			t.Fatal(err)
		}
		if err := w.Write([]float32{0.5, -1, 1, -0.6 / 32768}[:int(tt.format.Samples)*tt.format.Channels]); err != nil || w.Close() != nil {
			t.Fatal(err)
		}
		if file.String() != tt.want {
			t.Errorf("got  %q\nwant %q", file.String(), tt.want)
		}
	}
}

func TestWAVPast4GiBIsRefused(t *testing.T) {
	if _, err := newWAVWriter(io.Discard, soundFormat{Channels: 1, SampleRate: 44100, Samples: 1 << 31}); err == nil {
		t.Error("no error")
	}
}
