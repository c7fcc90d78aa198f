package profile

import (
	"strings"
	"testing"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/roster"
	"roshambo/rps"
	"roshambo/rps/opponent"
	"roshambo/ui/internal/screentest"
	"roshambo/ui/internal/view"
)

func TestKeysDoNotWaitForTheHistory(t *testing.T) {
	d := screentest.New(t, arcadetest.Open(t, nil))
	m := screentest.Current[*model](d.Do(view.Open{Screen: New(nil)(d.Env, d.Select("Ada").Row)}))
	arcadetest.Equal(t, "it has been read", m.profile != nil, false)
	arcadetest.Equal[view.Request](t, "esc", m.Update(screentest.Keys("esc")[0]), view.Back{})
}

func TestOnlyAPlayerWhoHasDuelledHasReplays(t *testing.T) {
	screentest.Serve(t, func(t *testing.T, s *screentest.Server) {
		arcadetest.Duel(t, s.Host, "Ada", "Bo", "ppp", "rrr")
		var opened []roster.ID
		replays := func(player roster.ID, back view.Request) view.Request {
			opened = append(opened, player)
			return back
		}
		for _, name := range []string{"Ada", "Cy"} {
			d := s.Visitor
			profile := New(replays)(d.Env, d.Select(name).Row)
			arcadetest.Equal(t, "it leads back", d.Do(view.Open{Screen: profile}).Press("R").Screen == profile, true)
		}
		arcadetest.Equal(t, "whose replays opened", opened, []roster.ID{"Ada"})
	})
}

func TestMovesAreShownOnlyToTheirOwner(t *testing.T) {
	game := arcadetest.Open(t, nil)
	arcadetest.PlayRounds(t, game, "Ada", opponent.Random, 3)
	for _, test := range []struct {
		who   string
		game  *arcadetest.Window
		shown bool
	}{{"the host", game, true}, {"Ada", game.As("Ada"), true}, {"Bo", game.As("Bo"), false}, {"a visitor", game.Visitor(), false}} {
		d := screentest.New(t, test.game)
		m := screentest.Current[*model](d.Do(view.Open{Screen: New(nil)(d.Env, d.Select("Ada").Row)}).CatchUp())
		arcadetest.Equal(t, "shown to "+test.who, strings.Contains(m.page().String(), rps.Scissors.String()), test.shown)
	}
}

func TestATallProfileScrolls(t *testing.T) {
	game := arcadetest.Open(t, nil)
	arcadetest.PlayRounds(t, game, "Ada", opponent.Random, 3)
	d := screentest.New(t, game)
	d.Size = screentest.Smallest
	top := d.Do(view.Open{Screen: New(nil)(d.Env, d.Select("Ada").Row)}).CatchUp().Text()
	arcadetest.Equal(t, "pgdown moves it", d.Press("pgdown").Text() != top, true)
	arcadetest.Equal(t, "after home", d.Press("home").Text(), top)
}
