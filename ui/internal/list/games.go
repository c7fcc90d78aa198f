package list

import (
	"fmt"
	"strconv"

	"roshambo/internal/arcade"
	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/ui/internal/event"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

// Tab is one of the games. It is also the message of a click on its title.
type Tab int

// The tabs.
const (
	Rounds Tab = iota
	Quabble
	Dungeon
)

// game is one tab: a ranking, and what enter starts.
type game struct {
	title, short string
	guide        string
	columns      []column                      // the last one is what the game ranks by
	leads        func(*arcade.Standing) string // empty for a player who has nothing to show
	start        func(player string, options arcade.BoardOptions) event.Request
	emblem       func(*theme.Theme, layout.Size) layout.Block
}

type column struct {
	title string
	value func(*arcade.Standing) int64
	then  func(*arcade.Standing) int64 // breaks ties, if it is not nil
	text  func(int64) string           // nil for a plain number
	minor bool                         // dropped first from a narrow window
}

func (c column) format(value int64) string {
	if c.text == nil {
		return strconv.FormatInt(value, 10)
	}
	return c.text(value)
}

func points(s *arcade.Standing) int64 { return s.Points }

func dungeonScore(s *arcade.Standing) int64 { return s.Dungeon.Score() }

var games = [...]game{Rounds: {
	title: "Rock Paper Scissors", short: "RPS",
	guide: view.RoundGuide,
	columns: []column{
		{title: "P", value: func(s *arcade.Standing) int64 { return s.Played }},
		{title: "W", value: func(s *arcade.Standing) int64 { return s.Won }, minor: true},
		{title: "L", value: func(s *arcade.Standing) int64 { return s.Lost }, minor: true},
		{title: "T", value: func(s *arcade.Standing) int64 { return s.Tied }, minor: true},
		{
			title: "W-Rate", value: func(s *arcade.Standing) int64 { return int64(s.WinRate()) },
			text: func(rate int64) string { return roster.Rate(rate).String() },
		},
		{title: "Points", value: points},
	},
	leads: func(s *arcade.Standing) string {
		return fmt.Sprintf("leads with %s after %s.", wording.Count(s.Points, "point"), wording.Count(s.Played, "game"))
	},
	start:  func(player string, _ arcade.BoardOptions) event.Request { return event.Sit{Player: player} },
	emblem: handsEmblem,
}, Quabble: {
	title: "Quabble", short: "Quabble",
	guide: view.BoardGuide,
	columns: []column{
		{title: "Points", value: points, minor: true},
		{title: "Boards", value: func(s *arcade.Standing) int64 { return s.Quabble.Played }},
		{title: "Cleared", value: func(s *arcade.Standing) int64 { return s.Quabble.Cleared }},
		{title: "Best", value: func(s *arcade.Standing) int64 { return s.Quabble.Best }},
	},
	leads: func(s *arcade.Standing) string {
		if s.Quabble.Best == 0 {
			return ""
		}
		return fmt.Sprintf("leads with a board of %d.", s.Quabble.Best)
	},
	start: func(player string, options arcade.BoardOptions) event.Request {
		return event.StartBoards{Players: []string{player}, Options: options}
	},
	emblem: tilesEmblem,
}, Dungeon: {
	title: "Dungeon", short: "Dungeon",
	guide: view.RunGuide,
	columns: []column{
		{title: "Points", value: points, minor: true},
		{title: "Score", value: dungeonScore},
		{title: "Level", value: func(s *arcade.Standing) int64 { return int64(s.Dungeon.Deepest()) }, then: dungeonScore},
	},
	leads: func(s *arcade.Standing) string {
		if s.Dungeon.Deepest() == 0 {
			return ""
		}
		return fmt.Sprintf("leads at level %d, with a score of %d.", s.Dungeon.Deepest(), s.Dungeon.Score())
	},
	start:  func(player string, _ arcade.BoardOptions) event.Request { return event.AskLevel{Player: player} },
	emblem: mazeEmblem,
}}
