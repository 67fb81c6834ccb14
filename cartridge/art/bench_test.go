//go:build unix

package art_test

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/vconsole/vconsole/cartridge/art"
	"github.com/vconsole/vconsole/internal/check"
)

// magick runs ImageMagick, and returns its output and its CPU time.
func magick(b *testing.B, args ...string) ([]byte, time.Duration) {
	cmd := exec.Command("convert", args...)
	out, err := cmd.Output()
	check.Must(b, err)
	return out, cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	check.Must(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

func magickImage(b *testing.B, args ...string) image.Image {
	out, _ := magick(b, append(args, "png24:-")...)
	img, err := png.Decode(bytes.NewReader(out))
	check.Must(b, err)
	return img
}

// psnr compares a picture with another that is rounded to the ST's nearest levels.
func psnr(original, reduced image.Image) float64 {
	var squares int
	size := original.Bounds().Size()
	for y := range size.Y {
		for x := range size.X {
			want, got := colourAt(original, x, y), art.ST.Convert(reduced.At(x, y))
			red, green, blue, _ := got.RGBA()
			for _, change := range [...]int{int(red>>8) - int(want.R), int(green>>8) - int(want.G), int(blue>>8) - int(want.B)} {
				squares += change * change
			}
		}
	}
	return 10 * math.Log10(255*255*3*float64(size.X*size.Y)/float64(squares))
}

// BenchmarkSixteenColours gives the least of all runs. ImageMagick's time leaves out starting, reading and writing.
func BenchmarkSixteenColours(b *testing.B) {
	if version, _ := exec.Command("convert", "-version").Output(); !bytes.Contains(version, []byte("ImageMagick")) {
		b.Skip("ImageMagick's convert is not installed")
	}
	for _, picture := range []struct{ name, source string }{
		{"photograph", "rose: -resize 320x200!"},
		{"painting", "wizard:"},
		{"logo", "logo:"},
		{"clouds", "-seed 1 -size 320x200 plasma:"},
		{"pixel-art", "../../roms/platformer/games/acorn-run/cover.png ../../roms/platformer/games/skybound/cover.png ../../roms/platformer/games/flipside/cover.png -append"},
	} {
		b.Run(picture.name, func(b *testing.B) {
			file := filepath.Join(b.TempDir(), "picture.ppm")
			magick(b, append(strings.Fields(picture.source), "-alpha", "off", "-depth", "8", file)...)
			original := magickImage(b, file)
			var ours image.Image
			ourTime, with, without := time.Hour, time.Hour, time.Hour
			for b.Loop() {
				start := cpuTime(b)
				ours = art.Map(original, art.Choose(art.ST, 16, original))
				ourTime = min(ourTime, cpuTime(b)-start)
				_, took := magick(b, file, "+dither", "-colors", "16", "null:")
				with = min(with, took)
				_, took = magick(b, file, "null:")
				without = min(without, took)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(psnr(original, ours), "dB")
			b.ReportMetric(psnr(original, magickImage(b, file, "+dither", "-colors", "16")), "magick-dB")
			b.ReportMetric(ourTime.Seconds()*1000, "ms")
			b.ReportMetric((with-without).Seconds()*1000, "magick-ms")
		})
	}
}
