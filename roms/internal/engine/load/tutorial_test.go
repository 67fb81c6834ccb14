package load

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/roms/internal/engine"
)

// tutorialSteps returns game.xml as it stands after each step.
func tutorialSteps(t *testing.T) (steps []string) {
	t.Helper()
	game := ""
	for i, block := range regexp.MustCompile("(?s)```xml\n(.*?)```").FindAllStringSubmatch(readDoc(t, "platformer.md"), -1) {
		if i == 0 {
			game = block[1]
		} else {
			game = strings.Replace(game, "</game>", "\n"+block[1]+"</game>", 1)
		}
		steps = append(steps, game)
	}
	if len(steps) == 0 {
		t.Fatal("the tutorial has no XML")
	}
	return steps
}

// starterFolder is the game that the new command makes.
const starterFolder = "../../../../vconsole/internal/starter/platformer"

func TestTutorialBuildsTheStarter(t *testing.T) {
	want, err := os.ReadFile(filepath.Join(starterFolder, FileName))
	if err != nil {
		t.Fatal(err)
	}
	steps := tutorialSteps(t)
	if got := steps[len(steps)-1]; got != string(want) {
		t.Errorf("the tutorial builds\n%s\nand the starter is\n%s", got, want)
	}
}

func TestEachTutorialStepCanBeWon(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(starterFolder)); err != nil {
		t.Fatal(err)
	}
	// The hero runs right, and jumps from these columns of each level.
	jumpsFrom := [][]int{{8}, {7, 15}, {6, 14, 19}, {8, 21}}
	const rightKey, jumpKey = 1 << 1, 1 << 2

	for i, text := range tutorialSteps(t) {
		if err := os.WriteFile(filepath.Join(folder, FileName), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		g, err := Game(os.DirFS(folder), ".")
		if err != nil {
			t.Fatalf("step %d: %v", i+1, err)
		}
		s := engine.NewSession(g, 0)
		s.Step(engine.Input{Start: true})
		for frame := 0; frame < 60*engine.Second && s.Phase != engine.Finished && s.Phase != engine.Dying; frame++ {
			in, hero := engine.Input{Held: rightKey | jumpKey}, s.World.Player(0)
			if s.World.Grounded(hero) && slices.Contains(jumpsFrom[s.Level], engine.CellOf(hero.Pos)[engine.X]) {
				in.Pressed = jumpKey
			}
			s.Step(in)
		}
		if s.Phase != engine.Finished || s.Level != i {
			t.Errorf("step %d: the run ends in phase %d of level %d at frame %d; want it finished in level %d", i+1, s.Phase, s.Level+1, s.World.Frame, i+1)
		}
	}
}
