package engine

import "image"

// A Page is a picture with a text under it. An opening, an ending or a story is a few of them.
type Page struct {
	Picture image.Image // It may be nil.
	Text    Text
	Tune    string
}

// pageFrames is how long a page shows at least, so that a key from play does not turn it.
const pageFrames = 20

// A sequel is what follows a story.
type sequel uint8

const (
	thenArrive sequel = iota
	thenBegin
	thenFinish
)

// Page returns the one that shows while the session is Telling.
func (s *Session) Page() *Page { return s.pages[0] }

func (s *Session) tell(pages []*Page, then sequel) {
	s.pages, s.afterStory = pages, then
	switch {
	case len(pages) > 0:
		s.enter(Telling)
	case then == thenArrive:
		s.arrive()
	case then == thenBegin:
		s.Begin(s.Level)
	default:
		s.enter(Finished)
	}
}

func (s *Session) turnPage(in Input) {
	if in.Start && s.Age > pageFrames {
		s.tell(s.pages[1:], s.afterStory)
	}
}

// SkipStory leaves out the rest of the pages.
func (s *Session) SkipStory() {
	if s.Phase == Telling {
		s.tell(nil, s.afterStory)
	}
}

// enterLevel tells the level's story, unless it has been cleared before, and begins it.
func (s *Session) enterLevel() {
	story := s.Game.Levels[s.Level].Story
	if s.Reach(s.Level) == Beaten {
		story = nil
	}
	s.tell(story, thenBegin)
}
