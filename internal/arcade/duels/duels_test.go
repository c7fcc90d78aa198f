package duels_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/game/duel"
	"roshambo/roster"
	"roshambo/rps"
)

var sevenRocks = make([]rps.Move, duel.HandSize)

// Whatever is said of a hand that is half played must be the same for any throws that are still to come.
func TestNoSessionCanReadTheThrowsOfASealedHand(t *testing.T) {
	readable := func(rest rps.Move) (all []any) {
		host := arcadetest.Open(t, nil)
		arcadetest.Must(t, duels.SealHand(host.As("Ada").Session, "Ada", "Bo", append([]rps.Move{rps.Paper}, slices.Repeat([]rps.Move{rest}, duel.HandSize-1)...)))
		hand, _, err := duels.AnswerHand(host.As("Bo").Session, "Ada", "Bo", rps.Rock)
		arcadetest.Must(t, err)
		all = append(all, hand.Rounds)
		for _, s := range []*arcadetest.Window{host, host.As("Ada"), host.As("Bo"), host.Visitor()} {
			standings := arcadetest.Standings(t, s)
			for _, hand := range duels.SealedHands(s.Session, standings) {
				hand.Deadline = 0
				all = append(all, hand)
			}
			all = append(all, arcadetest.Profile(t, s, "Ada"), standings.Summaries(0), fmt.Sprint(duels.DropHand(s.Session, "Ada", "Bo")))
		}
		for _, id := range []roster.ID{"Ada", "Bo"} {
			for line, err := range host.History(t.Context(), arcade.Query{Player: id}) {
				arcadetest.Must(t, err)
				all = append(all, string(line.JSON))
			}
		}
		return all
	}
	if rock, scissors := readable(rps.Rock), readable(rps.Scissors); !reflect.DeepEqual(rock, scissors) {
		t.Errorf("with rocks to come:\n%+v\nwith scissors:\n%+v", rock, scissors)
	}
}

func TestOnlyAPlayersOwnOpenHandsCountAgainstThem(t *testing.T) {
	host := arcadetest.Open(t, arcadetest.League(duel.MaxChallenges+2, 0))
	const first, last = roster.ID("Player 0"), roster.ID("Player 21")
	s := host.As(first)
	for i := range duel.MaxChallenges {
		arcadetest.Must(t, duels.SealHand(s.Session, first, roster.ID(fmt.Sprint("Player ", i+1)), sevenRocks))
	}
	for to, want := range map[roster.ID]error{first: duel.ErrSelf, "Player 1": duel.ErrOpen, last: duel.ErrTooMany} {
		if sealed, live := duels.SealHand(s.Session, first, to, sevenRocks), duels.CheckChallenge(s.Session, first, to); !errors.Is(sealed, want) || !errors.Is(live, want) {
			t.Errorf("to %s: got %v and %v, want %v", to, sealed, live, want)
		}
	}
	arcadetest.Must(t, duels.SealHand(host.As("Player 1").Session, "Player 1", first, sevenRocks))
	_, err := host.Remove("Player 2")
	arcadetest.Must(t, errors.Join(err, duels.SealHand(s.Session, first, last, sevenRocks)))
}

func TestAPairsFourthDuelOfADayIsCountedButUnrated(t *testing.T) {
	host := arcadetest.Open(t, nil)
	var changes []int
	for range 4 {
		finished := arcadetest.Duel(t, host, "Ada", "Bo", "ppp", "rrr")
		changes = append(changes, finished.Ratings[duel.Challenger].Change)
	}
	_, err := host.Rename("Bo", "Bea")
	arcadetest.Must(t, err)
	summaries := arcadetest.Standings(t, host).Summaries(0)
	last := summaries[len(summaries)-1]
	if got := fmt.Sprint(changes, last.Values, last.Facts); got != "[16 15 13 0] [4 0 0 1244] [{vs Bea 4 won, 0 lost, 0 drawn}]" {
		t.Error(got)
	}
}

func TestAPanicWhileADuelIsSavedCostsOnlyThatDuel(t *testing.T) {
	a := arcadetest.Open(t, nil).Referee()
	_, err := duels.Finish(a.Session, "Ada", "Bo", duel.View{Result: duel.Result{Ending: duel.Lapsed + 1}}, "")
	arcadetest.Equal(t, "the error", fmt.Sprint(err), "the server could not save the result; its log tells the host why")
	finished := arcadetest.Duel(t, a, "Ada", "Bo", "ppp", "rrr")
	arcadetest.Equal(t, "the rating", finished.Ratings[duel.Challenger].Now, 1216)
}

func TestMeetingsKeepNoRemovedPlayerAndNoEarlierDay(t *testing.T) {
	w := arcadetest.Open(t, nil)
	w.SetTime(noon)
	for _, name := range []string{"Di", "Eve"} {
		added, err := w.Add(name)
		arcadetest.Must(t, err)
		arcadetest.Duel(t, w, "Ada", added.ID, "ppp", "rrr")
	}
	_, err := w.Remove("Eve")
	arcadetest.Must(t, err)
	w.SetTime(noon.AddDate(0, 0, 1))
	arcadetest.Duel(t, w, "Ada", "Bo", "rrr", "ppp")
	const want = `Ada head to head {"Bo":{"losses":1,"day":"2027-01-09","on_day":1},"Di":{"wins":1}}`
	if saved := arcadetest.SavedRecords(t, w.Dir); !strings.Contains(saved, want) {
		t.Errorf("the records are:\n%s", saved)
	}
	arcadetest.Equal(t, "Ada's figures", figures(t, w, "Ada")[:5], "2 1 0")
}

func TestADamagedDuelsRecordIsRefused(t *testing.T) {
	for _, fields := range []string{`"wins":-1`, `"gain":1e300`, `"against":7`, `"sealed":[{"from":"Ada","to":"Bo","throws":["lizard"]}]`} {
		host := arcadetest.Open(t, arcadetest.Files{"progress.json": `{"version":2,"players":{"Ada":{"name":"Ada","games":{"duels":{"v":1,` + fields + `}}}}}`})
		if err := duels.SealHand(host.As("Bo").Session, "Bo", "Ada", sevenRocks); err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("%s: got %v", fields, err)
		}
	}
}
