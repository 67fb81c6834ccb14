package level

import "slices"

// A Clan is one of the two families of wizards.
type Clan string

// The clans.
const (
	Snakes Clan = "snakes"
	Snails Clan = "snails"
)

// Other returns the clan that c feuds with.
func (c Clan) Other() Clan {
	if c == Snakes {
		return Snails
	}
	return Snakes
}

// Characters returns a clan's seven wizards in the order they are unlocked.
func (c Clan) Characters() []Character {
	if c == Snakes {
		return []Character{ShadowSnake, FireSnake, GardenSnake, BabySnake, ExplodingSnake, SpeedySnake, KingCobra}
	}
	return []Character{FireSnail, InkSnail, CrystalSnail, BabySnail, ZombieSnail, GhostSnail, Slug}
}

// A Character is a wizard, whether the player's or a rival.
type Character string

// The characters.
const (
	ShadowSnake    Character = "shadow-snake"
	FireSnake      Character = "fire-snake"
	GardenSnake    Character = "garden-snake"
	BabySnake      Character = "baby-snake"
	ExplodingSnake Character = "exploding-snake"
	SpeedySnake    Character = "speedy-snake"
	KingCobra      Character = "king-cobra"
	FireSnail      Character = "fire-snail"
	InkSnail       Character = "ink-snail"
	CrystalSnail   Character = "crystal-snail"
	BabySnail      Character = "baby-snail"
	ZombieSnail    Character = "zombie-snail"
	GhostSnail     Character = "ghost-snail"
	Slug           Character = "slug"
)

// Characters returns all the wizards, snakes first.
func Characters() []Character {
	return append(Snakes.Characters(), Snails.Characters()...)
}

// Clan returns the clan that c belongs to.
func (c Character) Clan() Clan {
	if slices.Contains(Snakes.Characters(), c) {
		return Snakes
	}
	return Snails
}

// Master returns the wizard who leads a clan.
func (c Clan) Master() Character {
	if c == Snakes {
		return KingCobra
	}
	return Slug
}

// A World gives levels their tiles, backdrop and tune.
type World string

// The worlds.
const (
	Meadow World = "meadow"
	Cavern World = "cavern"
	Marsh  World = "marsh"
	Ruins  World = "ruins"
	Frost  World = "frost"
	Tower  World = "tower"
)

// Worlds returns every world.
func Worlds() []World { return []World{Meadow, Cavern, Marsh, Ruins, Frost, Tower} }

// An Object is the name of an entry in the [Catalogue].
type Object string

// The objects that code refers to. One that is only data needs no constant.
const (
	Water              Object = "water"
	Earth              Object = "earth"
	Tree               Object = "tree"
	Flag               Object = "flag"
	Spawn              Object = "spawn"
	Fan                Object = "fan"
	VendingMachine     Object = "vending-machine"
	Vines              Object = "vines"
	Ice                Object = "ice"
	Glue               Object = "glue"
	Spike              Object = "spike"
	Salt               Object = "salt"
	FireScarab         Object = "fire-scarab"
	WaterScarab        Object = "water-scarab"
	FireBeetle         Object = "fire-beetle"
	WaterBeetle        Object = "water-beetle"
	PotionThrower      Object = "potion-thrower"
	Crossbow           Object = "crossbow"
	SnakeCharmer       Object = "snake-charmer"
	FlyTrap            Object = "fly-trap"
	Vat                Object = "vat"
	Broomstick         Object = "broomstick"
	LevitatingPlatform Object = "levitating-platform"
	ConveyorBelt       Object = "conveyor-belt"
	Cauldron           Object = "cauldron"
	Chest              Object = "chest"
	Coin               Object = "coin"
	BreakableBlock     Object = "breakable-block"
	Plank              Object = "plank"
	RuneStone          Object = "rune-stone"
)

// A Potion is a drink that helps for a while.
type Potion string

// The potions.
const (
	Speed    Potion = "speed"
	HighJump Potion = "high-jump"
	SlowFall Potion = "slow-fall"
	Shield   Potion = "shield"
)

// Potions returns every potion.
func Potions() []Potion { return []Potion{Speed, HighJump, SlowFall, Shield} }

// A Mind is the way a rival decides where to go.
type Mind string

// The minds, dullest first.
const (
	Follower   Mind = "follower"   // heads straight for the player
	Pathfinder Mind = "pathfinder" // finds a way to the player, round plain hazards
	Racer      Mind = "racer"      // finds a way to the flag, and uses its ability
	Master     Mind = "master"     // fights a duel, in phases
)

// Minds returns the minds that any wizard can have, dullest first.
func Minds() []Mind { return []Mind{Follower, Pathfinder, Racer} }

// A Facing is the way an object points. The zero value is Right.
type Facing int

// The facings.
const (
	Right Facing = iota
	Left
)

// Turned returns the opposite facing.
func (f Facing) Turned() Facing { return Left - f }

// Sign returns 1 for Right and -1 for Left.
func (f Facing) Sign() int {
	if f == Left {
		return -1
	}
	return 1
}
