package towerplay

import (
	"fmt"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/game/tower"
	"roshambo/internal/text/wording"
	"roshambo/roster"
)

var towerRecord = arcade.Record[tower.Progress]{
	Name: "tower", Version: 1,
	Valid: func(p *tower.Progress) bool { return p.Valid() && arcade.Plausible(int64(p.Bouts)) },
}

// Column is the most floors cleared in one run, for the ladder's ranking to show.
var Column = arcade.Column{Title: "Tower", Unranked: true, Value: func(s arcade.Standing) int64 { return int64(towerRecord.Of(s).Best) }}

// Played reports whether a player has begun a run.
func Played(s arcade.Standing) bool { return towerRecord.Of(s).Runs > 0 }

// Leads is the ladder's Game.Leads while nobody has passed a rung.
func Leads(s arcade.Standing) string {
	if best := towerRecord.Of(s).Best; best > 0 {
		return fmt.Sprintf("has cleared %s of the tower.", wording.Count(best, "floor"))
	}
	return ""
}

// Check returns an error if the player's record is damaged.
func Check(s arcade.Standing) error { return towerRecord.Check(s) }

// Waiting returns a player's unfinished run, if they have one.
func Waiting(state arcade.State, id roster.ID) (tower.Run, bool) {
	progress, _ := towerRecord.Get(state, id) // a damaged one is empty
	return progress.Run, !progress.Run.Over()
}

// Facts returns the tower's lines for a profile.
func Facts(s arcade.Standing) []arcade.Fact {
	runs := towerRecord.Of(s).Runs
	if runs == 0 {
		return nil
	}
	text := fmt.Sprint(runs)
	if run, waits := Waiting(s.State, s.ID); waits {
		text += fmt.Sprintf(", now on floor %d", run.Floor())
	}
	return []arcade.Fact{{Label: "Tower runs", Text: text}}
}

// Kinds are the tower's lines in the history.
var Kinds = []arcade.Kind{runEvent{}.Kind(), FloorEvent{}.Kind()}

// FloorEvent logs that a run has cleared a floor. Each of Kinds can be decoded as one.
type FloorEvent struct {
	Floors int       `json:"floors"` // in the run so far
	Began  time.Time `json:"began"`
}

// Kind implements arcade.Event.
func (FloorEvent) Kind() arcade.Kind { return "tower_floor" }

// runEvent logs the end of a run. It has its own Ended time, because after a kill it is logged only
// when the next run begins.
type runEvent struct {
	FloorEvent
	Ended time.Time `json:"ended"`
}

func (runEvent) Kind() arcade.Kind { return "tower" }

func floorsOf(run tower.Run) FloorEvent {
	return FloorEvent{run.Cleared, time.Unix(int64(run.Began), 0).UTC()}
}

func endOf(run tower.Run) runEvent {
	return runEvent{floorsOf(run), time.Unix(int64(run.Played), 0).UTC()}
}
