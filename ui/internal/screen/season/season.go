package season

import (
	"context"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/game/season"
	"roshambo/internal/terminal/action"
	"roshambo/roster"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
)

var backKey = view.Esc("back")

// model is the screen. It follows the standings while it is up.
type model struct {
	env      screen.Env
	contests Contests
	player   roster.ID // whose season it shows; may be empty
	first    func(*model) view.Request

	standings *arcade.Standings
	book      *seasons.Book // of the standings; nil until it has been read
	shown     *finalView    // the latest, if there has been one
}

// Enter implements view.Screen.
func (m *model) Enter() view.Request {
	m.standings, _ = m.env.Session.Latest() // the leaderboard has told of an error
	m.book = seasons.In(m.standings)
	return view.All{m.read(), m.first(m)}
}

// Place implements screen.Placed.
func (m *model) Place() action.Place {
	return action.Place{Screen: action.Season, Of: string(m.player)}
}

// Leave implements view.Screen.
func (*model) Leave() (string, error) { return "", nil }

func (m *model) read() view.Request {
	return view.Background(func(ctx context.Context) view.Then {
		standings, err := m.env.Session.CatchUp(ctx)
		return func() view.Request {
			if err != nil {
				return view.All{view.Failure{Err: err}, view.Back{}}
			}
			m.standings, m.book = standings, seasons.In(standings)
			return m.env.OnChange(standings.Replaced(), m.read)
		}
	})
}

// readTable reads a final table in a job.
func (m *model) readTable(final seasons.Final, then func(season.Table) view.Request) view.Request {
	return view.DoOrBack(func() (season.Table, error) {
		return seasons.ReadTable(context.Background(), m.env.Session, final.Month)
	}, then)
}

// greet shows a player the final table that they have yet to see, and to a champion their own screen first.
func (m *model) greet(final seasons.Final) view.Request {
	markSeen := view.Background(func(context.Context) view.Then {
		// Leaving the screen must not cancel this. If it fails, the table is only shown once more.
		_ = seasons.MarkSeen(context.Background(), m.env.Session, m.player, final)
		return func() view.Request { return nil }
	})
	return m.readTable(final, func(table season.Table) view.Request {
		page := newFinal(m, final, table, view.Back{})
		page.openedAt = m.env.Now()
		if final.WonBy(m.player) {
			return view.All{markSeen, showChampion(page)}
		}
		return view.All{markSeen, view.Show{View: page}}
	})
}
