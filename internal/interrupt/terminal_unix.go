//go:build unix

package interrupt

import (
	"os"
	"os/signal"
	"syscall"
)

func watchTerminal(hangUps chan<- os.Signal) {
	if !signal.Ignored(syscall.SIGHUP) { // Under nohup, the job is meant to go on.
		signal.Notify(hangUps, syscall.SIGHUP)
	}
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
}
