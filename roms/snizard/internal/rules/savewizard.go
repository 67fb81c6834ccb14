package rules

import (
	"slices"

	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// A savedWizard is what a wizard has come to since the start. What it does not name is zero.
type savedWizard struct {
	Numbers map[string]int
	Flags   []string
	Fate    Rival
	Safe    [2]engine.Vec
	Touched level.Object
	Potions [potionKinds]int
}

type named[T int | bool] struct {
	name  string
	value *T
}

// numbers and flags give a wizard's fields the names that saves know them by, for good.
func (z *wizard) numbers() []named[int] {
	rt := &z.route
	return []named[int]{
		{"lives", &z.lives}, {"touchedAt", &z.touchedAt}, {"waiting", &z.waiting}, {"frozen", &z.frozen}, {"turned", &z.turned},
		{"charmed", &z.charmed}, {"deaf", &z.deaf}, {"casting", &z.casting}, {"active", &z.active},
		{"recharge", &z.recharge}, {"gliding", &z.gliding},
		{"gait", (*int)(&rt.gait)}, {"toX", &rt.to[x]}, {"toY", &rt.to[y]}, {"takeOff", &rt.takeOff},
		{"aim", &rt.aim}, {"cost", &rt.cost}, {"routeFrames", &rt.frames},
	}
}

func (z *wizard) flags() []named[bool] {
	rt := &z.route
	return []named[bool]{
		{"beaten", &z.beaten}, {"begun", &rt.begun}, {"aloft", &rt.aloft}, {"stuck", &rt.stuck}, {"boards", &rt.boards},
	}
}

func (z *wizard) saved() savedWizard {
	s := savedWizard{Numbers: map[string]int{}, Fate: z.fate, Safe: z.safe, Touched: z.touched, Potions: z.potions}
	for _, n := range z.numbers() {
		s.Numbers[n.name] = *n.value
	}
	for _, f := range z.flags() {
		if *f.value {
			s.Flags = append(s.Flags, f.name)
		}
	}
	return s
}

func (z *wizard) restore(s savedWizard) {
	z.fate, z.safe, z.touched, z.potions = s.Fate, s.Safe, s.Touched, s.Potions
	for _, n := range z.numbers() {
		*n.value = s.Numbers[n.name]
	}
	for _, f := range z.flags() {
		*f.value = slices.Contains(s.Flags, f.name)
	}
}
