package action

import "strings"

// Place is where a player is. As a message it leads there, as a link does, once the player is at home.
type Place struct {
	Tab    string // the name of the game whose tab is open, or was last; empty for Today
	Screen Screen // empty at home
	Of     string // which one, where a Screen says so
}

// Screen is a screen that a Place can lead to. Opening one starts no clock and spends nothing.
type Screen string

// The screens.
const (
	Play    Screen = "play" // of a game, by its name
	Tower   Screen = "tower"
	Cup     Screen = "cup" // of a number
	Devices Screen = "devices"
	// These are of a player, by their ID.
	Profile Screen = "profile"
	Season  Screen = "season"
	Replays Screen = "replays" // or of nobody, for all duels
	Seal    Screen = "seal"
	Answer  Screen = "answer"
)

// String returns the place as in "season", "/tower" or "season/cup-3".
func (p Place) String() string {
	if p.Screen == "" {
		return p.Tab
	}
	return strings.TrimSuffix(p.Tab+"/"+string(p.Screen)+"-"+p.Of, "-")
}

// ParsePlace reads what String returns. Any other text is a place that leads nowhere.
func ParsePlace(text string) Place {
	tab, rest, _ := strings.Cut(text, "/")
	screen, of, _ := strings.Cut(rest, "-")
	return Place{tab, Screen(screen), of}
}
