package e2e

import (
	"fmt"
	"math"
	"slices"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/game/season"
)

// A ringleader joins with twenty more accounts, which lose to him in duels and have the cup to
// themselves. He works one day in March, and then all of June, which makes them regulars. In July
// the host bans them, but not him.
const (
	ringSize   = 20
	ringBanDay = "2027-07-07"
)

var (
	ringDays            = []string{"2027-03-26", "2027-06-04", "2027-06-11", "2027-06-18"}
	oneDayMonth, inJune = season.NewMonth(2027, 3), season.NewMonth(2027, 6)
)

func (o *office) joinRing() {
	for i := range ringSize + 1 {
		name := fmt.Sprint("Ring ", i)
		player, err := accounts.Join(o.games.Visitor(), arcadetest.Applicant(arcade.DeviceID(name)), name)
		o.must(err)
		c := o.newColleague(player, 0.9)
		c.session = o.games.As(c.ID)
		if i > 0 {
			c.skill, c.losesTo = 0, o.ring[0]
		}
		o.ring = append(o.ring, c)
	}
}

// workRing plays the ring's duels, and returns its entrants for the cup.
func (o *office) workRing() []*colleague {
	if o.ring == nil {
		o.joinRing()
		o.each(o.ring, (*colleague).playDaily)
	}
	leader := o.ring[0]
	for _, account := range o.ring[1:] {
		o.connect(leader, account)
		d, err := leader.challenge(account)
		o.must(err)
		o.must(playDuel(d, leader, account, math.MaxInt))
		o.disconnect(leader, account)
	}
	return o.ring
}

// checkRing looks at the ringleader's duels and cups in a month's last second.
func (o *office) checkRing(month season.Month) {
	if month != oneDayMonth && month != inJune {
		return
	}
	book, err := seasons.Read(o.t.Context(), o.games.Host())
	o.must(err)
	row, waiting := book.Row(o.ring[0].ID), len(book.Waiting(o.ring[0].ID))
	o.t.Logf("in %v the ringleader has rank %d with %d points, and %d wins that wait", month, row.Rank, row.Total, waiting)
	duels, matches := row.Contests[season.Duels], row.Contests[season.Cups]
	if month == oneDayMonth && (waiting < ringSize || duels.Figure+matches.Figure > 0) {
		o.t.Errorf("a day's work has earned %+v", row)
	}
	if month == inJune && (duels.Figure != ringSize || matches.Figure == 0) {
		o.t.Errorf("wins over regulars should count until they are banned, but he has %+v", row)
	}
}

func (o *office) banRing() {
	o.ban(inJune, o.ring[1:]...)
	leader, table := o.ring[0].ID, o.finals[inJune]
	row := table[slices.IndexFunc(table, func(r season.Row) bool { return r.ID == leader })]
	o.t.Logf("after the bans he has rank %d with %d points", row.Rank, row.Total)
	arcadetest.Equal(o.t, "his duels, cup matches and trophies",
		[]int{row.Contests[season.Duels].Figure, row.Contests[season.Cups].Figure, cups.Won(o.games.Host().LastRead(), leader)}, []int{0, 0, 0})
}
