package rps

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/rps/opponent"
	"roshambo/ui/internal/screentest"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/confirm"
)

// sit opens the bid for Ada.
func sit(t *testing.T, points int, against opponent.Name) (*screentest.Driver, *sitting) {
	t.Helper()
	d := screentest.New(t, arcadetest.Open(t, arcadetest.Files{"players.txt": fmt.Sprintf("Ada\n0 0 0 0 %d\n", points)}))
	d.Do(Tab(d.Env, against, nil).Play(d.Select("Ada")))
	return d, d.Screen.(*sitting)
}

// throw plays a round for each letter, and lets its shake end.
func throw(d *screentest.Driver, letters string) *screentest.Driver {
	for _, letter := range letters {
		d.Press(string(letter)).Pass(time.Second)
	}
	return d
}

func wantRounds(t *testing.T, d *screentest.Driver, want int64) {
	t.Helper()
	arcadetest.Equal(t, "rounds saved", arcadetest.RecordsOf(t, d.Game, "Ada").Played, want)
}

// losingMove loses the first round against the seeded dice.
const losingMove = "p"

func TestTheKeysOfTheBid(t *testing.T) {
	for script, want := range map[string]int64{
		"": 10, "7": 7, "up up down right": 21, "left left": 1, "<": 26, "=": 52, "> up": 105, "quit up": 1,
		"20 enter r space y": 20, "20 enter r space enter 3": 3,
	} {
		d, s := sit(t, 105, opponent.Random)
		screentest.Current[*chooseView](d.Press(script + " enter"))
		arcadetest.Equal(t, "the bid after "+script, s.bid, want)
	}
}

func TestABadBidIsRefused(t *testing.T) {
	for _, script := range []string{"0", "-4", "106", "quit", "1.5", "ctrl+u", strings.Repeat("9", 30)} {
		d, _ := sit(t, 105, opponent.Random)
		arcadetest.Equal(t, script+" is refused", screentest.Current[*bidView](d.Press(script+" enter")).refused, true)
	}
}

func TestAHeldEnterThrowsNothing(t *testing.T) {
	d, _ := sit(t, 100, opponent.Random)
	screentest.Current[*chooseView](d.Press("enter enter enter enter"))
	wantRounds(t, d, 0)
}

func TestOneKeyPlaysTheNextRoundAtTheSameBid(t *testing.T) {
	d, _ := sit(t, 100, opponent.Random)
	throw(d.Press("7 enter"), "rps")
	arcadetest.Equal(t, "rounds at 7", strings.Count(arcadetest.SavedHistory(t, d.Game.Dir), `"bid":7`), 3)
	d.Press("r").Pass(300 * time.Millisecond).Press("p")
	arcadetest.Equal(t, "shaking", screentest.Current[*resultView](d).shake.Shaking(), false)
	wantRounds(t, d, 4) // a key during the shake only ends it
}

func TestTicksOfASkippedShakeDoNotHurryTheNext(t *testing.T) {
	d, _ := sit(t, 100, opponent.Random)
	d.Press("enter r space y enter r").Pass(500 * time.Millisecond)
	arcadetest.Equal(t, "shaking", screentest.Current[*resultView](d).shake.Shaking(), true)
}

func TestAThrowThatCannotBeAffordedOpensTheBid(t *testing.T) {
	d, _ := sit(t, 105, opponent.Random)
	throw(d.Press("100 enter"), losingMove+"rps")
	arcadetest.Equal(t, "the bid", screentest.Current[*bidView](d).amount.Value(), "5")
	wantRounds(t, d, 1)
}

func TestOnlyAnotherBidBringsAnotherSeal(t *testing.T) {
	d, s := sit(t, 105, opponent.Oracle)
	d.Press("100 enter")
	first := *s.seal
	d.Press("esc 100 enter")
	arcadetest.Equal(t, "the seal at the same bid", *s.seal, first)
	if d.Press("esc 99 enter"); *s.seal == first {
		t.Error("the seal stands at another bid")
	}
}

func TestARoundIsSealedAnewAfterThePurseHasChanged(t *testing.T) {
	d, s := sit(t, 100, opponent.Rookie)
	throw(d.Press("enter"), "r")
	before := *s.seal
	arcadetest.SetRecord(t, d.Game.Dir, s.player, "rps", `{"purses":{"rookie":{"amount":0,"refilled":"2026-01-02"}}}`)
	if !screentest.Current[*chooseView](d.Press("ppp")).resealed || *s.seal == before {
		t.Error("the seal stands")
	}
	wantRounds(t, d, 1)
	throw(d.Pass(time.Second), "p")
	arcadetest.Equal(t, "wary", screentest.Current[*resultView](d).round.Wary, true)
}

func TestLeavingAfterTenRoundsShowsAReview(t *testing.T) {
	d, _ := sit(t, 100, opponent.Rookie)
	arcadetest.Equal(t, "the view after nine", throw(d.Press("1 enter"), "rrrrrrrrr").Press("esc").View, nil)

	d, _ = sit(t, 100, opponent.Rookie)
	throw(d.Press("1 enter"), "rrrrrrrrrr").Press("esc")
	screentest.Current[*reviewView](throw(d, "ry"))
	wantRounds(t, d, 10)
	arcadetest.Equal(t, "the view after the review", d.Press("enter").View, nil)
}

func TestQuittingAfterTenRoundsPrintsTheReview(t *testing.T) {
	d, s := sit(t, 100, opponent.Oracle)
	farewell, err := throw(d.Press("1 enter"), "rrrrrrrrrr").Screen.Leave()
	arcadetest.Must(t, err)
	for _, figure := range []string{wording.Record(s.state.Score), fmt.Sprintf("%+d", s.state.Net), fmt.Sprint(s.state.RightGuesses, " of ", s.state.Guesses)} {
		if !strings.Contains(farewell, figure) {
			t.Errorf("%q is not in %q", figure, farewell)
		}
	}
}

func TestTheProofOpensTheSeal(t *testing.T) {
	d, _ := sit(t, 100, opponent.Random)
	d.Press("enter")
	for range 3 { // the first seal is shown with the hands, and the others with a result
		d.Shows("Random: " + d.ProveRound())
	}
}

func TestARoundFollowsItsPlayerThroughRenames(t *testing.T) {
	d, s := sit(t, 100, opponent.Random)
	d.Press("enter")
	elsewhere := d.Game.Reopen()
	_, errRename := elsewhere.Rename(s.player, "Countess")
	_, errAdd := elsewhere.Add("Ada")
	arcadetest.Must(t, errors.Join(errRename, errAdd))
	wantRounds(t, d.Press(losingMove), 0)
	arcadetest.Equal(t, "her points", arcadetest.RecordsOf(t, d.Game, "Countess").Points, 90)
}

func TestOnlyAnUntouchedStarterRosterInvites(t *testing.T) {
	invites := func(d *screentest.Driver) bool { return invitation(d.Env)(d.Select("Ada")) != "" }
	played, joined := screentest.New(t, arcadetest.Open(t, nil)), screentest.New(t, arcadetest.Open(t, nil))
	arcadetest.Equal(t, "at first", invites(played), true)
	arcadetest.PlayRounds(t, played.Game, "Ada", opponent.Random, 1)
	_, err := joined.Game.Add("Cy")
	arcadetest.Must(t, err)
	own, _ := sit(t, 1, opponent.Random)
	arcadetest.Equal(t, "after a round, a new player, and on another roster", []bool{invites(played), invites(joined), invites(own)}, make([]bool, 3))
}

func TestTheLastPoint(t *testing.T) {
	d, _ := sit(t, 1, opponent.Random)
	screentest.Current[*confirm.Model](d)
	arcadetest.Equal(t, "the view after no", d.Press("n").View, nil)

	d, _ = sit(t, 1, opponent.Random)
	throw(d.Press("enter"), losingMove+"ry")
	arcadetest.Equal(t, "out of points", screentest.Current[*resultView](d).outOfPoints(), true)
	d.Press("enter").Do(Tab(d.Env, "", nil).Play(d.Select("Ada")))
	if failure, _ := screentest.Requested[view.Failure](d); !errors.Is(failure.Err, roster.ErrNoPoints) || d.View != nil {
		t.Errorf("sitting down again gives %v and %T", failure.Err, d.View)
	}
}

func TestChangingTheOpponentKeepsTheBidIfItCan(t *testing.T) {
	d, s := sit(t, 100, opponent.Random)
	d.Press("40").Send(opponent.Oracle)
	arcadetest.Equal(t, "after a click", s.against, opponent.Oracle)
	arcadetest.Equal(t, "the bid", screentest.Current[*bidView](d).amount.Value(), "40")
	d.Press("o o")
	arcadetest.Equal(t, "after two keys", s.against, opponent.Rookie)
	arcadetest.Equal(t, "the bid at the rookie's limit", screentest.Current[*bidView](d).amount.Value(), "10")
}

func TestTenRoundsAgainstDiceInviteToTheOracleUntilItIsMet(t *testing.T) {
	d, s := sit(t, 100, opponent.Random)
	invited := func(letters string) bool { return screentest.Current[*resultView](throw(d, letters)).invites() }
	d.Press("1 enter")
	arcadetest.Equal(t, "after nine", invited("rrrrrrrrr"), false)
	arcadetest.Equal(t, "after ten", invited("r"), true)
	d.Press("esc o")
	arcadetest.Equal(t, "the opponent", s.against, opponent.Oracle)
	throw(d.Press("enter"), "r").Press("enter o 1 enter")
	arcadetest.Equal(t, "after meeting it", invited("rrrrrrrrrr"), false)
}

func TestTheBidLeavesOutTheStripInTheSmallestWindow(t *testing.T) {
	d, _ := sit(t, 100, opponent.Random)
	throw(d.Press("enter"), "r").Press("enter")
	roomy := strings.Contains(d.Text(), " ·  · ")
	d.Size = screentest.Smallest
	arcadetest.Equal(t, "a strip at 80×24 and at 60×20", [2]bool{roomy, strings.Contains(d.Text(), " ·  · ")}, [2]bool{true, false})
}

func TestAChangeInASCIIReadsAsNeitherAKeyNorAComparison(t *testing.T) {
	d, s := sit(t, 100, opponent.Random)
	*d.Env.Theme = *theme.New(theme.Look{ASCII: true})
	result := &resultView{sitting: s, round: rpsplay.Settled{Before: rpsplay.State{Rank: 1}, After: rpsplay.State{Rank: 4}}}
	result.round.Before.Player.Points = 1
	arcadetest.Equal(t, "the change", ansi.Strip(result.change()), "-1 -> 0 points · rank 1 -> 4")
}
