package load

import "testing"

func TestMistakesInMovesAndPlaces(t *testing.T) {
	entity := func(parts string) string {
		return gameXML("", `<key name="fire" keys="Z"/><entity name="a">`+parts+`</entity>`+flat)
	}
	inLevel := func(parts string) string { return gameXML("", `<variable name="v"/>`+level("", "h#", parts)) }
	for want, xml := range map[string]string{
		"did you mean vx?":                     entity(`<patrol speed="vxx + 1"/>`),
		"put braces around":                    entity(`<fly swing="vx + 1 2"/>`),
		"but it ends early":                    entity(`<fly swing="{vx +} 2"/>`),
		"expected a whole number":              entity(`<hop wait="1.5"/>`),
		`expected a number such as 1.5`:        entity(`<patrol speed="1.x + 2"/>`),
		"did you mean fire?":                   entity(`<on every="1" when="held(fier)"/>`),
		"write held(fire)":                     entity(`<on every="1" when="fire"/>`),
		`uses the key "duck"`:                  entity(`<on release="duck"/>`),
		"an other only within":                 entity(`<on every="1" when="vx(other)"/>`),
		`<velocity> does nothing without x`:    entity(`<on every="1"><velocity/></on>`),
		`<teleport> does nothing without to`:   entity(`<on every="1"><teleport/></on>`),
		"there is no <entrance> of that name":  entity(`<on every="1"><teleport to="attic"/></on>`),
		"three digits":                         entity(`<on every="1"><flash colour="red"/></on>`),
		"the entrance is outside the level":    inLevel(`<entrance name="e" at="9 0"/>`),
		`already a level's entrance named "e"`: inLevel(`<entrance name="e" at="0 0"/><entrance name="e" at="1 0"/>`),
		"the arena is outside the level":       inLevel(`<arena at="9 0"/>`),
		"a width and a height of a tile":       inLevel(`<arena at="0 0" size="0 3"/>`),
		"no way to face of that name":          inLevel(`<place entity="hero" at="0 0" facing="north"/>`),
		"a tile has no variables":              inLevel(`<place entity="ground" at="0 0"><assign variable="v" to="1"/></place>`),
	} {
		t.Run(want, func(t *testing.T) { expectComplaint(t, folderOf(xml), want) })
	}
}
