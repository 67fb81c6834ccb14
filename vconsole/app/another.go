package app

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"

	"github.com/vconsole/vconsole/internal/toolchain"
)

// runAnother builds the Go program in dir, and runs one of its commands in a working directory.
func (p *program) runAnother(ctx context.Context, dir, workingDir string, stdout io.Writer, args ...string) error {
	if err := toolchain.CheckMain(ctx, dir, appPackage); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "vconsole-program")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	binary, err := toolchain.CompileNative(ctx, dir, scratch)
	if err != nil {
		return err
	}
	command := toolchain.Command(ctx, binary, args...)
	command.Dir, command.Stdout, command.Stderr = workingDir, stdout, p.stderr
	err = command.Run()
	switch exit, failed := errors.AsType[*exec.ExitError](err); {
	case !failed:
		return err
	case ctx.Err() != nil:
		return ctx.Err()
	case exit.ExitCode() == exitWrongCall:
		return errReportedWrongCall
	}
	return errReported
}
