package list

import (
	"fmt"
	"strconv"

	"roshambo/internal/arcade"
	"roshambo/internal/wording"
	"roshambo/roster"
	"roshambo/rps"
	"roshambo/ui/internal/event"
	"roshambo/ui/internal/hands"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

// game is one tab: a ranking, and what enter starts.
type game struct {
	title, short string
	guide        string
	columns      []column // the last one is what the game ranks by
	leads        func(*arcade.Standing) string
	start        func(player string) event.Request
	emblem       func(*theme.Theme, layout.Size) layout.Block
}

type column struct {
	title string
	value func(*arcade.Standing) int64
	text  func(int64) string // nil for a plain number
	minor bool               // dropped first from a narrow window
}

func (c column) format(value int64) string {
	if c.text == nil {
		return strconv.FormatInt(value, 10)
	}
	return c.text(value)
}

var games = [...]game{{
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
		{title: "Points", value: func(s *arcade.Standing) int64 { return s.Points }},
	},
	leads: func(s *arcade.Standing) string {
		return fmt.Sprintf("leads with %s after %s.", wording.Count(s.Points, "point"), wording.Count(s.Played, "game"))
	},
	start: func(player string) event.Request { return event.Sit{Player: player} },
	emblem: func(t *theme.Theme, room layout.Size) layout.Block {
		scale := min(hands.Scale(layout.Size{Width: room.Width - 8, Height: room.Height}, 3), 2)
		draw := func(move rps.Move) layout.Block { return hands.Hand{Move: move, Scale: scale}.Draw(t) }
		return layout.Row(3*scale, draw(rps.Rock), draw(rps.Paper), draw(rps.Scissors))
	},
}}
