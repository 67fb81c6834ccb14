package folder_test

import (
	"errors"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/folder"
)

func TestAFolderOfGamesIsLeftToThePlatformer(t *testing.T) {
	files := fstest.MapFS{"games/g/game.xml": {}, "games/g/sound/a.score": {}, "games/g/art/a.pi1": {}}
	for _, name := range []string{"games", "games/g"} {
		for _, kind := range []folder.Kind{folder.Tunes, folder.Pictures} {
			if _, err := folder.Open(files, name, kind); !errors.Is(err, cartridge.ErrNotMine) {
				t.Errorf("%s as %s: got %v", name, kind, err)
			}
		}
	}
}

func TestAFolderOfLinksNamesThem(t *testing.T) {
	files := fstest.MapFS{"real/a.ym": {}, "in/more": {Mode: fs.ModeSymlink, Data: []byte("../real")}}
	if _, err := folder.Open(files, "in", folder.Tunes); err == nil || !strings.Contains(err.Error(), "in/more: warning: a link to a folder") {
		t.Errorf("got %v", err)
	}
}
