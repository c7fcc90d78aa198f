package ladderplay

import (
	"fmt"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/seating"
	"roshambo/internal/game/habit"
	"roshambo/internal/game/ladder"
	"roshambo/internal/game/purse"
	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/rps"
	"roshambo/rps/opponent"
)

// rungSeat is the opponent in one bout: a rival or the oracle.
type rungSeat interface {
	rps.Seat
	Review() habit.Review
}

func seatOn(s *arcade.Session, rung ladder.Rung, meets roster.ID) (rungSeat, error) {
	dice := s.Dice()
	if rival, ok := rung.Rival(); ok {
		return rival.Seat(dice), nil
	}
	oracle, err := opponent.New(opponent.Oracle, dice)
	if err != nil {
		return nil, err
	}
	mind := &seating.Observer{Seat: oracle}
	if err := seating.WarmUp(s, mind, meets); err != nil {
		s.Notify(err.Error())
	}
	return &oracleSeat{Seat: purse.NewSeat(mind, purse.Purse{Amount: ladder.OraclePurse}, dice), observer: mind}, nil
}

// oracleSeat is the oracle on the top rung, with a purse that lasts one bout.
type oracleSeat struct {
	*purse.Seat
	observer *seating.Observer
	guess    seating.Guess // in the last round
	notes    []habit.Note
}

// Learn implements rps.Seat.
func (o *oracleSeat) Learn(round rps.Round) {
	o.Seat.Learn(round)
	o.guess = o.observer.Guess()
	if o.Last().Random {
		o.guess = seating.Guess{}
	}
	note := habit.Note{Round: round.Swap()}
	if o.guess.Made {
		note = habit.Guessed(note.Round, o.guess.Move)
	}
	o.notes = append(o.notes, note)
}

// Review reports how often the oracle guessed right, since it has no habit to confess.
func (o *oracleSeat) Review() habit.Review {
	review := habit.Review{Notes: o.notes, Confession: "I have no habit, and I made no guess at yours."}
	right := review.Count(habit.Read)
	if guesses := right + review.Count(habit.Misread); guesses > 0 {
		review.Confession = fmt.Sprintf("I guessed your move in %s, and was right in %d. Chance gives one in three.", wording.Count(guesses, "round"), right)
		if tells := o.observer.Tells(); len(tells) > 0 {
			review.Confession += " " + tells[0].String() + "."
		}
	}
	return review
}
