package rules

import (
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
)

// warnings say what each of a master's omens foretells.
var warnings = [...]struct{ omen, text string }{
	{"thorn-omen", "Thorns are about to rise! Step away from their red tips."},
	{"rock-omen", "Rocks are about to fall! Step away from the red crosses."},
	{"boulder-omen", "A boulder is about to roll! Jump over it."},
	{"flood-omen", "A wave is about to push you! Jump over it."},
}

// potionEffects are in the order of level.Potions.
var potionEffects = [potionKinds]string{
	"Speed potion: you run faster for 8 seconds.",
	"High jump potion: you jump twice as high for 8 seconds.",
	"Slow fall potion: you float down for 8 seconds.",
	"Shield potion: for 8 seconds, only water, vats and falls kill.",
}

// potionNewsFrames is how long after a drink its effect is told.
const potionNewsFrames = 3 * Second

// Hint explains the most urgent thing that is happening to the player, or is empty.
func (r *Run) Hint() string {
	for _, w := range warnings {
		if r.world.Alive[r.Type(w.omen).ID] > 0 {
			return w.text
		}
	}
	hero := r.hero()
	switch {
	case hero.Frozen > 0:
		return "The baby snail is so cute that you cannot move!"
	case hero.Turned > 0:
		return "The king cobra's gaze marches you away!"
	case hero.Charmed > 0:
		return r.prompt
	}
	if news := r.potionNews(); news != "" {
		return news
	}
	for _, z := range r.rivals() {
		if z.mind == level.Master && r.Frame() < rivalWait {
			return "Beware the " + spoken(string(z.character)) + "! " + AboutAttacks(z.character.Clan())
		}
		if r.prompt == "" && z.Waiting > 0 && z.Learned[0] != "" {
			return "The " + spoken(string(z.character)) + " will not fall for " + z.Learned[0] + " again."
		}
	}
	return r.prompt
}

// potionNews describes the player's latest potion, if it has just been drunk.
func (r *Run) potionNews() (news string) {
	freshest := potionFrames - potionNewsFrames
	for i, left := range r.hero().Potions {
		if left > freshest && left <= potionFrames {
			news, freshest = potionEffects[i], left
		}
	}
	return news
}

// AboutAttacks names what a clan's master calls up.
func AboutAttacks(c level.Clan) string {
	if c == level.Snakes {
		return "He drops rocks and rolls boulders."
	}
	return "He raises thorns and sends waves."
}

// NeedsKey reports whether a character's ability is used with a key, and does not work by itself.
func NeedsKey(c level.Character) bool { return abilities[c].rechargeFrames > 0 }
