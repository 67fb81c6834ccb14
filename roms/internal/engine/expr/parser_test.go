package expr_test

import (
	"html"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/vconsole/vconsole/roms/internal/engine"
	"github.com/vconsole/vconsole/roms/internal/engine/load"
)

func TestBadConditions(t *testing.T) {
	for text, want := range map[string]string{
		"": "ends early", "1 and": "ends early", "(1": `expected ")"`, "1)": `found ")"`, "1 2": `found "2"`,
		"1 && 2": "expected and, or", "1 ≥ 2": `found "≥"`, "99999999999": "too large",
		"tiem > 1": "did you mean time?", "cuont(hero)": "did you mean count?", "count(heor)": "did you mean hero?",
		"count()": "an entity or a tag", "touch(hero)": `expected ","`,
	} {
		if _, err := gameWith(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func gameWith(condition string) (*engine.Game, error) {
	game := `<game><counter name="n"/><entity name="hero" player="true"/><legend>h=hero</legend>
		<level><rows>h</rows><win when="` + html.EscapeString(condition) + `"/></level></game>`
	return load.Game(fstest.MapFS{load.FileName: {Data: []byte(game)}}, ".")
}
