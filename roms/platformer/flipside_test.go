package platformer

import (
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/internal/released"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/vconsole"
)

// visit puts the player on the first entity of a kind, and plays a moment.
func visit(t *testing.T, s *engine.Session, kind string) {
	t.Helper()
	for e := range s.World.Everyone {
		if s.World.TypeOf(e).Name == kind {
			s.World.Player(0).Pos = e.Pos
			s.World.Settle()
			s.Step(engine.Input{})
			s.Step(engine.Input{})
			return
		}
	}
	t.Fatalf("the level has no %s", kind)
}

func playFlipsideAt(s *engine.Session, level string) {
	s.Begin(slices.IndexFunc(s.Game.Levels, func(l *engine.Level) bool { return l.Name == level }))
	for s.Phase == engine.Card {
		s.Step(engine.Input{})
	}
}

func TestFlipsidesReleasedSaveLeadsOnIntoTheStation(t *testing.T) {
	r := boot(t, New(nil).Entry("flipside"), vconsole.Options{Disk: vconsole.FolderDisk(released.Folder(t, "saves/platformer"))})
	r.play().load(saveSuffix)
	s := r.play().session
	check.Equal(t, "its level", s.World.Level.Name, "tape-loop")
	visit(t, s, "speaker")
	check.Equal(t, "the level after it", s.World.Level.Name, "spindle")
	check.Equal(t, "its records", s.Counter(s.Game.Counter("records")), 4)
}

func TestFlipsidesRecordsAndCrewCountOnce(t *testing.T) {
	s := boot(t, New(nil).Entry("flipside"), vconsole.Options{}).play().session
	for range 2 {
		for level, kind := range map[string]string{"deep-cut": "gold", "spindle": "bassist"} {
			playFlipsideAt(s, level)
			visit(t, s, kind)
			s.Counters = s.World.Counters
		}
		check.Equal(t, "records", s.Counter(s.Game.Counter("records")), 1)
		check.Equal(t, "crew", s.Counter(s.Game.Counter("crew")), 1)
	}
}

func TestFlipsideAsksAboutRecordsOnlyIfSomeAreMissing(t *testing.T) {
	g := boot(t, New(nil).Entry("flipside"), vconsole.Options{}).play().game
	for records, asks := range map[int]bool{11: true, 12: false} {
		s := engine.NewSession(g, 1)
		s.Counters[g.Counter("records")] = records
		playFlipsideAt(s, "on-air")
		s.World.Destroyed[g.Type("static-fading").ID] = 1
		told := g.Outro.In("")
		for range 10 * engine.Second {
			s.Step(engine.Input{Start: s.Phase == engine.Telling})
			if s.Phase == engine.Telling {
				told += s.Page().Text.In("")
			}
		}
		check.Equal(t, "the last phase", s.Phase, engine.Finished)
		check.Equal(t, "the ending asks a question", strings.Contains(told, "?"), asks)
	}
}

func TestAJoystickCanShowFlipsidesMap(t *testing.T) {
	s := boot(t, New(nil).Entry("flipside"), vconsole.Options{}).play().session
	playFlipsideAt(s, "hub")
	down := s.Game.Key("down")
	check.Equal(t, "down is on the stick", s.Game.Keys[down].Stick != 0, true)
	for range engine.Second {
		s.Step(engine.Input{Held: 1 << down})
	}
	check.Equal(t, "the map shows", s.ShowsChart(), true)
	s.Step(engine.Input{})
	check.Equal(t, "it shows after letting go", s.ShowsChart(), false)
}

func TestADiagonalDoesNotFlipDub(t *testing.T) {
	for _, c := range []struct {
		name  string
		stick input.Stick
		upKey bool
		flips bool
	}{
		{"straight up", input.StickUp, false, true},
		{"a diagonal", input.StickUp | input.StickRight, false, false},
		{"fire on a diagonal", input.StickUp | input.StickRight | input.StickFire, false, true},
		{"the Up key while walking", input.StickRight, true, true},
	} {
		r := boot(t, New(nil).Entry("flipside"), vconsole.Options{})
		s := r.play().session
		playFlipsideAt(s, "hub")
		r.Run(10)
		r.Joystick(1, c.stick)
		r.Key(uint8(input.KeyUp), c.upKey)
		r.Run(5)
		_, down := s.World.Down()
		check.Equal(t, c.name+" flips", down < 0, c.flips)
	}
}
