package session

import "github.com/vconsole/vconsole/vconsole/internal/watchdog"

// endInLoop ends the program when a frame will never end. It first finishes the clip, and the
// recording, which then repeats the loop. The lock is held, by the goroutine that is stuck.
func (s *Session) endInLoop(fault error) {
	s.stopped = fault
	if s.clip != nil {
		s.ToggleClip()
	}
	s.endRecording()
	watchdog.End(fault)
}
