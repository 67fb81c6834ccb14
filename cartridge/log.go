package cartridge

import "fmt"

// Logf writes a line for the game's author, formatted as by fmt.Printf. It goes to standard
// error with its frame, as "frame 212: hit by a storm". It takes no emulated time.
//
// A frame that is only replayed, as in going back, prints nothing. A frame can log 100 lines
// of 1,000 bytes each.
func Logf(bus Bus, format string, args ...any) {
	if b, ok := bus.(interface{ Log(line string) }); ok {
		b.Log(fmt.Sprintf(format, args...))
	}
}
