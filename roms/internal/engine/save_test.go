package engine_test

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/internal/check"
	. "github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/engine/load"
)

const sampleFolder = "testdata/sample"

// sample loads the sample game, after swapping some pairs of texts in it.
func sample(t *testing.T, swaps ...string) *Game {
	t.Helper()
	xml, err := os.ReadFile(sampleFolder + "/" + load.FileName)
	if err != nil {
		t.Fatal(err)
	}
	return mustLoad(t, strings.NewReplacer(swaps...).Replace(string(xml)))
}

func mustRestore(t *testing.T, g *Game, saved Saved) *rig {
	t.Helper()
	s, err := Restore(g, saved)
	if err != nil {
		t.Fatal(err)
	}
	return &rig{Session: s, t: t}
}

// randomPlay mostly runs to the right.
func randomPlay(seed uint64, frames int) (inputs []Input) {
	random := rand.New(rand.NewPCG(seed, 0))
	var held uint32
	for range frames {
		last := held
		if random.IntN(8) == 0 {
			held = keyRight | random.Uint32N(16)&^keyLeft
			held ^= (keyLeft | keyRight) * uint32(Truth(random.IntN(6) == 0))
		}
		inputs = append(inputs, Input{Held: held, Pressed: held &^ last})
	}
	return inputs
}

func TestRestoringOrCloningIsTheSameAsNotStopping(t *testing.T) {
	g, phases, levels := sample(t), map[Phase]bool{}, map[int]bool{}
	for seed := range uint64(4) {
		steady := startGame(t, g, seed).Session
		stopped, cloned := steady.Clone(), steady.Clone()
		for frame, in := range randomPlay(seed, 2500) {
			if !steady.Phase.InLevel() {
				break
			}
			if frame%11 == 0 || steady.Age == 0 {
				phases[steady.Phase], levels[steady.Level] = true, true
				want, got := steady.Save(), stopped.Save()
				if !bytes.Equal(got, want) || !bytes.Equal(cloned.Save(), want) {
					t.Fatalf("seed %d: they differ by frame %d, in phase %d", seed, frame, steady.Phase)
				}
				stopped = mustRestore(t, g, got).Session
				old := cloned
				cloned = old.Clone()
				old.Step(Input{Held: keyLeft}) // which the clone must not feel
			}
			for _, s := range []*Session{steady, stopped, cloned} {
				s.Step(in)
			}
			check.Equal(t, "message", stopped.World.Message.In(""), steady.World.Message.In(""))
		}
	}
	check.Equal(t, "phases saved in", len(phases), 4)
	check.Equal(t, "levels saved in", len(levels), 3)
}

func TestSaveAtTheLevelsStart(t *testing.T) {
	g := sample(t, `save="spot"`, `save="level"`, "x >= 42", "x >= 6")
	r := startGame(t, g, 1)
	r.until(keyRight, r.holds("score > 0"))
	mustRestore(t, g, r.Save()).expect("x = 0 and score = 0 and coins = 0")

	r.until(keyRight, r.in(Cleared))
	won := mustRestore(t, g, r.Save())
	check.Equal(t, "level", won.World.Level.Name, "road")
	won.expect("x = 0 and score > 0 and count(giant) = 1")
}

func version1(t *testing.T) []byte {
	t.Helper()
	data, err := os.ReadFile(sampleFolder + "/version1.save")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func decoded(t *testing.T, data []byte) Saved {
	t.Helper()
	saved, err := SaveFormat().Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return saved
}

func TestVersion1SaveLoadsEvenIfItsGameHasGrown(t *testing.T) {
	grown := sample(t,
		`<counter name="coins"`, `<counter name="keys" start="4"/><entity name="newcomer"/><counter name="coins"`,
		`<level name="meadow">`, `<level><rows>h</rows><win when="1"/></level><level name="meadow">`)
	for _, g := range []*Game{sample(t), grown} {
		r := mustRestore(t, g, decoded(t, version1(t)))
		check.Equal(t, "level", r.World.Level.Name, "meadow")
		r.expect("x = 6 and score = 200 and coins = 6 and lives = 20 and count(giant) = 1 and collected(berry) = 1")
		r.until(keyRight, r.holds("x = 8"))
	}
}

func TestBadSaves(t *testing.T) {
	g, good := sample(t), version1(t)
	check := func(name string, g *Game, data []byte, want error) {
		t.Helper()
		var s *Session
		saved, err := SaveFormat().Decode(data)
		if err == nil {
			s, err = Restore(g, saved)
		}
		if s != nil || !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", name, err, want)
		}
	}
	check("another kind of file", g, []byte("\x89PNG\r\n"), save.ErrDamaged)
	for at := 0; at < len(good); at += 97 {
		check("cut short", g, good[:at], save.ErrDamaged)
		flipped := bytes.Clone(good)
		flipped[at] ^= 4
		check("a bit flipped", g, flipped, save.ErrDamaged)
	}
	check("newer", g, []byte("platformer save 3 and anything at all"), save.ErrNewer)
	check("level renamed", sample(t, "meadow", "field"), good, ErrMisfit)
	check("level resized", sample(t, `name="meadow"`, `name="meadow" size="99 9"`), good, ErrMisfit)
	check("entity renamed", sample(t, "beetle", "bug"), good, ErrMisfit)
	check("entity now a tile", sample(t, `name="flag"`, `name="flag" tile="true"`), good, ErrMisfit)
	check("tile now an entity", sample(t, `name="coin" tile="true"`, `name="coin"`), good, ErrMisfit)
}
