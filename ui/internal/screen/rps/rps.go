// Package rps is the screen of Rock-Paper-Scissors for points.
package rps

import (
	"errors"
	"fmt"

	"roshambo/internal/arcade"
	"roshambo/roster"
	"roshambo/rps"
	"roshambo/rps/opponent"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/confirm"
)

// sitting is the screen: a bid and a round, again and again.
type sitting struct {
	env     screen.Env
	player  arcade.ID
	against opponent.Name
	game    *arcade.Sitting // nil until the player is seated
	table   arcade.Table    // at the last bid, for drawing while a job uses game
}

// Enter implements view.Screen.
func (s *sitting) Enter() view.Request {
	return view.Do(func() (_ arcade.Table, err error) {
		if s.game, err = s.env.Session.Sit(s.player, s.against); err != nil {
			return arcade.Table{}, err
		}
		return s.game.Table(), nil
	}, s.askBid)
}

// Leave implements view.Screen. Each round was saved as it was played.
func (s *sitting) Leave() (string, error) {
	if s.game == nil {
		return "", nil
	}
	return s.game.Secret(), nil
}

func (s *sitting) back() view.Request { return view.All{s.env.Announce(s.game.Secret()), view.Back{}} }

func (s *sitting) bidAgain() view.Request { return view.Do(s.game.Refresh, s.askBid) }

func (s *sitting) askBid(table arcade.Table, err error) view.Request {
	if errors.Is(err, roster.ErrNoPoints) {
		err = fmt.Errorf("%w. %s", err, wayBack)
	}
	if err != nil {
		return view.All{view.Failure{Err: err}, view.Back{}}
	}
	if s.table = table; table.Player.Points > 1 {
		return view.Show{View: newBid(s)}
	}
	return view.Show{View: confirm.New(s.env.Env, confirm.Question{
		Title: table.Player.Name, Guide: guide, EnterIsYes: true,
		Text: "You have only 1 point left.", Detail: "Do you still want to play, bidding your last point?",
		Yes: func() view.Request { return s.commit(1) }, No: s.back,
	})}
}

func (s *sitting) commit(bid int64) view.Request {
	return view.DoOrBack(s.game.Commit, func(seal rps.Commitment) view.Request {
		return view.Show{View: &playView{sitting: s, bid: bid, seal: seal}}
	})
}
