package level

import (
	"embed"
	"slices"
	"strings"
	"sync"
)

// A Campaign is a run of levels, to be won in order.
type Campaign struct {
	Name   string // The name is also the folder: "snakes", "snails" or "both".
	Title  string
	Clans  []Clan // These clans may play the campaign.
	Levels []*Level
}

//go:embed campaigns
var campaignFiles embed.FS

var campaigns = sync.OnceValue(func() []Campaign {
	return []Campaign{
		{Name: "snakes", Title: "Salt the Earth", Clans: []Clan{Snakes}, Levels: readLevels("snakes")},
		{Name: "snails", Title: "The Slow Revenge", Clans: []Clan{Snails}, Levels: readLevels("snails")},
		{Name: "both", Title: "Age of Snwarfare", Clans: []Clan{Snakes, Snails}, Levels: readLevels("both")},
	}
})

// Campaigns returns the three campaigns. Their levels are shared, so clone one
// before changing it.
func Campaigns() []Campaign { return slices.Clone(campaigns()) }

// readLevels reads the levels that a campaign's order.txt lists. The order is apart from the
// files' names, which profiles use, so that a new level can stand between two old ones.
func readLevels(campaign string) []*Level {
	var levels []*Level
	for _, name := range strings.Fields(string(builtIn("campaigns/" + campaign + "/order.txt"))) {
		id := campaign + "/" + name
		file := "campaigns/" + id + ".json"
		l, err := Parse(file, builtIn(file))
		if err != nil {
			panic(err)
		}
		l.ID = id
		levels = append(levels, l)
	}
	return levels
}

func builtIn(file string) []byte {
	data, err := campaignFiles.ReadFile(file)
	if err != nil {
		panic(err)
	}
	return data
}
