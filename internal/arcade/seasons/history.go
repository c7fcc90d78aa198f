package seasons

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/tidwall/gjson"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/game/daily"
	"roshambo/internal/game/season"
	"roshambo/roster"
)

// event is a line of the history, at its time by the folder's clock.
type event struct {
	arcade.Line
	id roster.ID
}

func (e event) field(name string) gjson.Result { return gjson.GetBytes(e.JSON, name) }

// counts says what each kind of line does to the tally of the month in which it was saved.
var counts = map[arcade.Kind]func(*season.Tally, event){
	"daily":           countDaily,
	"daily_word":      countDaily,
	"tower":           func(t *season.Tally, e event) { t.AddRun(e.id, floorsOf(e)) },
	"tower_last_life": countLastLife,
	duels.Kind:        countDuel,
	cups.MatchKind:    func(t *season.Tally, e event) { t.AddCupWins(e.id, figure(e.field("counts"))) },
	duels.BanKind:     func(t *season.Tally, e event) { t.Ban(e.id) },
	"rename":          func(t *season.Tally, e event) { t.SetName(e.id, e.field("to").Str) },
	"remove":          func(t *season.Tally, e event) { t.Remove(e.id) },
}

// figure is 0 for a number that nobody could have earned, as an old history may have been edited.
func figure(field gjson.Result) int {
	const largest = 1e6
	if field.Num < 0 || field.Num > largest {
		return 0
	}
	return int(field.Num)
}

// countDaily leaves out a part that is finished after its month, whose table is final by then.
func countDaily(t *season.Tally, e event) {
	date, err := time.Parse(time.DateOnly, e.field("date").Str)
	part, isPart := daily.ParsePart(e.field("part").Str)
	if err == nil && isPart && monthOf(date) == monthOf(e.Time) {
		t.AddDaily(e.id, date.Day(), part, figure(e.field("score")))
	}
}

// floorsOf is 0 for a run that did not begin and end in its line's month.
func floorsOf(e event) int {
	for _, field := range []string{"began", "ended"} {
		if monthOf(e.field(field).Time().In(e.Time.Location())) != monthOf(e.Time) {
			return 0
		}
	}
	return figure(e.field("floors"))
}

func countLastLife(t *season.Tally, e event) {
	floors := 0
	if e.field("at_stake").Bool() {
		floors = floorsOf(e)
	}
	t.SetOpenRun(e.id, floors)
}

func countDuel(t *season.Tally, e event) {
	d, ok := duels.Parse(e.Line)
	if !ok || d.Players[1] == "" {
		return
	}
	t.SetName(d.Players[1], e.field("against").Str)
	winner, _, decided := d.Winner()
	for side, id := range d.Players {
		t.AddDuel(id, season.Duel{
			Against: d.Players[1-side], Beat: decided && id == winner && !d.LoserNeverThrew,
			Rating: d.Ratings[side], Moved: d.Moved[side],
		})
	}
}

// months is the history since the last season that is saved, counted.
type months struct {
	Calendar *season.Calendar

	closed map[season.Month]season.Table // so that each is worked out once
	inBook bool                          // no line has been counted since the last book was made
}

var follower = &arcade.Follower[months]{Name: "season cache", Version: 2, Kinds: slices.Sorted(maps.Keys(counts))}

// Checkpoint has the referee save the month's tally, so that a command need not read a month of history.
func Checkpoint(s *arcade.Session) error { return follower.Checkpoint(s) }

// countAfter says how to count the months after a saved season, in a zone.
func countAfter(saved Final, zone *time.Location) arcade.Recipe[months] {
	return arcade.Recipe[months]{
		Key:   fmt.Sprint(saved.Month, " ", zone),
		Since: saved.Ended,
		New:   func() *months { return &months{Calendar: season.NewCalendar(saved.Month)} },
		Add: func(m *months, line arcade.Line) {
			line.Time = line.Time.In(zone)
			m.count(line)
		},
	}
}

func (m *months) count(line arcade.Line) {
	m.inBook = false
	tally, open := m.Calendar.Enter(monthOf(line.Time))
	if !open || line.Player == "" {
		return
	}
	e := event{line, roster.ID(line.Player)}
	if name := e.field("player").Str; name != "" {
		tally.SetName(e.id, name)
	}
	counts[line.Kind](tally, e)
}

func (m *months) table(month season.Month, state arcade.State) season.Table {
	table, known := m.closed[month]
	if !known {
		table = m.Calendar.Table(month, func(id roster.ID) int { return duels.RatingOf(state, id) })
	}
	if m.Calendar.Closed(month) {
		if m.closed == nil {
			m.closed = map[season.Month]season.Table{}
		}
		m.closed[month] = table
	}
	return table
}

func monthOf(t time.Time) season.Month { return season.NewMonth(t.Year(), int(t.Month())) }

// endOf returns the first moment after a month.
func endOf(month season.Month, zone *time.Location) time.Time {
	year, number := (month + 1).Split()
	return arcade.StartOfDay(year, time.Month(number), 1, zone)
}
