package pages

import (
	"fmt"
	"time"

	"roshambo/internal/arcade/cups"
	"roshambo/internal/game/cup"
	"roshambo/internal/game/duel"
	"roshambo/internal/lobby"
	"roshambo/internal/text/wording"
	"roshambo/rps"
)

// match is a cup's match, with the hands of its latest round.
type match struct {
	Key     string // changes with each round, so that the hands move again
	Cup     string
	Stage   string
	Caption string
	Sides   [2]side
	Rounds  [][2]throw // the latest few
	Slot    cup.Slot
}

type side struct {
	Name   string
	Score  int
	Throw  throw
	Winner bool
}

// throw is one side of a round that is decided. The zero value is a fist that has not opened.
type throw struct {
	Move        string
	Missed, Won bool
}

// maxRounds is how many fit below the hands on a phone.
const maxRounds = 9

// camera stays with one match to its end and a little longer, as somebody who follows a cup on a screen does.
type camera struct {
	pause time.Duration // between two matches

	duel  *lobby.Duel
	ended time.Time
}

// follow returns the match to show, or nil. It may be one of another cup than c, which has yet to end.
func (k *camera) follow(r *Reading, snapshot *lobby.CupSnapshot, c cups.Cup) *match {
	if !k.ended.IsZero() && time.Since(k.ended) >= lobby.ResultTime+k.pause {
		k.duel, k.ended = nil, time.Time{}
	}
	if k.duel == nil {
		live, found := snapshot.LiveMatch(c, cup.Slot{})
		if !found {
			return nil
		}
		k.duel = live.Duel
	}
	seen := r.duel(k.duel)
	if seen.Result.Over() && k.ended.IsZero() {
		k.ended = time.Now()
	}
	switch left := time.Until(k.ended.Add(lobby.ResultTime)); {
	case k.ended.IsZero():
	case left > 0:
		r.changesIn(left)
	default:
		r.changesIn(left + k.pause)
		return nil
	}
	return matchOf(r, k.duel, seen.View)
}

func matchOf(r *Reading, d *lobby.Duel, seen duel.View) *match {
	info, score, state := d.Match, seen.Score(), r.latest()
	m := &match{
		Key: fmt.Sprint(info.Cup, info.Slot, len(seen.Rounds)), Cup: info.Name, Slot: info.Slot,
		Stage: fmt.Sprintf("%s · first to %d", wording.Capital(info.Stage), info.Format.WinsNeeded()), Caption: caption(info.Format, seen),
		Sides: [2]side{
			{Name: state.Name(d.Players[0].ID), Score: score.Wins, Winner: seen.Result.Counts() && seen.Result.Outcome == rps.Win},
			{Name: state.Name(d.Players[1].ID), Score: score.Losses, Winner: seen.Result.Counts() && seen.Result.Outcome == rps.Loss},
		},
	}
	for _, played := range seen.Rounds[max(len(seen.Rounds)-maxRounds, 0):] {
		m.Sides[0].Throw, m.Sides[1].Throw = ownThrow(played), ownThrow(played.Swap())
		m.Rounds = append(m.Rounds, [2]throw{m.Sides[0].Throw, m.Sides[1].Throw})
	}
	return m
}

func ownThrow(played duel.Round) throw {
	if played.OwnMissed {
		return throw{Missed: true}
	}
	return throw{Move: played.Moves.Own.String(), Won: played.Outcome() == rps.Win}
}

func caption(format duel.Format, seen duel.View) string {
	switch seen.Result.Ending {
	case duel.PlayedOut:
		return "The match is decided"
	case duel.Missed:
		return "The loser ran out of time"
	case duel.Left:
		return "The loser has left"
	case duel.Lapsed:
		return "The match was not played out"
	case duel.UnderWay:
	}
	switch {
	case format.SuddenDeath(seen.Round()):
		return "Sudden death"
	case len(seen.Rounds) == 0:
		return "Waiting for the first throws"
	}
	return fmt.Sprint("Round ", len(seen.Rounds))
}

// nextMatch stands in while none is under way, so that the bracket below it stays where it is.
func nextMatch(snapshot *lobby.CupSnapshot, c cups.Cup) *match {
	slot := snapshot.Focus(c, "", cup.Slot{})
	players := c.Players(slot)
	return &match{Stage: wording.Capital(c.Bracket.Stage(slot.Round)), Caption: "Up next", Sides: [2]side{{Name: players[0].Name}, {Name: players[1].Name}}}
}
