package capture

import (
	"math"

	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune"
)

// inFirstCrystal makes the crystal that a console's first frame leaves into the clock of its
// stream. Music that keeps to one crystal can then go into a file that names just one.
func inFirstCrystal(info tune.Info, firstFrame []ym2149.Write, stream tune.Stream) (tune.Info, tune.Stream) {
	changes := 0
	for _, w := range firstFrame {
		if w.Reg == ym2149.RegCrystal {
			info.Clock = float64(w.Hz)
			changes++
		}
	}
	if changes == 0 {
		return info, stream
	}
	scale := info.Clock / ym2149.STClock
	var scaled []ym2149.Write
	return info, func(until int64) ([]ym2149.Write, error) {
		writes, err := stream(int64(math.Ceil(float64(until) / scale)))
		scaled = scaled[:0]
		for _, w := range writes {
			if w.Reg == ym2149.RegCrystal && changes > 0 {
				changes--
				continue
			}
			w.Time = min(int64(float64(w.Time)*scale), until-1)
			scaled = append(scaled, w)
		}
		return scaled, err
	}
}
