package cups_test

import (
	"fmt"
	"testing"

	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/game/cup"
	"roshambo/internal/game/season"
	"roshambo/roster"
	"roshambo/rps"
)

func (l league) ban(id roster.ID) (trophies int) {
	l.t.Helper()
	_, event, err := accounts.Ban(l.t.Context(), l.Session, id)
	arcadetest.Must(l.t, err)
	return event.Trophies
}

// standingOf returns a player's trophies and their cup wins of the season, in a new process.
func (l league) standingOf(id roster.ID) string {
	l.t.Helper()
	w := l.Reopen()
	book, err := seasons.Read(l.t.Context(), w.Session)
	arcadetest.Must(l.t, err)
	return fmt.Sprint(cups.Won(w.LastRead(), id), book.Row(id).Contests[season.Cups].Figure)
}

func TestABanVoidsCupWinsAndATrophyThatRestedOnThem(t *testing.T) {
	l := newLeague(t, 4)
	c := l.draw()
	for _, slot := range []cup.Slot{{}, {Index: 1}, {Round: 1}} {
		c = l.play(c, slot, rps.Win)
	}
	arcadetest.Equal(t, "at first", l.standingOf("P1"), "1 2")
	arcadetest.Equal(t, "without the first win", []any{l.ban("P4"), l.standingOf("P1")}, []any{0, "1 1"})
	arcadetest.Equal(t, "without the final", []any{l.ban("P2"), l.standingOf("P1")}, []any{1, "0 0"})
	arcadetest.Equal(t, "a further ban", l.ban("P3"), 0)
	c = l.find("2027-03-19")
	arcadetest.Equal(t, "the cup", []any{c.Holder(), c.Status(l.Now())}, []any{cup.Nobody, "void after a ban"})
}

func TestAWalkoverOverSomebodyBannedWinsNoTrophy(t *testing.T) {
	l := newLeague(t, 2)
	c := l.draw()
	l.ban("P2")
	c = l.must(cups.Walkover(l.Referee().Session, c, cup.Slot{}, []roster.ID{"P1"}))
	arcadetest.Equal(t, "void, and what the winner has", []any{c.Void, l.standingOf("P1")}, []any{true, "0 0"})
}

func TestAFinalistWhoThrowsAndLosesKeepsAByeAndAWalkover(t *testing.T) {
	l := newLeague(t, 6)
	c := l.draw() // P1 and P2 have byes
	c = l.play(l.play(c, cup.Slot{Index: 1}, rps.Win), cup.Slot{Index: 3}, rps.Win)
	c = l.play(c, cup.Slot{Round: 1}, rps.Win)
	c = l.must(cups.Walkover(l.Referee().Session, c, cup.Slot{Round: 1, Index: 1}, []roster.ID{"P2"}))
	arcadetest.Equal(t, "before the final", l.standingOf("P2"), "0 0")
	l.play(c, cup.Slot{Round: 2}, rps.Win)
	arcadetest.Equal(t, "after it", []string{l.standingOf("P1"), l.standingOf("P2")}, []string{"1 3", "0 2"})
}
