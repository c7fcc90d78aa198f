package daily

import (
	"fmt"
	"strings"

	"roshambo/internal/arcade/dailies"
	"roshambo/internal/game/daily"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/board"
)

// earlierKey opens the last day that was played before this one, if there is any.
func (g *game) earlierKey() action.Action {
	yesterday := g.state.Day.Date - 1
	date, played := g.state.Record.Latest(yesterday)
	label := "yesterday"
	if date != yesterday {
		label = "last played"
	}
	return view.If(played, view.Key("e", label, "e"))
}

// showEarlier shows the result of a day that is over, with its board's words.
func (g *game) showEarlier() view.Request {
	read := func() (dailies.State, error) { return dailies.Earlier(g.env.Session, g.player) }
	return view.DoOrBack(read, func(day dailies.State) view.Request {
		t, result, round := g.env, day.Result(), savedBoard(day)
		var scores []string
		for _, part := range daily.Parts() {
			scores = append(scores, t.Counter(wording.Capital(part.String()), result.Of(part).Score))
		}
		total := t.Counter("Total", result.Total()) + t.Muted.Render(fmt.Sprint(" of ", daily.MaxTotal))
		shown := &screen.Result{
			Env: t, Back: g.showDay,
			Frame: view.Chrome{Player: day.Player.ID, Aside: day.Day.Date.InWords(), Guide: guide, Status: total},
			Draw: func(size layout.Size) layout.Block {
				return board.Over(t.Theme, round, []string{day.Player.Name}, size, layout.Text(strings.Join(scores, t.Line.Render(" · "))))
			},
			Choices: []screen.Choice{
				{Key: view.Enter("today"), Do: g.showDay},
				{Key: copyKey, Do: func() view.Request { g.log.add(day); return g.copyDay(day) }},
			},
		}
		return shown.Show()
	})
}
