package arcade

import (
	"fmt"

	"roshambo/internal/game/dungeon"
	"roshambo/internal/store"
)

// DungeonRecord is a player's progress in Dungeon.
type DungeonRecord struct {
	Best []int64 `json:"best,omitempty"` // the score of each level won, from the first on
}

var dungeonRecord = store.Record[DungeonRecord]{
	Name: "dungeon", Version: 1, Valid: func(r *DungeonRecord) bool { return plausible(r.Best...) },
}

// Deepest returns the last level won. The one after it is unlocked.
func (r *DungeonRecord) Deepest() int { return len(r.Best) }

func (r *DungeonRecord) checkUnlocked(number int) error {
	if number < 1 || number > r.Deepest()+1 {
		return fmt.Errorf("level %d is locked", number)
	}
	return nil
}

func deepestLevel(s Standing) int64 { return int64(recordOf(dungeonRecord, s).Deepest()) }

func dungeonScore(s Standing) (sum int64) {
	for _, best := range recordOf(dungeonRecord, s).Best {
		sum += best
	}
	return sum
}

// Dungeon is the timed maze.
var Dungeon = addGame(Game{
	Name: "dungeon", Title: "Dungeon", place: 4, check: checkOf(dungeonRecord),
	Columns: []Column{pointsColumn, {Title: "Score", value: dungeonScore}, {Title: "Level", value: deepestLevel}},
	ties:    []func(Standing) int64{dungeonScore},
	leads: func(s Standing) string {
		if deepestLevel(s) == 0 {
			return ""
		}
		return fmt.Sprintf("leads at level %d, with a score of %d.", deepestLevel(s), dungeonScore(s))
	},
})

// Run is one try at a level of Dungeon.
type Run struct {
	*dungeon.Game
	Player Player // with no ID in a practice run
	Number int    // of the level; 0 in a practice run
}

// FinishedRun is a run that is over.
type FinishedRun struct {
	Run
	Reward
	Best  int64 // the player's on this level; 0 if they have never won it
	Saved bool
}

const kindRun eventKind = "run"

type runEvent struct {
	event
	Level  int    `json:"level"`
	Ending string `json:"ending"`
	Score  int    `json:"score"`
	Reward
}

// endings are the history's words.
var endings = [...]string{
	dungeon.None: "gave_up", dungeon.Escaped: "escaped", dungeon.OutOfTime: "out_of_time", dungeon.OutOfHealth: "out_of_health",
}

// ReadLevel reads and checks a level file.
func ReadLevel(path string) (*dungeon.Level, error) { return store.ReadFile(path, dungeon.ReadLevel) }

// Practice starts a run that records nothing.
func Practice(level *dungeon.Level) Run { return Run{Game: dungeon.NewGame(level)} }

// DungeonRecord reads how far a player has come.
func (s *Session) DungeonRecord(id ID) (*DungeonRecord, error) {
	_, record, err := loadRecord(s, dungeonRecord, id)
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
	return Run{dungeon.NewGame(dungeon.Numbered(number)), player, number}, nil
}

// FinishRun saves a run; one that has not ended is given up. After an error the
// result is still fit to show, and the call can be made again.
func (s *Session) FinishRun(run Run) (FinishedRun, error) {
	result := FinishedRun{Run: run}
	if run.Player.ID == "" || !run.Started() {
		return result, nil
	}
	err := s.allow(run.Player.ID)
	if err == nil {
		err = s.update(func(c *store.Change) error { return s.creditRun(c, &result) })
	}
	if err != nil {
		return FinishedRun{Run: run}, fmt.Errorf("the run is not saved: %w", err)
	}
	result.Saved = true
	return result, nil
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
		if run.Ending() == dungeon.Escaped && run.Number > r.Deepest() {
			r.Best, worth = append(r.Best, 0), run.Score()
		}
		if run.Number <= r.Deepest() {
			best, score := &r.Best[run.Number-1], int64(run.Score())
			run.NewBest, *best = score > *best, max(score, *best)
			run.Best = *best
		}
		return nil
	})
	if err == nil {
		err = run.earn(c, run.Player, worth)
	}
	if err != nil {
		return err
	}
	return logEvent(c, runEvent{s.arcade.event(kindRun, run.Player), run.Number, endings[run.Ending()], run.Score(), run.Reward})
}
