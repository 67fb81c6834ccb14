package engine

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge/plaintext"
)

const referencePage = "platformer-reference.md"

func readDoc(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("../../../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// referenceTable returns the second column, by the first, of the table with a heading.
func referenceTable(t *testing.T, heading string) map[string]string {
	t.Helper()
	_, rest, found := strings.Cut(readDoc(t, referencePage), "\n| "+heading+" |")
	if !found {
		t.Fatalf("the reference has no table headed %q", heading)
	}
	table, _, _ := strings.Cut(rest, "\n\n")
	cells := map[string]string{}
	for _, line := range strings.Split(table, "\n")[2:] {
		row := strings.Split(line, "|")
		cells[strings.Trim(row[1], " `")] = strings.TrimSpace(row[2])
	}
	return cells
}

var documentedAttribute = regexp.MustCompile("`([a-z]+)(=?)[^`]*`")

// checkAgainstReference builds each entry of a table from an element with no
// attributes, to see which it asks for and which it misses.
func checkAgainstReference[T any](t *testing.T, heading string, table map[string]func(*reader) T) {
	t.Helper()
	documented := referenceTable(t, heading)
	if got, want := sortedKeys(documented), sortedKeys(table); !slices.Equal(got, want) {
		t.Errorf("the reference lists %v, and the engine has %v", got, want)
	}
	for name, build := range table {
		r := newLoader(fstest.MapFS{}, ".", FileName).read(&element{name: name})
		build(r)
		var listed []string
		for _, match := range documentedAttribute.FindAllStringSubmatch(documented[name], -1) {
			attribute, optional := match[1], match[2] != ""
			listed = append(listed, attribute)
			missed := slices.ContainsFunc(r.mistakes.Sorted(), func(m plaintext.Mistake) bool { return strings.Contains(m.Text, "needs "+attribute+"=") })
			if missed == optional {
				t.Errorf("<%s %s>: required is %t in the reference, and %t in the engine", name, attribute, !optional, missed)
			}
		}
		if got, want := slices.Sorted(slices.Values(listed)), slices.Sorted(slices.Values(r.askedFor)); !slices.Equal(got, want) {
			t.Errorf("<%s>: the reference lists %v, and the engine reads %v", name, got, want)
		}
	}
}

func TestReferenceListsBehaviours(t *testing.T) {
	checkAgainstReference(t, "Behaviour", behaviourTable)
}
func TestReferenceListsActions(t *testing.T) { checkAgainstReference(t, "Action", actionTable) }

func TestReferenceListsConditionWords(t *testing.T) {
	words := strings.Join(sortedKeys(referenceTable(t, "Word")), " ")
	listed := strings.FieldsFunc(words, func(r rune) bool { return !isWordRune(r) })
	for _, word := range slices.Concat(sortedKeys(values), sortedKeys(measures), sortedKeys(tallies)) {
		if !slices.Contains(listed, word) {
			t.Errorf("the reference lacks the word %q", word)
		}
	}
}

func TestReferenceStatesLimits(t *testing.T) {
	want := map[string]int{
		"Bytes in a file":                           MaxFileSize,
		"Elements":                                  maxElements,
		"Depth of elements, or of brackets":         MaxDepth,
		"Characters in an expression":               maxExprSize,
		"Kinds of entity":                           MaxTypes,
		"Behaviours of one kind":                    MaxBehaviours,
		"Keys":                                      MaxKeys,
		"Counters and switches":                     MaxCounters,
		"Variables":                                 MaxVariables,
		"Size of a counter":                         maxCount,
		"Tiles along a level's side":                MaxSide,
		"Tiles along a piece's side":                maxPieceSide,
		"Cells in all rows":                         MaxCells,
		"Entities in a level, without tiles":        MaxPlaced,
		"Entities awake":                            MaxAwake,
		"Spawns in a frame":                         spawnsAFrame,
		"Pixels in all images":                      MaxPixels,
		"Speed, in pixels a frame":                  MaxSpeed / Pixel,
		"Actions set off within one another":        maxNesting,
		"Things pushed or carried in a row":         maxChain,
		"Actions in a frame":                        reactionsAFrame,
		"Things pushed or carried in a frame":       shovesAFrame,
		"Levels":                                    maxLevels,
		"Backdrops in a level":                      maxBackdrops,
		"Characters in a legend":                    maxLegend,
		"Attributes of an element":                  maxAttributes,
		"Tags of an entity":                         maxTags,
		"Children of an entity, with those by like": maxParts,
		"Size of a speed or a distance":             maxNumber,
		"Mistakes listed":                           maxMistakes,
	}
	got := map[string]int{}
	for limit, figure := range referenceTable(t, "Limit") {
		n, err := strconv.Atoi(strings.ReplaceAll(figure, ",", ""))
		if err != nil {
			t.Fatalf("%s: %v", limit, err)
		}
		got[limit] = n
	}
	if !maps.Equal(got, want) {
		t.Errorf("the reference states\n%v\nand the engine has\n%v", got, want)
	}
}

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
const starterFolder = "../../../vconsole/internal/starter/platformer"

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
	jumpsFrom := [][]int{{8}, {7, 15}, {6, 14, 19}}
	const rightKey, jumpKey = 1 << 1, 1 << 2

	for i, text := range tutorialSteps(t) {
		if err := os.WriteFile(filepath.Join(folder, FileName), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		g, err := Load(os.DirFS(folder), ".")
		if err != nil {
			t.Fatalf("step %d: %v", i+1, err)
		}
		s := NewSession(g, 0)
		s.Step(Input{Start: true})
		for frame := 0; frame < 60*Second && s.Phase != Finished && s.Phase != Dying; frame++ {
			in, hero := Input{Held: rightKey | jumpKey}, s.World.Player(0)
			if s.World.Grounded(hero) && slices.Contains(jumpsFrom[s.Level], cellOf(hero.Pos)[X]) {
				in.Pressed = jumpKey
			}
			s.Step(in)
		}
		if s.Phase != Finished || s.Level != i {
			t.Errorf("step %d: the run ends in phase %d of level %d at frame %d; want it finished in level %d", i+1, s.Phase, s.Level+1, s.World.Frame, i+1)
		}
	}
}
