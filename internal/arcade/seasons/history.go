package seasons

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/towerplay"
	"roshambo/internal/game/cup"
	"roshambo/internal/game/daily"
	"roshambo/internal/game/season"
	"roshambo/roster"
)

// months is the history since the last season that is saved, counted. Its fields are exported for gob.
type months struct {
	Calendar  season.Calendar
	Usage     arcade.Usage               // of the lines so far, to tell those from a clock that was behind
	Corrected map[season.Month]time.Time // when a ban last changed a month that had ended

	TeamChanges map[roster.ID][]teamChange // the earliest first
}

// counter adds lines to months.
type counter struct {
	*months
	arcade.Line // at its time by the folder's clock

	month season.Month
	tally *season.Tally // nil if the line's month is closed to play
}

// plays says what each kind of line does to the tally of its month.
var plays = func() map[arcade.Kind]func(counter) {
	plays := map[arcade.Kind]func(counter){duels.Kind: counter.duel, cups.MatchEvent{}.Kind(): counter.match}
	for _, kind := range dailies.Game.Kinds {
		plays[kind] = counter.daily
	}
	for _, kind := range towerplay.Kinds {
		plays[kind] = counter.run
	}
	return plays
}()

// changes says what each kind of line does to a player. These hold whatever the clock showed.
var changes = map[arcade.Kind]func(counter){
	arcade.RenameEvent{}.Kind():  counter.rename,
	arcade.RemoveEvent{}.Kind():  func(c counter) { c.Calendar.Note(season.Removed, c.Player, c.month) },
	arcade.RegularEvent{}.Kind(): func(c counter) { c.Calendar.Note(season.Regular, c.Player, c.month) },
	arcade.TeamEvent{}.Kind():    counter.changeTeam,
	accounts.BanEvent{}.Kind():   counter.ban,
}

var follower = &arcade.Follower[months, Book]{
	Name: "season cache", Version: 4, Kinds: slices.AppendSeq(slices.Collect(maps.Keys(plays)), maps.Keys(changes)),
	Value: makeBook,
	Recipe: func(standings *arcade.Standings) (arcade.Recipe[months], error) {
		saved, err := archiveRecord.OfLeague(standings.State)
		last, zone := saved.latest(), standings.Made.Location()
		return arcade.Recipe[months]{
			Key: fmt.Sprint(last.Month, " ", zone), Since: last.Ended,
			Add: func(m *months, line arcade.Line) { m.add(line, last.Month, zone) },
		}, err
	},
}

// add counts a line. A month is closed to play once it is saved, or three later days have had lines.
func (m *months) add(line arcade.Line, saved season.Month, zone *time.Location) {
	if line.Player == "" {
		return
	}
	line.Time = line.Time.In(zone)
	m.Usage.Note(line.Time)
	c := counter{months: m, Line: line, month: monthOf(line.Time)}
	if open := max(saved+1, monthOf(m.Usage.Settled.In(zone))); c.month < open {
		c.month = open
	} else {
		c.tally = m.Calendar.Enter(c.month)
	}
	switch play, isPlay := plays[line.Kind]; {
	case !isPlay:
		changes[line.Kind](c)
	case c.tally != nil:
		if c.tally.Name(line.Player) == "" {
			c.tally.SetName(line.Player, line.Name())
		}
		play(c)
	}
}

// daily leaves out a part that is finished after its month.
func (c counter) daily() {
	scored, ok := dailies.ParseScore(c.Line)
	first := daily.NewDate(c.Time.Year(), c.Time.Month(), 1)
	if ok && first <= scored.Date && scored.Date <= daily.NewDate(c.Time.Date()) {
		c.tally.AddDaily(c.Player, int(scored.Date-first)+1, scored.Part, scored.Score)
	}
}

func (c counter) run() {
	e, ok := arcade.Decode[towerplay.FloorEvent](c.Line)
	if ok && monthOf(e.Began.In(c.Time.Location())) == c.month {
		c.tally.AddRun(c.Player, e.Floors)
	}
}

func (c counter) duel() {
	d, ok := duels.Parse(c.Line)
	if !ok || d.Players[1] == "" {
		return
	}
	c.tally.SetName(d.Players[1], d.Against)
	var sides [2]season.Side
	for i, id := range d.Players {
		sides[i] = season.Side{ID: id, Newcomer: slices.Contains(d.Newcomers, id), Rating: d.Ratings[i], Moved: d.Moved[i]}
	}
	winner, _, decided := d.Winner()
	if winner != sides[0].ID {
		slices.Reverse(sides[:])
	}
	c.tally.AddDuel(sides[0], sides[1], decided && !d.LoserNeverThrew)
}

func (c counter) match() {
	e, ok := arcade.Decode[cups.MatchEvent](c.Line)
	if !ok {
		return
	}
	side := func(id roster.ID) season.Side {
		return season.Side{ID: id, Newcomer: slices.Contains(e.Newcomers, id), Threw: slices.Contains(e.Threw, id)}
	}
	c.tally.AddMatch(int(e.Number), e.Round, side(c.Player), side(e.AgainstID), e.By == cup.Played)
}

func (c counter) rename() {
	e, ok := arcade.Decode[arcade.RenameEvent](c.Line)
	if ok && c.tally != nil && c.tally.Name(c.Player) != "" {
		c.tally.SetName(c.Player, e.To)
	}
}

func (c counter) ban() {
	e, ok := arcade.Decode[accounts.BanEvent](c.Line)
	if !ok {
		return
	}
	from := monthOf(e.Since.In(c.Time.Location()))
	if played := c.Calendar.Note(season.Banned, c.Player, from); played && from < c.month {
		if c.Corrected == nil {
			c.Corrected = map[season.Month]time.Time{}
		}
		c.Corrected[from] = c.Time
	}
	for id, rating := range e.Ratings { // duels of earlier months are void too
		c.Calendar.Enter(c.month).SetRating(id, rating)
	}
}

func monthOf(t time.Time) season.Month { return season.NewMonth(t.Year(), int(t.Month())) }

// endOf returns the first moment after a month.
func endOf(month season.Month, zone *time.Location) time.Time {
	year, number := (month + 1).Split()
	return arcade.StartOfDay(year, time.Month(number), 1, zone)
}
