package tune_test

import (
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune"
)

const (
	psgHeader = "PSG\x1A\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00"
	// The log has a frame with writes, four with none and one more. It also writes to a port and to another device.
	psgLog = "\xFF\x08\x0F\x0D\xFF\x0E\x01\xFE\x01\xFF\x08\x03\x40\xFF\x0D\x0F"
)

func TestPSG(t *testing.T) {
	const frame = 1_773_400 / 50
	for name, file := range map[string]string{
		"plain": psgHeader + psgLog, "a short header": "PSG\x1A" + psgLog, "an end mark": psgHeader + psgLog + "\xFD\xFF\xFF",
		"a write before the first frame": psgHeader + "\x08\x0F\x0D\xFF\xFF" + psgLog[5:], "packed": string(gzipped([]byte(psgHeader + psgLog))),
	} {
		decoded := decode(t, []byte(file))
		check.Equal(t, name, decoded.Info, tune.Info{Clock: 1_773_400, Model: ym2149.AY8910, FrameRate: 50, Length: 6 * frame, Loop: tune.NoLoop})
		check.Equal(t, name+": R8", history(decoded, 8, 7*frame), "0:15 35468:15 70936:15 106404:15 141872:15 177340:3 212808:0")
		check.Equal(t, name+": R13", history(decoded, 13, 7*frame), "0:15 177340:15")
	}
	check.Equal(t, "version 10 has a rate", decode(t, changed([]byte(psgHeader+psgLog), 4, "\x0A\x3C")).FrameRate, 60)
	check.Equal(t, "an earlier one has none", decode(t, changed([]byte(psgHeader+psgLog), 4, "\x01\x3C")).FrameRate, 50)
}

func TestBadPSGFiles(t *testing.T) {
	refused(t, []byte(psgHeader[:9]), "cut short")
	refused(t, []byte(psgHeader+"\xFF\x08"), "cut short")
	refused(t, []byte(psgHeader), "no frames")
	refused(t, []byte(psgHeader+strings.Repeat("\xFE\xFF", 2000)), "2040000 frames")
}

func FuzzPSG(f *testing.F) { fuzzReader(f, []byte(psgHeader+psgLog)) }
