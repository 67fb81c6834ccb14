package engine_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	. "github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/engine/load"
)

// FuzzLoad also plays whatever loads, as a mistake that slips through shows only then.
func FuzzLoad(f *testing.F) {
	sample, err := os.ReadFile(sampleFolder + "/" + load.FileName)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(string(sample))
	f.Add(gameXML("", tower(`shift="true" count="4"`)))
	f.Add(gameXML("", walker+shooter+level(`sides="wrap" camera="rooms"`, `c./\a #####`)))
	f.Add(gameXML("", `<sheet name="s" file="a.png"/><show sheet="s" text="{n}"/><entity name="a"><anim sheet="s" frames="0-1"/></entity>`+flat))
	f.Add(gameXML(`save="spot"`, doors+twoLevels+arenaLevel))
	f.Add(gameXML("", playerA(roller+`<cling speed="{vx / 0.5} -impact"/><rebound keep="held(up) * 1.5"/><roam/>`)+level(`scroll="vx 0" look="1 vy"`, `a./\# #####`)))
	f.Add("<?xml version='1.0' encoding='latin1'?><!DOCTYPE game><game\ntitle='\xE9'><![CDATA[x]]><!-- c --></game>")
	picture := blankPNG(f, 32, 16)
	f.Fuzz(func(t *testing.T, xml string) {
		folder := folderOf(xml)
		folder["a.png"] = picture
		g, err := load.Game(folder, ".")
		if err != nil {
			if !strings.HasPrefix(err.Error(), load.FileName+":") && !strings.Contains(xml, "a.png") {
				t.Errorf("the error names no file: %v", err)
			}
			return
		}
		r := startGame(t, g, 1)
		r.hold(keyRight|keyJump|keyUp, 30)
		if _, err := Restore(g, r.Save()); err != nil {
			t.Errorf("its own save: %v", err)
		}
	})
}

func FuzzCondition(f *testing.F) {
	for _, seed := range []string{"touch(hero, ground) AND (score >= 10 or not time < 5)", "min(x(hero), -n) % random(3)", "count(any)-é", "(("} {
		f.Add(seed)
	}
	r := start(f, flat)
	f.Fuzz(func(t *testing.T, text string) {
		x, err := scopeOf(r.Game).Parse(text)
		if err != nil {
			return
		}
		negated, err := scopeOf(r.Game).Parse("not (" + text + ")")
		if err != nil {
			return // now too long or too deep
		}
		for _, me := range []*Entity{nil, r.hero()} {
			if value, opposite := r.World.Peek(x, me), r.World.Peek(negated, me); (opposite == 1) != (value == 0) {
				t.Errorf("%q is %d, and its negation %d", text, value, opposite)
			}
		}
	})
}

func blankPNG(t testing.TB, width, height int) *fstest.MapFile {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		t.Fatal(err)
	}
	return &fstest.MapFile{Data: file.Bytes()}
}
