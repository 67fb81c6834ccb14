package main

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheStoredScriptsProveEachGame(t *testing.T) {
	for _, name := range gamesIn("../..") {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g, err := openGame("../..", name)
			if err != nil {
				t.Fatal(err)
			}
			if err := g.check(t.Output()); err != nil {
				t.Error(err)
			}
		})
	}
}

const sampleGame = `<game>
<key name="left" keys="Left"/> <key name="right" keys="Right"/> <key name="jump" keys="Space"/>
<key name="west" keys="A"/> <key name="east" keys="D"/>
<entity name="hero" player="true" size="10 14"><fall/><run/><jump/></entity>
<entity name="friend" player="true" size="10 14"><fall/><run left="west" right="east"/></entity>
<entity name="rock" tile="true" solid="true"/>
<entity name="door" tile="true"/>
<entity name="gem" tile="true"><on touch="player"><collect/></on></entity>
<entity name="dart" awake="true"><bullet speed="30"/><on touch="player"><kill who="other"/></on></entity>
<entity name="gun" awake="true"><on after="40"><spawn entity="dart"/></on></entity>
<legend>h=hero f=friend #=rock D=door *=gem g=gun</legend>
<level name="pits"><rows>
	..........*...........
	h.......#....*.......D
	####...####...###..###</rows><win when="touch(hero, door)"/></level>
<level name="pair"><rows>
	h.f........D
	############</rows><win when="x(hero) = 11 and x(friend) = 9 and frame &lt; 130"/></level>
<level name="ambush"><rows>
	h.......................g
	#########################</rows><win when="x > 9"/></level>
</game>`

// sample opens a game with some files of routes, and finds their scripts.
func sample(t *testing.T, files map[string]string) (*game, error) {
	root := t.TempDir()
	write := func(path, text string) {
		path = filepath.Join(root, path)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	write("games/g/game.xml", sampleGame)
	for name, text := range files {
		write("testdata/g/"+name, text)
	}
	g, err := openGame(root, "g")
	if err != nil {
		return nil, err
	}
	for _, p := range g.plans {
		if _, err := p.find(); err != nil {
			return nil, err
		}
	}
	return openGame(root, "g")
}

func TestEachCheckCanFail(t *testing.T) {
	const (
		pits = "level pits; stride 8; win 21 1"
		edge = "level pits; hold 38 right; hold 40 right jump; expect x > 6"
		pair = "level pair; keys left|right; together; stop 11 0; meanwhile; player friend; keys west|east; win 9 0"
	)
	for _, tt := range []struct{ name, proof, a, b, want string }{
		{"all gems", "collectables gem", "level pits; aside; collect gem", "after a; aside; win 21 1", ""},
		{"two at once", "", pits, pair, ""},
		{"a gem is left", "collectables gem", "level pits; aside; collect gem 0 0 11 2", pair, "no route collects the gem at 13 1 in pits"},
		{"a level is left", "whole", pits, pair, `no route gets ending 1 of the level "ambush"`},
		{"too short", "minimum 60", pits, pair, "should last 60"},
		{"counted twice", "", pits, pits, "a and b have the same win"},
		{"no slack", "", edge, pair, "with lateness"},
		{"an exception", "exception a it jumps from the edge", edge, pair, ""},
		{"an ambush", "", "level ambush; win 10 0", pair, "hurts from off the screen"},
		{"an expectation", "", pits + "; expect score > 0", pair, "a.route:1: expect score > 0: that never holds"},
		{"a misspelt step", "", "level pits\nog 3 1", pair, "a.route:2: og 3 1: there is no such step"},
	} {
		g, err := sample(t, map[string]string{proofFile: tt.proof, "a.route": tt.a, "b.route": tt.b})
		if err == nil {
			err = g.check(io.Discard)
		}
		if (err == nil) != (tt.want == "") || err != nil && !strings.Contains(err.Error(), tt.want) {
			t.Errorf("%s: error %v, want %q", tt.name, err, tt.want)
		}
	}
}
