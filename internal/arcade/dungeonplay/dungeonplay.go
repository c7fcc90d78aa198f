// Package dungeonplay holds Dungeon's actions: runs at its levels, for a score or for practice.
package dungeonplay

import (
	"fmt"

	"roshambo/internal/arcade"
	"roshambo/internal/files"
	"roshambo/internal/game/dungeon"
	"roshambo/roster"
)

// Run is one try at a level of Dungeon.
type Run struct {
	*dungeon.Game
	Player arcade.Player // with no ID in a practice run
	Number int           // of the level; 0 in a practice run
	Keys   dungeon.Keys
	Pace   *dungeon.Pace // the front end reports each step to it
}

// Finished is a run that is over.
type Finished struct {
	Run
	arcade.Reward
	Medal  dungeon.Medal // at most bronze if the run was pasted or seeded
	Worth  int           // the score, less the seconds that a pasted route saved
	Best   int64         // the player's on this level; 0 if they have none
	Record *Record       // afterwards, if Saved
	Saved  bool
	Seeded bool // a seeded run earns no points and sets no best
}

type runEvent struct {
	Level  int    `json:"level"`
	Ending string `json:"ending"`
	Score  int    `json:"score"`
	Steps  int    `json:"steps"`
	Medal  string `json:"medal"`
	arcade.Reward
	Seeded bool `json:"seeded,omitempty"`
}

func (runEvent) Kind() arcade.Kind { return "run" }

// endings are the names that the history uses.
var endings = [...]string{
	dungeon.None: "gave_up", dungeon.Escaped: "escaped", dungeon.OutOfTime: "out_of_time", dungeon.OutOfHealth: "out_of_health",
}

// ReadLevel reads and checks a level file.
func ReadLevel(path string) (*dungeon.Level, error) { return files.Read(path, dungeon.ReadLevel) }

// Practice starts a run that records nothing.
func Practice(level *dungeon.Level, keys dungeon.Keys) Run {
	return Run{Game: dungeon.NewGame(level), Keys: keys, Pace: new(dungeon.Pace)}
}

// ReadRecord reads how far a player has come.
func ReadRecord(s *arcade.Session, id roster.ID) (*Record, error) {
	_, record, err := dungeonRecord.Load(s, id)
	return record, err
}

// SetKeys remembers the keys that a player moves with.
func SetKeys(s *arcade.Session, id roster.ID, keys dungeon.Keys) (record *Record, err error) {
	err = s.Write(arcade.AsPlayer(id), func(tx *arcade.Tx) (err error) {
		record, err = dungeonRecord.Edit(tx, id, func(r *Record) error {
			r.Keys = keys.OrDefault()
			return nil
		})
		return err
	})
	return record, err
}

// Start starts a level that the player has unlocked.
func Start(s *arcade.Session, id roster.ID, number int) (Run, error) {
	player, record, err := dungeonRecord.Load(s, id)
	if err == nil {
		err = record.checkUnlocked(number)
	}
	if err != nil {
		return Run{}, err
	}
	return Run{dungeon.NewGame(dungeon.Numbered(number)), player, number, record.Keys, new(dungeon.Pace)}, nil
}

// Finish saves a run. An unfinished one counts as given up. After an error the result can still be
// shown, and Finish can be retried.
func Finish(s *arcade.Session, run Run) (Finished, error) {
	result := judge(s, run)
	if run.Player.ID == "" || !run.Started() || run.Ending() == dungeon.None && s.ShuttingDown() {
		return result, nil
	}
	err := s.Write(arcade.AsPlayer(run.Player.ID), func(tx *arcade.Tx) error { return credit(tx, &result) })
	if err != nil {
		return judge(s, run), fmt.Errorf("the run is not saved: %w", err)
	}
	result.Saved = true
	return result, nil
}

// Pasted reports whether the route came faster than hands can play it.
func (r Run) Pasted() bool { return r.Pace != nil && r.Pace.Pasted() }

func judge(s *arcade.Session, run Run) Finished {
	result := Finished{Run: run, Medal: run.Medal(), Worth: run.Score()}
	if run.Player.ID == "" { // practice is not ranked, so it needs no penalties
		return result
	}
	result.Seeded = s.Seeded()
	if run.Pasted() || result.Seeded {
		result.Medal = min(result.Medal, dungeon.Bronze)
	}
	if run.Pasted() {
		result.Worth -= run.SecondsSkipped()
	}
	return result
}

func credit(tx *arcade.Tx, run *Finished) (err error) {
	if run.Player, err = tx.Player(run.Player.ID); err != nil {
		return err
	}
	worth, newBest := 0, false
	_, err = dungeonRecord.Edit(tx, run.Player.ID, func(r *Record) error {
		if err := r.checkUnlocked(run.Number); err != nil { // another process has reset the folder
			return err
		}
		if r.BestOn(run.Number) == 0 {
			worth = run.Worth
		}
		switch {
		case run.Ending() != dungeon.Escaped:
		case run.Seeded:
			r.escape(run.Number, 0, run.Medal) // which only unlocks the next level
		default:
			newBest = r.escape(run.Number, int64(run.Worth), run.Medal)
		}
		run.Best, run.Record = r.BestOn(run.Number), r
		return nil
	})
	if err == nil {
		run.Reward, err = tx.Earn(run.Player.ID, worth)
		run.NewBest = newBest
	}
	if err != nil {
		return err
	}
	return tx.Log(run.Player, runEvent{
		run.Number, endings[run.Ending()], run.Worth, run.Steps(), run.Medal.String(), run.Reward, run.Seeded,
	})
}
