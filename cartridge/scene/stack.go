// Package scene keeps track of which screen a game is on: its title, its play, a pause.
//
//	loop := scene.NewLoop(bus)
//	loop.Scenes.Transition = scene.Dissolve(black, 16)
//	loop.Scenes.Show(&title{loop})
//	bus.Handle(cartridge.VBL, loop.Frame)
//
// A game that has more to do in a frame can work a [Stack] itself.
package scene

import (
	"reflect"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
)

// A Scene is one screen of a game. A *ui.Alert is one too.
type Scene interface {
	// Update plays one frame. It may show another scene.
	Update(in *input.Driver)
	Draw(screen gfx.Bitmap)
}

// A Stack is a scene, and any that lie over it. Its zero value is empty and ready for Show.
type Stack struct {
	// Transition brings in each scene that is shown. With nil, a scene appears at once.
	Transition Transition
	// Age counts the frames that have been drawn since the last Show. See also [Stack.TopAge].
	Age int

	scenes  []layer
	changed bool // The top scene is another since the last Update.
}

type layer struct {
	Scene
	age int
}

// Show replaces all the scenes with one. It takes input from the next frame on, while its
// transition is still under way.
func (s *Stack) Show(next Scene) { s.scenes, s.Age, s.changed = []layer{{Scene: next}}, 0, true }

// Replace puts a scene in place of the top one, and starts no transition.
func (s *Stack) Replace(next Scene) {
	s.scenes = s.scenes[:max(len(s.scenes)-1, 0)]
	s.Push(next)
}

// Push lays a scene over the others, as a pause does. They are still drawn, but stand still.
func (s *Stack) Push(over Scene) { s.scenes, s.changed = append(s.scenes, layer{Scene: over}), true }

// Pop takes away the scene that was pushed last, if there is one.
func (s *Stack) Pop() {
	if len(s.scenes) > 1 {
		s.scenes, s.changed = s.scenes[:len(s.scenes)-1], true
	}
}

// Top returns the scene that has the input, or nil.
func (s *Stack) Top() Scene {
	if len(s.scenes) == 0 {
		return nil
	}
	return s.scenes[len(s.scenes)-1].Scene
}

// TopAge counts the frames that have been drawn since the top scene was shown or pushed.
func (s *Stack) TopAge() int {
	if len(s.scenes) == 0 {
		return 0
	}
	return s.scenes[len(s.scenes)-1].age
}

// Name returns the name of the top scene's type, such as "title", or "" if there is no scene.
// A scene that has a method SceneName() string is called what that returns.
func (s *Stack) Name() string {
	switch top := s.Top().(type) {
	case nil:
		return ""
	case interface{ SceneName() string }:
		return top.SceneName()
	}
	t := reflect.TypeOf(s.Top())
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return t.Name()
}

// Update plays a frame of the top scene.
func (s *Stack) Update(in *input.Driver) {
	if top := s.Top(); top != nil {
		top.Update(in)
	}
	if s.changed {
		s.changed = false
		in.NewScreen()
	}
}

// Draw draws the scenes from the bottom up, and then the transition.
func (s *Stack) Draw(screen gfx.Bitmap) {
	scenes := s.scenes
	for i := range scenes {
		scenes[i].Draw(screen)
		scenes[i].age++
	}
	if s.Transition != nil {
		s.Transition(screen, s.Age)
	}
	s.Age++
}
