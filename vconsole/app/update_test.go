package app

import (
	"os"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
)

func TestUpdateReplacesNoInputAndNothingReadOnly(t *testing.T) {
	inEmptyFolder(t, map[string]string{
		"g/art.play":  "cartridge .\n2 expect cover.png",
		"kept.play":   "cartridge counter\n2 expect kept.png",
		"linked.play": "cartridge counter\n2 expect linked.png",
		"other.play":  "# a recording",
	})
	makeGame(t, "g")
	succeed(t, "dump counter --frames 1 -o kept.png")
	succeed(t, "dump counter --frames 1 -o kept.diff.png")
	os.Chmod("kept.png", 0o444)
	os.Chmod("kept.diff.png", 0o444)
	makeLink(t, "other.play", "linked.png")
	before := checksums(t, "g/cover.png", "kept.png", "kept.diff.png", "other.play")

	fails(t, "test g --update", "g/cover.png: the cartridge reads that file")
	fails(t, "test kept.play --update", "kept.png: it is read-only")
	fails(t, "test linked.play --update", "it is a link to other.play")
	check.Equal(t, "the files", checksums(t, "g/cover.png", "kept.png", "kept.diff.png", "other.play"), before)
}

func TestUpdateLeavesAReadOnlyScript(t *testing.T) {
	const script = "cartridge a.score\nfile a.score 0000000000000000000000000000000000000000000000000000000000000000\n2 expect a.png"
	inEmptyFolder(t, map[string]string{"a.score": song, "a.play": script})
	os.Chmod("a.play", 0o444)
	fails(t, "test a.play --update", "a.play: it is read-only")
	check.Equal(t, "the script", string(readFile(t, "a.play")), script)
}

func TestUpdateRefusesScriptsThatDisagree(t *testing.T) {
	inEmptyFolder(t, map[string]string{
		"a.play":    "cartridge counter\n1 expect shared.png",
		"same.play": "cartridge counter\n1 expect shared.png",
	})
	succeed(t, "test . --update")
	before := checksums(t, "shared.png")
	writeFile(t, "b.play", []byte("cartridge counter\n2 expect ./shared.png\n2 expect own.png"))
	fails(t, "test . --update", "a.play:2: b.play:2 wants different contents in shared.png", "b.play:2: a.play:2 wants", "updated own.png")
	check.Equal(t, "the shared file", checksums(t, "shared.png"), before)
}
