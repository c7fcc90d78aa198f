package dailies

import (
	"roshambo/internal/arcade"
	"roshambo/internal/arcade/dungeonplay"
	"roshambo/internal/arcade/seating"
	"roshambo/internal/game/daily"
	"roshambo/internal/game/dungeon"
	"roshambo/internal/game/habit"
	"roshambo/internal/game/quabble"
	"roshambo/roster"
)

// Bout is the day's bout under way. Call Play for each round, and then Finish.
type Bout struct {
	attempt
	*seating.BoutReferee
	rival *habit.Seat
}

// StartBout spends the player's attempt at the bout of a date, which must be today.
func StartBout(s *arcade.Session, id roster.ID, date daily.Date) (_ *Bout, err error) {
	b := new(Bout)
	if b.attempt, err = startAttempt(s, id, date, daily.Bout); err != nil {
		return nil, err
	}
	bout, rival := b.state.Day.NewBout(s.Dice())
	b.rival = rival
	b.BoutReferee, err = seating.NewBoutReferee(bout.Rule, rival, s.Entropy())
	return b, err
}

// Review explains the rival's throws. It is empty until the bout is over or finished.
func (b *Bout) Review() habit.Review {
	if !b.BoutState().Bout.Over() && !b.state.Result().Bout.Ended {
		return habit.Review{}
	}
	return b.rival.Review()
}

// Finish saves the bout. An unfinished one counts as given up.
func (b *Bout) Finish() (State, error) {
	return b.finish(b.BoutState().Bout.Over(), func(r *daily.Record) error { return r.FinishBout(b.state.Day, b.BoutState().Bout) })
}

// Board is the day's board under way. Call Save after each word and clue.
type Board struct {
	attempt
	Round *quabble.Round
}

// StartBoard starts or resumes the board of a date, which must be today.
func StartBoard(s *arcade.Session, id roster.ID, date daily.Date) (*Board, error) {
	started, err := startAttempt(s, id, date, daily.Board)
	if err != nil {
		return nil, err
	}
	return &Board{started, started.state.Day.NewRound(started.state.Result().Words, s.Dice())}, nil
}

// Save merges the Round's words and clues with the saved ones, which another window may have added
// to. The board ends once all words are found.
func (b *Board) Save() (State, error) { return b.saveWords((*daily.Record).SaveBoard) }

// Finish saves the board and gives it up.
func (b *Board) Finish() (State, error) { return b.saveWords((*daily.Record).FinishBoard) }

// saveWords refuses after midnight, when others can see the words.
func (b *Board) saveWords(edit func(*daily.Record, daily.Day, quabble.Progress) error) (State, error) {
	if dateOf(b.session.Now()) > b.state.Day.Date {
		return b.state, ErrNewDay
	}
	return b.save(func(r *daily.Record) error { return edit(r, b.state.Day, b.Round.Progress()) })
}

// Maze is the day's maze under way.
type Maze struct {
	attempt
	Game *dungeon.Game
	Keys dungeon.Keys  // those that the player has chosen for Dungeon
	Pace *dungeon.Pace // the front end reports each step to it
}

// StartMaze spends the player's attempt at the maze of a date, which must be today.
func StartMaze(s *arcade.Session, id roster.ID, date daily.Date) (*Maze, error) {
	record, err := dungeonplay.ReadRecord(s, id)
	if err != nil {
		return nil, err
	}
	started, err := startAttempt(s, id, date, daily.Maze)
	if err != nil {
		return nil, err
	}
	return &Maze{started, dungeon.NewGame(started.state.Day.Maze), record.Keys, new(dungeon.Pace)}, nil
}

// Finish saves the run. An unfinished one counts as given up.
func (m *Maze) Finish() (State, error) {
	return m.finish(m.Game.Ending() != dungeon.None, func(r *daily.Record) error {
		return r.FinishMaze(m.state.Day, m.Game, m.Pace.Pasted())
	})
}
