package app

import "io"

// A browser has no terminal, and the bar's library would add net/http to every download.
func newBar(io.Writer, string, int64) bar { return nil }
