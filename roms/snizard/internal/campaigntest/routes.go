package campaigntest

import (
	"github.com/vconsole/vconsole/roms/snizard/internal/level"
	"github.com/vconsole/vconsole/roms/snizard/internal/rules"
)

// route returns how the level is meant to be won, once its stored layout is built.
func (a attempt) route() []step {
	const broom, stone = level.Broomstick, level.LevitatingPlatform
	cast, castLow, pay := tap(rules.Act), tap(rules.Act|rules.Down), tap(rules.Down)

	switch a.level.ID {
	case "snakes/1":
		return []step{awaitEnd(0), walk(15), leap(17), walk(18)}
	case "snakes/2":
		return []step{
			walk(8), leap(5), walk(4), leap(1), awaitEnd(0),
			walk(2), leap(5), walk(6), leap(9), walk(17), climb(18, 1), walk(24),
		}
	case "snakes/3":
		return []step{
			hop(13), walk(17), awaitEnd(0),
			await(broom, 20, 9), leap(20), await(broom, 23, 9), leap(26), walk(28), climb(29, 5), walk(32),
		}
	case "snakes/4":
		return []step{
			walk(10), climb(13, 5), awaitEnd(1), walk(17), awaitEnd(0),
			walk(9), land, walk(23), cast, walk(24), leap(27), walk(28), leap(31), leap(33), walk(34),
		}
	case "snakes/5":
		return []step{
			walk(11), leap(14), walk(16), leap(19), awaitRival(1, 14), cast, awaitEnd(1), awaitEnd(0),
			walk(23), climb(23, 6), await("arrow", 22, 4), climb(26, 4),
		}

	case "snails/1":
		return []step{awaitEnd(0), walk(16), leap(18)}
	case "snails/2":
		return []step{
			hop(16), awaitEnd(0), walk(20), cast, hop(16), awaitEnd(1),
			hop(16), walk(19), leap(20), leap(22), walk(26),
		}
	case "snails/3":
		return []step{
			walk(7), leap(10), walk(16), walk(14), awaitRival(0, 12), pause(25), castLow, awaitEnd(0),
			walk(18), await(stone, 19, 12), leap(19), await(stone, 19, 9), leap(20),
			await(stone, 21, 7), leap(21), await(stone, 21, 4), leap(23), walk(25),
		}
	case "snails/4":
		return []step{
			walk(19), cast, walk(25), leap(32), awaitEnd(0), awaitEnd(1),
			walk(33), tap(rules.Jump), climb(34, 3), walk(37), land,
		}
	case "snails/5":
		return []step{walk(10), leap(13), walk(15), leap(19), awaitEnd(0), walk(23), leap(25), walk(33), awaitEnd(1), walk(25)}

	case "both/1":
		if a.character.Clan() == level.Snakes {
			return []step{
				walk(3), awaitEnd(0), walk(16), pause(20), pay, walk(24), awaitEnd(1),
				walk(18), pause(20), pay, walk(1), climb(21, 3),
			}
		}
		return []step{hop(7), walk(3), awaitEnd(0), hop(7), walk(24), awaitEnd(1), hop(7), walk(1), climb(2, 3), hop(5), walk(21)}
	case "both/2":
		return []step{walk(9), land, hop(24), awaitEnd(0), awaitEnd(1), walk(28), leap(31), leap(34), walk(35)}
	case "both/3":
		return []step{
			walk(8), leap(11), walk(19), awaitRival(0, 18), walk(18), awaitEnd(0), awaitEnd(1),
			walk(22), leap(23), leap(25), walk(26),
		}
	case "both/4":
		return []step{
			walk(7), leap(3), walk(0), awaitRival(1, 4), walk(4), leap(7),
			walk(24), pay, walk(25), leap(31), scramble(33), awaitEnd(0), awaitEnd(1), walk(36),
		}
	case "both/5":
		return []step{
			walk(1), awaitEnd(3), hop(14), walk(17), awaitEnd(2),
			walk(18), leap(21), cast, walk(27), cast, walk(34), climb(38, 2),
		}
	}
	return nil
}
