//go:build system

package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/script"
)

// A visit is one boot of a cartridge, to the end of a script or until it quits.
type visit struct {
	cart     cartridge.Cartridge
	script   *script.Script
	watch    func(*vconsole.Console) // It is called after each frame.
	patience time.Duration           // One frame may take this long.

	frame atomic.Int64 // This frame is under way.
	disk  cartridge.Disk
}

var errHang = errors.New("the cartridge hangs")

// play returns how many frames it ran. A quit is no failure.
func (v *visit) play() (frames int, err error) {
	done := make(chan error, 1)
	go func() { done <- v.run() }()
	watchdog := time.NewTicker(v.patience)
	defer watchdog.Stop()
	for last := int64(-1); ; {
		select {
		case err := <-done:
			if errors.Is(err, vconsole.ErrPoweredOff) {
				err = nil
			}
			return int(v.frame.Load()), err
		case <-watchdog.C:
			if v.frame.Load() == last {
				return int(last), fmt.Errorf("%w in frame %d", errHang, last)
			}
			last = v.frame.Load()
		}
	}
}

func (v *visit) run() error {
	options := v.script.Options()
	v.disk = options.Disk
	console, err := vconsole.New(v.cart, options)
	if err != nil {
		return err
	}
	for player := script.Play(v.script, console); console.Frame() < v.script.End; v.watch(console) {
		v.frame.Add(1)
		if err := player.Step(); err != nil {
			return err
		}
	}
	return nil
}

// saves returns what the visit has left on its disk.
func (v *visit) saves() (map[string][]byte, error) {
	saves := map[string][]byte{}
	names, err := v.disk.List()
	for _, name := range names {
		saves[name], err = v.disk.Read(name)
		if err != nil {
			break
		}
	}
	return saves, err
}

// record writes a script that repeats the visit as far as it has got.
func (v *visit) record(dir string) (path string, err error) {
	file, err := os.CreateTemp(dir, "soak-*.play")
	if err != nil {
		return "", err
	}
	file.Close()
	recorder, err := script.Record(file.Name(), v.script)
	if err != nil {
		return "", err
	}
	return file.Name(), errors.Join(recorder.Reach(int(v.frame.Load())), recorder.Close())
}

// A soakWitness tells from the screen alone how much of a visit is play in a level. It
// glances at each of the monkey's rests, and counts those in which a part of the HUD is
// as it was when the level began and the picture moves. A menu lacks the one, and a
// pause or a "game over" the other.
type soakWitness struct {
	hud   image.Rectangle
	begun int // By this frame the opening has reached the level.

	landmark, before []byte
	glances, playing int
}

func (w *soakWitness) watch(c *vconsole.Console) {
	const blinkingHelp = 16 // rows at the foot of the screen
	field := func() []byte {
		size := c.Picture().Rect.Size()
		return pixelsOf(c.Picture(), image.Rect(0, w.hud.Max.Y, size.X, size.Y-blinkingHelp))
	}
	switch beat := c.Frame() % monkeyPeriod; {
	case c.Frame() == w.begun:
		w.landmark, w.before = pixelsOf(c.Picture(), w.hud), nil
	case c.Frame() < w.begun:
	case beat == monkeyPeriod-monkeyRest/2-2:
		w.before = field()
	case beat == monkeyPeriod-1 && w.before != nil:
		w.glances++
		if bytes.Equal(pixelsOf(c.Picture(), w.hud), w.landmark) && !bytes.Equal(field(), w.before) {
			w.playing++
		}
	}
}

func pixelsOf(picture *image.RGBA, area image.Rectangle) (pixels []byte) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		pixels = append(pixels, picture.Pix[picture.PixOffset(area.Min.X, y):picture.PixOffset(area.Max.X, y)]...)
	}
	return pixels
}

// liveHeap returns the bytes that are still in use after a collection.
func liveHeap() int {
	runtime.GC()
	runtime.GC() // pools let go at the second
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// A soakScale weighs the heap now and then during one boot.
type soakScale struct {
	scene, lastScene string // If scene is set, the heap is weighed whenever that one begins.
	weights          []int
}

func (s *soakScale) watch(c *vconsole.Console) {
	const framesApart = 250
	due := c.Frame()%framesApart == 0
	if s.scene != "" {
		now, _ := c.Value("scene")
		due, s.lastScene = now.Text == s.scene && s.lastScene != s.scene, now.Text
	}
	if due {
		s.weights = append(s.weights, liveHeap())
	}
}

// earlyAndLate returns the medians of the second quarter and of the last, since screens
// differ in weight. The first quarter fills caches.
func (s *soakScale) earlyAndLate() (early, late int) {
	quarter := len(s.weights) / 4
	median := func(from int) int { return slices.Sorted(slices.Values(s.weights[from : from+quarter]))[quarter/2] }
	return median(quarter), median(3 * quarter)
}

// An unquitting cartridge has its power switch taped down, so that a quit cannot hide a leak.
type unquitting struct{ cartridge.Cartridge }

type unquittingBus struct {
	cartridge.Bus
	valueBus
}

type valueBus interface {
	Offer(name string, read func() cartridge.Value)
	Withdraw(name string)
}

func (c unquitting) Boot(bus cartridge.Bus) error {
	return c.Cartridge.Boot(unquittingBus{bus, bus.(valueBus)})
}

func (unquittingBus) PowerOff() {}
