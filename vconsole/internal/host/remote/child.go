package remote

import (
	"bufio"
	"cmp"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"
)

// A child is one running version of the program.
type child struct {
	binary  string
	process *exec.Cmd
	orders  chan order
	reports chan report // It is closed once the process has ended, and err is set.
	err     error
}

// launch starts a version. What it prints goes to the log.
func launch(binary string, args []string, first opening, log io.Writer) (*child, error) {
	const backlog = 4096
	c := &child{binary: binary, process: exec.Command(binary, args...), orders: make(chan order, backlog), reports: make(chan report)}
	printed := new(lastWords)
	c.process.Stderr, c.process.WaitDelay = io.MultiWriter(log, printed), time.Second
	in, inErr := c.process.StdinPipe()
	out, outErr := c.process.StdoutPipe()
	if err := cmp.Or(inErr, outErr, c.process.Start()); err != nil {
		return nil, err
	}
	go c.send(in, first)
	go func() {
		err := c.receive(bufio.NewReader(out), log)
		if err != nil {
			c.process.Process.Kill()
		}
		if exit := c.process.Wait(); err == nil && exit != nil {
			err = Printed{cmp.Or(printed.String(), exit.Error())}
		}
		c.err = err
		close(c.reports)
	}()
	return c, nil
}

// Printed is a failure that the child has already told the log of.
type Printed struct{ Text string }

func (p Printed) Error() string { return p.Text }

func (c *child) send(to io.WriteCloser, first opening) {
	defer to.Close()
	out := gob.NewEncoder(to)
	err := out.Encode(first)
	for o := range c.orders {
		if err == nil {
			err = out.Encode(o)
		}
	}
}

// tell never waits. A child that has let so many orders gather is past caring.
func (c *child) tell(o order) {
	select {
	case c.orders <- o:
	default:
	}
}

func (c *child) receive(from *bufio.Reader, log io.Writer) error {
	// A package may print as it is set up, before the child can send that elsewhere.
	for {
		line, err := from.ReadString('\n')
		if before, greeted := strings.CutSuffix(line, greeting); greeted {
			fmt.Fprint(log, before)
			break
		}
		if strings.Contains(line, greeting[:strings.LastIndex(greeting, " ")]) {
			return errors.New("the program uses another version of vconsole; in its folder, run: go run . --watch")
		}
		fmt.Fprint(log, line)
		if err != nil {
			return nil
		}
	}
	for in := gob.NewDecoder(from); ; {
		var r report
		if in.Decode(&r) != nil {
			return nil // Its exit says why.
		}
		c.reports <- r
	}
}

// abandon ends a child without switching its cartridge off, since the game goes on in another.
func (c *child) abandon() {
	c.process.Process.Kill()
	close(c.orders)
	for range c.reports {
	}
}

// lastWords keeps what a process has printed since its last sign of trouble began.
type lastWords struct{ text []byte }

func (w *lastWords) Write(p []byte) (int, error) {
	const most = 256 << 10
	w.text = append(w.text, p...)
	if len(w.text) > 2*most {
		w.text = append(w.text[:0], w.text[len(w.text)-most:]...)
	}
	return len(p), nil
}

// String leaves out the game's own printing before a Go panic, and else gives the last lines.
func (w *lastWords) String() string {
	text := "\n" + strings.TrimSpace(string(w.text))
	for _, start := range []string{"\npanic: ", "\nfatal error: ", "\n" + childName + ": "} {
		if i := strings.LastIndex(text, start); i >= 0 {
			return strings.TrimPrefix(text[i+1:], childName+": ")
		}
	}
	lines := strings.Split(text, "\n")
	return strings.TrimSpace(strings.Join(lines[max(len(lines)-6, 0):], "\n"))
}
