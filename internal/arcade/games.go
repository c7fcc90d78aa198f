package arcade

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"roshambo/internal/store"
	"roshambo/internal/text/wording"
	"roshambo/roster"
)

// Game is how one game ranks its players.
type Game struct {
	Name    string // on the command line
	Title   string
	Columns []Column // the last is what it ranks by

	place int                    // among the games
	ties  []func(Standing) int64 // order those who are level, the highest first
	leads func(Standing) string  // as in "leads with…"; empty for a player with nothing to show
	check func(Standing) error   // finds a damaged record; may be nil
	facts func(Standing) []Fact  // what a profile says beyond the columns; may be nil
	bouts func(Standing) int64   // the most lines of the history that hold its boutMoves; may be nil
}

// Column is one figure of a ranking.
type Column struct {
	Title string
	Minor bool // dropped first from a narrow window

	key   string // for a title that is no plain word
	value func(Standing) int64
	text  func(int64) string // nil for a plain number
}

// noFigure is the value of a player who has none yet. It sorts below any other.
const noFigure = math.MinInt64

// Format puts one of the column's values into words.
func (c Column) Format(value int64) string {
	switch {
	case value == noFigure:
		return "-"
	case c.text == nil:
		return strconv.FormatInt(value, 10)
	default:
		return c.text(value)
	}
}

// Key returns the column's name in JSON and CSV.
func (c Column) Key() string {
	return cmp.Or(c.key, strings.NewReplacer(" ", "_", "-", "_").Replace(strings.ToLower(c.Title)))
}

// Number returns one of the column's values for JSON and CSV: a percentage
// without its sign, 0 for none, and anything else as it is counted.
func (c Column) Number(value int64) json.Number {
	if value == noFigure {
		return "0"
	}
	if number, isPercentage := strings.CutSuffix(c.Format(value), "%"); isPercentage {
		return json.Number(number)
	}
	return json.Number(strconv.FormatInt(value, 10))
}

// Standing is a player, with the way to their records at one moment.
type Standing struct {
	Player
	state *store.State
	now   time.Time
}

// recordOf returns a player's record, which is empty if it cannot be read.
func recordOf[R any](record store.Record[R], s Standing) *R {
	r, _ := record.Get(s.state, s.ID) // the standings' notices tell of it
	return r
}

func checkOf[R any](record store.Record[R]) func(Standing) error {
	return func(s Standing) error {
		_, err := record.Get(s.state, s.ID)
		return err
	}
}

var games []*Game

// Games returns every game. Each is added by its own file.
func Games() []*Game { return games }

func addGame(game Game) *Game {
	games = append(games, &game)
	slices.SortFunc(games, func(a, b *Game) int { return a.place - b.place })
	return &game
}

var pointsColumn = Column{Title: "Points", Minor: true, value: func(s Standing) int64 { return s.Points }}

func percent(tenths int64) string { return roster.Rate(tenths).String() }

// RPS is Rock-Paper-Scissors for points.
var RPS = addGame(Game{
	Name: "rps", Title: "Rock Paper Scissors", check: checkOf(purseRecord),
	Columns: []Column{
		{Title: "P", key: "played", value: func(s Standing) int64 { return s.Played }},
		{Title: "W", key: "won", value: func(s Standing) int64 { return s.Won }, Minor: true},
		{Title: "L", key: "lost", value: func(s Standing) int64 { return s.Lost }, Minor: true},
		{Title: "T", key: "tied", value: func(s Standing) int64 { return s.Tied }, Minor: true},
		{Title: "W-Rate", key: "win_rate", value: func(s Standing) int64 { return int64(s.WinRate()) }, text: percent},
		pointsColumn,
	},
	leads: func(s Standing) string {
		return fmt.Sprintf("leads with %s after %s.", wording.Count(s.Points, "point"), wording.Count(s.Played, "game"))
	},
})
