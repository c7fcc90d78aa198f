package pages

import (
	"roshambo/internal/arcade/cups"
	"roshambo/internal/game/cup"
	"roshambo/internal/lobby"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
)

const cupsPerSheet = 12

// cupCard is a cup in brief.
type cupCard struct {
	cups.Cup
	When      string
	Countdown string // until it has begun
	Standing  string // of a cup that runs or was called off, or whose trophy is void
	Champion  string
}

func (r *Reading) card(c cups.Cup) cupCard {
	card := cupCard{Cup: c, When: cups.FormatTime(c.Start), Champion: c.Entrant(c.Holder()).Name}
	switch {
	case !c.Begun(r.now):
		countdown, changes := c.Countdown(r.now)
		card.Countdown = countdown
		r.changesIn(changes.Sub(r.now))
	case c.State == cups.Open:
		card.Standing = "The draw is about to be made"
	case card.Champion == "":
		card.Standing = wording.Capital(c.Status(r.now))
	}
	return card
}

type cupsPage struct {
	Coming, Past []cupCard
	Pager        pager
}

// Cups lists those that run or are to come, and then the past ones.
func Cups(sheet Sheet) Page {
	return func(r *Reading) (Content, error) {
		var p cupsPage
		snapshot, shown := r.cups(), sheet.span(cupsPerSheet)
		r.latest() // a rename shows in the history's cups too
		past := 0
		onSheet := func() bool { // counts the next past cup
			past++
			return past > shown.from && past <= shown.from+shown.count
		}
		for _, c := range snapshot.List {
			switch {
			case !c.Over() && sheet == 1:
				p.Coming = append(p.Coming, r.card(c))
			case c.Over() && onSheet():
				p.Past = append(p.Past, r.card(c))
			}
		}
		older := func(number cups.Number) bool {
			_, listed := snapshot.Cup(number)
			return !listed && onSheet()
		}
		for c, err := range cups.EndedWhere(r.ctx, r.visitor, older) {
			if err != nil {
				return Content{}, err
			}
			p.Past = append(p.Past, r.card(c))
		}
		pager, err := pagerOf(sheet, cupsPerSheet, past)
		p.Pager = pager
		return Content{"cups", "Cups", p}, err
	}
}

type cupPage struct {
	cupCard
	Match  *match // while it runs
	Rounds []round
}

// Cup is who has joined a cup, or its bracket with one match at a time.
func Cup(number cups.Number) Page {
	var cam camera
	return func(r *Reading) (Content, error) {
		snapshot := r.cups()
		c, err := findCup(r, snapshot, number)
		if err != nil {
			return Content{}, err
		}
		p := cupPage{cupCard: r.card(c), Match: cam.follow(r, snapshot, c)}
		if p.Match == nil && c.State == cups.Running {
			p.Match = nextMatch(snapshot, c)
		}
		p.Rounds = bracket(snapshot, c, cup.Slot{}, len(c.Bracket))
		return Content{"cup", printable.Name(c.Name), p}, nil
	}
}

// findCup also looks in the standings, since the lobby hears of a new cup a moment later, and in the history.
func findCup(r *Reading, snapshot *lobby.CupSnapshot, number cups.Number) (cups.Cup, error) {
	if c, listed := snapshot.Cup(number); listed {
		return c, nil
	}
	for _, c := range cups.FromStandings(r.latest()) {
		if c.Number == number {
			return c, nil
		}
	}
	for c, err := range cups.EndedWhere(r.ctx, r.visitor, func(n cups.Number) bool { return n == number }) {
		return c, err
	}
	return cups.Cup{}, ErrNotFound
}

// round is a column of a bracket.
type round struct {
	Name     string
	Meetings []meeting
}

// meeting is a match in a bracket.
type meeting struct {
	Lines   [2]line
	Live    bool
	Blank   bool // a bye, or nobody is known yet
	Crowned bool // the champion has won it
}

type line struct {
	Seed      cup.Seed
	Name      string
	Figure    string
	Won, Lost bool
	Bye       bool // and so nobody
}

// bracket returns the part of a cup's bracket that leads to one match, in some rounds from a slot on.
func bracket(snapshot *lobby.CupSnapshot, c cups.Cup, first cup.Slot, count int) (rounds []round) {
	for i := range count {
		column := round{Name: wording.Capital(c.Bracket.Stage(first.Round + i))}
		for index := range 1 << (count - 1 - i) {
			column.Meetings = append(column.Meetings, meetingAt(snapshot, c, cup.Slot{Round: first.Round + i, Index: first.Index>>i + index}))
		}
		rounds = append(rounds, column)
	}
	return rounds
}

func meetingAt(snapshot *lobby.CupSnapshot, c cups.Cup, slot cup.Slot) meeting {
	m, status := c.Bracket.At(slot), snapshot.Status(c, slot)
	shown := meeting{Live: status == lobby.UnderWay, Blank: m.By == cup.Bye || m.Seeds == [2]cup.Seed{}, Crowned: m.Decided() && m.Winner == c.Holder()}
	for i, seed := range m.Seeds {
		if seed == cup.Nobody {
			shown.Lines[i].Bye = m.By == cup.Bye
			continue
		}
		won := seed == m.Winner
		shown.Lines[i] = line{Seed: seed, Name: c.Entrant(seed).Name, Figure: snapshot.Figure(c, slot, seed), Won: won, Lost: m.Decided() && !won}
	}
	return shown
}
