package duel

import (
	"fmt"

	"roshambo/internal/arcade"
	"roshambo/internal/game/duel"
	"roshambo/rps"
)

// verdict tells of the duel once it is over, and until then of the last round.
func (b *table) verdict() string {
	t := b.env
	switch last, has := b.last(); {
	case b.Result.Counts():
		return t.Verdict(b.mood(b.Result.Outcome), b.winner(b.Result.Outcome, "the duel!", "The duel is a draw."))
	case b.Result.Over():
		return t.Verdict(rps.Tie, "No result")
	case b.Thrown:
		return t.Muted.Render("Your throw is in.")
	case has:
		round := fmt.Sprintf("round %d.", len(b.Rounds))
		return t.Outcome(b.mood(last.Outcome())).Render(b.winner(last.Outcome(), round, "A tie in "+round))
	case b.watching:
		return t.Muted.Render("The duel has begun.")
	}
	return t.Strong.Render("Make your first throw.")
}

// mood is the colour of an outcome: nobody's loss is bad news to a watcher.
func (b *table) mood(outcome rps.Outcome) rps.Outcome {
	if b.watching && outcome == rps.Loss {
		return rps.Win
	}
	return outcome
}

func (b *table) winner(outcome rps.Outcome, what, tie string) string {
	switch {
	case outcome == rps.Tie:
		return tie
	case b.watching && outcome == rps.Win:
		return b.names[0] + " wins " + what
	case b.watching:
		return b.names[1] + " wins " + what
	case outcome == rps.Win:
		return "You win " + what
	}
	return "You lose " + what
}

// cause says why a duel ended, if not by its rounds.
func (b *table) cause() string {
	loser := map[rps.Outcome]string{rps.Loss: b.names[0], rps.Win: b.names[1], rps.Tie: "Both"}[b.Result.Outcome]
	return [...]string{
		duel.Missed: loser + " missed two throws.", duel.Left: loser + " left.", duel.Lapsed: "It was never played.",
	}[b.Result.Ending]
}

// summary is the line below a duel's verdict: the cause, and what it did to the viewer's rating.
func (b *table) summary(rating arcade.Rating) string {
	t, text := b.env, b.cause()
	if b.watching || !b.Result.Counts() {
		return text
	}
	if text != "" {
		text += " "
	}
	if !rating.Rated {
		return text + t.Muted.Render("Unrated: 3 a day count.")
	}
	change := t.Outcome(b.Result.Outcome).Render(fmt.Sprintf("%+d", rating.Change))
	return text + t.Muted.Render("Rating ") + change + " → " + t.Strong.Render(fmt.Sprint(rating.Now))
}
