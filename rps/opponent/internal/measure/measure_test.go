package main

import (
	"strings"
	"testing"

	"roshambo/rps"
	"roshambo/rps/opponent/internal/sparring"
)

func TestReplayScoresTheSeatsOwnAnswers(t *testing.T) {
	games, err := parseGames(strings.NewReader("rrs\tsss\r\n\np\tp\n"))
	if err != nil {
		t.Fatal(err)
	}
	all, _, err := replay(sparring.Cycle(rps.Paper)(nil), games[0])
	if all != (rps.Score{Wins: 2, Losses: 1}) || err != nil {
		t.Errorf("got %v, %v", all, err)
	}
	if got := edge([]rps.Score{{Wins: 3, Losses: 1}, {Ties: 4}}); got != "0.250 ± 0.177" {
		t.Errorf("edge = %s", got)
	}
}

func FuzzParseGames(f *testing.F) {
	f.Add("rps\tspr\nr\tp\n")
	f.Add("rx\tp\n")
	f.Fuzz(func(t *testing.T, text string) {
		games, _ := parseGames(strings.NewReader(text))
		for _, g := range games {
			for _, round := range g {
				if max(round.Own, round.Other) > rps.Scissors {
					t.Fatalf("read %v", round)
				}
			}
		}
	})
}
