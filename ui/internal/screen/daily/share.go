package daily

import (
	"slices"
	"strings"

	"roshambo/internal/arcade/dailies"
	"roshambo/internal/game/daily"
	"roshambo/internal/text/printable"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

var copyKey = view.Key("x", "copy result", "x").Captioned("share result")

func (g *game) copy() view.Request { return g.copyDay(g.state) }

func (g *game) copyDay(day dailies.State) view.Request {
	if g.env.Pad {
		return g.env.Copy(share(g.env.Theme, day))
	}
	return view.All{
		view.Copy(share(g.env.Theme, day)),
		g.env.Announce("Copied, if your terminal allows. Quitting prints it too."),
	}
}

// shareLog has each day that was played or looked at since the program began, to print when it ends.
type shareLog struct {
	env  screen.Env
	days []dailies.State
}

func (r *shareLog) add(state dailies.State) {
	r.days = slices.DeleteFunc(r.days, func(old dailies.State) bool {
		return old.Player.ID == state.Player.ID && old.Day.Date == state.Day.Date
	})
	if state.Result().Played() {
		r.days = append(r.days, state)
	}
}

// String returns the lines to share, under the players' names if there were several.
func (r *shareLog) String() string {
	several := slices.ContainsFunc(r.days, func(day dailies.State) bool { return day.Player.ID != r.days[0].Player.ID })
	texts := make([]string, len(r.days))
	for i, day := range r.days {
		texts[i] = share(r.env.Theme, day)
		if several {
			texts[i] = printable.Name(day.Player.Name) + ":\n" + texts[i]
		}
	}
	return strings.Join(texts, "\n\n")
}

func share(t *theme.Theme, state dailies.State) string {
	if t.ASCII {
		return state.Share(daily.ASCII)
	}
	return state.Share(daily.Emoji)
}
