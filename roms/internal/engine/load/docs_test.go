package load

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/cartridge/plaintext"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/engine/expr"
)

const referencePage = "platformer-reference.md"

func readDoc(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("../../../../docs/" + name)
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
func checkAgainstReference[T any](t *testing.T, heading string, table map[string]func(engine.Params) T) {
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
			missed := slices.ContainsFunc(r.files[0].Sorted(), func(m plaintext.Mistake) bool { return strings.Contains(m.Text, "needs "+attribute+"=") })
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
	checkAgainstReference(t, "Behaviour", engine.Behaviours)
}
func TestReferenceListsActions(t *testing.T) { checkAgainstReference(t, "Action", engine.Actions) }

func TestReferenceStatesLimits(t *testing.T) {
	want := map[string]int{
		"Bytes in a file":                           maxFileSize,
		"Elements":                                  maxElements,
		"Depth of elements, or of brackets":         maxDepth,
		"Characters in an expression":               expr.MaxLength,
		"Kinds of entity":                           engine.MaxTypes,
		"Behaviours of one kind":                    engine.MaxBehaviours,
		"Keys":                                      engine.MaxKeys,
		"Counters and switches":                     engine.MaxCounters,
		"Variables":                                 engine.MaxVariables,
		"Size of a counter":                         engine.MaxCount,
		"Tiles along a level's side":                maxSide,
		"Tiles along a piece's side":                maxPieceSide,
		"Cells in all rows":                         maxCells,
		"Entities in a level, without tiles":        maxPlaced,
		"Entities awake":                            engine.MaxAwake,
		"Spawns in a frame":                         engine.MaxSpawnsPerFrame,
		"Pixels in all images":                      maxPixels,
		"Speed, in pixels a frame":                  engine.MaxSpeed / engine.Pixel,
		"Actions set off within one another":        engine.MaxNesting,
		"Things pushed or carried in a row":         engine.MaxChain,
		"Actions in a frame":                        engine.MaxActionsPerFrame,
		"Things pushed or carried in a frame":       engine.MaxShovesPerFrame,
		"Entities that one meets in a heap":         engine.MaxNeighbours,
		"Entrances":                                 maxEntrances,
		"Arenas in a level":                         maxArenas,
		"Levels":                                    maxLevels,
		"Backdrops in a level":                      maxBackdrops,
		"Characters in a legend":                    maxLegend,
		"Attributes of an element":                  maxAttributes,
		"Tags of an entity":                         maxTags,
		"Children of an entity, with those by like": maxParts,
		"Size of a speed or a distance":             maxNumber,
		"Mistakes listed":                           maxMistakes,
	}
	check.Equal(t, "the depth of brackets", expr.MaxBrackets, maxDepth)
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
