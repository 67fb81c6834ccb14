package menus

import (
	"cmp"
	"encoding/json"
	"image"
	"slices"
	"strings"
	"sync"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/scene"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/look"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
)

// A script is one scene of scenes.json.
type script struct {
	Title, Picture string
	Cast           []actor
	Props          []prop
	Lines          []line
}

// An actor is a wizard in a scene.
type actor struct {
	Who     string // It is a wizard's name, or one of the parts that staging.castAs knows.
	X, Lift int    // Lift is its height above the floor.
	Left    bool   // It faces left.
	Act     act
}

// An act is what an actor does. Without one, it stands.
type act string

const (
	enters act = "enters" // It walks in from behind.
	leaves act = "leaves" // It runs off during the last line.
	cheers act = "cheers"
)

type prop struct {
	Object level.Object
	X      int
}

// A line is a caption. In its text, {us} and {them} are the two clans, and {our master} and
// {their master} those who lead them.
type line struct {
	By   int // This actor speaks, counted from 1. With 0 it is the narrator.
	For  audience
	Text string
}

// An audience is who is told a line. Without one, everybody is.
type audience string

const (
	members   audience = "members"   // They have joined the clan whose campaign it is.
	outsiders audience = "outsiders" // They have joined the other.
)

var scripts = sync.OnceValue(func() map[string]script {
	var all map[string]script
	err := json.Unmarshal(gfx.Must(files.ReadFile("scenes.json")), &all)
	return gfx.Must(all, err)
})

// HasScene reports whether the story has a scene of a name.
func HasScene(name string) bool {
	_, found := scripts()[name]
	return found
}

// A staging is a script as it is played to one player.
type staging struct {
	script
	us     level.Clan // The scene is told from this clan's side.
	hero   level.Character
	member bool
	ending bool

	age, lastLineAge int // They count frames.
}

func stagingFor(name string, p *profile.Profile) *staging {
	joined := cmp.Or(p.Clan, p.Character.Clan())
	s := &staging{script: scripts()[name], us: joined, ending: strings.HasSuffix(name, "-ending")}
	if other := joined.Other(); strings.HasPrefix(name, string(other)) {
		s.us = other
	}
	s.hero, s.member = p.Favourite(s.us), s.us == joined
	s.Lines = slices.DeleteFunc(slices.Clone(s.Lines), func(l line) bool {
		return l.For == members && !s.member || l.For == outsiders && s.member
	})
	return s
}

// castAs returns the wizard who plays a part.
func (s *staging) castAs(who string) level.Character {
	switch who {
	case "hero":
		return s.hero
	case "our master":
		return s.us.Master()
	case "their master":
		return s.us.Other().Master()
	case "foe":
		return s.us.Other().Characters()[1]
	}
	return level.Character(who)
}

// masterName returns what the story calls a clan's master.
func masterName(c level.Clan) string {
	if c == level.Snakes {
		return "King Cobra"
	}
	return "the Slug"
}

func (s *staging) captions() (captions []string) {
	words := strings.NewReplacer("{us}", string(s.us), "{them}", string(s.us.Other()),
		"{our master}", masterName(s.us), "{their master}", masterName(s.us.Other()))
	for _, l := range s.Lines {
		text := look.Capitalised(words.Replace(l.Text))
		if l.By > 0 {
			text = `"` + text + `"`
		}
		captions = append(captions, text)
	}
	return captions
}

// Scene returns a scene of the story, as it goes for a player. A campaign's ending is the
// scene of its name and "-ending".
func Scene(sh *shell.Shell, name string, p *profile.Profile, done func()) scene.Scene {
	s, tune := stagingFor(name, p), "story"
	if s.ending {
		tune = "ending"
	}
	n := newNarration(sh, tune, s.captions(), done)
	n.drawPicture = func(screen gfx.Bitmap) { s.draw(screen, sh, n.chapter) }
	return n
}

func (s *staging) draw(screen gfx.Bitmap, sh *shell.Shell, chapter int) {
	s.age++
	if chapter == len(s.Lines)-1 {
		s.lastLineAge++
	}
	drawBackdrop(screen, sh, s.Picture)
	for _, p := range s.Props {
		drawStanding(screen, look.Doubled(rules.Icon(p.Object)), image.Pt(p.X, stageFloor), false)
	}
	for i, a := range s.Cast {
		s.drawActor(screen, a, s.Lines[chapter].By == i+1)
	}
	if s.ending {
		look.DrawFireworks(screen, image.Rect(20, 16, 300, 60), s.age)
	}
	switch {
	case s.ending && s.lastLineAge > 0:
		look.DrawBanner(screen, 8, "The End")
	case chapter == 0:
		font := gfx.BoldFont()
		plate := gfx.Box(160-font.Width(s.Title)/2-7, 4, font.Width(s.Title)+14, 16)
		look.DrawFrame(screen, plate, true)
		screen.TextCentred(font, plate, look.Gold, s.Title)
	}
	drawPanel(screen)
}

func (s *staging) drawActor(screen gfx.Bitmap, a actor, speaks bool) {
	const walkIn, patience = 90, 80 // These count frames.
	who, feet, pose, way := s.castAs(a.Who), image.Pt(a.X, stageFloor-a.Lift), rules.Idle, 1
	if a.Left {
		way = -1
	}
	switch {
	case a.Act == cheers:
		look.DrawCheering(screen, who, feet.Sub(image.Pt(16, 32)), s.age+a.X)
		return
	case a.Act == enters && s.age < walkIn:
		feet.X, pose = feet.X-way*(walkIn-s.age)*3/2, look.WalkingPose(s.age)
	case a.Act == leaves && s.lastLineAge > patience:
		way, speaks = -way, false
		feet.X, pose = feet.X+way*min(s.lastLineAge-patience, 320), look.WalkingPose(s.age)
	case speaks && s.age/16%2 == 0:
		pose = rules.Cast
	case (s.age+a.X)%150 < 8:
		pose = rules.Blink
	}
	picture := look.LargePortrait(who, pose)
	if who == who.Clan().Master() && a.Who != "hero" {
		picture = look.LargeMaster(who.Clan(), pose)
	}
	drawStanding(screen, picture, feet, way < 0)
	if speaks {
		drawNameBubble(screen, feet.Sub(image.Pt(0, picture.Size().Y+4)), look.SpelledOut(who))
	}
}

// drawNameBubble shows who speaks. Its tail ends at a point.
func drawNameBubble(screen gfx.Bitmap, tip image.Point, name string) {
	width := gfx.SlimFont().Width(name) + 9
	box := gfx.Box(tip.X-width/2, tip.Y-17, width, 14)
	screen.Bevel(box, look.Dark, look.Light, look.Dark)
	screen.TextCentred(gfx.SlimFont(), box, look.Dark, name)
	for row := range 4 {
		screen.Fill(gfx.Box(tip.X-4+row, box.Max.Y-1+row, 9-2*row, 1), look.Dark)
		screen.Fill(gfx.Box(tip.X-3+row, box.Max.Y-1+row, 7-2*row, 1), look.Light)
	}
}
