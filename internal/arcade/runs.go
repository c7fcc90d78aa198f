package arcade

import (
	"fmt"

	"roshambo/internal/game/dungeon"
	"roshambo/internal/store"
)

// Run is one try at a level of Dungeon.
type Run struct {
	*dungeon.Game
	Player string // empty in a practice run
	Number int    // of the level; 0 in a practice run

	began int64 // the size of the history
}

// FinishedRun is a run that is over.
type FinishedRun struct {
	Run
	Reward
	Best  int64 // the player's on this level; 0 if they have never won it
	Saved bool
}

// ReadLevel reads and checks a level file.
func ReadLevel(path string) (*dungeon.Level, error) { return store.ReadFile(path, dungeon.ReadLevel) }

// Practice starts a run that records nothing.
func Practice(level *dungeon.Level) Run { return Run{Game: dungeon.NewGame(level)} }

// DungeonRecord reads how far a player has come.
func (a *Arcade) DungeonRecord(name string) (DungeonRecord, error) {
	records, err := loadRecords[DungeonRecord](a, name)
	if err != nil {
		return DungeonRecord{}, err
	}
	return records[0], nil
}

// StartRun starts a level that the player has unlocked.
func (a *Arcade) StartRun(name string, number int) (Run, error) {
	began := a.store.HistorySize()
	record, err := a.DungeonRecord(name)
	if err == nil {
		err = record.checkUnlocked(number)
	}
	if err != nil {
		return Run{}, err
	}
	return Run{dungeon.NewGame(dungeon.Numbered(number)), name, number, began}, nil
}

func (r *DungeonRecord) checkUnlocked(number int) error {
	if number < 1 || number > r.Deepest()+1 {
		return fmt.Errorf("level %d is locked", number)
	}
	return nil
}

// FinishRun saves a run; one that has not ended is given up. The result is fit
// to show even after an error.
func (a *Arcade) FinishRun(run Run) (FinishedRun, error) {
	result := FinishedRun{Run: run}
	if run.Player == "" || !run.Started() {
		return result, nil
	}
	err := a.update(func(c *store.Change) (err error) {
		if result.Player, err = a.follow(run.Player, run.began); err != nil {
			return err
		}
		worth := 0
		name, err := editRecord(c, result.Player, func(r *DungeonRecord) error {
			if err := r.checkUnlocked(run.Number); err != nil { // another window has started afresh
				return err
			}
			if run.Ending() == dungeon.Escaped && run.Number > r.Deepest() {
				r.Best, worth = append(r.Best, 0), run.Score()
			}
			if run.Number <= r.Deepest() {
				best, score := &r.Best[run.Number-1], int64(run.Score())
				result.NewBest, *best = score > *best, max(score, *best)
				result.Best = *best
			}
			return nil
		})
		if err == nil {
			err = result.earn(c, name, worth)
		}
		if err != nil {
			return err
		}
		return record(c, runEvent{a.event(kindRun, name), run.Number, endings[run.Ending()], run.Score(), result.Reward})
	})
	if err != nil {
		return FinishedRun{Run: run}, fmt.Errorf("the run does not count: %w", err)
	}
	result.Saved = true
	return result, nil
}

// endings are the history's words.
var endings = [...]string{
	dungeon.None: "gave_up", dungeon.Escaped: "escaped", dungeon.OutOfTime: "out_of_time", dungeon.OutOfHealth: "out_of_health",
}
