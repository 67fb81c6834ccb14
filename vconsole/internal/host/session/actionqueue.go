package session

import (
	"slices"

	"github.com/vconsole/vconsole/vconsole/script"
)

// An actionQueue holds what the user has done until the guest's next frame.
type actionQueue struct{ actions, taken []script.Action }

func (q *actionQueue) add(a script.Action) {
	if n := len(q.actions); n > 0 && isMove(a) && isMove(q.actions[n-1]) {
		q.actions = q.actions[:n-1]
	}
	q.actions = append(q.actions, a)
}

func isMove(a script.Action) bool {
	_, ok := a.(script.Mouse)
	return ok
}

// takeFrame returns the next frame's actions. It stops before one that would undo
// another, so the shortest tap lasts a frame.
func (q *actionQueue) takeFrame() []script.Action {
	q.taken = q.taken[:0]
	for _, a := range q.actions {
		if slices.ContainsFunc(q.taken, func(earlier script.Action) bool { return undoes(a, earlier) }) {
			break
		}
		q.taken = append(q.taken, a)
	}
	q.actions = slices.Delete(q.actions, 0, len(q.taken))
	return q.taken
}

func undoes(a, earlier script.Action) bool {
	if first, ok := keyOf(earlier); ok {
		second, _ := keyOf(a)
		return second == script.Key{Key: first.Key, Down: !first.Down}
	}
	switch e := earlier.(type) {
	case script.Button:
		return a == script.Button{Button: e.Button, Down: !e.Down}
	case script.Joystick:
		j, ok := a.(script.Joystick)
		return ok && j.Port == e.Port && e.State&^j.State != 0
	}
	return false
}
