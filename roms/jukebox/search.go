package jukebox

import (
	"image"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/vconsole/vconsole/cartridge/gfx"
	"github.com/vconsole/vconsole/cartridge/input"
	"github.com/vconsole/vconsole/cartridge/ui"
)

var fieldBox = image.Rect(14, 42, 196, 57)

// A search is the scene that finds tracks by their titles, composers and paths. Paths match at
// once. The rest follows as the tags are read, a few in each frame.
type search struct {
	listing
	field ui.Field

	query string   // The results are for this text.
	words []string // These are its words, folded.
	found []*track
	known map[*track]bool // These are among the results.
	next  int             // The tags of so many of all the tracks have been searched.
}

func newSearch(m *machine) *search {
	s := &search{known: map[*track]bool{}}
	s.init(m, func() { m.showList(m.top) })
	s.list.underText = true
	s.field = ui.Field{Rect: fieldBox, MaxLength: 40, OnEnter: s.focusList}
	s.form.Widgets = slices.Insert(s.form.Widgets, 0, ui.Widget(&s.field))
	return s
}

func (s *search) show() {
	s.showList(s)
	s.in.StopRepeat()
	s.form.Focus = &s.field
}

// focusList goes to the field while there is nothing to choose from.
func (s *search) focusList() {
	s.form.Focus = &s.field
	if len(s.found) > 0 {
		s.form.Focus = &s.list
	}
}

// Update takes what is typed, wherever the focus is, and searches on.
func (s *search) Update(in *input.Driver) {
	for key, char := range in.Strokes {
		if key == input.KeyBackspace || char != 0 && char != ' ' {
			s.form.Focus = &s.field
		}
	}
	s.listing.Update(in)
	if s.field.Text != s.query {
		s.restart()
	}
	if s.form.Focus == &s.list {
		s.focusList()
	}
	for all := s.root.all; s.next < len(all) && s.budget.read(all[s.next]); s.next++ {
		s.consider(all[s.next])
	}
}

func (s *search) restart() {
	s.query, s.words, s.found = s.field.Text, strings.Fields(fold(s.field.Text)), nil
	s.clear()
	clear(s.known)
	for _, t := range s.root.all {
		s.consider(t)
	}
}

// consider adds a track that matches at the end, so that no row moves from under the listener.
func (s *search) consider(t *track) {
	if len(s.words) == 0 || s.known[t] || !t.matches(s.words) {
		return
	}
	s.known[t], s.found = true, append(s.found, t)
	s.add(entry{track: t, choose: func() { s.pick(s.found, t) }})
}

// matches reports whether each of some folded words is in what is known of the track.
func (t *track) matches(words []string) bool {
	if t.searchText == "" {
		texts := []string{t.folder.path(), strings.TrimSuffix(t.name, path.Ext(t.name)), t.tags.Title, t.tags.Author}
		for _, subtune := range t.tags.Subtunes {
			texts = append(texts, subtune.Name)
		}
		t.searchText = fold(strings.Join(texts, " "))
	}
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(t.searchText, word) })
}

// fold takes away what a listener would not type alike: letter case, accents and signs.
func fold(text string) string {
	const plain = "aaaaaaaceeeeiiiidnooooo ouuuuypy" // These stand for à to ÿ.
	return strings.Map(func(r rune) rune {
		switch lower := unicode.ToLower(r); {
		case lower >= 'à' && lower <= 'ÿ':
			return rune(plain[lower-'à'])
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			return lower
		case unicode.IsMark(r), r == '\'', r == '’':
			return -1
		}
		return ' '
	}, text)
}

// Draw draws the field, the results, and how far the reading has come.
func (s *search) Draw(screen gfx.Bitmap) {
	s.draw(screen)
	slim, total := gfx.SlimFont(), len(s.root.all)
	if s.form.Focus == &s.field {
		screen.Outline(fieldBox, cyan)
	}
	switch {
	case len(s.words) == 0:
		screen.TextCentred(slim, listBox, violet, s.in.Help("Type a title, a composer or a folder", "{fire}: type a title, a composer or a folder", "Tap the box, and type a title or a composer"))
	case len(s.found) == 0 && s.next == total:
		screen.TextCentred(slim, listBox, violet, "Nothing matches")
	default:
		drawRight(screen, headingBox.Max.X-2, headingBox.Min.Y+2, dim, strconv.Itoa(len(s.found))+" found")
	}
	switch {
	case s.next < total:
		s.drawProgress(screen, total)
	case s.form.Focus == &s.field:
		screen.TextCentred(slim, helpBox, dim, s.in.Help("{Return} or ↓: the results", "{fire}: type   ↓: the results   →: buttons", " "))
	default:
		s.drawHelp(screen)
	}
}

func (s *search) drawProgress(screen gfx.Bitmap, total int) {
	bar := image.Rect(84, helpBox.Min.Y+4, 244, helpBox.Min.Y+8)
	drawRight(screen, bar.Min.X-6, helpBox.Min.Y, dim, "Reading titles")
	screen.Text(gfx.SlimFont(), bar.Max.X+6, helpBox.Min.Y, dim, strconv.Itoa(s.next)+"/"+strconv.Itoa(total))
	screen.Fill(bar, slate)
	bar.Max.X = bar.Min.X + bar.Dx()*s.next/total
	screen.Fill(bar, gold)
}
