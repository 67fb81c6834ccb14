package load

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/roms/internal/engine"
)

// numbered repeats a format, which is given each number from 1 and the one before it.
func numbered(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i+1, i)
	}
	return text.String()
}

// An excess is a game past a limit, and what is said of it.
type excess struct {
	name, want string
	folder     fstest.MapFS
}

func excesses(t testing.TB) []excess {
	repeat := strings.Repeat
	game := func(body string) fstest.MapFS { return folderOf(gameXML("", body)) }
	withImage := func(file *fstest.MapFile) fstest.MapFS {
		folder := game(numbered(3, `<sheet name="s%d-%d" file="a.png"/>`) + flat)
		folder["a.png"] = file
		return folder
	}
	kinds := numbered(240, `<entity name="kind-%d-%d"/>`)
	return []excess{
		{"file", "larger than the limit", folderOf(repeat(" ", maxFileSize+1))},
		{"depth", "16 deep", folderOf("<game>" + repeat("<on>", 100_000))},
		{"elements", "200000 elements", folderOf("<game>" + repeat("<a/>", maxElements))},
		{"attributes", "100 attributes", folderOf("<game " + numbered(200, `a%d="%d" `) + "/>")},
		{"image file", "larger than the limit", withImage(&fstest.MapFile{Data: make([]byte, maxFileSize+1)})},
		{"image side", "the most is 4096x4096", withImage(pngOf(t, 5000, 16, 2))},
		{"pixels", "pixels in all", withImage(pngOf(t, 4096, 1025, 2))},
		{"level side", "up to 8192 each way", game(level("", "h"+repeat(".", maxSide)))},
		{"level size", "up to 8192", game(level(`size="9000 1"`, "h"))},
		{"cells", "cells in the whole game", game(level("", "h"+repeat(".", 8000)+repeat(" .", 8000)))},
		{"placed", "the most is 50000", game(`<entity name="a"/>` + level("", "h "+repeat(repeat("a", 300)+" ", 200)))},
		{"awake", "always awake", game(level("", repeat("h", engine.MaxAwake+1)))},
		{"levels", "1000 of <level>", game(repeat(flat, 2000))},
		{"kinds", "255 of <entity>", game(numbered(10_000, `<entity name="e%d-%d"/>`) + flat)},
		{"behaviours", "6 behaviours", game(`<entity name="a">` + repeat("<fall/>", 7) + "</entity>" + flat)},
		{"tags", "32 tags", game(`<entity name="a" tags="` + numbered(1000, "t%d-%d ") + `"/>` + flat)},
		{"brackets", "16 brackets", game(level("", "h", `<win when="`+repeat("(", 400)+`"/>`))},
		{"condition", "longer than 1000", game(level("", "h", `<win when="`+repeat("not ", 100_000)+`1"/>`))},
		{"like adds parts", "200 parts", game(`<entity name="e0"/>` +
			numbered(240, `<entity name="e%d" like="e%d">`+repeat(`<on touch="any"><kill/></on>`, 100)+"</entity>") + flat)},
		{"like copies a long part", "every like written out", game(`<entity name="e0"><on touch="any">` + repeat("<kill/>", 100_000) + "</on></entity>" +
			numbered(240, `<entity name="e%d" like="e%d"/>`) + flat)},
		{"one mistake many times", "may be more", game(kinds + "<legend>" + repeat("x=kind-of ", 300_000) + "</legend>" + flat)},
		{"many mistakes", "may be more", game(kinds + level("", "h", numbered(80_000, `<place entity="kind%d-x%d" at="0 0"/>`+"\n")))},
	}
}

func TestLimitsAreRefused(t *testing.T) {
	for _, tt := range excesses(t) {
		t.Run(tt.name, func(t *testing.T) { expectComplaint(t, tt.folder, tt.want) })
	}
}

func BenchmarkRefusal(b *testing.B) {
	for _, tt := range excesses(b) {
		b.Run(tt.name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Game(tt.folder, "."); err == nil {
					b.Fatal("the game has loaded")
				}
			}
		})
	}
}
