// Package profile keeps what each player of Snizard has won, bought and built.
//
// A profile is one file, written whole, so that damage to it touches no other. The
// sheet of high scores has no file: it is worked out from the profiles.
package profile

import (
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// Limits of a profile.
const (
	MaxName      = 16 // characters
	MaxInventory = 6
	MaxRank      = 3
	LayoutSlots  = 3
)

const startingCoins = 5

// A Profile is one player's progress. A level is known to it by an ID of the caller's.
type Profile struct {
	Name       string                  `json:"name"`
	Enrolment  uint32                  `json:"enrolment,omitempty"` // It tells the player from an earlier one of the same name.
	Password   Password                `json:"password,omitzero"`
	Coins      int                     `json:"coins"`
	Points     int                     `json:"points"`
	Clan       level.Clan              `json:"clan,omitempty"` // It is empty until the player has joined one.
	Character  level.Character         `json:"character"`
	Resting    level.Character         `json:"resting,omitempty"` // The player last chose this wizard from the other clan.
	Ranks      map[level.Character]int `json:"ranks,omitempty"`
	Inventory  []Item                  `json:"inventory,omitempty"`
	Settings   Settings                `json:"settings"`
	SeenStory  bool                    `json:"seenStory"`
	SeenScenes []string                `json:"seenScenes,omitempty"`
	Honours    []string                `json:"honours,omitempty"`  // These campaigns were finished while they had five levels.
	Veterans   []level.Character       `json:"veterans,omitempty"` // These wizards joined then, for fewer points than now.
	Levels     map[string]Progress     `json:"levels,omitempty"`
	OwnLevels  []OwnLevel              `json:"ownLevels,omitempty"`
}

// An Item is an object or a potion: one of its fields is empty.
type Item struct {
	Object level.Object `json:"object,omitempty"`
	Potion level.Potion `json:"potion,omitempty"`
}

// New returns the profile of a player who has yet to begin.
func New(name string) *Profile {
	return &Profile{Name: name, Coins: startingCoins, Character: level.ShadowSnake, Settings: Settings{Difficulty: level.Normal}}
}

// Ability returns the rank of a character's ability, from 1 to MaxRank.
func (p *Profile) Ability(c level.Character) int { return max(p.Ranks[c], 1) }

// Settings are a player's choices.
type Settings struct {
	Difficulty level.Difficulty `json:"difficulty"`
	Dark       bool             `json:"dark"` // Levels show their night backdrop.
}
