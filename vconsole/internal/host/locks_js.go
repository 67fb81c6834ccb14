package host

import (
	"errors"
	"sync"
	"syscall/js"
	"time"

	"github.com/vconsole/vconsole/cartridge"
)

// tabLocks are the page's locks, which all of a site's tabs share. locks.js is the other side.
type tabLocks struct {
	leaving bool
	abandon chan struct{} // Closing it ends a wait that is under way.
}

var pageLocks = &tabLocks{abandon: make(chan struct{})}

// doWithout runs work that cannot wait for the browser.
func (l *tabLocks) doWithout(work func()) {
	if l.leaving {
		return // The last time's work is still under way.
	}
	l.leaving = true
	close(l.abandon)
	work()
	l.leaving, l.abandon = false, make(chan struct{})
}

// whenSettled calls done with a promise's value, or with undefined if it fails.
func whenSettled(promise js.Value, done func(js.Value)) {
	var fulfilled, rejected js.Func
	settle := func(value js.Value) any {
		fulfilled.Release()
		rejected.Release()
		done(value)
		return nil
	}
	fulfilled = js.FuncOf(func(_ js.Value, args []js.Value) any { return settle(args[0]) })
	rejected = js.FuncOf(func(js.Value, []js.Value) any { return settle(js.Undefined()) })
	promise.Call("then", fulfilled, rejected)
}

var warnOfNoLocks = sync.OnceFunc(func() {
	askPage("warn", "This browser cannot keep two tabs' saves apart, so play in one at a time")
})

// request waits for the page to grant a lock or a claim. One that comes too late goes to giveBack.
func (l *tabLocks) request(kind, name string, giveBack func(js.Value)) (granted js.Value, err error) {
	const patience = 5 * time.Second
	if l.leaving {
		return granted, errors.ErrUnsupported
	}
	promise := askPage(kind, name)
	if !promise.Truthy() {
		return granted, errors.ErrUnsupported
	}
	answer := make(chan js.Value, 1)
	whenSettled(promise, func(value js.Value) { answer <- value })
	select {
	case granted = <-answer:
		switch {
		case granted.IsUndefined():
			warnOfNoLocks()
			return granted, errors.ErrUnsupported
		case granted.IsNull():
			return granted, cartridge.ErrInUse
		}
		return granted, nil
	case <-time.After(patience):
		err = cartridge.ErrInUse
	case <-l.abandon:
		err = errors.ErrUnsupported
	}
	go func() {
		if late := <-answer; late.Truthy() {
			giveBack(late)
		}
	}()
	return granted, err
}

func (l *tabLocks) Lock(name string) (changes int, unlock func(changes int), err error) {
	lock, err := l.request("lock", name, func(late js.Value) { late.Call("unlock", late.Get("changes")) })
	if err != nil {
		return 0, nil, err
	}
	return lock.Get("changes").Int(), func(changes int) { lock.Call("unlock", changes) }, nil
}

func (l *tabLocks) Claim(name string) (release func(), err error) {
	claim, err := l.request("claim", name, func(late js.Value) { late.Invoke() })
	if err != nil {
		return nil, err
	}
	return func() { claim.Invoke() }, nil
}

func (l *tabLocks) Pause() (waited bool) {
	select {
	case <-time.After(time.Millisecond):
		return true
	case <-l.abandon:
		return false
	}
}
