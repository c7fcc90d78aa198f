// Package rps is the screen of Rock-Paper-Scissors for points.
package rps

import (
	"errors"
	"fmt"
	"strconv"

	"roshambo/internal/arcade/rpsplay"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/rps"
	"roshambo/rps/opponent"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/confirm"
	"roshambo/ui/internal/widget/hands"
	"roshambo/ui/internal/widget/strip"
)

// sitting is the screen: a bid, and then rounds at that bid.
type sitting struct {
	env       screen.Env
	player    roster.ID
	against   opponent.Name
	game      *rpsplay.Sitting // nil until Enter has loaded it
	opponents *opponentChoice
	guard     hands.Guard

	// These are copies to draw from, since a job may be using game.
	state       rpsplay.State
	bid         int64
	seal        *rps.Commitment // on the next move; nil if the player cannot afford the bid
	offered     int64           // the bid that was typed for the last opponent
	newToOracle bool
	last        *hands.Opened
}

// Enter implements view.Screen.
func (s *sitting) Enter() view.Request {
	return view.Do(func() (_ rpsplay.State, err error) {
		if s.game, err = rpsplay.Start(s.env.Session, s.player, s.against); err != nil {
			return rpsplay.State{}, err
		}
		return s.game.State(), nil
	}, func(state rpsplay.State, err error) view.Request { return s.askBid(state, err, false) })
}

// Place implements screen.Placed.
func (*sitting) Place() action.Place { return action.Place{Screen: action.Play, Of: rpsplay.Game.Name} }

// Leave implements view.Screen. Each round was saved as it was played.
func (s *sitting) Leave() (string, error) {
	switch {
	case s.game == nil:
		return "", nil
	case s.worthReview():
		return newReview(s).String(), nil
	}
	return s.game.Secret(), nil
}

func (s *sitting) back() view.Request {
	if s.worthReview() {
		return view.Show{View: newReview(s)}
	}
	return view.All{s.env.Announce(s.game.Secret()), view.Back{}}
}

// switchOpponent ends the sitting, and begins one against another opponent. The typed bid is offered again if it is allowed.
func (s *sitting) switchOpponent(against opponent.Name, typed string) view.Request {
	return view.Do(func() (*rpsplay.Sitting, error) { return rpsplay.Start(s.env.Session, s.player, against) },
		func(game *rpsplay.Sitting, err error) view.Request {
			if err != nil {
				return view.Failure{Err: err}
			}
			notice := introduce(s.env, against)
			if secret := s.game.Secret(); secret != "" {
				notice = s.env.Announce(secret)
			}
			*s = sitting{env: s.env, player: s.player, opponents: s.opponents, against: against, game: game}
			s.offered, _ = strconv.ParseInt(typed, 10, 64)
			return view.All{notice, s.opponents.choose(s.player, against), s.askBid(game.State(), nil, false)}
		})
}

// bidAgain goes back to the bid. midThrow says that a throw led there, so more of r, p and s may follow.
func (s *sitting) bidAgain(midThrow bool) view.Request {
	return view.Do(s.game.Refresh, func(state rpsplay.State, err error) view.Request { return s.askBid(state, err, midThrow) })
}

func (s *sitting) askBid(state rpsplay.State, err error, midThrow bool) view.Request {
	if errors.Is(err, roster.ErrNoPoints) {
		err = fmt.Errorf("%w. %s", err, howToEarn(s.env))
	}
	if err != nil {
		return view.All{view.Failure{Err: err}, view.Back{}}
	}
	s.state, s.newToOracle = state, !rpsplay.HasMet(s.env.Session.LastRead(), s.player, opponent.Oracle)
	if state.Player.Points > 1 {
		return view.Show{View: newBid(s, midThrow)}
	}
	return view.Show{View: confirm.New(s.env.Env, confirm.Question{
		Player: state.Player.ID, Guide: guide, EnterIsYes: true,
		Text: "You have only 1 point left.", Detail: "Do you still want to play, bidding your last point?",
		Yes: func() view.Request { return s.placeBid(1) }, No: s.back,
	})}
}

// placeBid takes a bid. Whoever has just confirmed one may throw at once.
func (s *sitting) placeBid(bid int64) view.Request {
	s.bid, s.guard = bid, hands.Guard{}
	return s.commit(&chooseView{sitting: s})
}

func (s *sitting) commit(choose *chooseView) view.Request {
	return view.DoOrBack(func() (rps.Commitment, error) { return s.game.Commit(s.bid) }, func(seal rps.Commitment) view.Request {
		s.state, s.seal = s.game.State(), &seal
		return view.Show{View: choose}
	})
}

// throw plays the sealed round, and seals the next at the same bid.
func (s *sitting) throw(move rps.Move) view.Request {
	var next *rps.Commitment
	return view.Do(func() (rpsplay.Settled, error) {
		round, err := s.game.Play(move)
		if err != nil {
			return round, err
		}
		if seal, err := s.game.Commit(s.bid); err == nil { // if not, the next throw leads to the bid
			next = &seal
		}
		return round, nil
	}, func(round rpsplay.Settled, err error) view.Request {
		s.guard.Restart(s.env.Now())
		if err != nil {
			return s.roundRefused(err)
		}
		s.state, s.last, s.seal = round.After, &hands.Opened{Seal: *s.seal, Proof: round.Proof}, next
		return showResult(s, round)
	})
}

func (s *sitting) roundRefused(err error) view.Request {
	if errors.Is(err, rpsplay.ErrPurseChanged) {
		return s.commit(&chooseView{sitting: s, resealed: true})
	}
	return view.All{view.Failure{Err: fmt.Errorf("the round does not count: %w", err)}, s.bidAgain(true)}
}

func (s *sitting) showProof(over view.View) view.Request {
	return view.Show{View: &hands.Proof{Env: s.env.Env, Over: over, Last: s.last, Next: s.seal}}
}

// widestStrip is in cells, and holds about 30 rounds.
const widestStrip = 100

func (s *sitting) chrome() view.Chrome {
	return view.Chrome{Player: s.state.Player.ID, Aside: "opponent: " + string(s.against), Guide: guide}
}

func (s *sitting) names() [2]string { return [2]string{"You", wording.Capital(string(s.against))} }

func (s *sitting) strip(state rpsplay.State, size layout.Size) layout.Block {
	return strip.Draw(s.env.Theme, s.names(), state.Recent, min(size.Width-2, widestStrip))
}

// status sums up the sitting so far; before the first round it is empty.
func (s *sitting) status(state rpsplay.State) string {
	if state.Score.Rounds() == 0 {
		return ""
	}
	return s.env.Muted.Render(wording.Record(state.Score)+" · ") + s.env.Strong.Render(fmt.Sprintf("%+d", state.Net))
}

// waryMark follows a bid that makes the opponent wary.
func (s *sitting) waryMark() string {
	if s.state.Wariness(s.bid) == 0 {
		return ""
	}
	return s.env.Gold.Render(" (it is wary)")
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }
