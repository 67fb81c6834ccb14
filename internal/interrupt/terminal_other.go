//go:build !unix

package interrupt

import "os"

// watchTerminal has nothing to do: on Windows, closing the console is a request to terminate.
func watchTerminal(chan<- os.Signal) {}
