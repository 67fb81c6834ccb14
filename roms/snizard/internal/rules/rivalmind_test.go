package rules

import (
	"testing"

	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

func TestRivalsFindTheirWay(t *testing.T) {
	for _, tt := range []struct {
		name, drawing    string
		followerSurvives bool
	}{
		{"flat ground", `
			r..................F.@
			######################`, true},
		{"a wall of two", `
			......#...............
			r.....#............F.@
			######################`, true},
		{"a spike", `
			r.....^............F.@
			######################`, false},
		{"salt", `
			r.....s..s.........F.@
			######################`, false},
		{"a gap of three", `
			r..................F.@
			#####...##############`, false},
		{"planks over water", `
			.........-............
			......-......-........
			r..................F.@
			#####~~~~~~~~~~~######`, false},
		{"vines", `
			.....|................
			.....|####............
			.....|####............
			.....|####............
			r....|####.^^......F.@
			######################`, false},
	} {
		for _, mind := range level.Minds() {
			t.Run(tt.name+"/"+string(mind), func(t *testing.T) {
				r := begin(t, sketch(tt.drawing, level.Rival{Character: level.ZombieSnail, Mind: mind}), level.FireSnake)
				r.rival().SpareLives = 0
				r.until(0, r.Over)
				if got, want := r.Outcome().Result == Outrun, mind != level.Follower || tt.followerSurvives; got != want {
					t.Errorf("reached the flag = %v, want %v: %+v", got, want, r.Rivals())
				}
			})
		}
	}
}
