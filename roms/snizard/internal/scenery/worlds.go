package scenery

import (
	"image"
	"slices"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// The inks that scenery names. Wizards and objects use all but the sky's too, so an hour may
// only tint one: a shadow stays dark, and a highlight pale.
const (
	skyInk   gfx.Ink = 0
	darkInk  gfx.Ink = 1
	whiteInk gfx.Ink = 2
	slateInk gfx.Ink = 3
	greyInk  gfx.Ink = 4
	umberInk gfx.Ink = 5
	sandInk  gfx.Ink = 7
	mossInk  gfx.Ink = 8
	limeInk  gfx.Ink = 10
	navyInk  gfx.Ink = 11
	blueInk  gfx.Ink = 12
	redInk   gfx.Ink = 13
)

type world struct {
	day, night  lighting
	underground bool
	clearing    int // Nothing tall stands around this column of the near layer.
	ground      func() *ground
}

// A lighting is a world by day, or by night.
type lighting struct {
	inks   toneInks
	hours  [hours]hour
	stars  int
	motes  motes
	layers func() *layers
}

// An hour is one sky, with the tints that go with it.
type hour struct {
	sky    colours
	tints  tints
	disc   disc
	discAt image.Point
	clouds int
}

type (
	colours = []gfx.Colour
	tints   = map[gfx.Ink]gfx.Colour
)

// A disc is what shines in the sky.
type disc uint8

const (
	noDisc disc = iota
	sun
	fullMoon
	crescent
)

func (v *view) palette(plain gfx.Palette) gfx.Palette {
	tinted := slices.Clone(plain)
	for ink, colour := range v.hour.tints {
		tinted[ink] = colour
	}
	return tinted
}

var worlds = sync.OnceValue(func() map[level.World]*world {
	all := map[level.World]*world{
		level.Meadow: meadow(), level.Cavern: cavern(), level.Marsh: marsh(),
		level.Ruins: ruins(), level.Frost: frost(), level.Tower: tower(),
	}
	for name, w := range all {
		folder := "art/" + string(name)
		w.ground = lazyGround(folder + "/ground.png")
		w.day.layers, w.night.layers = lazyLayers(folder, w.day.inks), lazyLayers(folder, w.night.inks)
	}
	return all
})

const starryNight = 60

func meadow() *world {
	return &world{
		clearing: 130,
		day: lighting{
			inks: toneInks{far: blueInk, middle: greyInk, near: slateInk, bright: whiteInk, glow: sandInk},
			hours: [...]hour{
				{sky: colours{0x247, 0x467, 0x677, 0x677, 0x677}, tints: tints{blueInk: 0x357, greyInk: 0x465, slateInk: 0x243}, clouds: 5},
				{sky: colours{0x457, 0x667, 0x766, 0x775, 0x775}, tints: tints{blueInk: 0x557, greyInk: 0x565, slateInk: 0x343}, disc: sun, discAt: image.Pt(40, 62), clouds: 3},
				{sky: colours{0x146, 0x257, 0x477, 0x676, 0x676}, tints: tints{blueInk: 0x466, greyInk: 0x454, slateInk: 0x343}, disc: sun, discAt: image.Pt(284, 40), clouds: 2},
			},
		},
		night: lighting{
			inks:  toneInks{far: slateInk, middle: mossInk, near: darkInk, bright: greyInk, glow: blueInk},
			stars: starryNight,
			hours: [...]hour{
				{sky: colours{0x001, 0x013, 0x125, 0x246, 0x246}, tints: tints{slateInk: 0x234, greyInk: 0x446, mossInk: 0x122}, disc: fullMoon, discAt: image.Pt(44, 46)},
				{sky: colours{0x002, 0x103, 0x314, 0x534, 0x643}, tints: tints{slateInk: 0x324, greyInk: 0x545, mossInk: 0x122}, disc: crescent, discAt: image.Pt(280, 44)},
				{sky: colours{0x001, 0x012, 0x134, 0x255, 0x255}, tints: tints{slateInk: 0x233, greyInk: 0x455, mossInk: 0x021}, disc: crescent, discAt: image.Pt(90, 38)},
			},
		},
	}
}

func cavern() *world {
	inks := toneInks{far: umberInk, middle: mossInk, near: darkInk, bright: slateInk, glow: blueInk}
	drips := motes{count: 6, ink: blueInk, speed: image.Pt(0, 28)}
	return &world{
		underground: true, clearing: 170,
		day: lighting{
			inks: inks, motes: drips,
			hours: [...]hour{
				{sky: colours{0x123, 0x134, 0x366, 0x255, 0x134}, tints: tints{umberInk: 0x233, mossInk: 0x122, slateInk: 0x344, greyInk: 0x566}},
				{sky: colours{0x211, 0x421, 0x642, 0x753, 0x631}, tints: tints{umberInk: 0x421, mossInk: 0x211, slateInk: 0x433, greyInk: 0x655}},
				{sky: colours{0x213, 0x324, 0x546, 0x435, 0x324}, tints: tints{umberInk: 0x323, mossInk: 0x212, slateInk: 0x435, greyInk: 0x657}},
			},
		},
		night: lighting{
			inks: inks, motes: drips,
			hours: [...]hour{
				{sky: colours{0x001, 0x012, 0x134, 0x023, 0x012}, tints: tints{umberInk: 0x122, mossInk: 0x011, slateInk: 0x234, greyInk: 0x456}},
				{sky: colours{0x100, 0x200, 0x410, 0x520, 0x620}, tints: tints{umberInk: 0x211, mossInk: 0x101, slateInk: 0x333, greyInk: 0x544}},
				{sky: colours{0x001, 0x102, 0x315, 0x214, 0x102}, tints: tints{umberInk: 0x213, mossInk: 0x112, slateInk: 0x324, greyInk: 0x546}},
			},
		},
	}
}

func marsh() *world {
	return &world{
		clearing: 165,
		day: lighting{
			inks:  toneInks{far: sandInk, middle: greyInk, near: slateInk, bright: whiteInk, glow: slateInk},
			motes: motes{count: 10, ink: slateInk, speed: image.Pt(3, -1)},
			hours: [...]hour{
				{sky: colours{0x354, 0x564, 0x675, 0x776, 0x776}, tints: tints{sandInk: 0x664, greyInk: 0x453, slateInk: 0x342}},
				{sky: colours{0x344, 0x455, 0x566, 0x676, 0x676}, tints: tints{sandInk: 0x565, greyInk: 0x454, slateInk: 0x343}, disc: sun, discAt: image.Pt(270, 52)},
				{sky: colours{0x443, 0x553, 0x763, 0x775, 0x775}, tints: tints{sandInk: 0x653, greyInk: 0x543, slateInk: 0x332}, disc: sun, discAt: image.Pt(36, 78)},
			},
		},
		night: lighting{
			inks:  toneInks{far: slateInk, middle: mossInk, near: darkInk, bright: greyInk, glow: blueInk},
			motes: motes{count: 22, ink: limeInk, speed: image.Pt(2, -2), blinks: true},
			hours: [...]hour{
				{sky: colours{0x000, 0x011, 0x132, 0x353, 0x353}, tints: tints{slateInk: 0x232, greyInk: 0x454, mossInk: 0x121}, disc: fullMoon, discAt: image.Pt(272, 60)},
				{sky: colours{0x001, 0x112, 0x233, 0x354, 0x354}, tints: tints{slateInk: 0x233, greyInk: 0x455, mossInk: 0x122}, disc: crescent, discAt: image.Pt(40, 44)},
				{sky: colours{0x100, 0x111, 0x331, 0x552, 0x552}, tints: tints{slateInk: 0x332, greyInk: 0x554, mossInk: 0x221}},
			},
		},
	}
}

func ruins() *world {
	return &world{
		clearing: 256,
		day: lighting{
			inks:  toneInks{far: sandInk, middle: greyInk, near: slateInk, bright: whiteInk, glow: umberInk},
			motes: motes{count: 10, ink: sandInk, speed: image.Pt(-24, 1)},
			hours: [...]hour{
				{sky: colours{0x524, 0x633, 0x742, 0x763, 0x775, 0x775}, tints: tints{sandInk: 0x754, greyInk: 0x644, slateInk: 0x433}, disc: sun, discAt: image.Pt(34, 80)},
				{sky: colours{0x256, 0x466, 0x676, 0x776, 0x776}, tints: tints{greyInk: 0x654, slateInk: 0x543}, disc: sun, discAt: image.Pt(270, 36)},
				{sky: colours{0x436, 0x646, 0x756, 0x776, 0x776}, tints: tints{sandInk: 0x765, greyInk: 0x655, slateInk: 0x534}, clouds: 2},
			},
		},
		night: lighting{
			inks:  toneInks{far: slateInk, middle: mossInk, near: darkInk, bright: greyInk, glow: blueInk},
			stars: starryNight,
			hours: [...]hour{
				{sky: colours{0x001, 0x202, 0x412, 0x632, 0x742}, tints: tints{slateInk: 0x423, greyInk: 0x644, mossInk: 0x212}, disc: crescent, discAt: image.Pt(276, 42)},
				{sky: colours{0x000, 0x002, 0x114, 0x335, 0x446}, tints: tints{slateInk: 0x333, greyInk: 0x555, mossInk: 0x222}, disc: fullMoon, discAt: image.Pt(36, 50)},
				{sky: colours{0x001, 0x102, 0x314, 0x525, 0x635}, tints: tints{slateInk: 0x324, greyInk: 0x546, mossInk: 0x213}},
			},
		},
	}
}

func frost() *world {
	snow := motes{count: 48, ink: whiteInk, speed: image.Pt(-4, 9)}
	return &world{
		clearing: 118,
		day: lighting{
			inks:  toneInks{far: blueInk, middle: greyInk, near: slateInk, bright: whiteInk, glow: navyInk},
			motes: snow,
			hours: [...]hour{
				{sky: colours{0x136, 0x247, 0x467, 0x677, 0x677}, tints: tints{blueInk: 0x567, greyInk: 0x457, slateInk: 0x346, mossInk: 0x124}},
				{sky: colours{0x446, 0x657, 0x766, 0x776, 0x776}, tints: tints{blueInk: 0x667, greyInk: 0x557, slateInk: 0x446, mossInk: 0x225}, disc: sun, discAt: image.Pt(286, 46)},
				{sky: colours{0x345, 0x456, 0x566, 0x677, 0x677}, tints: tints{blueInk: 0x577, greyInk: 0x466, slateInk: 0x355, mossInk: 0x133}, clouds: 5},
			},
		},
		night: lighting{
			inks:  toneInks{far: slateInk, middle: mossInk, near: darkInk, bright: greyInk, glow: blueInk},
			motes: snow, stars: starryNight,
			hours: [...]hour{
				{sky: colours{0x001, 0x153, 0x013, 0x013, 0x124, 0x124}, tints: tints{slateInk: 0x235, greyInk: 0x457, mossInk: 0x123}},
				{sky: colours{0x001, 0x002, 0x114, 0x125, 0x125}, tints: tints{slateInk: 0x335, greyInk: 0x557, mossInk: 0x113}, disc: fullMoon, discAt: image.Pt(280, 38)},
				{sky: colours{0x001, 0x415, 0x134, 0x012, 0x123, 0x123}, tints: tints{slateInk: 0x244, greyInk: 0x466, mossInk: 0x123}},
			},
		},
	}
}

func tower() *world {
	return &world{
		clearing: 96,
		day: lighting{
			inks: toneInks{far: greyInk, middle: slateInk, near: umberInk, bright: whiteInk, glow: blueInk},
			hours: [...]hour{
				{sky: colours{0x315, 0x525, 0x744, 0x763, 0x763}, tints: tints{greyInk: 0x656, slateInk: 0x435, umberInk: 0x213, mossInk: 0x223}},
				{sky: colours{0x136, 0x247, 0x467, 0x677, 0x677}, tints: tints{greyInk: 0x557, slateInk: 0x335, umberInk: 0x223, mossInk: 0x223}, clouds: 4},
				{sky: colours{0x422, 0x632, 0x752, 0x774, 0x774}, tints: tints{greyInk: 0x655, slateInk: 0x433, umberInk: 0x312, mossInk: 0x222}},
			},
		},
		night: lighting{
			inks:  toneInks{far: slateInk, middle: mossInk, near: darkInk, bright: greyInk, glow: blueInk},
			stars: starryNight,
			hours: [...]hour{
				{sky: colours{0x102, 0x203, 0x414, 0x624, 0x624}, tints: tints{slateInk: 0x324, greyInk: 0x546, mossInk: 0x213}},
				{sky: colours{0x002, 0x013, 0x125, 0x236, 0x236}, tints: tints{slateInk: 0x334, mossInk: 0x113}, disc: fullMoon, discAt: image.Pt(130, 62)},
				{sky: colours{0x101, 0x301, 0x511, 0x631, 0x631}, tints: tints{slateInk: 0x423, greyInk: 0x645, mossInk: 0x212}},
			},
		},
	}
}
