package app

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// corpus returns the folder of other people's files, and the rows of one of its
// tables. Those files are not part of the project.
func corpus(t *testing.T, table string) (folder string, rows []map[string]string) {
	folder = check.Corpus(t)
	lines := strings.Split(strings.Trim(string(readFile(t, filepath.Join(folder, table+".tsv"))), "\n"), "\n")
	for _, line := range lines[1:] {
		row, names := map[string]string{}, strings.Split(lines[0], "\t")
		for i, field := range strings.Split(line, "\t") {
			row[names[i]] = field
		}
		rows = append(rows, row)
	}
	folder = filepath.Join(folder, table)
	if files, _ := os.ReadDir(folder); len(files) != len(rows) || len(rows) == 0 {
		t.Fatalf("%s has %d files, and its table %d rows", folder, len(files), len(rows))
	}
	return folder, rows
}

func TestCorpusPictures(t *testing.T) {
	folder, rows := corpus(t, "pictures")
	out := filepath.Join(t.TempDir(), "out.png")
	t.Chdir(folder)
	for _, row := range rows {
		succeed(t, "dump "+row["file"]+" --frames 1 -o "+out)
		want := fmt.Sprintf("(%s,%s) %s", row["width"], row["height"], row["pixels"])
		check.Equal(t, row["file"], sizeAndHash(readPNG(t, out)), want)

		rewritten := filepath.Join(filepath.Dir(out), "copy"+filepath.Ext(row["file"]))
		succeed(t, "convert "+row["file"]+" -o "+rewritten)
		succeed(t, "convert "+rewritten+" -o "+out)
		check.Equal(t, row["file"]+" converted", sizeAndHash(readPNG(t, out)), want)
	}
}

// sizeAndHash leaves out the STE's bits, as the table does.
func sizeAndHash(img image.Image) string {
	var levels []byte
	for y := range img.Bounds().Dy() {
		for x := range img.Bounds().Dx() {
			r, g, b, _ := img.At(x, y).RGBA()
			levels = append(levels, byte(r>>13), byte(g>>13), byte(b>>13))
		}
	}
	return fmt.Sprintf("%v %x", img.Bounds().Max, sha256.Sum256(levels))
}

func TestCorpusMusic(t *testing.T) {
	folder, rows := corpus(t, "music")
	out := filepath.Join(t.TempDir(), "out.wav")
	t.Chdir(folder)
	for _, row := range rows {
		name := row["file"]
		r := callWith(t.Context(), "export "+name+" --rate 8000 -o "+out)
		if row["frames_sha256"] == "-" {
			check.Equal(t, name+" is refused", r.code == exitFailure && strings.Contains(r.stderr, name+": MIX1 is sampled music"), true)
			continue
		}
		seconds, _ := strconv.ParseFloat(row["seconds"], 64)
		if r.code != exitOK || math.Abs(float64(len(wavSamples(t, out)))/16000-seconds) > 0.0006 {
			t.Errorf("%s: %+v, and not %g seconds", name, r, seconds)
		}
		dropped := row["effects"] == "builtin-drum" || strings.Contains(row["notes"], "other-commands")
		check.Equal(t, name+" warns", r.stderr != "", dropped)

		decoded, err := tune.Load(os.DirFS("."), name)
		if err != nil {
			t.Fatal(err)
		}
		samples := func(time int64) uint32 { return uint32(math.Round(decoded.Seconds(time) * 44100)) }
		var stored []byte
		for _, frame := range decoded.Frames() {
			stored = append(stored, frame[:14]...)
		}
		if decoded.Frames() == nil {
			for _, w := range decoded.Play().Until(decoded.Length) {
				stored = append(binary.LittleEndian.AppendUint32(stored, samples(w.Time)), byte(w.Reg), w.Value)
			}
			if decoded.Loop != tune.NoLoop || row["loop"] != "-" {
				check.Equal(t, name+"'s loop", fmt.Sprint(samples(decoded.Loop)), row["loop"])
			}
		}
		check.Equal(t, name, fmt.Sprintf("%x %.0f", sha256.Sum256(stored), decoded.Clock), row["frames_sha256"]+" "+row["clock"])
		for word, effect := range map[string]tune.Effects{"sid": tune.SIDVoice, "drum": tune.Digidrum, "sinus-sid": tune.SinusSID, "buzzer": tune.SyncBuzzer} {
			check.Equal(t, name+" has "+word, decoded.Effects&effect != 0, slices.Contains(strings.Split(row["effects"], ","), word))
		}
	}
}
