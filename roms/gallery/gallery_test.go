package gallery_test

import (
	"bytes"
	"errors"
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/roms/gallery"
	"github.com/vconsole/vconsole/shifter/picture"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
	"github.com/vconsole/vconsole/vconsole/script"
)

func noise(start string, size int) *fstest.MapFile {
	data := make([]byte, size)
	rand.NewChaCha8([32]byte{byte(size)}).Read(data)
	copy(data, start)
	if size == 32128 {
		data[48] = 0 // This NEOchrome picture does not cycle.
	}
	return &fstest.MapFile{Data: data}
}

var files = fstest.MapFS{
	"art/a.SPU":      noise("", 51104),
	"art/B.pi3":      noise("\x00\x02", 32034),
	"art/c.pi2":      noise("\x00\x01", 32066),
	"art/d.neo":      noise("\x00\x00\x00\x00", 32128),
	"art/e-cut.pi1":  noise("\x00\x00", 100),
	"art/.junk.pi1":  noise("", 10),
	"art/readme.txt": noise("", 10),
}

type viewer struct {
	golden.Rig
	t testing.TB
}

func open(t testing.TB, name string) viewer {
	cart, err := gallery.Cartridge{}.Open(files, name)
	if err != nil {
		t.Fatal(err)
	}
	return viewer{golden.Boot(t, cart, vconsole.Options{}), t}
}

func (v viewer) tap(k input.Key, frames int) {
	v.Key(uint8(k), true)
	v.Key(uint8(k), false)
	v.Run(frames)
}

// expect fails unless the frame is the file's picture, down to a caption if one is wanted.
func (v viewer) expect(name string, captioned bool) {
	v.t.Helper()
	p, err := picture.Load(files, name)
	if err != nil {
		v.t.Fatal(err)
	}
	want, got := p.Image(), v.Picture()
	if got.Rect != want.Bounds() {
		v.t.Fatalf("%s is %v, want %v", name, got.Rect, want.Bounds())
	}
	var differs, caption image.Rectangle
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			if got.At(x, y) != want.At(x, y) {
				differs = differs.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	if captioned {
		caption = image.Rect(0, got.Rect.Dy()-36, got.Rect.Dx(), got.Rect.Dy())
	}
	if differs != caption {
		v.t.Errorf("frame %d differs from %s within %v, want %v", v.Frame(), name, differs, caption)
	}
}

var good = []string{"art/a.SPU", "art/B.pi3", "art/c.pi2", "art/d.neo"}

func TestFrameOneIsThePictureAloneAndAKeyAddsTheCaption(t *testing.T) {
	for _, name := range good {
		v := open(t, name)
		v.Run(1)
		v.expect(name, false)
		v.tap(input.KeySpace, 2)
		v.expect(name, true)
		v.tap(input.KeySpace, 2)
		v.expect(name, false)
	}
}

func TestTrafficFromTheKeyboardDisturbsNoPixel(t *testing.T) {
	v := open(t, good[0])
	for frame := range 20 {
		v.Mouse(frame, frame)
		for range frame % 5 {
			v.Key(uint8(input.KeyControl), true)
			v.Key(uint8(input.KeyControl), false)
		}
		v.Run(1)
		v.expect(good[0], false)
	}
	v.Run(3)
	v.tap(input.KeyEsc, 1)
	if err := v.Step(); !errors.Is(err, vconsole.ErrPoweredOff) {
		t.Errorf("after Esc, Step = %v", err)
	}
}

func TestPagingThroughAFolder(t *testing.T) {
	v := open(t, "art")
	v.Run(1)
	v.expect(good[0], false)
	for _, name := range good[1:] {
		v.tap(input.KeyRight, 3)
		v.expect(name, true)
		v.Run(100)
		v.expect(name, false)
	}
	v.tap(input.KeyRight, 110)
	trouble := bytes.Clone(v.Picture().Pix)
	v.tap(input.KeyRight, 110)
	v.expect(good[0], false)
	v.tap(input.KeyLeft, 3)
	if !bytes.Equal(v.Picture().Pix, trouble) {
		t.Error("Left did not go back to the damaged file's page")
	}
}

func TestOpenAndCheck(t *testing.T) {
	if _, err := (gallery.Cartridge{}).Open(files, "art/readme.txt"); !errors.Is(err, cartridge.ErrNotMine) {
		t.Errorf("a text file gave %v", err)
	}
	if _, err := (gallery.Cartridge{}).Open(files, "art/e-cut.pi1"); err == nil || !strings.HasPrefix(err.Error(), "art/e-cut.pi1: the file is cut short") {
		t.Errorf("a cut file gave %v", err)
	}
	cart, _ := gallery.Cartridge{}.Open(files, "art")
	text, err := cart.(cartridge.Checker).Check()
	if !strings.Contains(text, "art/B.pi3: Degas, 640x400\n") || err == nil || strings.Contains(err.Error(), "\n") {
		t.Errorf("Check = %q, %v", text, err)
	}
}

func BenchmarkFrameAndPicture(b *testing.B) {
	for name, file := range map[string]string{"plain-baseline": "art/d.neo", "spectrum-512": "art/a.SPU"} {
		b.Run(name, func(b *testing.B) {
			v := open(b, file)
			b.ReportAllocs()
			for b.Loop() {
				v.Run(1)
				v.Picture()
			}
			b.ReportMetric(float64(v.Cycles())/cartridge.ClockHz/b.Elapsed().Seconds(), "x-real-time")
		})
	}
}

func TestADroppedPictureShowsAWayOutThatAFingerCanTake(t *testing.T) {
	cart, err := gallery.Cartridge{}.Open(files, "art/d.neo")
	if err != nil {
		t.Fatal(err)
	}
	v := viewer{golden.Boot(t, cart.(gallery.Cartridge).WithCaption(), vconsole.Options{}), t}
	v.Run(2)
	v.expect("art/d.neo", true)
	v.SetHands(input.Touch)
	v.Mouse(90, 194)
	v.Run(3)
	script.Button{Button: input.ButtonLeft, Down: true}.Apply(v.Console)
	if err := errors.Join(v.Step(), v.Step(), v.Step()); !errors.Is(err, vconsole.ErrPoweredOff) {
		t.Errorf("after a tap on Leave: %v, want the power off", err)
	}
}
