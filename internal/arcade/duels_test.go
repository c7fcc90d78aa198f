package arcade

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"roshambo/internal/game/duel"
	"roshambo/rps"
)

var sevenRocks = make([]rps.Move, duel.HandSize)

func latestOf(t *testing.T, s *Session) *Standings {
	t.Helper()
	standings, err := s.Standings()
	must(t, err)
	return standings
}

// Whatever is said of a hand that is half played must be the same for any throws that are still to come.
func TestNoSessionCanReadTheThrowsOfASealedHand(t *testing.T) {
	readable := func(rest rps.Move) (all []any) {
		host := open(t, nil)
		a := host.arcade
		must(t, a.As("Ada").SealHand("Ada", "Bo", append([]rps.Move{rps.Paper}, slices.Repeat([]rps.Move{rest}, duel.HandSize-1)...)))
		hand, _, err := a.As("Bo").AnswerHand("Ada", "Bo", rps.Rock)
		must(t, err)
		all = append(all, hand.Rounds)
		for _, s := range []*Session{host, a.As("Ada"), a.As("Bo"), a.Visitor()} {
			standings := latestOf(t, s)
			for _, hand := range s.SealedHands(standings) {
				hand.Deadline = 0
				all = append(all, hand)
			}
			all = append(all, profile(t, s, "Ada"), standings.Summaries(0), s.News(), fmt.Sprint(s.DropHand("Ada", "Bo")))
		}
		must(t, a.folder.History(func(line []byte) bool { all = append(all, string(line)); return true }))
		return all
	}
	if rock, scissors := readable(rps.Rock), readable(rps.Scissors); !reflect.DeepEqual(rock, scissors) {
		t.Errorf("with rocks to come:\n%+v\nwith scissors:\n%+v", rock, scissors)
	}
}

func TestOnlyAPlayersOwnOpenHandsCountAgainstThem(t *testing.T) {
	host := open(t, league(duel.MostChallenges+2, 0))
	const first, last = ID("Player 0"), ID("Player 21")
	s := host.arcade.As(first)
	for i := range duel.MostChallenges {
		must(t, s.SealHand(first, ID(fmt.Sprint("Player ", i+1)), sevenRocks))
	}
	for to, want := range map[ID]error{first: duel.ErrSelf, "Player 1": duel.ErrOpen, last: duel.ErrTooMany} {
		if sealed, live := s.SealHand(first, to, sevenRocks), s.CheckChallenge(first, to); !errors.Is(sealed, want) || !errors.Is(live, want) {
			t.Errorf("to %s: got %v and %v, want %v", to, sealed, live, want)
		}
	}
	must(t, host.arcade.As("Player 1").SealHand("Player 1", first, sevenRocks))
	_, err := host.Remove("Player 2")
	must(t, errors.Join(err, s.SealHand(first, last, sevenRocks)))
}

func TestAPairsFourthDuelOfADayIsCountedButUnrated(t *testing.T) {
	host := open(t, nil)
	var changes []int
	for range 4 {
		finished, err := host.arcade.FinishDuel("Ada", "Bo", duel.View{Result: duel.Result{Ending: duel.Left, Outcome: rps.Win}})
		must(t, err)
		changes = append(changes, finished.Ratings[duel.Challenger].Change)
	}
	_, err := host.Rename("Bo", "Bea")
	must(t, err)
	summaries := latestOf(t, host).Summaries(0)
	duels := summaries[len(summaries)-1]
	if got := fmt.Sprint(changes, duels.Values, duels.Facts); got != "[16 15 13 0] [4 0 0 1244] [{vs Bea 4 won, 0 lost, 0 drawn}]" {
		t.Error(got)
	}
}

func TestAPanicWhileADuelIsSavedCostsOnlyThatDuel(t *testing.T) {
	a := open(t, nil).arcade
	_, err := a.FinishDuel("Ada", "Bo", duel.View{Result: duel.Result{Ending: duel.Lapsed + 1}})
	wantEqual(t, "the error", err, errCrashed)
	finished, err := a.FinishDuel("Ada", "Bo", duel.View{Result: duel.Result{Ending: duel.Left, Outcome: rps.Win}})
	must(t, err)
	wantEqual(t, "the rating", finished.Ratings[duel.Challenger].Now, 1216)
}

func TestADamagedDuelsRecordIsRefused(t *testing.T) {
	for _, fields := range []string{`"wins":-1`, `"gain":1e300`, `"sealed":[{"from":"Ada","to":"Bo","throws":["lizard"]}]`} {
		host := open(t, files{"progress.json": `{"version":2,"players":{"Ada":{"name":"Ada","games":{"duels":{"v":1,` + fields + `}}}}}`})
		if err := host.arcade.As("Bo").SealHand("Bo", "Ada", sevenRocks); err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("%s: got %v", fields, err)
		}
	}
}
