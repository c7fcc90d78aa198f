package main

import (
	"fmt"
	"io"
	"math"

	"roshambo/rps"
	"roshambo/rps/opponent/internal/oracle"
)

const (
	folds       = 8
	firstRounds = 30
)

// crossValidate replays each person against a prior that was fitted without them.
func crossValidate(w io.Writer, games []game) error {
	lessons := study(games)
	var whole, first []rps.Score
	var sureness calibration
	for fold := range min(folds, len(games)) {
		var others []lesson
		for person, lesson := range lessons {
			if person%folds != fold {
				others = append(others, lesson)
			}
		}
		prior := fitPrior(others, seeded(fold))
		for person := fold; person < len(games); person += folds {
			all, early, err := replay(gauged{oracle.New(prior, seeded(person)), &sureness}, games[person])
			if err != nil {
				return err
			}
			whole, first = append(whole, all), append(first, early)
		}
	}
	_, err := fmt.Fprintf(w, "%d people: edge %s, in the first %d rounds %s\n%s", len(games), edge(whole), firstRounds, edge(first), &sureness)
	return err
}

func study(games []game) []lesson {
	lessons := make([]lesson, len(games))
	for i, g := range games {
		lessons[i] = newLesson(g)
	}
	return lessons
}

// replay has a seat answer each of a person's moves, and then learn what was
// really played.
func replay(seat rps.Seat, rounds game) (all, early rps.Score, err error) {
	for i, round := range rounds {
		move, err := seat.Move()
		if err != nil {
			return all, early, err
		}
		all.Add(rps.Round{Own: move, Other: round.Other}.Outcome())
		if i < firstRounds {
			early = all
		}
		seat.Learn(round)
	}
	return all, early, nil
}

// edge returns (wins - losses) / rounds, with its standard error across people.
func edge(people []rps.Score) string {
	var lead, rounds, squares float64
	for _, s := range people {
		lead, rounds = lead+float64(s.Wins-s.Losses), rounds+float64(s.Rounds())
	}
	for _, s := range people {
		squares += math.Pow(float64(s.Wins-s.Losses)-lead/rounds*float64(s.Rounds()), 2)
	}
	return fmt.Sprintf("%.3f ± %.3f", lead/rounds, math.Sqrt(squares)/rounds)
}
