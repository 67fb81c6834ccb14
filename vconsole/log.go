package vconsole

import (
	"fmt"
	"strings"
	"unicode"
)

// What one frame can log.
const (
	maxLogLines     = 100
	maxLogLineBytes = 1000
)

// A LogLine is one that the cartridge gave to cartridge.Logf.
type LogLine struct {
	Frame int // Frame is 0 during Boot.
	Text  string
}

// String returns a text such as "frame 212: hit by a storm".
func (l LogLine) String() string {
	if l.Frame == 0 {
		return "boot: " + l.Text
	}
	return fmt.Sprintf("frame %d: %s", l.Frame, l.Text)
}

// A frameLog keeps one frame's lines. The console prints none, since it may be replaying
// frames that another has played.
type frameLog struct {
	frame         int // New lines belong to this frame.
	pending, done []LogLine
	leftOut       int
}

// Log is an optional part of the contract: see cartridge.Logf.
func (b bus) Log(text string) {
	l := &b.c.log
	if len(l.pending) == maxLogLines {
		l.leftOut++
		return
	}
	text = strings.TrimRight(text, "\r\n")
	if len(text) > maxLogLineBytes {
		text = strings.ToValidUTF8(text[:maxLogLineBytes], "") + "…"
	}
	l.pending = append(l.pending, LogLine{l.frame, strings.Map(spaceForControl, text)})
}

func spaceForControl(char rune) rune {
	if unicode.IsControl(char) {
		return ' '
	}
	return char
}

// publish makes the pending lines those that Console.Log returns.
func (l *frameLog) publish() {
	if l.leftOut > 0 {
		l.pending = append(l.pending, LogLine{l.frame, fmt.Sprintf("(and %d more: a frame can log %d lines)", l.leftOut, maxLogLines)})
	}
	l.done, l.pending, l.leftOut = l.pending, l.done[:0], 0
}

// addTo ends an error with the pending lines, for a caller that gets no console to ask.
func (l *frameLog) addTo(err error) error {
	l.publish()
	if len(l.done) == 0 {
		return err
	}
	var lines strings.Builder
	for _, line := range l.done {
		fmt.Fprint(&lines, "\n", line)
	}
	return fmt.Errorf("%w\n\nIt had logged:%s", err, &lines)
}

// Log returns the lines that the cartridge logged in the last Step or SwitchOff, even if it
// crashed. Those of a Boot come first in the next frame. The slice is valid until the next Step.
func (c *Console) Log() []LogLine { return c.log.done }
