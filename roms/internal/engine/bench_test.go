package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/vconsole/vconsole/internal/check"
	. "github.com/vconsole/vconsole/roms/internal/engine"
)

// crowd is walkers that fall, patrol, turn at each other and can be stomped.
const crowd = walker + `<entity name="b" like="a"><on touch="b" side="sides"><turn to="away"/></on></entity>`

// storeys returns floors with a walker on every fourth tile, under one for the hero.
func storeys(width, floors int) string {
	ground := strings.Repeat("#", width) + " "
	return "h " + ground + strings.Repeat(strings.Repeat("#b.b....", width/8)+" "+ground, floors)
}

func benchmarkFrames(b *testing.B, r *rig) {
	r.hold(0, 100)
	for b.Loop() {
		r.Step(Input{Held: keyRight >> (r.World.Frame / 60 % 2)})
	}
	check.Equal(b, "phase", r.Phase, Playing)
	b.ReportMetric(float64(len(r.World.Entities)), "awake")
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(r.World.Entities)), "ns/entity")
}

// The time for a frame should be the same for each size.
func BenchmarkLevelSize(b *testing.B) {
	for _, size := range [][2]int{{48, 8}, {800, 8}, {8000, 24}} {
		b.Run(fmt.Sprintf("%dx%d", size[0], 2*size[1]+2), func(b *testing.B) {
			benchmarkFrames(b, start(b, crowd+level("", storeys(size[0], size[1]))))
		})
	}
}

// The time for an entity should be about the same for each number, also among solid ones.
func BenchmarkActiveEntities(b *testing.B) {
	for _, solid := range []string{"false", "true"} {
		for _, count := range []int{100, 300, 1000} {
			b.Run(fmt.Sprintf("solid=%s/%d", solid, count), func(b *testing.B) {
				kinds := strings.Replace(crowd, `like="a"`, `like="a" solid="`+solid+`"`, 1)
				benchmarkFrames(b, start(b, kinds+level(`awake="true"`, storeys(200, count/50))))
			})
		}
	}
}

// The time for an entity should be about the same, however many share its cell.
func BenchmarkHeap(b *testing.B) {
	for _, kind := range []struct{ name, xml string }{
		{"strangers", `<entity name="a"><on touch="hero"><score/></on></entity>`},
		{"touching", `<entity name="a"><on touch="a"><turn/></on></entity>`},
		{"solid", `<entity name="a" solid="true"><fall/></entity>`},
	} {
		for _, count := range []int{190, 1900} {
			b.Run(fmt.Sprintf("%s/%d", kind.name, count), func(b *testing.B) {
				benchmarkFrames(b, start(b, kind.xml+level("", "h#.... ######", strings.Repeat(`<place entity="a" at="4 0"/>`, count))))
			})
		}
	}
}
