package arcadetest

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/time/rate"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/dungeonplay"
	"roshambo/internal/arcade/profiles"
	"roshambo/internal/arcade/quabbleplay"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/internal/game/duel"
	"roshambo/roster"
	"roshambo/rps"
	"roshambo/rps/opponent"
)

// PlayRounds has a player throw scissors for a point, round after round.
func PlayRounds(t testing.TB, a *Window, name string, against opponent.Name, count int) (outcomes []rps.Outcome) {
	t.Helper()
	sitting, err := rpsplay.Start(a.Session, a.ID(name), against)
	Must(t, err)
	for range count {
		_, err := sitting.Commit(1)
		Must(t, err)
		round, err := sitting.Play(rps.Scissors)
		Must(t, err)
		outcomes = append(outcomes, round.Outcome())
	}
	return outcomes
}

// PlayOne plays one round of rock for a point.
func PlayOne(sitting *rpsplay.Sitting) error {
	if _, err := sitting.Commit(1); err != nil {
		return err
	}
	_, err := sitting.Play(rps.Rock)
	return err
}

// Profile reads a profile.
func Profile(t testing.TB, a *Window, name string) profiles.Profile {
	t.Helper()
	p, err := profiles.Read(t.Context(), a.Session, a.ID(name))
	Must(t, err)
	return p
}

// RoundLine is a round as the first release wrote it to the history.
func RoundLine(player, move, other string, bid, points int) string {
	return fmt.Sprintf(`{"v":1,"type":"round","time":"2026-01-02T03:04:05Z","player":%q,"opponent":"random",`+
		`"move":%q,"opponent_move":%q,"bid":%d,"points":%d,"nonce":"b34645ac911ed735e7f3b6e6"}`+"\n", player, move, other, bid, points)
}

// League is a folder of players who have each played some boards.
func League(players, boards int) Files {
	var names, progress []string
	for i := range players {
		seen := make([]string, boards)
		for b := range seen {
			seen[b] = fmt.Sprintf(`"ab/%06d"`, b)
		}
		names = append(names, fmt.Sprintf("Player %d\n0 0 0 0 1000000\n", i))
		progress = append(progress, fmt.Sprintf(`"Player %d":{"quabble":{"v":1,"played":%d,"seen":[%s]}}`, i, boards, strings.Join(seen, ",")))
	}
	folder := Files{"output.txt": strings.Join(names, "")}
	if boards > 0 {
		folder["progress.json"] = `{"version":1,"players":{` + strings.Join(progress, ",") + "}}"
	}
	return folder
}

// StartBoards seats some players at Quabble, and deals.
func StartBoards(t testing.TB, a *Window, options quabbleplay.Options, names ...string) (*quabbleplay.Series, quabbleplay.Board) {
	t.Helper()
	var players []arcade.Player
	for _, name := range names {
		players = append(players, arcade.Player{ID: a.ID(name)})
	}
	series, err := quabbleplay.Start(a.Session, players, options)
	Must(t, err)
	board, err := series.Deal()
	Must(t, err)
	return series, board
}

// ClearBoard has some players find every word of a board, and finishes it.
func ClearBoard(t testing.TB, a *Window, names ...string) quabbleplay.Finished {
	t.Helper()
	series, board := StartBoards(t, a, quabbleplay.Options{}, names...)
	for !board.Cleared() {
		_, err := board.Guess(board.Left()[0].Text)
		Must(t, err)
	}
	result, err := series.Finish()
	Must(t, err)
	return result
}

// Records is a player with what they have earned.
type Records struct {
	arcade.Player
	Quabble *quabbleplay.Record
	Dungeon *dungeonplay.Record
	Seen    []string // Quabble's boards
}

// RecordsOf reads a player and their records.
func RecordsOf(t testing.TB, a *Window, name string) Records {
	t.Helper()
	player, errPlayer := a.Find(name)
	words, errWords := QuabbleRecord(a.Session, player.ID)
	levels, errLevels := dungeonplay.ReadRecord(a.Session, player.ID)
	seen, errSeen := quabbleplay.Seen(a.Session, player.ID)
	Must(t, errors.Join(errPlayer, errWords, errLevels, errSeen))
	return Records{player, words, levels, seen}
}

// Ranked returns the names in the order of a game.
func Ranked(t testing.TB, a *Window, game *arcade.Game) (names []string) {
	t.Helper()
	standings, err := a.Standings()
	Must(t, err)
	for _, player := range standings.Ranking(game).Main().Players {
		names = append(names, standings.Players[player].Name)
	}
	return names
}

// Standings reads the standings.
func Standings(t testing.TB, s *Window) *arcade.Standings {
	t.Helper()
	standings, err := s.Standings()
	Must(t, err)
	return standings
}

// Applicant returns one who is under no limits.
func Applicant(key arcade.DeviceID) accounts.Applicant {
	return accounts.Applicant{Device: key, Joins: rate.NewLimiter(rate.Inf, 0), WrongCodes: rate.NewLimiter(rate.Inf, 0)}
}

// Learner is a seat that keeps the moves of the other side.
type Learner struct {
	rps.Seat
	Seen []rps.Move
}

// Learn implements rps.Seat.
func (l *Learner) Learn(round rps.Round) { l.Seen = append(l.Seen, round.Other) }

// Duel saves a live duel with the given throws. Unless they decide it, the challenged then leaves.
func Duel(t testing.TB, a *Window, from, to roster.ID, throws, answers string) duels.Finished {
	t.Helper()
	rounds, err := duel.ParseThrows(throws, answers)
	Must(t, err)
	live := duel.Start(0)
	for i, round := range rounds {
		now := live.Deadline() - 1
		for side, seen := range [...]duel.Round{round, round.Swap()} {
			if !seen.OwnMissed {
				Must(t, live.Throw(duel.Side(side), i+1, seen.Moves.Own, now))
			}
		}
		live.Advance(now + 1)
	}
	live.Leave(duel.Challenged, 0)
	finished, err := duels.Finish(a.Referee().Session, from, to, live.Watch(), "")
	Must(t, err)
	return finished
}

// QuabbleRecord reads a player's record of Quabble as it is stored.
func QuabbleRecord(s *arcade.Session, id roster.ID) (*quabbleplay.Record, error) {
	_, record, err := arcade.Record[quabbleplay.Record]{Name: "quabble", Version: 2}.Load(s, id)
	return record, err
}
