package tune_test

import (
	"bytes"
	"encoding/binary"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// taggedVGM has the title "Hi" and the author "Jo".
func taggedVGM(commands string) []byte {
	file := vgmFile(commands)
	binary.LittleEndian.PutUint32(file[0x14:], uint32(len(file)-0x14))
	return append(file, "Gd3 \x00\x01\x00\x00\x1E\x00\x00\x00H\x00i\x00"+strings.Repeat("\x00", 12)+"J\x00o\x00"+strings.Repeat("\x00", 10)...)
}

func TestReadTagsPassesOverAVGMsCommands(t *testing.T) {
	damaged := taggedVGM("\x63\x01\x66")
	_, err := tune.Decode(bytes.NewReader(damaged))
	check.Equal(t, "Decode refuses command 1", err != nil, true)
	for name, tt := range map[string]struct {
		file []byte
		want string
	}{
		"plain":          {damaged, "Hi/Jo"},
		"packed":         {append(gzipped(damaged), 0, 0, 0), "Hi/Jo"},
		"with no tag":    {gzipped(vgmFile("\x63\x66")), "/"},
		"its tag is cut": {damaged[:0x82], "/"},
	} {
		tags, err := tune.ReadTags(bytes.NewReader(tt.file))
		check.Must(t, err)
		check.Equal(t, name, tags.Title+"/"+tags.Author, tt.want)
	}
	_, err = tune.ReadTags(bytes.NewReader(damaged[:20]))
	check.Equal(t, "half a header is an error", err != nil, true)
}

// BenchmarkTagsOfALargeVGZ reads a file of 8 MB once unpacked, beside decoding it.
func BenchmarkTagsOfALargeVGZ(b *testing.B) {
	file := gzipped(taggedVGM(strings.Repeat("\xA0\x08\x0F\x7F\xA0\x08\x00\x7F", 1e6) + "\x66"))
	b.Run("ReadTags", func(b *testing.B) {
		for b.Loop() {
			_, err := tune.ReadTags(bytes.NewReader(file))
			check.Must(b, err)
		}
	})
	b.Run("Decode", func(b *testing.B) {
		for b.Loop() {
			_, err := tune.Decode(bytes.NewReader(file))
			check.Must(b, err)
		}
	})
}
