package level

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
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

// readLevels reads 1.json, 2.json and so on until one is missing.
func readLevels(campaign string) []*Level {
	var levels []*Level
	for {
		id := fmt.Sprintf("%s/%d", campaign, len(levels)+1)
		name := "campaigns/" + id + ".json"
		data, err := fs.ReadFile(campaignFiles, name)
		if err != nil {
			return levels
		}
		l, err := Parse(name, data)
		if err != nil {
			panic(err)
		}
		l.ID = id
		levels = append(levels, l)
	}
}
