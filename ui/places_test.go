package ui

import (
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/terminal/action"
)

// reconnect starts a rig's game anew at a place, as a page does after a restart.
func (r *rig) reconnect(place string) *rig {
	r.begin(r.env.Session, colourful, Options{Member: r.env.Member, Place: action.ParsePlace(place)})
	r.feed(tea.WindowSizeMsg{Width: 80, Height: 24})
	if init := r.Init(); init != nil {
		r.feed(init())
	}
	return r
}

func TestANewGameOpensWhereTheLastOneWas(t *testing.T) {
	t.Parallel()
	for script, want := range map[string]string{
		"ada: tab:dungeon":                   "list.model",
		"ada: enter 7 enter":                 "rps.bidView",
		"ada: tab:ladder enter enter":        "ladder.rungsView",
		"ada: tab:ladder t":                  "tower.stairsView",
		"ada: tab:daily enter":               "daily.dayView",
		"ada: tab:dungeon enter enter":       "dungeon.levelsView",
		"ada: tab:quabble enter":             "list.model",
		"ada: l":                             "account.model",
		"ada: down i":                        "profile.model",
		"ada: tab:season enter":              "season.playerView",
		"ada: down c h rr":                   "duel.sealView",
		sealRocks + "bo: C enter;" + "bo: p": "duel.answerView",
		"visitor: C R":                       "duel.replaysView",
	} {
		inOffice(t, colourful, 80, 24, threePlayers, func(o *office) {
			r := o.play(script)
			was := r.Frame().Place
			r.must(r.end())
			arcadetest.Equal(t, "the place after "+script, r.reconnect(was.String()).at(want).Frame().Place, was)
		})
	}
}

func TestACupsMatchComesBackToItsCup(t *testing.T) {
	t.Parallel()
	inOffice(t, colourful, 80, 24, threePlayers, func(o *office) {
		o.addCup()
		for _, script := range []string{cupDrawn + "bo:", "bo: enter", "cy: enter"} {
			arcadetest.Equal(t, "the place after "+script, o.play(script).Frame().Place.String(), "rps/cup-1")
		}
		o.rigs["ada"].reconnect("rps/cup-1").at("cup.bracketView")
	})
}

func TestALinkLeadsNowhereThatCostsOrIsNotOnesOwn(t *testing.T) {
	t.Parallel()
	inOffice(t, colourful, 80, 24, threePlayers, func(o *office) {
		for _, place := range []string{"/play-quabble", "/play-", "/profile-nobody", "/seal-nobody", "/answer-nobody", "/unknown", "unknown"} {
			o.rigs["ada"].reconnect(place).at("list.model")
		}
		for _, place := range []string{"/play-rps", "/tower", "/devices", "/seal-" + string(o.rigs["bo"].env.Self())} {
			o.rigs["visitor"].reconnect(place).at("list.model")
		}
	})
}
