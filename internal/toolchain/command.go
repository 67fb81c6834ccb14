package toolchain

import (
	"context"
	"os"
	"os/exec"
	"time"
)

// Command is like [exec.CommandContext], but lets the program clear away its temporary
// files when ctx ends, and kills it only if that takes long.
func Command(ctx context.Context, program string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, program, args...)
	command.WaitDelay = 5 * time.Second
	command.Cancel = func() error {
		if command.Process.Signal(os.Interrupt) != nil { // as always on Windows
			return command.Process.Kill()
		}
		return nil
	}
	return command
}
