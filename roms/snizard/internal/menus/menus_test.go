package menus

import (
	"fmt"
	"image"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/scene"
	"github.com/vconsole/vconsole/cartridge/ui"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/account"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/profile"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
	"github.com/vconsole/vconsole/roms/snizard/internal/shell"
	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/golden"
)

// A rig has menus alone on a console, with a guest.
type rig struct {
	golden.Rig
	shell   *shell.Shell
	account *account.Account
}

func boot(t *testing.T) *rig {
	r := &rig{}
	r.Rig = golden.Boot(t, check.Program(cartridge.Colour, func(bus cartridge.Bus) func() {
		r.shell, r.account = shell.New(bus), account.Guest(bus.Disk())
		return func() {
			r.shell.Update()
			r.shell.Present()
		}
	}), vconsole.Options{})
	r.Run(2)
	return r
}

func (r *rig) click(w ui.Widget) { r.Click(gfx.Middle(w.Bounds()).X, gfx.Middle(w.Bounds()).Y) }

func (r *rig) showRound(ground *level.Level, build func()) *round {
	r.shell.Show(Round(r.shell, r.account, ground.Clone(), build, nil))
	return r.shell.Showing().(*round)
}

func TestTheStoryGoesOnChapterByChapter(t *testing.T) {
	r, done := boot(t), false
	c := Story(r.shell, func() { done = true }).(*narration)
	r.shell.Show(c)
	for chapter := range story {
		check.Equal(t, "the chapter", c.chapter, chapter)
		check.Equal(t, "done before it", done, false)
		r.Tap(input.KeySpace, input.KeySpace)
	}
	check.Equal(t, "done after the last", done, true)
}

func TestTheBankOfARoundIsChosen(t *testing.T) {
	r := boot(t)
	round := r.showRound(bareGrounds()[1], nil)
	r.Click(50, 60)
	check.Equal(t, "pieces in a full bank", len(round.level.Bank), level.MaxBank)
	r.Click(150, 60)
	check.Equal(t, "pieces with one taken out", len(round.level.Bank), level.MaxBank-1)
	r.Click(50, 60)
	check.Equal(t, "the piece added", round.level.Bank[level.MaxBank-1], round.stock[0])
}

func TestABankMayHoldAllThatIsOffered(t *testing.T) {
	l := bareGrounds()[0].Clone()
	for _, piece := range freeplayStock() {
		l.Bank = []level.Piece{piece}
		check.Must(t, l.Check())
	}
}

func TestEveryGroundSeatsEveryRival(t *testing.T) {
	for _, ground := range bareGrounds() {
		r, built := boot(t), false
		round := r.showRound(ground, func() { built = true })
		build := round.Focus
		for _, seat := range round.seats[1:] {
			r.click(seat.who)
		}
		r.click(build)
		check.Equal(t, ground.Title+" is built, with its rows", built && slices.Equal(round.level.Rows, ground.Rows), true)
		run, err := rules.New(rules.Setup{Level: round.level, Character: r.account.Profile.Character, Rank: 1})
		check.Must(t, err)
		for range rules.Second {
			run.Step(rules.Controls{})
		}
		check.Equal(t, "rivals on "+ground.Title, run.RivalsLeft(), roundRivals)
	}
}

func TestTheJoystickReachesEveryWidget(t *testing.T) {
	r := boot(t)
	sh, roster := r.shell, account.NewRoster(&vconsole.MemoryDisk{}, nil)
	ann, err := roster.Enrol("Ann", "", 0)
	check.Must(t, err)
	ann.Profile.KeepLevel("Mine", bareGrounds()[0].Encode())
	entries := slices.Repeat([]*ui.Button{Button("Entry", nil)}, 7)
	for _, screen := range []scene.Scene{
		Login(sh, roster, nil, nil), login{shell: sh}.enrolment(true), Main(sh, "Ann", nil, nil, entries...),
		Clans(sh, ann, nil, nil), Directory(sh, ann, new(Place), DirectoryExits{}), Settings(sh, ann, nil, nil), Store(sh, ann, nil), Wizards(sh, ann, nil),
		Records(sh, ann, Place{}, nil), Freeplay(sh, ann, FreeplayExits{}), newGrounds(sh, nil, nil), r.showRound(bareGrounds()[0], nil),
	} {
		sh.Show(screen)
		f := reflect.ValueOf(screen).Elem().FieldByName("Form").Interface().(*shell.Form)
		reached := []ui.Widget{f.Focus}
		for i := 0; i < len(reached); i++ {
			for _, move := range []input.Stick{input.StickUp, input.StickDown, input.StickLeft, input.StickRight} {
				f.Focus = reached[i]
				r.HoldStick(move, 2)
				if !slices.Contains(reached, f.Focus) {
					reached = append(reached, f.Focus)
				}
			}
		}
		check.Equal(t, fmt.Sprintf("widgets reached in a %T", screen), len(reached), len(f.Widgets))
	}
}

func TestTextFitsItsBoxes(t *testing.T) {
	fits := func(text string, boxes ...image.Rectangle) {
		t.Helper()
		font := gfx.SlimFont()
		for _, box := range boxes {
			if len(font.Wrap(text, box.Dx()))*font.Height() > box.Dy() {
				t.Errorf("%q does not fit in %v", text, box)
			}
		}
	}
	for _, caption := range story {
		fits(caption, captionArea)
	}
	for _, o := range level.Objects() {
		fits(o.Kind().Hint, offerArea)
	}
	for _, c := range level.Characters() {
		fits(rules.Ability(c), abilityArea, offerArea)
	}
	for _, about := range aboutDifficulty {
		fits(about, difficultyArea)
	}
	for _, clan := range []level.Clan{level.Snakes, level.Snails} {
		fits(aboutClan(clan), clanArea)
		p := profile.New("Ann")
		p.Join(clan)
		for name := range scripts() {
			for _, caption := range stagingFor(name, p).captions() {
				fits(caption, captionArea)
			}
		}
	}
}

func TestEachCampaignHasItsScenes(t *testing.T) {
	for _, c := range level.Campaigns() {
		for _, part := range append(level.Worlds(), "duel", "ending") {
			check.Equal(t, fmt.Sprintf("%s has a scene for the %s", c.Name, part), HasScene(c.Name+"-"+string(part)), true)
		}
		for _, l := range c.Levels {
			check.Equal(t, l.ID+" names a scene that there is", l.Scene == "" || HasScene(l.Scene), true)
		}
	}
}

func TestEverySceneCanBePlayed(t *testing.T) {
	r := boot(t)
	for name := range scripts() {
		done := false
		n := Scene(r.shell, name, r.account.Profile, func() { done = true }).(*narration)
		r.shell.Show(n)
		for _, caption := range n.captions {
			check.Equal(t, name+" has a word that is not filled in", strings.Contains(caption, "{"), false)
			r.Tap(input.KeySpace, input.KeySpace)
		}
		check.Equal(t, name+" has ended", done, true)
	}
}

func TestTheStoryKnowsThePlayersClan(t *testing.T) {
	snake, snail := profile.New("Ann"), profile.New("Bob")
	snake.Join(level.Snakes)
	snail.Join(level.Snails)
	for _, name := range []string{"snakes-meadow", "snails-duel", "both-duel", "snails-ending"} {
		check.Equal(t, name+" is the same for both", slices.Equal(stagingFor(name, snake).captions(), stagingFor(name, snail).captions()), false)
	}
	check.Equal(t, "a snail's master", stagingFor("both-duel", snail).castAs("our master"), level.Slug)
}

func TestNoDealIsMadeAtOnePress(t *testing.T) {
	r := boot(t)
	p, plank := r.account.Profile, profile.Item{Object: level.Plank}
	p.Coins, p.Inventory = 100, []profile.Item{plank}
	s := Store(r.shell, r.account, nil).(*store)
	r.shell.Show(s)
	for _, tt := range []struct {
		card ui.Widget
		cost int
	}{{s.shelf[1], s.wares[1].Price()}, {s.bag[0], -plank.Price()}, {s.training, p.TrainingPrice(p.Character)}, {s.bag[5], 0}} {
		before := p.Coins
		r.click(tt.card)
		r.click(tt.card)
		check.Equal(t, "coins after two taps on a card", p.Coins, before)
		crossed := gfx.Middle(s.shelf[5].Bounds())
		r.Mouse(crossed.X, crossed.Y)
		r.Run(4)
		r.click(s.deal)
		check.Equal(t, "coins after the button", p.Coins, before-tt.cost)
	}
}
