package rps

import (
	"errors"
	"testing"
)

func TestOutcomes(t *testing.T) {
	for round, want := range map[Round]Outcome{
		{Rock, Rock}: Tie, {Rock, Paper}: Loss, {Rock, Scissors}: Win,
		{Paper, Rock}: Win, {Paper, Paper}: Tie, {Paper, Scissors}: Loss,
		{Scissors, Rock}: Loss, {Scissors, Paper}: Win, {Scissors, Scissors}: Tie,
	} {
		if got := round.Outcome(); got != want {
			t.Errorf("%v: got %v, want %v", round, got, want)
		}
	}
}

func TestParseMove(t *testing.T) {
	for text, want := range map[string]Move{
		"r": Rock, " ROCK\t": Rock, "P": Paper, "paper": Paper, "s": Scissors, "Scissor": Scissors, "scissors\r": Scissors,
	} {
		if got, err := ParseMove(text); got != want || err != nil {
			t.Errorf("ParseMove(%q) = %v, %v; want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "ro", "rocks", "r p", "1"} {
		if _, err := ParseMove(text); !errors.Is(err, ErrInvalidMove) {
			t.Errorf("ParseMove(%q): got %v, want ErrInvalidMove", text, err)
		}
	}
}

func FuzzParseMove(f *testing.F) {
	f.Add(" Rock ")
	f.Fuzz(func(t *testing.T, text string) {
		if move, err := ParseMove(text); err == nil {
			if again, err := ParseMove(move.String()); again != move || err != nil {
				t.Errorf("%q read as %v, which reads back as %v, %v", text, move, again, err)
			}
		}
	})
}
