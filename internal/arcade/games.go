package arcade

import (
	"cmp"
	"encoding/json"
	"math"
	"strconv"
	"strings"
	"time"

	"roshambo/roster"
)

// Game describes how one game ranks its players.
type Game struct {
	Name    string // on the command line
	Title   string
	Columns []Column              // it ranks by the last one that is not Unranked
	Leads   func(Standing) string // as in "leads with…"; empty for a player with nothing to show

	// The rest may be left out.
	Kinds             []Kind                 // the lines of the history that show that somebody has played
	Ties              []func(Standing) int64 // tie-breakers; the highest value wins
	Check             func(Standing) error   // reports a damaged record
	Facts             func(Standing) []Fact  // extra lines for a profile
	Bouts             func(Standing) int64   // the most history lines with the player's moves, for the oracle to read
	Played            func(Standing) bool    // whether a player is ranked; by default, if any figure is above 0
	Rank              func(Standing) int     // for games where equals share a rank; by default, the row number
	Follower          AnyFollower            // for a game whose figures come from the history
	HiddenUntilPlayed bool                   // left out of a player's summaries until then
	OnlyFirstLeads    bool                   // if the first has no Leads text, nobody leads
}

// RanksBy returns the index of the column that the game ranks by.
func (g *Game) RanksBy() int {
	column := len(g.Columns) - 1
	for g.Columns[column].Unranked {
		column--
	}
	return column
}

// played reports whether a player has a rank. The points column is ignored, since all games share
// it.
func (g *Game) played(s Standing, value func(column int) int64) bool {
	if g.Played != nil {
		return g.Played(s)
	}
	for i, column := range g.Columns {
		if value(i) > 0 && column.Title != PointsColumn.Title {
			return true
		}
	}
	return false
}

// FormatRank formats a rank. Rank 0, for a player who has not played, is a dash.
func FormatRank(rank int) string {
	if rank == 0 {
		return "-"
	}
	return strconv.Itoa(rank)
}

// Fact is a labelled line of a profile. Names in it are already cleaned by printable.Name.
type Fact struct{ Label, Text string }

// Column is one figure of a ranking.
type Column struct {
	Title string
	Value func(Standing) int64

	// The rest may be left out.
	Minor       bool                // dropped first from a narrow window
	Name        string              // the Key, if the title does not make a good one
	Text        func(int64) string  // nil for a plain number
	Provisional func(Standing) bool // whether the figure is based on too few games
	Unranked    bool                // shown after the ranking column, with no effect on the rank
}

// NoFigure is the value of a player who has none yet. It sorts below any other.
const NoFigure = math.MinInt64

// ProvisionalMark follows a provisional figure in a table.
const ProvisionalMark = "?"

func (c Column) provisional(s Standing) bool { return c.Provisional != nil && c.Provisional(s) }

// Format formats one of the column's values.
func (c Column) Format(value int64) string {
	switch {
	case value == NoFigure:
		return "-"
	case c.Text == nil:
		return strconv.FormatInt(value, 10)
	default:
		return c.Text(value)
	}
}

// Key returns the column's name in JSON and CSV.
func (c Column) Key() string {
	return cmp.Or(c.Name, strings.NewReplacer(" ", "_", "-", "_").Replace(strings.ToLower(c.Title)))
}

// Number formats a value for JSON and CSV: a percentage without its sign, and NoFigure as 0.
func (c Column) Number(value int64) json.Number {
	if value == NoFigure {
		return "0"
	}
	if number, isPercentage := strings.CutSuffix(c.Format(value), "%"); isPercentage {
		return json.Number(number)
	}
	return json.Number(strconv.FormatInt(value, 10))
}

// Standing is one player in a Standings. A game reads its record from it with Record.Of.
type Standing struct {
	Player
	State State
	Now   time.Time

	followed followedValues
}

// PointsColumn shows the roster's points. Any game that changes them includes it.
var PointsColumn = Column{Title: "Points", Minor: true, Value: func(s Standing) int64 { return s.Points }}

// Percent is the Text of a column that counts in tenths of a percent.
func Percent(tenths int64) string { return roster.Rate(tenths).String() }
