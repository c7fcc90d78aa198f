package daily

import (
	"errors"
	"math/rand/v2"
	"slices"

	"roshambo/internal/game/dungeon"
	"roshambo/internal/game/ladder"
	"roshambo/internal/game/quabble"
)

// A record keeps the days and months most recently begun, which after a wrong clock need not be the
// latest dates. It needs two of each, since a part may be open from yesterday and last month has a
// winner. The rest are spare, for wrong dates.
const (
	maxDays   = 3
	maxMonths = 4
)

// Reasons why a record refuses an attempt.
var (
	ErrPlayed = errors.New("there is one attempt a day, and it has been made")
	ErrClosed = errors.New("that day is over: is the clock right?")
	ErrEnded  = errors.New("this attempt has already ended")
)

// Record is one player's dailies, in bounded space. Each date allows one attempt at each part, even
// if the clock goes back. The zero value is a new player's. Its methods copy slices before changing
// them, so copies are independent.
type Record struct {
	Days   []Result `json:"days,omitempty"`
	Months []month  `json:"months,omitempty"`
	Played calendar `json:"played,omitempty"`
}

type month struct {
	First Date `json:"first"`
	Total int  `json:"total"`
}

// On returns the result of a day. It is empty unless the day is one of the last few begun.
func (r Record) On(date Date) Result {
	if at := r.dayAt(date); at >= 0 {
		return r.Days[at]
	}
	return Result{Date: date}
}

// Latest returns the last date, up to a given one, on which any part was started.
func (r Record) Latest(upTo Date) (latest Date, exists bool) {
	for _, day := range r.Days {
		if day.Date <= upTo && day.Played() {
			latest = max(latest, day.Date)
		}
	}
	return latest, latest > 0
}

// MonthTotal returns the sum of the scores in a date's month. It is kept for
// this month and the last.
func (r Record) MonthTotal(date Date) int {
	if at := r.monthAt(date); at >= 0 {
		return r.Months[at].Total
	}
	return 0
}

// PlayedIn reports whether any part was started in a date's month.
func (r Record) PlayedIn(date Date) bool { return r.monthAt(date) >= 0 }

// Streak returns the days played since the last missed weekday. Today does not count as missed.
func (r Record) Streak(today Date) int { return r.Played.streak(today) }

// Excusing returns the record in which some days before today end no streak, as a weekend does not.
func (r Record) Excusing(excused []Date, today Date) Record {
	r.Played = r.Played.excusing(excused, today)
	return r
}

// CanStart returns the error that Start would.
func (r Record) CanStart(today Date, part Part) error {
	switch attempt := r.On(today).Of(part); {
	case r.dayAt(today) < 0 && r.Played.find(today) >= 0:
		return ErrClosed
	case attempt.Ended || attempt.Started && part != Board:
		return ErrPlayed
	default:
		return nil
	}
}

// Start records an attempt, which must be saved before the part is shown. Only the board can be
// started again, to resume it.
func (r *Record) Start(today Date, part Part) error {
	if err := r.CanStart(today, part); err != nil {
		return err
	}
	if r.dayAt(today) < 0 {
		r.begin(today)
	}
	r.Days = slices.Clone(r.Days)
	r.Days[r.dayAt(today)].attempt(part).Started = true
	return nil
}

func (r *Record) begin(date Date) {
	this := month{date.firstOfMonth(), r.MonthTotal(date)}
	others := slices.DeleteFunc(slices.Clone(r.Months), func(m month) bool { return m.First == this.First })
	r.Months = keepLast(others, this, maxMonths)
	r.Days = keepLast(r.Days, Result{Date: date}, maxDays)
	r.Played = r.Played.with(date)
}

func keepLast[T any](old []T, latest T, most int) []T {
	return append(slices.Clone(old[max(len(old)+1-most, 0):]), latest)
}

func (r Record) dayAt(date Date) int {
	return slices.IndexFunc(r.Days, func(day Result) bool { return day.Date == date })
}

func (r Record) monthAt(date Date) int {
	first := date.firstOfMonth()
	return slices.IndexFunc(r.Months, func(m month) bool { return m.First == first })
}

// FinishBout ends the bout of the day on which it was started.
func (r *Record) FinishBout(day Day, bout ladder.Bout) error {
	return r.score(day.Date, Bout, BoutScore(bout), true)
}

// FinishMaze ends the maze of the day on which it was started.
func (r *Record) FinishMaze(day Day, game *dungeon.Game, pasted bool) error {
	return r.score(day.Date, Maze, MazeScore(game, pasted), true)
}

// GiveBack refunds an attempt that has not ended. The day still counts for the streak.
func (r *Record) GiveBack(day Day, part Part) error {
	if err := r.score(day.Date, part, 0, false); err != nil {
		return err
	}
	r.Days[r.dayAt(day.Date)].attempt(part).Started = false
	return nil
}

// SaveBoard adds words and clues to the board of the day on which it was
// started, and scores it as it stands. A cleared board ends.
func (r *Record) SaveBoard(day Day, progress quabble.Progress) error {
	return r.saveBoard(day, progress, false)
}

// FinishBoard saves the board and gives it up.
func (r *Record) FinishBoard(day Day, progress quabble.Progress) error {
	return r.saveBoard(day, progress, true)
}

func (r *Record) saveBoard(day Day, progress quabble.Progress, givenUp bool) error {
	round := day.NewRound(r.On(day.Date).Words.With(progress), rand.New(rand.NewPCG(0, 0))) // nobody sees these tiles
	if err := r.score(day.Date, Board, BoardScore(round), givenUp || round.Cleared()); err != nil {
		return err
	}
	r.Days[r.dayAt(day.Date)].Words = round.Progress()
	return nil
}

// score sets the score of an open attempt, and updates its month's total.
func (r *Record) score(date Date, part Part, score int, ended bool) error {
	before := r.On(date).Of(part)
	switch {
	case !before.Started:
		return ErrClosed
	case before.Ended:
		return ErrEnded
	}
	r.Days, r.Months = slices.Clone(r.Days), slices.Clone(r.Months)
	*r.Days[r.dayAt(date)].attempt(part) = Attempt{Started: true, Ended: ended, Score: score}
	if at := r.monthAt(date); at >= 0 {
		r.Months[at].Total += score - before.Score
	}
	return nil
}

// Valid reports whether a record that was read from a file could have come from play.
func (r Record) Valid() bool {
	const mostMonth = 31 * MaxTotal
	return len(r.Days) <= maxDays && len(r.Months) <= maxMonths && r.Played.valid() &&
		!slices.ContainsFunc(r.Days, func(day Result) bool { return !day.valid() }) &&
		!slices.ContainsFunc(r.Months, func(m month) bool { return m.Total < 0 || m.Total > mostMonth })
}

func (r Result) valid() bool {
	return r.Date > 0 && !slices.ContainsFunc(Parts(), func(part Part) bool {
		attempt := r.Of(part)
		return attempt.Score != clampScore(attempt.Score) || !attempt.Started && attempt != Attempt{}
	})
}

func (c calendar) valid() bool {
	for i, s := range c {
		if s.From < 1 || s.From > s.Streak || s.Rested < 0 || s.streak() < 1 || i > 0 && c.gap(i) < 0 {
			return false
		}
	}
	return len(c) <= maxSpans
}
