package classic

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"roshambo/internal/game/habit"
	"roshambo/internal/game/ladder"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/rps"
)

// recentRounds is how many rounds the command "moves" prints.
const recentRounds = 12

func isQuit(line string) bool { return keyword(line) == "quit" || keyword(line) == "q" }

// askKnownPlayer asks who plays until the name is a player's. It returns io.EOF if they quit.
func (d *dialogue) askKnownPlayer() (roster.ID, error) {
	for {
		player, err := d.askPlayer()
		switch lookup, _ := errors.AsType[lookupError](err); {
		case err == nil:
			return player.ID, nil
		case isQuit(lookup.name):
			return "", io.EOF
		case errors.Is(err, roster.ErrNotFound):
			d.say(noPlayer)
		default:
			return "", err
		}
	}
}

// roundFunc plays a round. It returns the bout after it, and the rival's remark, if any.
type roundFunc func(rps.Move) (_ ladder.Bout, remark string, _ error)

// playBout asks for moves until the bout is over, or the player quits it.
func (d *dialogue) playBout(name string, bout ladder.Bout, throw roundFunc) error {
	d.say(bout.Rule.Objective() + " Type moves to hear the last rounds, or quit to give up.")
	for !bout.Over() {
		line, err := d.Ask(wording.AskMove)
		if err != nil || isQuit(line) {
			return err
		}
		if keyword(line) == "moves" {
			d.sayRecentRounds(name, bout.Rounds)
			continue
		}
		move, err := rps.ParseMove(line)
		if err != nil {
			d.say("Invalid choice: " + printable.String(line))
			continue
		}
		var remark string
		if bout, remark, err = throw(move); err != nil {
			return err
		}
		round := bout.Rounds[len(bout.Rounds)-1]
		d.say(fmt.Sprintf("%s chose %v, you chose %v. %s You are %s after %s.",
			name, round.Other, round.Own, wording.Verdict(round.Outcome()), bout.LeadText(), wording.Count(len(bout.Rounds), "round")))
		if remark != "" {
			d.say(name + " says: " + remark)
		}
	}
	return nil
}

func (d *dialogue) sayRecentRounds(name string, rounds []rps.Round) {
	if len(rounds) == 0 {
		d.say("No round has been played.")
		return
	}
	var own, other []string
	for _, round := range rounds[max(0, len(rounds)-recentRounds):] {
		own, other = append(own, round.Own.String()), append(other, round.Other.String())
	}
	d.say(name + " chose " + strings.Join(other, ", ") + ".")
	d.say("You chose " + strings.Join(own, ", ") + ".")
}

// sayReview prints the rival's habit, and the last round that the player could have predicted.
func (d *dialogue) sayReview(name string, review habit.Review) {
	d.say(fmt.Sprintf("%s confesses: %s", name, review.Confession))
	if len(review.Notes) == 0 {
		return
	}
	d.say(review.Summary() + " Type why to hear every round.")
	for round, note := range slices.Backward(review.Notes) {
		if note.Missed() {
			d.say("The last that you missed: " + explain(name, review, round))
			return
		}
	}
}

// explainAll prints the review of every round, for the command "why".
func (d *dialogue) explainAll(name string, review habit.Review) {
	if len(review.Notes) == 0 {
		d.say("No round has been played.")
	}
	for round := range review.Notes {
		d.say(wording.Capital(explain(name, review, round)))
	}
}

func explain(name string, review habit.Review, round int) string {
	note := review.Notes[round]
	return fmt.Sprintf("in round %d %s chose %v, you chose %v. \"%s\" %s",
		round+1, name, note.Round.Other, note.Round.Own, review.Reason(round), note.Lesson())
}

// retry offers to save again for as long as saving fails, unless the player has been removed.
func (d *dialogue) retry(err error, save func() error) error {
	for err != nil && !errors.Is(err, roster.ErrNotFound) {
		d.say(wording.Sentence(err))
		if again, _ := d.askYesNo("Try again (y|n)? "); !again {
			break
		}
		err = save()
	}
	return err
}
