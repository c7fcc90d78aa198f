package duel

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"roshambo/rps"
)

const noon Time = 1772366400000

// play plays rounds such as "rs p-", with the challenger's move first and -
// for a miss. It returns the duel and the time.
func play(t *testing.T, rounds string) (*Live, Time) {
	t.Helper()
	live, now := Start(noon), noon
	for i, round := range strings.Fields(rounds) {
		now += throwTime - 1
		for side, letter := range round {
			if move, err := rps.ParseMove(string(letter)); err == nil {
				if err := live.Throw(Side(side), i+1, move, now); err != nil {
					t.Fatalf("%s, round %d: %v", rounds, i+1, err)
				}
			}
		}
		if strings.Contains(round, "-") {
			now++
			live.Advance(now)
		}
	}
	return live, now
}

func TestLiveResults(t *testing.T) {
	ties := strings.Repeat("rr ", 12)
	for rounds, want := range map[string]Result{
		"rs rs sr sr":     {},
		"rs rr rs pr":     {PlayedOut, rps.Win},
		"rs rs sr sr rp":  {PlayedOut, rps.Loss},
		ties + "rs rs":    {},
		ties + "rs rs rr": {PlayedOut, rps.Tie},
		ties + "rs rs rs": {PlayedOut, rps.Win},
		"-r rr -r":        {},
		"-r rr -r rr -r":  {PlayedOut, rps.Loss},
		"rs rs -r -r":     {Missed, rps.Loss},
		"r- p-":           {Missed, rps.Win},
		"-- rr --":        {},
		"-- r-":           {Missed, rps.Win},
		"rs -- --":        {Missed, rps.Tie},
		"-- --":           {Lapsed, rps.Tie},
	} {
		live, _ := play(t, rounds)
		if live.Watch().Result != want || live.View(Challenged).Result != want.Swap() {
			t.Errorf("%s: got %+v, want %+v", rounds, live.Watch().Result, want)
		}
	}
}

func TestRefusedThrows(t *testing.T) {
	live := Start(noon)
	for i, c := range []struct {
		side  Side
		round int
		move  rps.Move
		after Time
		want  error
	}{
		{Challenger, 1, 3, 0, rps.ErrInvalidMove},
		{Challenger, 1, rps.Paper, 0, nil},
		{Challenger, 1, rps.Rock, 0, ErrThrown},
		{Challenged, 1, rps.Rock, throwTime, ErrLate},
		{Challenged, 2, rps.Rock, 3600 * second, ErrOver},
	} {
		if err := live.Throw(c.side, c.round, c.move, noon+c.after); !errors.Is(err, c.want) {
			t.Errorf("throw %d: got %v, want %v", i+1, err, c.want)
		}
	}
}

func TestLeavingLosesUnlessItIsOver(t *testing.T) {
	for rounds, want := range map[string]Result{"rs rs": {Left, rps.Loss}, "rs rs rs": {PlayedOut, rps.Win}} {
		live, now := play(t, rounds)
		live.Leave(Challenger, now)
		if live.Leave(Challenged, now); live.Watch().Result != want {
			t.Errorf("%s: got %+v", rounds, live.Watch().Result)
		}
	}
}

func TestAThrowShowsOnlyToItsThrowerUntilBothAreIn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		live, now := Start(noon), noon
		for !live.Watch().Result.Over() {
			now += Time(rapid.IntRange(0, 12).Draw(t, "seconds")) * second
			live.Advance(now)
			side, move := Side(rapid.IntRange(0, 1).Draw(t, "side")), rps.Move(rapid.IntRange(0, 2).Draw(t, "move"))
			other, watcher := live.View(side.Other()), live.Watch()
			if live.Throw(side, watcher.Round(), move, now) != nil || other.Thrown {
				now += second
				continue
			}
			if !reflect.DeepEqual(live.View(side.Other()), other) || !reflect.DeepEqual(live.Watch(), watcher) {
				t.Fatal("a throw changed what somebody else sees")
			}
			if own := live.View(side); !own.Thrown || own.Move != move {
				t.Fatalf("threw %v and sees %+v", move, own)
			}
		}
		first, second := live.View(Challenger).Score(), live.View(Challenged).Score()
		if first.Wins != second.Losses || first.Ties != second.Ties || first.Rounds() > MaxRounds || max(first.Wins, first.Losses) > Friendly.WinsNeeded() {
			t.Fatalf("it ended at %+v and %+v", first, second)
		}
	})
}
