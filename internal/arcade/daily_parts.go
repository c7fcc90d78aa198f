package arcade

import (
	"errors"

	"roshambo/internal/game/daily"
	"roshambo/internal/game/dungeon"
	"roshambo/internal/game/ladder"
	"roshambo/internal/game/quabble"
	"roshambo/rps"
)

// DailyBout is the day's bout under way: a Play for each round, and a Finish.
type DailyBout struct {
	attempt
	rival   *ladder.Seat
	person  *keyboard
	referee *rps.Referee
	rounds  DailyRounds
}

// DailyRounds is the day's bout as it stands between rounds.
type DailyRounds struct {
	Bout  ladder.Bout
	Seal  rps.Commitment // to the rival's next move
	Proof rps.Proof      // of its last
}

// StartDailyBout spends the player's attempt at the bout of a date, which must be today.
func (s *Session) StartDailyBout(id ID, date daily.Date) (_ *DailyBout, err error) {
	b := &DailyBout{person: newKeyboard()}
	if b.attempt, err = s.startAttempt(id, date, daily.Bout); err != nil {
		return nil, err
	}
	b.rounds.Bout, b.rival = b.state.Day.NewBout(s.arcade.dice())
	b.referee = rps.NewReferee(b.person, b.rival)
	return b, b.seal()
}

func (b *DailyBout) seal() (err error) {
	b.rounds.Seal, err = b.referee.Commit(b.session.arcade.config.Entropy)
	return err
}

// Rounds returns the bout as it stands.
func (b *DailyBout) Rounds() DailyRounds { return b.rounds }

// Play plays the sealed round, and seals the next.
func (b *DailyBout) Play(move rps.Move) (DailyRounds, error) {
	if b.rounds.Bout.Over() {
		return b.rounds, errors.New("the bout is over")
	}
	b.person.choose(move)
	result, err := b.referee.Play()
	if err == nil {
		b.rounds.Bout, b.rounds.Proof = b.rounds.Bout.Play(result.Round), result.Proof
		err = b.seal()
	}
	return b.rounds, err
}

// Confession states the rival's habit, once the bout is over or finished.
func (b *DailyBout) Confession() string {
	if !b.rounds.Bout.Over() && !b.state.Result().Bout.Ended {
		return ""
	}
	return b.rival.Confession()
}

// Finish saves the bout; one that is not over is given up.
func (b *DailyBout) Finish() (DailyState, error) {
	return b.save(func(r *daily.Record) error { return r.FinishBout(b.state.Day, b.rounds.Bout) })
}

// DailyBoard is the day's board under way: a Save for each word and clue.
type DailyBoard struct {
	attempt
	Round *quabble.Round
}

// StartDailyBoard starts the board of a date, which must be today, or takes it up
// where it was put aside.
func (s *Session) StartDailyBoard(id ID, date daily.Date) (*DailyBoard, error) {
	started, err := s.startAttempt(id, date, daily.Board)
	if err != nil {
		return nil, err
	}
	return &DailyBoard{started, started.state.Day.Lay(started.state.Result().Words, s.arcade.dice())}, nil
}

// Save adds the Round's words and clues to those saved, another window's among
// them. If that makes all the words, the board has ended.
func (b *DailyBoard) Save() (DailyState, error) {
	return b.save(func(r *daily.Record) error { return r.SaveBoard(b.state.Day, b.Round.Progress()) })
}

// Finish saves the board and gives it up.
func (b *DailyBoard) Finish() (DailyState, error) {
	return b.save(func(r *daily.Record) error { return r.FinishBoard(b.state.Day, b.Round.Progress()) })
}

// DailyMaze is the day's maze under way.
type DailyMaze struct {
	attempt
	Game *dungeon.Game
	Keys dungeon.Keys // those that the player has chosen for Dungeon
}

// StartDailyMaze spends the player's attempt at the maze of a date, which must be today.
func (s *Session) StartDailyMaze(id ID, date daily.Date) (*DailyMaze, error) {
	record, err := s.DungeonRecord(id)
	if err != nil {
		return nil, err
	}
	started, err := s.startAttempt(id, date, daily.Maze)
	if err != nil {
		return nil, err
	}
	return &DailyMaze{started, dungeon.NewGame(started.state.Day.Maze), record.Keys}, nil
}

// Finish saves the run; one that has not ended is given up.
func (m *DailyMaze) Finish() (DailyState, error) {
	return m.save(func(r *daily.Record) error { return r.FinishMaze(m.state.Day, m.Game) })
}
