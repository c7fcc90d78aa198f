package arcade

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"roshambo/internal/store"
)

const recordVersion = 1

// QuabbleRecord is a player's progress in Quabble. The figures are of ranked boards.
type QuabbleRecord struct {
	versioned
	Best    int64    `json:"best"`
	Played  int64    `json:"played"`
	Cleared int64    `json:"cleared"`
	Seen    []string `json:"seen"` // every board played, ranked or not
}

// DungeonRecord is a player's progress in Dungeon.
type DungeonRecord struct {
	versioned
	Best []int64 `json:"best,omitempty"` // the score of each level won, from the first on
}

// Deepest returns the last level won. The one after it is unlocked.
func (r *DungeonRecord) Deepest() int { return len(r.Best) }

// Score returns the sum of the best scores.
func (r *DungeonRecord) Score() (sum int64) {
	for _, best := range r.Best {
		sum += best
	}
	return sum
}

type versioned struct {
	Version int `json:"v"`
}

func (v *versioned) version() *int { return &v.Version }

// gameRecord points to what a game keeps of a player in the progress file.
type gameRecord[R any] interface {
	*R
	game() string
	version() *int
	figures() []int64
}

func (*QuabbleRecord) game() string { return "quabble" }
func (*DungeonRecord) game() string { return "dungeon" }

func (r *QuabbleRecord) figures() []int64 { return []int64{r.Best, r.Played, r.Cleared} }
func (r *DungeonRecord) figures() []int64 { return r.Best }

// largestFigure is beyond any score, and leaves room for sums.
const largestFigure = 1e9

// readRecord leaves into empty if the player has no record, or an unreadable one.
func readRecord[R any, P gameRecord[R]](progress store.Progress, player string, into P) error {
	data, has := progress[player][into.game()]
	if !has {
		return nil
	}
	read := P(new(R))
	err := json.Unmarshal(data, read)
	outOfRange := slices.ContainsFunc(read.figures(), func(n int64) bool { return n < 0 || n > largestFigure })
	switch version := *read.version(); {
	case version > recordVersion:
		return fmt.Errorf("progress.json: the %s record of %s needs a newer roshambo", into.game(), player)
	case err != nil || version < 1 || outOfRange:
		return fmt.Errorf("progress.json: the %s record of %s is damaged", into.game(), player)
	}
	*into = *read
	return nil
}

// loadRecords reads the records of players who must be in the roster.
func loadRecords[R any, P gameRecord[R]](a *Arcade, names ...string) ([]R, error) {
	players, _, err := a.Roster()
	if err != nil {
		return nil, err
	}
	progress, unreadable := a.store.Progress()
	records := make([]R, len(names))
	for i, name := range names {
		player, err := players.Find(name)
		if err := cmp.Or(err, unreadable, readRecord(progress, player.Name, P(&records[i]))); err != nil {
			return nil, err
		}
	}
	return records, nil
}

// editRecord changes a player's record, and returns their name as the roster spells it.
func editRecord[R any, P gameRecord[R]](c *store.Change, name string, edit func(P) error) (string, error) {
	player, err := c.Roster.Find(name)
	if err != nil {
		return "", err
	}
	progress, err := c.Progress()
	if err != nil {
		return "", err
	}
	record := P(new(R))
	if err := readRecord(progress, player.Name, record); err != nil {
		return "", err
	}
	if err := edit(record); err != nil {
		return "", err
	}
	if progress[player.Name] == nil {
		progress[player.Name] = store.Records{}
	}
	*record.version() = recordVersion
	progress[player.Name][record.game()], err = json.Marshal(record)
	return player.Name, err
}

// Reward is what a board or a run did for a player.
type Reward struct {
	Earned  int64 `json:"earned"`
	Points  int64 `json:"points"` // afterwards
	NewBest bool  `json:"-"`
}

// earn is the way back in for a player below the starting points.
func (r *Reward) earn(c *store.Change, name string, score int) error {
	player, err := c.Roster.Find(name)
	if err == nil {
		r.Earned, err = c.Roster.Earn(name, int64(score))
	}
	r.Points = player.Points + r.Earned
	return err
}
