package daily

import (
	"errors"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/game/daily"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
)

// saveFunc saves a part as it stands.
type saveFunc func() (dailies.State, error)

// game is the screen: the day, and from there a part and its result.
type game struct {
	env    screen.Env
	player roster.ID
	log    *shareLog

	state   dailies.State
	onLeave saveFunc // nil unless a part is under way or unsaved
}

// Enter implements view.Screen.
func (g *game) Enter() view.Request { return g.showDay() }

// Place implements screen.Placed.
func (*game) Place() action.Place { return action.Place{Screen: action.Play, Of: dailies.Game.Name} }

// Leave implements view.Screen. A board is put aside, and a bout or a maze given up.
func (g *game) Leave() (string, error) {
	if g.onLeave == nil {
		return "", nil
	}
	before := g.state.Result()
	state, err := g.onLeave()
	g.setState(state)
	for _, part := range daily.Parts() {
		if before.Of(part).Started && !state.Result().Of(part).Started {
			return "Your attempt at the daily " + part.String() + " is given back.", err
		}
	}
	return "", err
}

func (g *game) setState(state dailies.State) {
	g.state = state
	g.log.add(state)
}

// showDay reads the day anew, since midnight or another window may have come between.
func (g *game) showDay() view.Request {
	g.onLeave = nil
	return view.DoOrBack(func() (dailies.State, error) { return dailies.Today(g.env.Session, g.player) },
		func(state dailies.State) view.Request {
			g.setState(state)
			return view.Show{View: &dayView{game: g}}
		})
}

// refused goes back to the day, and says why.
func (g *game) refused(err error) view.Request {
	if !isRefusal(err) {
		return view.All{view.Failure{Err: err}, g.showDay()}
	}
	return view.All{view.Notice{Text: wording.Sentence(err), Style: g.env.Gold}, g.showDay()}
}

// isRefusal reports whether the daily's rules refused an action, so that a retry is of no use.
func isRefusal(err error) bool {
	return errors.Is(err, daily.ErrPlayed) || errors.Is(err, daily.ErrEnded) || errors.Is(err, daily.ErrClosed) || errors.Is(err, dailies.ErrNewDay)
}

// attempt is a part that has been started.
type attempt interface{ State() dailies.State }

// start saves that the attempt at a part is spent, and only then shows the part.
func start[A attempt](g *game, begin func(*arcade.Session, roster.ID, daily.Date) (A, error), show func(A) view.View) view.Request {
	date := g.state.Day.Date
	return view.Do(func() (A, error) { return begin(g.env.Session, g.player, date) }, func(started A, err error) view.Request {
		if err != nil {
			return g.refused(err)
		}
		g.setState(started.State())
		return view.Show{View: show(started)}
	})
}

// finish saves a part and shows its result, which is kept for another try if that fails.
func (g *game) finish(save saveFunc, newResult func(saved bool) *result) view.Request {
	g.onLeave = save
	return view.Do(save, func(state dailies.State, err error) view.Request {
		if err != nil && (isRefusal(err) || !screen.Retryable(err)) {
			return g.refused(err)
		}
		g.setState(state)
		r := newResult(err == nil)
		if err == nil {
			g.onLeave = nil
		} else {
			r.retry = func() view.Request { return g.finish(save, newResult) }
		}
		return view.All{view.Failure{Err: err}, r.show()}
	})
}

func (g *game) chrome(part daily.Part, guide string) view.Chrome {
	return view.Chrome{Player: g.state.Player.ID, Aside: "daily " + part.String(), Guide: guide}
}
