package host

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole/internal/host/session"
	"github.com/vconsole/vconsole/vconsole/internal/settings"
)

func TestKeysAndButtonsDoWhatTheSettingsSay(t *testing.T) {
	s := settings.Default()
	s.Keys[input.KeyW] = settings.Action{Key: input.KeyUp}
	s.Keys[input.KeyI] = settings.Action{Stick: input.StickUp, Second: true}
	s.Keys[input.KeyZ] = settings.Action{Stick: input.StickFire}
	s.Keys[input.KeyQ] = settings.Action{}
	s.Pad[settings.PadY] = settings.Action{Key: input.KeySpace}
	var held controlState
	for _, key := range []input.Key{input.KeyA, input.KeyW, input.KeyI, input.KeyZ, input.KeyQ} {
		held.hold(keyAction(&s, key), 1)
	}
	padReading{buttons: [settings.PadButtons]bool{settings.PadRight: true, settings.PadY: true, settings.PadBack: true}}.apply(&s, 0, &held)
	check.Equal(t, "controls", held.Controls, session.Controls{
		Keys:   [128]bool{input.KeySpace: true, input.KeyA: true, input.KeyUp: true},
		Sticks: [2]input.Stick{input.StickUp | input.StickRight, input.StickFire},
	})
	check.Equal(t, "the menu is asked for", held.menu, true)
}

func TestWhatIsHeldAcrossAChangeCountsOnlyOnceLetGo(t *testing.T) {
	held := controlState{Controls: session.Controls{Buttons: input.ButtonLeft, Sticks: [2]input.Stick{1: input.StickFire}}, menu: true}
	held.Keys[input.KeyReturn] = true
	var c controls
	c.ignoreHeld()
	check.Equal(t, "still held", c.fresh(held), controlState{})
	more := held
	more.Keys[input.KeyA] = true
	check.Equal(t, "a new key", c.fresh(more), controlState{Controls: session.Controls{Keys: [128]bool{input.KeyA: true}}})
	c.fresh(controlState{})
	check.Equal(t, "held again", c.fresh(held), held)
}

func TestEverySTKeyHasAHostKeyAndCommandsUseNone(t *testing.T) {
	missing, reserved := input.Keys(), []ebiten.Key{hostKey}
	for _, c := range commands {
		reserved = append(reserved, c.alone...)
	}
	for _, k := range keyMap {
		missing = slices.DeleteFunc(missing, func(st input.Key) bool { return st == k.st })
		check.Equal(t, k.host.String()+" is reserved", slices.Contains(reserved, k.host), false)
	}
	check.Equal(t, "keys out of reach", fmt.Sprint(missing), "[]")
}

func TestTubeShaderCompiles(t *testing.T) {
	_, err := ebiten.NewShader(tubeSource)
	check.Equal(t, "error", err, nil)
}

func TestLayout(t *testing.T) {
	low, medium, high := image.Pt(320, 200), image.Pt(640, 200), image.Pt(640, 400)
	for _, tt := range []struct {
		picture, window image.Point
		want            image.Rectangle
	}{
		{low, image.Pt(1920, 1080), image.Rect(160, 40, 1760, 1040)},
		{medium, image.Pt(1920, 1080), image.Rect(320, 140, 1600, 940)},
		{high, image.Pt(800, 900), image.Rect(80, 250, 720, 650)},
		{high, image.Pt(1366, 657), image.Rect(157, 0, 1208, 657)},
		{low, image.Pt(1366, 657), image.Rect(203, 28, 1163, 628)},
		{high, image.Pt(320, 400), image.Rect(0, 100, 320, 300)},
	} {
		check.Equal(t, "fit", fit(tt.picture, tt.window), tt.want)
	}
	check.Equal(t, "first size", firstWindowSize(low, 0, image.Pt(1920, 1080)), image.Pt(1280, 800))
	check.Equal(t, "first size at scale 3", firstWindowSize(low, 3, image.Pt(1920, 1080)), image.Pt(960, 600))

	shown, bordered, screen := image.Rect(100, 0, 932, 552), image.Pt(416, 276), image.Rect(48, 29, 368, 229)
	check.Equal(t, "inside", within(pixelAt(100+2*58+1.9, 2*49, shown, bordered), screen), image.Pt(10, 20))
	check.Equal(t, "outside", within(pixelAt(-5, 9999, shown, bordered), screen), image.Pt(0, 199))
}
