package arcade

import (
	"fmt"

	"roshambo/internal/game/dungeon"
	"roshambo/internal/store"
)

// Run is one try at a level of Dungeon.
type Run struct {
	*dungeon.Game
	Player Player // with no ID in a practice run
	Number int    // of the level; 0 in a practice run
	Keys   dungeon.Keys
	Pace   *dungeon.Pace // for the front end to tell of each step
}

// FinishedRun is a run that is over.
type FinishedRun struct {
	Run
	Reward
	Medal  dungeon.Medal  // as it counts: a pasted or a seeded escape is a bronze
	Worth  int            // the score as it counts: a pasted route loses the seconds that it skipped
	Best   int64          // the player's on this level; 0 if they have never won it
	Record *DungeonRecord // afterwards, if Saved
	Saved  bool
}

const kindRun eventKind = "run"

type runEvent struct {
	event
	Level  int    `json:"level"`
	Ending string `json:"ending"`
	Score  int    `json:"score"`
	Steps  int    `json:"steps"`
	Medal  string `json:"medal"`
	Reward
}

// endings are the history's words.
var endings = [...]string{
	dungeon.None: "gave_up", dungeon.Escaped: "escaped", dungeon.OutOfTime: "out_of_time", dungeon.OutOfHealth: "out_of_health",
}

// ReadLevel reads and checks a level file.
func ReadLevel(path string) (*dungeon.Level, error) { return store.ReadFile(path, dungeon.ReadLevel) }

// Practice starts a run that records nothing.
func Practice(level *dungeon.Level, keys dungeon.Keys) Run {
	return Run{Game: dungeon.NewGame(level), Keys: keys, Pace: new(dungeon.Pace)}
}

// DungeonRecord reads how far a player has come.
func (s *Session) DungeonRecord(id ID) (*DungeonRecord, error) {
	_, record, err := loadRecord(s, dungeonRecord, id)
	return record, err
}

// SetDungeonKeys remembers the keys that a player moves with.
func (s *Session) SetDungeonKeys(id ID, keys dungeon.Keys) (record *DungeonRecord, err error) {
	if err := s.allow(id); err != nil {
		return nil, err
	}
	err = s.update(func(c *store.Change) (err error) {
		record, err = dungeonRecord.Edit(c, id, func(r *DungeonRecord) error {
			r.Keys = keys.OrUsual()
			return nil
		})
		return err
	})
	return record, err
}

// StartRun starts a level that the player has unlocked.
func (s *Session) StartRun(id ID, number int) (Run, error) {
	player, record, err := loadRecord(s, dungeonRecord, id)
	if err == nil {
		err = record.checkUnlocked(number)
	}
	if err != nil {
		return Run{}, err
	}
	return Run{dungeon.NewGame(dungeon.Numbered(number)), player, number, record.Keys, new(dungeon.Pace)}, nil
}

// FinishRun saves a run; one that has not ended is given up. After an error the
// result is still fit to show, and the call can be made again.
func (s *Session) FinishRun(run Run) (FinishedRun, error) {
	result := s.judge(run)
	if run.Player.ID == "" || !run.Started() {
		return result, nil
	}
	err := s.allow(run.Player.ID)
	if err == nil {
		err = s.update(func(c *store.Change) error { return s.creditRun(c, &result) })
	}
	if err != nil {
		return s.judge(run), fmt.Errorf("the run is not saved: %w", err)
	}
	result.Saved = true
	return result, nil
}

// Pasted reports whether the route came faster than hands can play it.
func (r Run) Pasted() bool { return r.Pace != nil && r.Pace.Pasted() }

func (s *Session) judge(run Run) FinishedRun {
	result := FinishedRun{Run: run, Medal: run.Medal(), Worth: run.Score()}
	if run.Player.ID == "" { // practice takes nobody's place
		return result
	}
	if run.Pasted() || s.Seeded() {
		result.Medal = min(result.Medal, dungeon.Bronze)
	}
	if run.Pasted() {
		result.Worth -= run.SecondsSkipped()
	}
	return result
}

func (s *Session) creditRun(c *store.Change, run *FinishedRun) (err error) {
	if run.Player, err = find(c.State, run.Player.ID); err != nil {
		return err
	}
	worth := 0
	_, err = dungeonRecord.Edit(c, run.Player.ID, func(r *DungeonRecord) error {
		if err := r.checkUnlocked(run.Number); err != nil { // another window has started afresh
			return err
		}
		if run.Number > r.Deepest() {
			worth = run.Worth
		}
		if run.Ending() == dungeon.Escaped {
			run.NewBest = r.escape(run.Number, int64(run.Worth), run.Medal)
		}
		if run.Number <= r.Deepest() {
			run.Best = r.Best[run.Number-1]
		}
		run.Record = r
		return nil
	})
	if err == nil {
		err = run.earn(c, run.Player, worth)
	}
	if err != nil {
		return err
	}
	return logEvent(c, runEvent{
		s.arcade.event(kindRun, run.Player), run.Number, endings[run.Ending()], run.Worth, run.Steps(), run.Medal.String(), run.Reward,
	})
}
