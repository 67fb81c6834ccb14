package host

import (
	"cmp"
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/vconsole/internal/host/session"
	"github.com/vconsole/vconsole/vconsole/internal/settings"
)

// controlState is all that the user holds at one moment.
type controlState struct {
	session.Controls
	menu    bool // A button asks for the menu if it is held, and for the panel if it is tapped.
	menuKey bool // The menu's chord is held.
	panel   bool // A button asks for the panel.
}

// hold adds what a key or a pad's button does. port is that of the pad's own joystick.
func (s *controlState) hold(a settings.Action, port int) {
	if a.Key != 0 {
		s.Keys[a.Key] = true
	}
	if a.Second {
		port = 0
	}
	s.Sticks[port] |= a.Stick
	s.menu = s.menu || a.Menu
}

// A reading is what the user holds, and what they have done since the last one.
type reading struct {
	controlState
	keystrokes
	text  string // This has come from no key, as a phone's text does.
	hands input.Hands

	alone        []ebiten.Key // These keys, which no ST has, have gone down.
	hostKeyAlone bool         // The host key is held, and nothing has been pressed with it.
	panelAsked   bool
	powerAsked   bool
	onOverlay    image.Point // The pointer is on this pixel of the overlay.
}

// controls reads the keyboard, the mouse and the gamepads.
type controls struct {
	settings *settings.Settings
	stale    controlState // This has been held since before the cartridge started.
	cursor   [2]float64
	hasMoved bool
	keyboard keyboard
	pads     pads
	clicks   clickGuard
	hands    input.Hands

	hostKeyAlone, panelHeld bool

	labels      map[string]string
	labelledFor input.Hands
	labelledAt  time.Time
}

// ignoreHeld hides all that is now held, until it is let go.
func (c *controls) ignoreHeld() {
	c.stale = controlState{menu: true}
	c.stale.Buttons, c.stale.Sticks = ^input.Buttons(0), [2]input.Stick{^input.Stick(0), ^input.Stick(0)}
	for key := range c.stale.Keys {
		c.stale.Keys[key] = true
	}
}

// fresh returns a state without what is stale.
func (c *controls) fresh(s controlState) controlState {
	for key, held := range s.Keys {
		c.stale.Keys[key] = c.stale.Keys[key] && held
		s.Keys[key] = held && !c.stale.Keys[key]
	}
	for port := range s.Sticks {
		c.stale.Sticks[port] &= s.Sticks[port]
		s.Sticks[port] &^= c.stale.Sticks[port]
	}
	c.stale.Buttons &= s.Buttons
	s.Buttons &^= c.stale.Buttons
	c.stale.menu = c.stale.menu && (s.menu || s.menuKey)
	s.menu, s.menuKey = s.menu && !c.stale.menu, s.menuKey && !c.stale.menu
	return s
}

// read returns what the user is doing, which is nothing if the window has lost the focus.
// pointer gives the guest's pixel under the mouse.
func (c *controls) read(view session.View, pointer func() image.Point, now time.Time) (r reading) {
	r.Pointer = view.Pointer
	if !ebiten.IsFocused() {
		c.hostKeyAlone, r.hands = false, c.hands
		return r
	}

	box, _ := view.TextBox()
	box.Secret = slices.ContainsFunc(view.TextBoxes, func(b input.TextBox) bool { return b.Secret })
	r.keystrokes = c.keyboard.read(c.settings, box, &r.controlState)
	r.alone = inpututil.AppendJustPressedKeys(nil)
	clicked := c.readMouse(view, pointer, now, &r)
	padUsed := c.pads.follow(readPads())
	c.pads.apply(c.settings, &r.controlState)
	if first := c.pads.seats[0]; first.taken {
		c.pads.pointer.follow(c.pads.last[first.id], c.settings, view.Screen.Size(), now, &r.controlState)
	}
	touched := readTouch(&r)

	switch {
	case padUsed:
		c.hands = input.Pad
	case (touched || clicked) && onTouchScreen():
		c.hands = input.Touch
	case clicked && !onTouchScreen(), len(r.letters) > 0, len(r.presses) > 0 && !onTouchScreen():
		c.hands = input.Keyboard
	}
	r.hands = c.hands
	c.followHostKey(&r)
	r.controlState = c.fresh(r.controlState)
	return r
}

// layoutInterval is how often the system is asked for the keys' labels.
const layoutInterval = time.Second

// followDevice notices a touch screen at the start, and the keyboard's layout as that changes.
// A browser takes its time to tell the layout, so the caller must not hold the session's lock.
func (c *controls) followDevice(now time.Time) {
	if c.labelledAt.IsZero() && onTouchScreen() {
		c.hands = input.Touch
	}
	if ebiten.IsFocused() && now.Sub(c.labelledAt) > layoutInterval {
		c.keyboard.askLayout()
		c.labelledAt, c.labels = now, nil
	}
}

// followHostKey asks for the panel when the host key has been tapped alone. That types nothing
// on any layout, though the key may be AltGr or a Mac's Option.
func (c *controls) followHostKey(r *reading) {
	others := slices.ContainsFunc(r.alone, func(k ebiten.Key) bool {
		return !slices.Contains([]ebiten.Key{hostKey, ebiten.KeyAlt, ebiten.KeyControlLeft, ebiten.KeyControl}, k)
	})
	c.hostKeyAlone = (c.hostKeyAlone || inpututil.IsKeyJustPressed(hostKey)) && !others
	if !ebiten.IsKeyPressed(hostKey) {
		r.panelAsked, c.hostKeyAlone = c.hostKeyAlone, false
	}
	r.hostKeyAlone = c.hostKeyAlone
	r.panelAsked = r.panelAsked || r.panel && !c.panelHeld
	c.panelHeld = r.panel
}

// readMouse reports whether a button has gone down. The pointer stays where it is unless it has moved.
func (c *controls) readMouse(view session.View, pointer func() image.Point, now time.Time, r *reading) (clicked bool) {
	left := ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
	c.clicks.byFinger = onTouchScreen()
	if c.clicks.passes(left, pointer(), screenID{view.Insertions, view.Screens}, now) {
		r.Buttons |= input.ButtonLeft
	}
	if ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight) {
		r.Buttons |= input.ButtonRight
	}
	// Where the pointer happens to rest when the window opens is not a move.
	x, y := ebiten.CursorPositionF()
	if cursor := [2]float64{x, y}; c.hasMoved && cursor != c.cursor || r.Buttons != 0 {
		r.Pointer = pointer()
	}
	c.cursor, c.hasMoved = [2]float64{x, y}, true
	return inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft)
}

// labelsFor returns what the ST's keys are called in the user's hands.
func (c *controls) labelsFor(hands input.Hands) map[string]string {
	if c.labels == nil || hands != c.labelledFor {
		c.labels, c.labelledFor = labels(hands, &c.keyboard.layout, c.settings), hands
	}
	return c.labels
}

func (c *controls) fireName() string { return cmp.Or(c.labelsFor(input.Pad)["fire"], "Fire") }
