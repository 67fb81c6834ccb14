package tune

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/vconsole/vconsole/ym2149"
	"github.com/vconsole/vconsole/ym2149/tune/internal/sndh"
)

// defaultSeconds is the length of an SNDH tune that gives none, and neither ends nor repeats.
const defaultSeconds = 180

// A Subtune is one of the pieces in a file.
type Subtune struct {
	Name string // It may be empty.
}

type sndhData struct {
	sndh.Program
	header   sndh.Header
	measured bool // The tune has been played to find its length and loop.
}

// timeOf returns when a call of play is due.
func (s *sndhData) timeOf(call int64) int64 {
	return int64(float64(call) * ym2149.STClock / float64(s.Rate))
}

func sndhTags(h sndh.Header) Tags {
	tags := Tags{Title: tidy(h.Title), Author: tidy(h.Composer)}
	if len(h.Subtunes) > 1 {
		for _, s := range h.Subtunes {
			tags.Subtunes = append(tags.Subtunes, Subtune{tidy(s.Name)})
		}
	}
	return tags
}

// readSNDH opens a subtune, or the file's default one if number is 0.
func readSNDH(file []byte, number int) (*Tune, error) {
	if len(file) > sndh.MaxSize {
		return nil, fmt.Errorf("the file has %d bytes, and the memory has room for %d", len(file), sndh.MaxSize)
	}
	h, err := sndh.ReadHeader(file)
	if err != nil {
		return nil, err
	}
	number = cmp.Or(number, h.Default)
	if number < 1 || number > len(h.Subtunes) {
		return nil, noSuchSubtune(number, len(h.Subtunes))
	}
	tags := sndhTags(h)
	t := &Tune{Format: "SNDH", Subtunes: tags.Subtunes, Number: number, Info: Info{
		Title: tags.Title, Author: tags.Author, Comment: credits(h), System: "Atari ST", Date: tidy(h.Year),
		Clock: ym2149.STClock, FrameRate: float64(h.Rate), Loop: NoLoop,
	}}
	if tags.Subtunes != nil && tags.Subtunes[number-1].Name != "" {
		t.Game, t.Title = t.Title, tags.Subtunes[number-1].Name
	}
	t.sndh = &sndhData{Program: sndh.Program{File: file, Rate: h.Rate, Subtune: number}, header: h}

	calls := h.Subtunes[number-1].Calls
	if calls > MaxSeconds*int64(h.Rate) {
		calls = 0 // A length like that is a mistake.
	}
	t.Length = t.sndh.timeOf(calls)
	err = t.chooseMachine(cmp.Or(calls, defaultSeconds*int64(h.Rate)))
	if err == nil && calls == 0 {
		err = t.measure()
	}
	if err != nil {
		return nil, t.ofSubtune(err)
	}
	return t, nil
}

func noSuchSubtune(number, count int) error {
	if count <= 1 {
		return fmt.Errorf("there is no tune %d: the file holds just one", number)
	}
	return fmt.Errorf("there is no tune %d: the file holds tunes 1 to %d", number, count)
}

func (t *Tune) ofSubtune(err error) error {
	if err == nil || t.Subtunes == nil {
		return err
	}
	return fmt.Errorf("tune %d: %w", t.Number, err)
}

func credits(h sndh.Header) string {
	var parts []string
	if name := tidy(h.Ripper); name != "" {
		parts = append(parts, "ripped by "+name)
	}
	if name := tidy(h.Converter); name != "" {
		parts = append(parts, "converted by "+name)
	}
	return strings.Join(parts, ", ")
}

// chooseMachine first tells the tune that it is on an STE, to learn whether it has parts for one.
// If it has, and its header does not insist on them, it gets a plain ST.
func (t *Tune) chooseMachine(calls int64) error {
	s := t.sndh
	uses, err := s.UsesDMA(calls, s.header.NeedsSTE)
	if uses && !s.header.NeedsSTE {
		s.PlainST = true
		uses, err = s.UsesDMA(calls, false)
		t.Warnings = append(t.Warnings, "on an STE it adds samples through the DMA sound; this is what it plays on an ST")
	}
	if uses {
		return sndh.ErrNeedsSTE
	}
	return err
}

// measure sets the length and the loop to what the tune is heard to do.
func (t *Tune) measure() error {
	shape, err := t.sndh.Measure()
	t.sndh.measured = true
	switch {
	case err != nil:
		return err
	case shape.Length > 0:
		t.Length = t.sndh.timeOf(shape.Length)
		if shape.Loop != sndh.NoLoop {
			t.Loop = t.sndh.timeOf(shape.Loop)
		}
	case t.Length == 0:
		t.Length = t.Time(defaultSeconds)
		t.Warnings = append(t.Warnings, fmt.Sprintf("the file gives no length, and no end or loop was found, so it counts as %d seconds", defaultSeconds))
	}
	return nil
}

// Subtune returns another piece of the same file, counting from 1.
func (t *Tune) Subtune(number int) (*Tune, error) {
	switch {
	case number == max(t.Number, 1):
		return t, nil
	case t.sndh == nil || number < 1:
		return nil, noSuchSubtune(number, len(t.Subtunes))
	}
	other, err := readSNDH(t.sndh.File, number)
	if err == nil {
		other.Format = t.Format
	}
	return other, err
}

// FindLoop returns the tune with its loop, if it has one. An SNDH file does not tell its loop,
// so that is found by playing it. The first pass may turn out longer than the file says.
func (t *Tune) FindLoop() *Tune {
	if t.sndh == nil || t.sndh.measured {
		return t
	}
	looped, data := *t, *t.sndh
	looped.sndh = &data
	if looped.measure() != nil || looped.Loop == NoLoop {
		return t
	}
	return &looped
}

func (t *Tune) playSNDH() *Player {
	machine, err := t.sndh.Start()
	if err != nil {
		return &Player{failure: err}
	}
	p := new(Player)
	p.more = func(writes []ym2149.Write) ([]ym2149.Write, bool) {
		writes, err := machine.Play(writes)
		if err != nil {
			p.failedAt = machine.Time()
			p.failure = t.ofSubtune(err)
			writes = appendSilence(writes, p.failedAt)
		}
		return writes, err == nil
	}
	return p
}

// Check plays one pass, and returns the error that would end it. Only an SNDH tune can have one.
func (t *Tune) Check() error {
	if t.sndh == nil || t.sndh.measured {
		return nil
	}
	return t.ofSubtune(t.sndh.Try(t.Length))
}
