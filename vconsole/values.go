package vconsole

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/plaintext"
	"github.com/vconsole/vconsole/vconsole/internal/watchdog"
)

// maxOffers stops a cartridge that makes up new names in every frame.
const maxOffers = 1000

// An offer is a value that the cartridge has named: see cartridge.Offer.
type offer struct {
	name string
	read func() cartridge.Value
}

// Offer is an optional part of the contract.
func (b bus) Offer(name string, read func() cartridge.Value) {
	switch i := b.c.findOffer(name); {
	case name == "":
		panic("Offer: a value needs a name")
	case i >= 0:
		b.c.offers[i] = offer{name, read}
	case len(b.c.offers) == maxOffers:
		panic(fmt.Sprintf("Offer %q: a cartridge can offer %d values at once; withdraw those that are gone", name, maxOffers))
	default:
		b.c.offers = append(b.c.offers, offer{name, read})
	}
}

// Withdraw is an optional part of the contract.
func (b bus) Withdraw(name string) {
	if i := b.c.findOffer(name); i >= 0 {
		b.c.offers = slices.Delete(b.c.offers, i, i+1)
	}
}

func (c *Console) findOffer(name string) int {
	return slices.IndexFunc(c.offers, func(o offer) bool { return strings.EqualFold(o.name, name) })
}

// ValueNames lists what the cartridge offers now, in the order of its calls of [cartridge.Offer].
func (c *Console) ValueNames() []string {
	var names []string
	for _, o := range c.offers {
		names = append(names, o.name)
	}
	return names
}

// Value returns what the cartridge offers under a name, as the last frame has left it. It is an
// error if there is no such name, or if the cartridge's function panics. The game goes on unharmed.
func (c *Console) Value(name string) (cartridge.Value, error) {
	i := c.findOffer(name)
	switch {
	case len(c.offers) == 0:
		return cartridge.Value{}, fmt.Errorf("%s offers no values; cartridge.Offer(bus, %q, …) in its Boot would offer this one", c.info.Name, name)
	case i < 0:
		return cartridge.Value{}, fmt.Errorf("%s offers no value named %q%s", c.info.Name, name, plaintext.Perhaps(name, c.ValueNames()))
	}
	return c.look(c.offers[i])
}

// look gives the cartridge's function no emulated time, or else an open inspector could change the game.
func (c *Console) look(o offer) (v cartridge.Value, err error) {
	const longAgo = math.MinInt32
	cpu, log := c.cpu, c.log
	c.level, c.busySince, c.deadline = bootLevel, longAgo, longAgo
	defer func() {
		if cause := recover(); cause == c.overrun() {
			err = fmt.Errorf("cannot read %s: its function uses a register or waits; keep the value in a variable", o.name)
		} else if cause != nil {
			err = fmt.Errorf("cannot read %s: its function panics: %v", o.name, cause)
		}
		c.cpu, c.log = cpu, log
	}()
	c.watch.Run(&c.running, watchdog.FrameLaps, func() { v = o.read() })
	return v, nil
}
