package dungeon

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"roshambo/assets"
)

// CampaignLevels is how many levels are designed. Endless generated ones follow.
const CampaignLevels = 10

// Numbered returns a level, from 1 up. It is the same for everyone, on every try.
func Numbered(number int) *Level {
	if number > CampaignLevels {
		level, _ := generate(number-CampaignLevels, rand.New(rand.NewPCG(uint64(number), 0)))
		return level
	}
	level, err := ReadLevel(strings.NewReader(assets.Level(number)))
	if err != nil {
		panic(fmt.Sprintf("built-in level %d: %v", number, err)) // the tests play each one
	}
	return level
}
