package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/vconsole/vconsole/vconsole"
	"github.com/vconsole/vconsole/vconsole/internal/expect"
)

func (p *program) testCommand() *cli.Command {
	return &cli.Command{
		Name:        "test",
		Usage:       "play every .play script under the paths, and compare what they expect",
		ArgsUsage:   "PATH…",
		Description: p.examples("test testdata", "test game.play --update"),
		Flags:       []cli.Flag{switchFlag("update", "write the expected files and values, and list those that changed")},
		Action:      p.test,
	}
}

// A testRun is one line of the report: a script, or a path that has none.
type testRun struct {
	path   string
	judge  expect.Judge
	result expect.Result
	done   chan struct{}
}

func (p *program) test(c *cli.Context) error {
	if c.NArg() == 0 {
		return wrongCallf("test needs a script, or a folder of them")
	}
	var runs, queue []*testRun
	seen, scriptsOfPrograms := map[string]bool{}, map[string][]string{}
	for _, path := range c.Args().Slice() {
		scripts, err := expect.Find(path)
		if err != nil {
			t := &testRun{path: path, result: expect.Result{Failures: []error{err}}, done: make(chan struct{})}
			close(t.done)
			runs = append(runs, t)
		}
		for _, script := range scripts {
			if seen[filepath.Clean(script)] {
				continue
			}
			seen[filepath.Clean(script)] = true
			if dir := p.programOfScript(script); dir != "" && isConsole() {
				scriptsOfPrograms[dir] = append(scriptsOfPrograms[dir], script)
				continue
			}
			t := &testRun{path: script, judge: expect.Judge{Update: c.Bool("update"), Advice: "--update"}, done: make(chan struct{})}
			t.judge.Log = func(line vconsole.LogLine) { p.say(script + ": " + line.String()) }
			runs, queue = append(runs, t), append(queue, t)
		}
	}

	var verdict error
	if runs != nil {
		verdict = p.judge(c, runs, queue)
	}
	for _, dir := range slices.Sorted(maps.Keys(scriptsOfPrograms)) {
		if err := c.Context.Err(); err != nil {
			return err
		}
		if !p.passInProgram(c, dir, scriptsOfPrograms[dir]) {
			verdict = errReported
		}
	}
	return cmp.Or(c.Context.Err(), verdict)
}

// passInProgram has a Go program play its scripts and give its own report.
func (p *program) passInProgram(c *cli.Context, dir string, scripts []string) (passed bool) {
	handed, err := p.handOver(c, dir, scripts...)
	if !handed && err == nil {
		err = errors.New("this is the console's own source; name one of its cartridges in the script")
	}
	if err != nil && err != errReported && c.Context.Err() == nil {
		p.reportRun(&testRun{path: dir, result: expect.Result{Failures: []error{err}}})
	}
	return err == nil
}

// judge plays the queue, and reports on all the runs.
func (p *program) judge(c *cli.Context, runs, queue []*testRun) error {
	cores := make(chan struct{}, runtime.GOMAXPROCS(0))
	go func() {
		for _, t := range queue {
			cores <- struct{}{}
			go func() {
				t.result = t.judge.Script(c.Context, p.cartridges, t.path)
				close(t.done)
				<-cores
			}()
		}
	}()

	if c.Bool("update") {
		writeUpdates(c.Context, queue)
	}
	failed := 0
	for _, t := range runs {
		<-t.done
		if c.Context.Err() == nil && !p.reportRun(t) {
			failed++
		}
	}
	if err := c.Context.Err(); err != nil {
		return err
	}
	fmt.Fprintf(p.stdout, "%d passed, %d failed\n", len(runs)-failed, failed)
	if failed > 0 {
		return errReported
	}
	return nil
}

// writeUpdates waits for all the scripts, since only then is it known whether they agree.
func writeUpdates(ctx context.Context, runs []*testRun) {
	var judges []*expect.Judge
	for _, t := range runs {
		<-t.done
		judges = append(judges, &t.judge)
	}
	if ctx.Err() != nil {
		return
	}
	for i, failures := range new(expect.Scribe).Write(judges...) {
		runs[i].result.Failures = append(runs[i].result.Failures, failures...)
	}
}

func (p *program) reportRun(t *testRun) (passed bool) {
	passed = t.result.Failures == nil
	if passed {
		fmt.Fprintf(p.stdout, "ok    %s (frames: %d, expectations: %d)\n", t.path, t.result.Frames, t.result.Expectations)
	} else {
		fmt.Fprintf(p.stdout, "FAIL  %s\n", t.path)
	}
	for _, path := range slices.Concat(t.judge.Changed, t.judge.Revised) {
		fmt.Fprintf(p.stdout, "      updated %s\n", path)
	}
	for _, err := range t.result.Failures {
		fmt.Fprintln(p.stdout, "      "+strings.ReplaceAll(strings.TrimSpace(err.Error()), "\n", "\n      "))
	}
	return passed
}
