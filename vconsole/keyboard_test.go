package vconsole_test

// Expected values are from the IKBD's fact sheet. A test whose name has a number
// guards against a mistake that other emulators have made.

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"strings"
	"testing"

	cart "github.com/vconsole/vconsole/cartridge"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/internal/check"
	"github.com/vconsole/vconsole/vconsole"
)

// converse acts out a list of steps, each followed by two frames, and returns all
// that the IKBD said. A step is bytes to send, or something that the user does.
func converse(t *testing.T, steps string) string {
	r := colourRig(t)
	c := r.console
	for step := range strings.SplitSeq(steps, ",") {
		var a, b int
		verb, args, _ := strings.Cut(strings.TrimSpace(step), " ")
		fmt.Sscan(args, &a, &b)
		switch verb {
		case "key":
			c.Key(uint8(a), b != 0)
		case "roll":
			c.RollMouse(a, b)
		case "point":
			c.Mouse(a, b)
		case "left":
			c.MouseButton(input.ButtonLeft, a != 0)
		case "right":
			c.MouseButton(input.ButtonRight, a != 0)
		case "stick":
			c.Joystick(a, input.Stick(b))
		case "wait":
			r.frames(a)
		default:
			command, err := hex.DecodeString(strings.ReplaceAll(step, " ", ""))
			if err != nil {
				t.Fatal(err)
			}
			r.atVBL = func() { r.send(command...) }
		}
		r.frames(2)
	}
	return fmt.Sprintf("% X", r.heard)
}

func TestIKBDCommands(t *testing.T) {
	for _, tt := range []struct{ name, steps, want string }{
		{"relative motion is split", "roll 200 -130", "F8 7F 80 F8 49 FE"},
		{"the pointer rolls a relative mouse", "point 10 20, point 7 25, left 1", "F8 0A 14 F8 FD 05 FA 00 00"},
		{"Y from the bottom", "0F, roll 1 2, 10, roll 1 2", "F8 01 FE F8 01 02"},
		{"absolute is clamped", "09 00 64 00 32, roll 500 20, 0D, roll -900 900, 0D", "F7 00 00 64 00 14 F7 00 00 00 00 32"},
		{"absolute follows the pointer", "09 02 7F 01 8F, point 300 5, 0D", "F7 00 01 2C 00 05"},
		{"scale multiplies", "09 01 00 01 00, 0C 03 02, roll 10 10, 0D", "F7 00 00 1E 00 14"},
		{"09 keeps the position, and 0E does not clamp", "0E 00 02 00 00 05, 09 00 10 00 10, 0D, roll 1 0, 0D", "F7 00 02 00 00 05 F7 00 00 10 00 05"},
		{"no position outside absolute mode", "0D", ""},
		{"a whole click between two reads", "09 00 10 00 10, left 1, left 0, 0D", "F7 0C 00 00 00 00"},
		{"automatic reports hold their own event", "09 00 10 00 10, 07 03, left 1, left 0", "F7 04 00 00 00 00 F7 08 00 00 00 00"},
		{"buttons as keys", "07 04, left 1, right 1, left 0", "74 75 F4"},
		{"mouse off", "12, roll 5 5, left 1, right 1, left 0, right 0, 08, roll 1 1", "FF 80 FF 00 F8 01 01"},
		{"14 takes port 0 and reports a held stick", "stick 0 4, 14, roll 5 5, left 1, right 1", "FE 04 FE 84 FF 80"},
		{"15 silences the mouse", "15, roll 5 5, left 1, stick 1 2, 16", "FD 80 02"},
		{"1A", "1A, stick 1 1, 16, right 1", "F9 00 00"},
		{"17 monitors both sticks and no key", "stick 0 0x81, wait 2, stick 1 8, 17 05, key 0x1E 1, wait 1", "FA 00 00 FF 08 02 18 02 18"},
		{"19 makes arrow keys, at 0, 0.1, 0.2 and 0.7 s", "19 02 02 01 01 05 05, stick 0 8, wait 50, stick 0 0x80", "4D CD 4D CD 4D CD 4D CD 74"},
		{"99 tells of them, and 96 is nothing", "19 01 02 03 04 05 06, 96, 99", "F6 19 01 02 03 04 05 06"},
		{"memory", "20 00 90 03 80 01 1C, 22 00 90, 21 00 8F", "F6 20 00 80 01 1C 00 00"},
		{"unknown codes are ignored", "00 05 FF 1D 88", "F6 08 00 00 00 00 00 00"},
		{"a key held through a reset", "key 0x1E 1, 80 01, wait 5", "1E 9E F1 1E"},
		{"the clock stands still in month 0", "wait 100, 1C", "FC 00 00 00 00 00 00"},
		{"the clock survives a reset", "1B 87 04 30 23 59 59, 80 01, wait 55, 1C", "F1 FC 87 05 01 00 00 00"},

		{"mistake 3: two bytes during a reset are lost", "80 01 12 1A, wait 5, roll 1 0, stick 1 1", "F1 F8 01 00 FF 01"},
		{"mistake 3: but one is obeyed afterwards", "80 01 12, wait 5, roll 1 0", "F1"},
		{"mistake 8: commands count while output waits", "1C 0F 8F", "FC 00 00 00 00 00 00 F6 0F 00 00 00 00 00 00"},
		{"mistake 9: fire is reported once", "stick 1 0x80, stick 1 0, 14, stick 1 0x80", "F9 00 00 F8 00 00 FF 80"},
		{"mistake 10: threshold", "0B 05 09, roll 3 8, roll 2 0", "F8 05 08"},
		{"mistake 10: keycode mouse", "0A 04 02, 0F, roll 9 -2, left 1", "4D CD 48 C8 4D CD 74"},
		{"mistake 10: a pause keeps keys and motion", "13, key 2 1, roll 3 0, left 1, roll 4 0, roll 1 1, 11", "02 FA 03 00 FA 05 01"},
		{"mistake 11: the clock is the cartridge's", "1B 99 12 31 23 59 59, wait 50, 1C", "FC 00 01 01 00 00 00"},
		{"mistake 12: any command resumes the mouse too", "13, 10, roll 1 1", "F8 01 01"},
	} {
		check.Equal(t, tt.name, converse(t, tt.steps), tt.want)
	}
}

func TestIKBDStreamsFire(t *testing.T) {
	r := colourRig(t)
	r.console.Joystick(1, 0x80)
	r.ask(2, 0x18)
	heard := r.listen(20)
	check.Equal(t, "bytes in 20 frames, to one", len(heard)/2, 20*160256/10240/2)
	check.Equal(t, "all held", bytes.Count(heard, []byte{0xFF}), len(heard))
}

// cyclesUntil polls a status register until a bit is set.
func (r *rig) cyclesUntil(addr uint32, bit uint8) (cycles int) {
	for r.Read8(addr)&bit == 0 {
		cycles += 4
	}
	return cycles
}

func TestACIAByteRateAndOverrun(t *testing.T) {
	r := colourRig(t)
	for key := range uint8(5) {
		r.console.Key(2+key, true)
	}
	r.frame(func() {
		r.Handle(cart.ACIA, nil)
		check.Equal(t, "cycles to the first byte", 60+r.cyclesUntil(cart.KeyboardControl, cart.ACIAReceived), 10240)
		r.Wait(2 * 10240)
		check.Equal(t, "status with bytes lost", r.Read8(cart.KeyboardControl), 0x83)
		check.Equal(t, "the old byte stays", r.Read8(cart.KeyboardData), 2)
		check.Equal(t, "status once it is read", r.Read8(cart.KeyboardControl), 0x22)
		r.cyclesUntil(cart.KeyboardControl, cart.ACIAReceived)
		check.Equal(t, "the next byte", r.Read8(cart.KeyboardData), 5)
		check.Equal(t, "status after that", r.Read8(cart.KeyboardControl), 0x02)

		r.cyclesUntil(cart.KeyboardControl, cart.ACIAReceived)
		r.Write8(cart.KeyboardControl, cart.ACIAReset)
		check.Equal(t, "mistake 1: status after a master reset", r.Read8(cart.KeyboardControl), 0x02)
	})
}

func TestIKBDMistakes2And4Reset(t *testing.T) {
	r := colourRig(t)
	r.frame(func() {
		r.send(0x80)
		r.Wait(5000)
		r.send(0x01)
		r.Wait(10000)
		r.console.Key(0x39, true) // on the wire when the command ends
	})
	check.Equal(t, "within 60 ms", fmt.Sprintf("% X", r.listen(2)), "39")
	check.Equal(t, "within 80 ms", fmt.Sprintf("% X", r.listen(1)), "B9 F1 39")
}

func TestACIAMistakes5And13SendingIsTimed(t *testing.T) {
	for control, bit := range map[uint32]int{cart.KeyboardControl: 1024, cart.MIDIControl: 256} {
		r := colourRig(t)
		r.frame(func() {
			writes := 0
			for done := false; !done; writes++ {
				r.Write8(control+2, 0)
				r.Wait(12)
				done = r.Read8(control)&cart.ACIACanSend != 0
			}
			check.Equal(t, "cycles of a write-and-poll loop, in bits", (20*writes+bit/2)/bit, 1)
		})
		r.frame(func() {
			r.Write8(control+2, 0)
			check.Equal(t, "cycles until there is room", 4+r.cyclesUntil(control, cart.ACIACanSend), bit)
			r.Write8(control+2, 0)
			check.Equal(t, "and again", 8+r.cyclesUntil(control, cart.ACIACanSend), 10*bit)
		})
	}
}

func TestACIAMistake6TransmitInterrupt(t *testing.T) {
	r, sent := colourRig(t), 0
	r.frame(func() {
		r.Handle(cart.ACIA, func() {
			r.Write8(cart.KeyboardData, 0)
			sent++
		})
		r.Write8(cart.KeyboardControl, 0xB6)
	})
	check.Equal(t, "bytes handed over in a frame", sent, 17)
}

func TestIKBDMistake7FloodDropsWholePackets(t *testing.T) {
	r := colourRig(t)
	r.console.Joystick(1, 0x08)
	r.listen(1)
	for range 4 {
		r.frame(func() { r.send(bytes.Repeat([]byte{0x16}, 14)...) })
	}
	heard := r.listen(5)
	if packets := len(heard) / 3; packets < 20 || packets >= 56 || !bytes.Equal(heard, bytes.Repeat([]byte{0xFD, 0x00, 0x08}, packets)) {
		t.Errorf("56 requests gave % X", heard)
	}
}

func TestMIDIRunsAtItsOwnRateBothWays(t *testing.T) {
	r, received := colourRig(t), []byte{}
	r.console.SetCable(vconsole.CablePlugged)
	r.console.MIDIIn(bytes.Repeat([]byte("0123456789"), 500))
	r.frame(func() {
		check.Equal(t, "the cable's pins", r.Read8(cart.GPIP)&(cart.GPIPNoCable|cart.GPIPNoPartner), cart.GPIPNoPartner)
		r.Write8(cart.MIDIControl, cart.ACIAMIDISetup|cart.ACIASendInterrupt)
		r.Handle(cart.ACIA, func() {
			for r.Read8(cart.GPIP)&cart.GPIPACIAIdle == 0 {
				if r.Read8(cart.MIDIControl)&cart.ACIAReceived != 0 {
					received = append(received, r.Read8(cart.MIDIData))
				} else {
					r.Write8(cart.MIDIData, 'x')
				}
			}
		})
	})
	check.Equal(t, "bytes in and out in a frame", [2]int{len(received), len(r.console.MIDIOut())}, [2]int{62, 62})
	r.frames(30)
	check.Equal(t, "all that fitted on the cable", string(received), strings.Repeat("0123456789", 103)[:vconsole.MIDIQueue])
}
