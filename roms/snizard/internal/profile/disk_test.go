package profile

import (
	"bytes"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/save"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/vconsole"
)

// veteran is the profile of testdata/version-1.json.
func veteran(t *testing.T) *Profile {
	p := New("Ann")
	check.Must(t, p.SetPassword("hiss", 1))
	p.Coins, p.Points, p.SeenStory = 12, 3400, true
	p.Settings = Settings{Difficulty: level.Hard, Dark: true}
	p.Resting = level.InkSnail
	p.Ranks = map[level.Character]int{level.ShadowSnake: 2}
	p.Inventory = []Item{{Object: level.Spike}, {Potion: level.Speed}}
	p.Levels = map[string]Progress{"snakes/1": {Won: true, Score: 3400, Frames: 700}}
	p.KeepLayout("snakes/1", 1, []level.Row{{Object: level.Fan, X: 4, Y: 9, Length: 1, Facing: level.Left}})
	p.Suspend("snakes/1", []byte{1, 2, 3})
	p.KeepLevel("Moat", []byte("first"))
	p.KeepLevel("Moat", []byte("second"))
	return p
}

func store(disk cartridge.Disk, p *Profile) error { return Open(disk, p.Name).Replace(*p) }

func sample(t testing.TB) string {
	data, err := os.ReadFile("testdata/version-1.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestVersion1(t *testing.T) {
	want := veteran(t)
	want.Levels["snakes/2"] = Progress{Open: true}
	want.Veterans = []level.Character{level.FireSnake, level.InkSnail}
	for _, text := range []string{sample(t), "\uFEFF" + strings.ReplaceAll(sample(t), "\n", "\r\n")} {
		got, err := format().Decode([]byte(text))
		check.Must(t, err)
		if !reflect.DeepEqual(&got, want) {
			t.Errorf("read %+v, want %+v", got, want)
		}
	}
}

func TestVersion1KeepsWhatWasUnlocked(t *testing.T) {
	old := New("Ann")
	for _, id := range []string{"snakes/1", "snakes/2", "snakes/3", "snakes/4", "snakes/5", "snails/1", "snails/2"} {
		old.change(id, func(l *Progress) { l.Won = true })
	}
	data, err := save.JSON[Profile]().Encode(*old)
	check.Must(t, err)
	p, err := format().Decode(data)
	check.Must(t, err)
	check.Equal(t, "the cobra and freeplay", p.Has(level.KingCobra) && p.HasFreeplay(), true)
	check.Equal(t, "the slug", p.Has(level.Slug), false)

	var longer level.Campaign
	for _, id := range []string{"snails/1", "snails/new", "snails/2", "snails/newer", "snails/3", "snails/newest"} {
		longer.Levels = append(longer.Levels, &level.Level{ID: id})
	}
	check.Equal(t, "the furthest level, with new ones between", longer.Levels[p.Reached(longer)].ID, "snails/3")
}

func TestVersion1KeepsItsWizards(t *testing.T) {
	for points, eachClan := range map[int]int{2499: 1, 2500: 2, 7999: 2, 8000: 3, 13000: 4, 21000: 5, 29999: 5, 30000: 6} {
		old := New("Ann")
		old.Points = points
		data, err := save.JSON[Profile]().Encode(*old)
		check.Must(t, err)
		migrated, err := format().Decode(data)
		check.Must(t, err)
		data, err = format().Encode(migrated)
		check.Must(t, err)
		p, err := format().Decode(data)
		check.Must(t, err)
		want := slices.Concat(level.Snakes.Characters()[:eachClan], level.Snails.Characters()[:eachClan])
		if !slices.Equal(p.unlocked(), want) || p.Points != points {
			t.Errorf("%d points have become %d, with %v; want %v", points, p.Points, p.unlocked(), want)
		}
	}
}

func TestVersion2(t *testing.T) {
	want := veteran(t)
	want.Clan, want.SeenScenes, want.Honours = level.Snakes, []string{"snakes-meadow"}, []string{"both"}
	want.Levels["snakes/2"] = Progress{Open: true, Losses: 2, FewPieces: true}
	stored, err := os.ReadFile("testdata/version-2.json")
	check.Must(t, err)
	got, err := format().Decode(stored)
	check.Must(t, err)
	check.Equal(t, "it is read whole", reflect.DeepEqual(&got, want), true)
	data, err := format().Encode(*want)
	check.Must(t, err)
	check.Equal(t, "the file", string(data), string(stored))
	check.Equal(t, "the password is in it", bytes.Contains(data, []byte("hiss")), false)
}

func TestAnyNameIsSafe(t *testing.T) {
	disk := vconsole.FolderDisk(t.TempDir())
	names := []string{".", "..", "../x", "a/b", `a\b`, "CON", "nul.json", `"*?<>|:`, "%s%n", "Zoë", "WWWWWWWWWWWWWWWW"}
	for _, name := range names {
		check.Must(t, CheckName(disk, name))
		check.Must(t, store(disk, New(name)))
	}
	profiles, problems := LoadAll(disk)
	check.Equal(t, "profiles", len(profiles), len(names))
	check.Equal(t, "problems", len(problems), 0)
	for _, name := range []string{"", "  ", "con", "ZOË", "seventeen letters"} {
		check.Equal(t, name+" is refused", CheckName(disk, name) != nil, true)
	}
}

func TestDamageIsReportedAndKept(t *testing.T) {
	good := sample(t)
	edit := func(old, changed string) string { return strings.Replace(good, old, changed, 1) }
	for _, tt := range []struct{ name, text, want string }{
		{"empty", "", "damaged"},
		{"cut short", good[:len(good)/2], "damaged"},
		{"no version", "{}", "no version"},
		{"newer", `{"version": 3, "coins": "many"}`, "newer version"},
		{"renamed", edit(`"Ann"`, `"Eve"`), "must be called " + fileName("Eve")},
		{"endless rounds", edit("100000", "2000000000"), "password"},
		{"debt", edit(`"coins": 12`, `"coins": -1`), "coins"},
		{"unknown wizard", edit(`"character": "shadow-snake"`, `"character": "newt"`), "character"},
		{"two of one clan", edit(`"ink-snail"`, `"fire-snake"`), "resting"},
		{"high rank", edit(`"shadow-snake": 2`, `"shadow-snake": 9`), "ranks"},
		{"unknown item", edit(`"spike"`, `"anvil"`), "inventory"},
		{"unknown difficulty", edit(`"difficulty": 3`, `"difficulty": 4`), "difficulty"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			disk := &vconsole.MemoryDisk{}
			check.Must(t, store(disk, New("Bob")))
			check.Must(t, disk.Write(fileName("Ann"), []byte(tt.text)))
			profiles, problems := LoadAll(disk)
			if len(profiles) != 1 || len(problems) != 1 {
				t.Fatalf("%d profiles and the problems %v, want one of each", len(profiles), problems)
			}
			if text := problems[0].Error(); !strings.Contains(text, tt.want) || !strings.Contains(text, fileName("Ann")) {
				t.Errorf("the problem is %q, want the file's name and %q", text, tt.want)
			}
			check.Equal(t, "its name is refused", CheckName(disk, "ann") != nil, true)
			kept, err := disk.Read(fileName("Ann"))
			check.Must(t, err)
			check.Equal(t, "the damaged file", string(kept), tt.text)
		})
	}
}

func TestExportNeverWritesOverAnotherFile(t *testing.T) {
	disk := vconsole.FolderDisk(t.TempDir())
	for _, tt := range []struct {
		own  OwnLevel
		want string
	}{
		{OwnLevel{"My Moat!", "first"}, "level-my-moat.json"},
		{OwnLevel{"my/moat", "second"}, "level-my-moat_2.json"},
		{OwnLevel{"My Moat!", "first"}, "level-my-moat.json"},
		{OwnLevel{"../..", "third"}, "level-untitled.json"},
	} {
		name, err := tt.own.Export(disk)
		check.Must(t, err)
		check.Equal(t, "the file of "+tt.own.Name, name, tt.want)
		data, err := disk.Read(name)
		check.Must(t, err)
		check.Equal(t, "what it holds", string(data), tt.own.Data)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte(sample(f)))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := format().Decode(data)
		if err != nil {
			return
		}
		disk := &vconsole.MemoryDisk{}
		check.Must(t, store(disk, &p))
		check.Must(t, Open(disk, p.Name).Err())
	})
}
