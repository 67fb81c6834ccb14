package cartridge

import "image"

// A Labelled cartridge tells a menu more about itself than its title.
type Labelled interface {
	Label() Label
}

// A Label is what a menu shows of a cartridge. Any part may be left out.
type Label struct {
	About         string      // Give a sentence or two.
	Controls      []Control   // Give the few that a newcomer needs.
	StickControls []Control   // A pad or a touch screen shows these instead, if there are any.
	Picture       image.Image // A dumped frame will do. The menu makes it fit.
	Icon          image.Image // It is a figure of up to 48x24 pixels on a transparent ground.
}

// A Control says what some keys do: {"Arrows", "walk"}. A key's name in braces, such as "{Z}" or
// "{fire}", is shown as the player knows that key.
type Control struct{ Keys, Does string }

// A Menu is a cartridge that chooses among a program's others. The program starts there
// when it is given no command.
type Menu interface {
	// Offer returns a menu of some cartridges. To start one of them, or an entry of
	// one, it calls choose and powers off. Powering off with no choice quits.
	Offer(cartridges []Cartridge, choose func(Cartridge)) Cartridge
}
