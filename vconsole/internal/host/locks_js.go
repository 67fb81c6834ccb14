package host

import (
	"errors"
	"syscall/js"
	"time"

	"github.com/vconsole/vconsole/cartridge"
)

// webLocks are the browser's Web Locks, which all of a site's tabs share. A page that is
// served without HTTPS has none.
type webLocks struct {
	leaving bool
	abandon chan struct{} // Closing it ends a wait that is under way.
}

var pageLocks = &webLocks{abandon: make(chan struct{})}

// doWithout runs work that cannot wait for the browser.
func (l *webLocks) doWithout(work func()) {
	l.leaving = true
	close(l.abandon)
	work()
	l.leaving, l.abandon = false, make(chan struct{})
}

func (l *webLocks) manager() (manager js.Value, usable bool) {
	manager = js.Global().Get("navigator").Get("locks")
	return manager, manager.Truthy() && !l.leaving
}

// promise returns one, and the function that fulfils it.
func promise() (promise js.Value, fulfil func()) {
	var resolve js.Value
	executor := js.FuncOf(func(_ js.Value, args []js.Value) any {
		resolve = args[0]
		return nil
	})
	defer executor.Release()
	return js.Global().Get("Promise").New(executor), func() { resolve.Invoke() }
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

func (l *webLocks) Request(name string, patience time.Duration) (release func(), err error) {
	manager, usable := l.manager()
	if !usable {
		return nil, errors.ErrUnsupported
	}
	// The browser keeps a lock until the promise that its holder returns is fulfilled.
	holding, release := promise()
	answer := make(chan error, 2)
	holder := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if args[0].IsNull() {
			answer <- cartridge.ErrInUse
			return nil
		}
		answer <- nil
		return holding
	})
	request := manager.Call("request", name, map[string]any{"ifAvailable": patience == 0}, holder)
	whenSettled(request, func(js.Value) {
		holder.Release()
		answer <- errors.ErrUnsupported // This is heard only if the browser has refused to ask.
	})
	var tooLong <-chan time.Time
	if patience > 0 {
		tooLong = time.After(patience)
	}
	select {
	case err = <-answer:
	case <-tooLong:
		err = cartridge.ErrInUse
	case <-l.abandon:
		err = errors.ErrUnsupported
	}
	if err != nil {
		release() // The lock may yet be granted.
		return nil, err
	}
	return release, nil
}

func (l *webLocks) Held() (names []string) {
	manager, usable := l.manager()
	if !usable {
		return nil
	}
	answer := make(chan js.Value, 1)
	whenSettled(manager.Call("query"), func(state js.Value) { answer <- state })
	select {
	case state := <-answer:
		for i := 0; state.Truthy() && i < state.Get("held").Length(); i++ {
			names = append(names, state.Get("held").Index(i).Get("name").String())
		}
	case <-l.abandon:
	}
	return names
}

func (l *webLocks) Pause() (waited bool) {
	select {
	case <-time.After(time.Millisecond):
		return true
	case <-l.abandon:
		return false
	}
}
