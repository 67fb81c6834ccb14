package music_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/music"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
)

func TestAMisspeltNameThatIsPlayedIsACrash(t *testing.T) {
	s, err := music.Parse("a.score", "pattern p\n A c4\ntune theme\n play p\ntune level1\n play p\neffect jump\n notes c5")
	if err != nil {
		t.Fatal(err)
	}
	for name, tt := range map[string]struct {
		frame func(p *music.Player)
		want  string
	}{
		"a tune":                  {func(p *music.Player) { p.Play(s.Tune("thme")) }, `a.score has no tune "thme"; did you mean theme?`},
		"an effect":               {func(p *music.Player) { p.PlayEffect(s.Effect("jupm")) }, `a.score has no effect "jupm"; did you mean jump?`},
		"the other kind":          {func(p *music.Player) { p.PlayEffect(s.Effect("theme")) }, `a.score has no effect "theme"; that is a tune`},
		"no name":                 {func(p *music.Player) { p.PlayEffect(s.Effect("")) }, ""},
		"an event with no effect": {func(p *music.Player) { p.PlayEffect(s.Effect("footstep")) }, ""},
		"a level with no tune":    {func(p *music.Player) { p.Play(s.Tune("level2")) }, ""},
		"a question": {func(p *music.Player) {
			if s.Tune("thme") != nil {
				panic("a missing tune is not nil")
			}
			p.Play(nil)
		}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c, err := vconsole.New(check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
				p := music.NewPlayer(bus)
				return func() { tt.frame(p) }
			}), vconsole.Options{})
			if err != nil {
				t.Fatal(err)
			}
			got := ""
			if fault, crashed := errors.AsType[*vconsole.Fault](c.Step()); crashed {
				got = fault.Cause
				check.Equal(t, "the place is the game's", strings.HasSuffix(fault.Place.File, "misspelt_test.go"), true)
			}
			check.Equal(t, "the crash", got, tt.want)
		})
	}
}
