// Package diskname holds the rule for the names on a cartridge's disk, so that
// every kind of disk accepts the same ones.
package diskname

import (
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"unicode"
)

const maxLength = 100

// Windows takes these for devices in any folder, whatever follows the dot.
var device = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com[0-9]|lpt[0-9]) *(\.|$)`)

// Check returns an fs.ErrInvalid unless name is a plain file name on every host.
func Check(name string) error {
	odd := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_. ", r)
	}
	switch {
	case name == "" || len(name) > maxLength || strings.ContainsFunc(name, odd) || strings.Trim(name, ". ") != name:
		return fmt.Errorf("disk name %.120q: %w: use up to %d letters, digits, '-', '_', and inner dots or spaces",
			name, fs.ErrInvalid, maxLength)
	case device.MatchString(name):
		return fmt.Errorf("disk name %q: %w: it is a device on Windows", name, fs.ErrInvalid)
	}
	return nil
}
