package tune

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
)

// foreignSniffSize reaches the end of the last signature, which is a MOD's.
const foreignSniffSize = 1084

// foreignFormats are the formats of music that are known and not played. One that can lack a signature has an extension.
var foreignFormats = []struct {
	name       string
	at         int
	signatures []string
	extension  string
}{
	{"PT3 (ZX Spectrum Pro Tracker 3)", 0, []string{"ProTracker 3.", "Vortex Tracker"}, ".pt3"},
	{"AY (ZX Spectrum or Amstrad code)", 0, []string{"ZXAY"}, ""},
	{"EPSG (extended ZX Spectrum log)", 0, []string{"EPSG\x1A"}, ""},
	{"SC68 (Atari ST or Amiga code)", 0, []string{"SC68 "}, ".sc68"},
	{"SID (Commodore 64)", 0, []string{"PSID\x00", "RSID\x00"}, ""},
	{"NSF (NES)", 0, []string{"NESM\x1A", "NSFE"}, ""},
	{"SPC (Super NES)", 0, []string{"SNES-SPC700"}, ""},
	{"GBS (Game Boy)", 0, []string{"GBS\x01"}, ""},
	{"GYM (Mega Drive)", 0, []string{"GYMX"}, ""},
	{"HES (PC Engine)", 0, []string{"HESM"}, ""},
	{"KSS (MSX)", 0, []string{"KSCC", "KSSX"}, ""},
	{"S98 (PC-98)", 0, []string{"S981", "S982", "S983"}, ""},
	{"SAP (Atari 8-bit)", 0, []string{"SAP\r\n"}, ""},
	{"AHX (Amiga)", 0, []string{"THX\x00", "THX\x01"}, ""},
	{"MIDI", 0, []string{"MThd\x00"}, ""},
	{"XM (FastTracker 2)", 0, []string{"Extended Module:"}, ""},
	{"IT (Impulse Tracker)", 0, []string{"IMPM"}, ""},
	{"S3M (Scream Tracker 3)", 44, []string{"SCRM"}, ".s3m"},
	{"MOD (Amiga tracker)", 1080, []string{"M.K.", "M!K!", "FLT4", "FLT8", "4CHN", "6CHN", "8CHN"}, ".mod"},
	{name: "PT2 (ZX Spectrum Pro Tracker 2)", extension: ".pt2"},
	{name: "STC (ZX Spectrum Sound Tracker)", extension: ".stc"},
	{name: "STP (ZX Spectrum Sound Tracker Pro)", extension: ".stp"},
	{name: "SQT (ZX Spectrum SQ-Tracker)", extension: ".sqt"},
	{name: "ASC (ZX Spectrum ASC Sound Master)", extension: ".asc"},
	{name: "VTX (packed ZX Spectrum log)", extension: ".vtx"},
	{name: "AKS (Arkos Tracker)", extension: ".aks"},
}

// Foreign names the format of a file of music that this package knows and does not play, as in "SID (Commodore 64)".
// For any other file it returns "". It reads only a file's first bytes, unless the name is a tracker's.
func Foreign(fsys fs.FS, name string) string {
	f, err := fsys.Open(name)
	if err != nil {
		return ""
	}
	defer f.Close()
	name, size := strings.ToLower(path.Base(name)), int64(SniffSize)
	if extension := path.Ext(name); extension == ".mod" || extension == ".s3m" || strings.HasPrefix(name, "mod.") {
		size = foreignSniffSize
	}
	start, _ := io.ReadAll(io.LimitReader(f, size))
	return foreignFormat(start, path.Ext(name))
}

func foreignFormat(start []byte, extension string) string {
	for _, format := range foreignFormats {
		there := start[min(format.at, len(start)):]
		if slices.ContainsFunc(format.signatures, func(s string) bool { return bytes.HasPrefix(there, []byte(s)) }) {
			return format.name
		}
	}
	isBinary := slices.ContainsFunc(start, func(b byte) bool { return b < '\t' }) // A go.mod is no music.
	for _, format := range foreignFormats {
		if isBinary && extension != "" && extension == format.extension {
			return format.name
		}
	}
	return ""
}

// whyNotATune names the format of a file, if that is known.
func whyNotATune(file io.Reader) error {
	start, _ := io.ReadAll(io.LimitReader(file, foreignSniffSize))
	if format := foreignFormat(start, ""); format != "" {
		return fmt.Errorf("this is %s music, which is not played", format)
	}
	return errNotATune
}
