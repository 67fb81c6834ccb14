package music

import (
	"fmt"
	"slices"
	"sort"
	"strings"

	"github.com/vconsole/vconsole/ym2149/tune"
)

// A Sheet shows a tune or an effect as a tracker does, with a row for each step of one pass.
// Its times are those of [Score.Record], in the chip's clocks.
type Sheet struct{ song *song }

// A Row is one step.
type Row struct {
	Time  int64
	Cells [3]Cell
}

// A Cell is what a channel does in one step.
type Cell struct {
	// Text is the word that starts in this step, transposed and without its length: "c#4", "~e4",
	// "a3+3+7" or "r". A triplet may put two here, with a space between. It is "" where a note goes on.
	Text string

	// Instrument and Volume are those of the note in Text, if there is one.
	Instrument string
	Volume     int

	// Pattern reads like "verse" or "verse+2". It is playing from row From until just before row To.
	Pattern  string
	From, To int

	// Silent says that the pattern leaves the channel out.
	Silent bool

	// StepsInBar and StepsInBeat give the pattern's metre. They are 0 if it has none.
	StepsInBar, StepsInBeat int
}

// Sheet returns the rows of the tune or the effect with a name, or nil if there is none.
func (s *Score) Sheet(name string) *Sheet {
	if t := s.findTune(name); t != nil {
		return &Sheet{&t.song}
	}
	if e := s.findEffect(name); e != nil {
		return &Sheet{&e.song}
	}
	return nil
}

// Len returns the number of rows.
func (s *Sheet) Len() int {
	last := s.song.sections[len(s.song.sections)-1]
	return last.firstStep + last.length/oneStep
}

// locate returns a row's section, and its place there.
func (s *Sheet) locate(row int) (_ *section, place int) {
	sections := s.song.sections
	section := &sections[sort.Search(len(sections), func(i int) bool { return sections[i].firstStep > row })-1]
	return section, (row - section.firstStep) * oneStep
}

// Time returns when a row starts. Row Len is the end of the pass.
func (s *Sheet) Time(row int) int64 {
	section, place := s.locate(row)
	return s.song.timeOf(section.firstTick + section.tickAt(place))
}

// RowAt returns the row that is playing at a time in the first pass.
func (s *Sheet) RowAt(time int64) int {
	return sort.Search(s.Len()-1, func(row int) bool { return s.Time(row+1) > time })
}

// Row returns one of the rows, which count from 0.
func (s *Sheet) Row(row int) Row {
	section, place := s.locate(row)
	r := Row{Time: s.Time(row)}
	for ch, lane := range section.lanes {
		c := cursorAtPattern(lane, place)
		placed, cell := c.placement(), &r.Cells[ch]
		cell.Pattern, cell.From = placed.pattern.name, section.firstStep+c.place/oneStep
		cell.To = cell.From + placed.pattern.length/oneStep
		cell.StepsInBar, cell.StepsInBeat = placed.pattern.metre.stepsInBar, placed.pattern.metre.stepsInBeat
		if placed.transpose != 0 {
			cell.Pattern += fmt.Sprintf("%+d", placed.transpose)
		}
		cell.Silent = placed.part == silentPart
		if cell.Silent {
			continue
		}
		for ; c.place < place+oneStep; c.next() {
			if n := c.note(); c.place >= place && n.action != hold {
				cell.Text = strings.TrimSpace(cell.Text + " " + n.text(placed.transpose))
				if n.sounds() {
					cell.Instrument, cell.Volume = n.instrument.name, n.volume
				}
			}
		}
	}
	return r
}

// Instruments returns their names, in the order of the text.
func (s *Score) Instruments() (names []string) {
	for _, inst := range s.instruments {
		names = append(names, inst.name)
	}
	return names
}

// RecordNote is like [Score.Record] for one note of an instrument, on channel 0, 1 or 2. The key counts
// semitones from c0, so c4 is 48. The note is held until the first tick at or after a time, which is in the chip's clocks
// and at most a minute. It then has two seconds to die away.
// The name "" is the plain square wave. It returns nil if there is no such instrument.
func (s *Score) RecordNote(name string, key, channel int, held int64) *tune.Tune {
	inst := &defaultInstrument
	if i := slices.IndexFunc(s.instruments, func(inst *instrument) bool { return sameName(inst.name, name) }); i >= 0 {
		inst = s.instruments[i]
	} else if name != "" {
		return nil
	}
	ticks := 1 + int((max(1, min(held, 60*chipHz))-1)*int64(s.rate)/chipHz)
	notes := []*note{
		{action: strike, length: ticks * oneStep, key: key, volume: fullVolume, instrument: inst},
		{action: rest, length: 2 * s.rate * oneStep},
	}
	played := &song{rate: s.rate, loop: noLoop, sections: []section{soloSection(inst.name, channel, notes, steadyPace(1))}}
	played.measure()
	return s.record(played, inst.name, false)
}
