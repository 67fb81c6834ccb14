package sndh

import (
	"errors"
	"fmt"
	"slices"

	"github.com/vconsole/vconsole/ym2149"
)

// How far a tune is played to learn about it, in seconds.
const (
	surveySeconds = 12 * 60
	firstLook     = surveySeconds / 4
	workSeconds   = 120 // A survey also ends when it has kept the CPU busy for so long.

	quietSeconds  = 10 // So much quiet is the end of a tune.
	repeatSeconds = 30 // A loop is believed when so much has come again.
)

func (m *Machine) overworked() bool { return m.cpu.Cycles-m.slept > workSeconds*cyclesPerSecond }

// UsesDMA reports whether the tune starts the STE's sampled sound within so many calls.
// Unless it is suspected, it is played only if its init prepares that hardware.
func (p Program) UsesDMA(calls int64, suspected bool) (bool, error) {
	m, err := p.Start()
	if err != nil || !suspected && !m.ste.touched {
		return false, err
	}
	m.heard = 0 // Without its timer effects, a tune plays much faster.
	var writes []ym2149.Write
	for err == nil && m.periods < min(calls, surveySeconds*m.rate) && !m.overworked() {
		writes, err = m.Play(writes[:0])
	}
	return errors.Is(err, ErrNeedsSTE), nil
}

// Try plays the tune up to a time, or as far as a survey goes, and returns any failure before that.
func (p Program) Try(until int64) error {
	m, err := p.Start()
	if err != nil {
		return err
	}
	var writes []ym2149.Write
	for err == nil && m.Time() < until && m.periods < surveySeconds*m.rate && !m.overworked() {
		writes, err = m.Play(writes[:0])
	}
	if m.Time() >= until {
		return nil
	}
	return err
}

// A Shape is how long one pass of a tune is, and where it goes on. Both are counted in calls of play.
type Shape struct{ Length, Loop int64 }

// NoLoop is the Loop of a tune that ends, or whose loop has not been found.
const NoLoop = -1

// ErrSilent is the measure of a tune that makes no sound.
var ErrSilent = fmt.Errorf("it makes no sound in its first %d seconds", quietSeconds)

// Measure plays a tune until it falls quiet or repeats itself. The Length is 0 if it does neither.
func (p Program) Measure() (Shape, error) {
	m, err := p.Start()
	l := listener{Machine: m}
	for look := int64(firstLook); err == nil; look *= 2 {
		err = l.hearUntil(look * l.rate)
		heard := int64(len(l.notes))
		shape, last := l.firstRepeat(), look >= surveySeconds || l.overworked()
		switch {
		case l.hasEnded() && l.soundEnd == 0:
			return Shape{}, ErrSilent
		case l.hasEnded():
			return Shape{l.soundEnd, NoLoop}, err
		case last || shape.Length > 0 && 3*shape.Length <= heard: // A verse may be played twice, too.
			return shape, err
		}
	}
	return Shape{}, err
}

// notes are the pitches and the mixer after a call of play. The volumes are left out,
// since timers change them out of step with the calls.
type notes [ym2149.RegVolumeA]uint8

// A listener notes what a tune plays.
type listener struct {
	*Machine
	notes    []notes
	soundEnd int64 // Nothing new has sounded since this call.
}

func (l *listener) hasEnded() bool { return l.periods-l.soundEnd >= quietSeconds*l.rate }

func (l *listener) hearUntil(call int64) (err error) {
	var writes []ym2149.Write
	for err == nil && l.periods < call && !l.hasEnded() && !l.overworked() {
		writes, err = l.Play(writes[:0])
		regs := l.psg.sound
		l.notes = append(l.notes, notes(regs[:]))
		volumes := regs[ym2149.RegVolumeA] | regs[ym2149.RegVolumeB] | regs[ym2149.RegVolumeC]
		switch {
		case len(writes) > 0 && volumes != 0:
			l.soundEnd = l.periods + l.rate // What it has set going may ring on.
		case slices.ContainsFunc(writes, isVolume): // The sound has just stopped.
			l.soundEnd = l.periods
		}
	}
	return err
}

func isVolume(w ym2149.Write) bool { return w.Reg >= ym2149.RegVolumeA && w.Reg <= ym2149.RegVolumeC }

func varies(list []notes) bool {
	return slices.ContainsFunc(list, func(n notes) bool { return n != list[0] })
}

// firstRepeat returns the shortest pass after which all that was heard is a repeat.
func (l *listener) firstRepeat() Shape {
	backwards := slices.Clone(l.notes)
	slices.Reverse(backwards)
	period, repeated := 0, 0
	for shift, matched := range selfMatches(backwards) {
		if matched > repeated {
			period, repeated = shift, matched
		}
	}
	if int64(repeated) < repeatSeconds*l.rate || !varies(backwards[:repeated]) {
		return Shape{0, NoLoop}
	}
	length := len(backwards) - repeated
	return Shape{int64(length), int64(length - period)}
}

// selfMatches returns, for each place after the first, how much of the list's start comes again there.
// This is the Z algorithm, which takes linear time.
func selfMatches(list []notes) []int {
	matches := make([]int, len(list))
	from, to := 0, 0 // This is the match that has reached furthest.
	for i := 1; i < len(list); i++ {
		n := max(min(matches[i-from], to-i), 0)
		for i+n < len(list) && list[n] == list[i+n] {
			n++
		}
		matches[i] = n
		if i+n > to {
			from, to = i, i+n
		}
	}
	return matches
}
