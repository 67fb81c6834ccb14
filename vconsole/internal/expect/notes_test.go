package expect

import (
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/ym2149"
)

func TestADifferenceInNotes(t *testing.T) {
	// A period of 213 is D5 (587 Hz), and one of 190 is E5 (659 Hz).
	want := ym2149.Registers{4: 213, 6: 9, ym2149.RegMixer: 0x3B, 10: 12}
	for _, tt := range []struct {
		reg   ym2149.Reg
		value uint8
		says  string
	}{
		{4, 190, "channel C plays E5 where D5 is expected"},
		{4, 214, "channel C plays D5 at 585.7 Hz where D5 at 588.4 Hz is expected"},
		{10, 9, "channel C plays D5 at volume 9 where D5 at volume 12 is expected"},
		{10, 0, "channel C plays nothing where D5 is expected"},
		{10, 16, "channel C plays D5 with the envelope where D5 is expected"},
		{ym2149.RegMixer, 0x1F, "channel C plays noise where D5 is expected"},
		{0, 99, ""},
	} {
		got := want
		got.Set(tt.reg, tt.value)
		check.Equal(t, "the difference", inNotes(&want, &got), tt.says)
	}
}
