// Player is the platformer with none of the built-in games. "vconsole web" and "vconsole bundle"
// put a user's game into it.
package main

import (
	"fmt"
	"os"

	"github.com/vconsole/vconsole/internal/carried"
	"github.com/vconsole/vconsole/roms/platformer"
	"github.com/vconsole/vconsole/vconsole/app"
)

func main() {
	game, found := carried.Own()
	if !found {
		fmt.Fprintln(os.Stderr, "This program's game is missing or damaged. Download it again.")
		os.Exit(1)
	}
	app.Main(platformer.Alone(game.Files, game.Folder))
}
