package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"roshambo/internal/text/textfile"
	"roshambo/rps"
)

// game is one person's rounds as their opponent saw them.
type game = []rps.Round

func readGames(path string) ([]game, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	games, err := parseGames(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return games, nil
}

func parseGames(r io.Reader) (games []game, err error) {
	text, err := textfile.Read(r, 64<<20)
	if err != nil {
		return nil, err
	}
	for number, line := range textfile.Lines(text) {
		if sides := strings.Fields(line); len(sides) > 0 {
			rounds, err := parseGame(sides)
			if err != nil {
				return nil, &textfile.Error{Line: number, Err: err}
			}
			games = append(games, rounds)
		}
	}
	if len(games) < 2 {
		return nil, errors.New("it takes at least two people's games")
	}
	return games, nil
}

func parseGame(sides []string) (game, error) {
	if len(sides) != 2 || len(sides[0]) != len(sides[1]) {
		return nil, errors.New("expected two runs of moves of one length")
	}
	rounds := make(game, len(sides[0]))
	for i := range rounds {
		err := errors.Join(rounds[i].Other.UnmarshalText([]byte{sides[0][i]}), rounds[i].Own.UnmarshalText([]byte{sides[1][i]}))
		if err != nil {
			return nil, err
		}
	}
	return rounds, nil
}
