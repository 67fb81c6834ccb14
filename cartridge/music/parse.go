package music

import (
	"fmt"
	"io/fs"
	"path"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/vconsole/vconsole/cartridge/plaintext"
)

// The limits of a score.
const (
	scoreVersion = 1
	maxScoreSize = 1 << 20
	maxSteps     = 4096    // in a pattern or an effect
	maxAllSteps  = 1 << 20 // in all of them
	maxOrder     = 1024    // patterns on a channel of a tune
	maxValues    = 1024    // in an instrument's sequence
	maxSeconds   = 3600    // of a tune or an effect
	maxEcho      = 127     // ticks
	maxChord     = 8       // notes
	maxErrors    = 20
)

// Load reads a score from a file, and the WAV files that it names from the same folder.
func Load(fsys fs.FS, name string) (*Score, error) {
	text, err := plaintext.ReadFile(fsys, name, maxScoreSize)
	if err != nil {
		return nil, err
	}
	return parse(fsys, name, text)
}

// Parse reads the text of a score. Its error lists the mistakes, each with name,
// its line and its column. A score that names a WAV file needs [Load].
func Parse(name, text string) (*Score, error) { return parse(nil, name, text) }

func parse(fsys fs.FS, name, text string) (*Score, error) {
	if len(text) > maxScoreSize {
		return nil, fmt.Errorf("%s: a score can be %d bytes at most", name, maxScoreSize)
	}
	p := parser{
		mistakes: plaintext.Mistakes{File: name}, rate: 50, remarks: newRemarks(name, len(text)),
		files: fsys, folder: path.Dir(name), samples: map[string]*sample{},
		instruments: map[string]*instrument{}, patterns: map[string]*pattern{}, settings: map[string]word{},
	}
	var lines [][]word
	for number, line := range plaintext.Lines(text) {
		if words := split(line, number); len(words) > 0 {
			lines = append(lines, words)
			p.declare(words)
		}
	}
	for _, words := range lines {
		p.line(words)
	}
	p.endBlock()
	if p.mistakes.Len() == 0 {
		for _, t := range p.tunes {
			t.arrange()
		}
	}
	for _, s := range p.songs {
		s.measure()
		if s.ticks > maxSeconds*int64(s.rate) {
			p.fail(s.head, "this lasts more than an hour; shorten it, or let it loop")
		}
	}
	if p.mistakes.Len() == 0 && len(p.score.Tunes)+len(p.score.Effects) == 0 {
		p.mistakes.AddAt(1, 1, `the score has no tune and no effect; add a line such as "tune theme"`)
	}
	if err := p.mistakes.Err(maxErrors); err != nil {
		return nil, err
	}
	score := p.score // A copy does not keep the parser alive.
	score.Warnings, score.file, score.rate = p.review(), name, p.rate
	noteLoaded(&score)
	return &score, nil
}

// A word is a run of text between spaces, and its place.
type word struct {
	text string
	rest string // This is the line from the word on.
	position
}

type position struct{ line, column int }

func (w word) lower() string { return strings.ToLower(w.text) }

func sameName(a, b string) bool { return strings.EqualFold(a, b) }

// split cuts a line into words, up to one that starts with '#'.
func split(line string, number int) (words []word) {
	for column := 1; ; {
		rest := strings.TrimLeftFunc(line, unicode.IsSpace)
		if rest == "" || rest[0] == '#' {
			return words
		}
		column += utf8.RuneCountInString(line[:len(line)-len(rest)])
		end := strings.IndexFunc(rest, unicode.IsSpace)
		if end < 0 {
			end = len(rest)
		}
		words = append(words, word{rest[:end], rest, position{number, column}})
		line, column = rest[end:], column+utf8.RuneCountInString(rest[:end])
	}
}

type parser struct {
	score      Score
	rate       int
	metre      metre
	mistakes   plaintext.Mistakes
	allLengths int

	instruments map[string]*instrument
	patterns    map[string]*pattern
	songNames   map[string]bool
	songs       []headedSong
	tunes       []*tuneBlock // They are arranged once every pattern is known.

	files   fs.FS // It is nil for a score that comes from no file.
	folder  string
	samples map[string]*sample // These have been read from files.

	block    block           // It is nil before the first heading.
	settings map[string]word // The header or the block has had these lines.

	remarks
}

type headedSong struct {
	*song
	head word
}

// A block takes the lines under an instrument, pattern, tune or effect.
type block interface {
	line(keyword word, args []word)
	end()
}

func (p *parser) fail(at word, format string, args ...any) {
	if p.mistakes.Len() < maxErrors {
		p.mistakes.AddAt(at.line, at.column, format, args...)
	}
}

// declare notes the names that other blocks use, so that blocks may come in any order.
func (p *parser) declare(words []word) {
	if len(words) < 2 {
		return
	}
	taken := false
	switch name := words[1].lower(); words[0].lower() {
	case "instrument":
		taken, p.instruments[name] = p.instruments[name] != nil, &instrument{name: words[1].text}
	case "pattern":
		taken, p.patterns[name] = p.patterns[name] != nil, &pattern{name: words[1].text}
	case "tune", "effect":
		if p.songNames == nil {
			p.songNames = map[string]bool{}
		}
		taken, p.songNames[name] = p.songNames[name], true
	}
	if taken {
		p.fail(words[1], "the name %.40q is taken; choose another", words[1].text)
	}
}

func (p *parser) line(words []word) {
	keyword, args := words[0], words[1:]
	switch kind := keyword.lower(); {
	case kind == "instrument", kind == "pattern", kind == "tune", kind == "effect":
		p.endBlock()
		p.startBlock(keyword, args)
	case p.block != nil:
		p.block.line(keyword, args)
	default:
		p.headerLine(keyword, args)
	}
}

func (p *parser) headerLine(keyword word, args []word) {
	p.once(keyword)
	switch keyword.lower() {
	case "version":
		if v := p.oneNumber(keyword, args, 1, 1<<20); v > scoreVersion {
			p.fail(args[0], "this score is version %d, but this program reads up to version %d; get a newer one", v, scoreVersion)
		}
	case "title":
		p.score.Title = p.freeText(args)
	case "author":
		p.score.Author = p.freeText(args)
	case "rate":
		p.rate = p.oneNumber(keyword, args, 10, 200)
	case "metre", "meter":
		p.metre = p.readMetre(keyword, args)
	default:
		p.unknown(keyword, "version, title, author, rate, metre, instrument, pattern, tune or effect")
	}
}

// once notes a line of which only the last counts.
func (p *parser) once(keyword word) {
	if earlier, ok := p.settings[keyword.lower()]; ok {
		p.warn(earlier, "this %s does nothing, as the one in line %d replaces it; keep one", keyword.lower(), keyword.line)
	}
	p.settings[keyword.lower()] = keyword
}

func (p *parser) startBlock(keyword word, args []word) {
	p.settings = map[string]word{}
	if len(args) != 1 {
		p.fail(keyword, "%s takes one name, without spaces", keyword.lower())
		p.block = skippedBlock{}
		return
	}
	switch name := args[0]; keyword.lower() {
	case "instrument":
		inst := p.instruments[name.lower()]
		p.score.instruments = append(p.score.instruments, inst)
		p.block = &instrumentBlock{parser: p, instrument: inst}
	case "pattern":
		p.patterns[name.lower()].metre = p.metre
		p.block = &patternBlock{parser: p, head: name, pattern: p.patterns[name.lower()]}
	case "tune":
		t := &Tune{Name: name.text, song: song{rate: p.rate, loop: noLoop}}
		p.score.Tunes = append(p.score.Tunes, t)
		p.block, p.songs = &tuneBlock{parser: p, head: name, tune: t, volume: fullVolume}, append(p.songs, headedSong{&t.song, name})
	case "effect":
		e := &Effect{Name: name.text, song: song{rate: p.rate, loop: noLoop}, channel: 2}
		p.score.Effects = append(p.score.Effects, e)
		p.block, p.songs = &effectBlock{parser: p, head: name, effect: e}, append(p.songs, headedSong{&e.song, name})
	}
}

func (p *parser) endBlock() {
	if p.block != nil {
		p.block.end()
	}
}

// skippedBlock keeps one mistake in a heading from making many.
type skippedBlock struct{}

func (skippedBlock) line(word, []word) {}
func (skippedBlock) end()              {}

func (p *parser) unknown(w word, expected string) {
	p.fail(w, "unknown word %.40q; expected %s", w.text, expected)
}

// freeText returns a quoted text, or else the words up to any comment.
func (p *parser) freeText(args []word) string {
	if len(args) == 0 {
		return ""
	}
	if quoted, err := strconv.QuotedPrefix(args[0].rest); err == nil && quoted[0] == '"' {
		if after := split(args[0].rest[len(quoted):], args[0].line); after != nil {
			after[0].column += args[0].column - 1 + utf8.RuneCountInString(quoted)
			p.warn(after[0], "what follows the closing quote is dropped; move it inside")
		}
		text, _ := strconv.Unquote(quoted)
		return text
	}
	return wordsText(args)
}

// wordsText returns some words of a line, with the spaces between them.
func wordsText(words []word) string {
	first, last := words[0], words[len(words)-1]
	return first.rest[:len(first.rest)-len(last.rest)+len(last.text)]
}

// number reads a part of a word. After a mistake it returns low.
func (p *parser) number(at word, text string, low, high int) int {
	n, err := strconv.Atoi(text)
	if err != nil || n < low || n > high {
		p.fail(at, "found %.40q; expected a whole number from %d to %d", text, low, high)
		return low
	}
	return n
}

func (p *parser) oneNumber(keyword word, args []word, low, high int) int {
	if len(args) != 1 {
		p.fail(keyword, "%s takes one number, from %d to %d", keyword.lower(), low, high)
		return low
	}
	return p.number(args[0], args[0].text, low, high)
}
