// Package interrupt lets a command tidy up when it is asked to end.
package interrupt

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// Context returns a context that ends with Ctrl-C, a request to terminate or the closing
// of the terminal. If the user then asks again, it calls insist, which should exit.
//
// From then on a broken pipe is an error of the write, and does not kill the program.
func Context(insist func()) context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	requests, hangUps := make(chan os.Signal, 2), make(chan os.Signal, 1)
	signal.Notify(requests, os.Interrupt, syscall.SIGTERM)
	watchTerminal(hangUps)
	go func() {
		select {
		case <-requests:
		case <-hangUps: // A terminal that closes may send two, so a second does not insist.
		}
		cancel()
		<-requests
		insist()
	}()
	return ctx
}
