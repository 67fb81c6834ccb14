package scenery

import (
	"image"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/internal/engine"
)

// A backdrop's pictures are painted in tones. The lighting says which ink each one takes.
// A glow is never gold, or a window would pass for a coin.
type toneInks struct{ far, middle, near, bright, glow gfx.Ink }

// tonePalette has the colours that stand for the tones in the files, in the order above, and then the sky's.
var tonePalette = gfx.Palette{0x556, 0x445, 0x223, 0x777, 0x750, 0x367}

func (t toneInks) load(file string) *gfx.Sprite {
	inks := [...]gfx.Ink{t.far, t.middle, t.near, t.bright, t.glow, skyInk}
	tones := gfx.Must(gfx.LoadSprite(files, file, tonePalette))
	return gfx.NewSprite(tones.Size().X, tones.Size().Y, func(x, y int) (gfx.Ink, bool) {
		tone, opaque := tones.At(x, y)
		return inks[tone], opaque
	})
}

// layers are a backdrop's pictures in one lighting.
type layers struct {
	far, near         *gfx.Sprite
	nearSolidRows     int // Nothing shows through so many rows at its foot.
	landmarks, clouds []*gfx.Sprite
	discs             []*gfx.Sprite // They go by disc, from the sun on.
}

func lazyLayers(folder string, inks toneInks) func() *layers {
	const cloudWidth, clouds, discSize = 96, 3, 32
	return sync.OnceValue(func() *layers {
		sights := inks.load(folder + "/landmarks.png")
		discs := toneInks{bright: whiteInk, glow: sandInk}.load("art/sky.png")
		near := inks.load(folder + "/near.png")
		return &layers{
			far: inks.load(folder + "/far.png"), near: near, nearSolidRows: solidRows(near),
			landmarks: sights.Tiles(sights.Size().X/landmarks, sights.Size().Y),
			clouds:    inks.load("art/sky.png").Tiles(cloudWidth, discSize)[:clouds],
			discs:     discs.Tiles(discSize, discSize)[clouds*cloudWidth/discSize:],
		}
	})
}

func solidRows(s *gfx.Sprite) int {
	size := s.Size()
	for rows := range size.Y {
		for x := range size.X {
			if _, opaque := s.At(x, size.Y-1-rows); !opaque {
				return rows
			}
		}
	}
	return size.Y
}

// Each layer moves so many sixteenths as fast as the ground.
const (
	cloudPace    = 1
	farPace      = 2
	landmarkPace = 3
	nearPace     = 6
)

const (
	screenWidth, screenHeight = 320, 200
	landmarkSpacing           = 352
	// A layer that hangs from the top may sink by the height of the HUD, and no gap shows.
	deepestSink = 16
)

// A shot is all that the layers' picture depends on. It changes in few frames.
type shot struct {
	clouds, far, landmark, near image.Point // Each layer has moved so far.
	beat                        int
}

// beatFrames is how often the clouds drift and the stars twinkle.
const beatFrames = 20

func shotOf(w *engine.World, origin image.Point) shot {
	risen := max(w.Risen()/engine.Pixel, 0)
	moved := func(pace int) image.Point { return image.Pt(origin.X*pace/16, min(risen*pace/64, deepestSink)) }
	return shot{moved(cloudPace), moved(farPace), moved(landmarkPace), moved(nearPace), w.Frame / beatFrames}
}

// DrawBackdrop draws all that is behind the level.
func (v *view) DrawBackdrop(b gfx.Bitmap, w *engine.World, origin image.Point) {
	if v.stillOf == nil {
		v.still = gfx.NewBitmap(screenWidth, screenHeight, 4)
		v.stillOf = &shot{beat: -1}
	}
	if now := shotOf(w, origin); now != *v.stillOf {
		*v.stillOf = now
		v.drawLayers(v.still, now)
	}
	b.Paste(v.still, 0)
	v.light.motes.draw(b, w.Frame, origin)
	for _, t := range v.terrainOf(w).tufts {
		b.Draw(t.picture, origin.X+t.at.X, origin.Y+t.at.Y)
	}
}

// drawLayers draws the furthest first. Each stands on the foot of the screen.
func (v *view) drawLayers(b gfx.Bitmap, s shot) {
	art := v.light.layers()
	top := func(layer *gfx.Sprite, moved image.Point) int { return screenHeight - layer.Size().Y + moved.Y }
	b.Clear(skyInk)
	if !v.world.underground {
		v.drawHeavens(b, art, s)
	}

	beyond := b.Clip(image.Rect(0, 0, screenWidth, screenHeight-art.nearSolidRows+s.near.Y))
	beyond.DrawRepeated(art.far, s.far.X-v.scramble%art.far.Size().X, top(art.far, s.far))
	nearStart, landmarkStart := v.starts(art)
	for n, x := v.number, s.landmark.X+landmarkStart; x < screenWidth; n, x = n+1, x+landmarkSpacing {
		landmark := art.landmarks[n%landmarks]
		beyond.Draw(landmark, x, top(landmark, s.landmark))
	}
	b.DrawRepeated(art.near, s.near.X+nearStart, top(art.near, s.near))
}

// starts returns where the near layer and the first landmark are when the camera is at the left.
// The landmark then shows in a clearing of the near layer.
func (v *view) starts(art *layers) (near, landmark int) {
	const leftmost, room = 48, 144
	landmark = leftmost + v.scramble%room
	return landmark + art.landmarks[0].Size().X/2 - v.world.clearing, landmark
}

// drawHeavens draws the stars, the sun or moon, and the clouds.
func (v *view) drawHeavens(b gfx.Bitmap, art *layers, s shot) {
	const starsBottom, round = 120, 448
	for star := range v.light.stars {
		n := scatter(star, v.scramble)
		x, y := n%screenWidth, n/screenWidth%starsBottom
		if (s.beat+star)%8 == 0 {
			b.Fill(gfx.Box(x-1, y, 3, 1), greyInk)
			b.Fill(gfx.Box(x, y-1, 1, 3), greyInk)
		}
		b.Set(x, y, [...]gfx.Ink{whiteInk, greyInk, greyInk}[star%3])
	}
	if h := v.hour; h.disc != noDisc {
		b.DrawCentred(art.discs[h.disc-sun], h.discAt)
	}
	for cloud := range v.hour.clouds {
		moved := cloud*round/v.hour.clouds + scatter(cloud, v.scramble)%64 + s.beat - s.clouds.X
		b.Draw(art.clouds[cloud%len(art.clouds)], screenWidth-moved%round, 12+scatter(v.scramble, cloud)%44)
	}
}

// motes are specks in the air, such as snow or fireflies.
type motes struct {
	count  int
	ink    gfx.Ink
	speed  image.Point // It counts sixteenths of a pixel in a frame.
	blinks bool
}

func (m motes) draw(b gfx.Bitmap, frame int, origin image.Point) {
	const swayFrames, blinkFrames = 128, 32
	for mote := range m.count {
		n := scatter(mote, m.count)
		age := frame + n
		if m.blinks && age/blinkFrames%3 == 0 {
			continue
		}
		sway := min(age%swayFrames, swayFrames-age%swayFrames) / 8
		at := m.speed.Mul(frame * (2 + mote%3)).Div(3 * 16).Add(origin.Div(2)).Add(image.Pt(n+sway, n/screenWidth))
		at = at.Mod(image.Rect(0, 0, screenWidth, screenHeight))
		b.Set(at.X, at.Y, m.ink)
	}
}
