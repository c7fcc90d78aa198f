package ladderplay_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/ladderplay"
	"roshambo/internal/arcade/seating"
	"roshambo/internal/game/ladder"
	"roshambo/rps"
	"roshambo/rps/opponent"
)

// climbers returns a session with no seed but fixed dice, whose players have these ladder records.
func climbers(t testing.TB, records ...string) *arcadetest.Window {
	t.Helper()
	var roster string
	var entries []string
	for i, record := range records {
		roster += fmt.Sprintf("P%d\n0 0 0 0 100\n", i)
		entries = append(entries, fmt.Sprintf(`"P%d":{"name":"P%[1]d","games":{"ladder":{"v":1,%s}}}`, i, record))
	}
	folder := arcadetest.Files{"players.txt": roster, "progress.json": `{"version":2,"players":{` + strings.Join(entries, ",") + `}}`}
	return arcadetest.Open(t, folder, func(c *arcade.Config) { c.Seed, c.Entropy = nil, rand.NewChaCha8([32]byte{}) })
}

const belowTop = `"stars":[1,1,1,1,1,1,1,1],"bouts":0`

// fight plays a bout to its end, and leaves it unfinished.
func fight(t testing.TB, c *ladderplay.Climb, rung ladder.Rung, choose func(round int) rps.Move) ladder.Bout {
	t.Helper()
	state, err := c.Begin(rung)
	for err == nil && !state.Bout.Over() {
		state, err = c.Play(choose(len(state.Bout.Rounds)))
	}
	arcadetest.Must(t, err)
	return state.Bout
}

func TestTheLadderRanksByRungsThenStarsThenFewestBouts(t *testing.T) {
	standings, err := climbers(t,
		`"stars":[3],"bouts":1`, `"stars":[1,1],"bouts":9`, `"stars":[1,1],"bouts":8`, `"stars":[1,2],"bouts":50`).Standings()
	arcadetest.Must(t, err)
	arcadetest.Equal(t, "order", standings.Ranking(ladderplay.Game).Main().Players, []int32{3, 2, 1, 0})
}

func TestALockedRungCannotBePlayedAndCostsNoBout(t *testing.T) {
	c, err := ladderplay.Start(climbers(t, `"stars":[1],"bouts":1`).Session, "P0")
	arcadetest.Must(t, err)
	if _, err := c.Begin(3); !errors.Is(err, ladder.ErrLocked) {
		t.Errorf("got %v", err)
	}
	if _, err := c.Play(rps.Rock); err == nil {
		t.Error("a round was played with no bout")
	}
	state, err := c.Begin(2)
	arcadetest.Must(t, err)
	arcadetest.Equal(t, "bouts", state.Progress.Bouts, 2)
}

func TestTheOracleWarmsUpOnBoutsAndRoundsInTheOrderPlayed(t *testing.T) {
	s := climbers(t, belowTop, belowTop)
	c, err := ladderplay.Start(s.Session, "P0")
	arcadetest.Must(t, err)
	var want []rps.Move
	for range 14 {
		for _, round := range fight(t, c, ladder.Top, func(round int) rps.Move { return rps.Move(round % 7 % 3) }).Rounds {
			want = append(want, round.Own)
		}
		for range 2 { // the second saves nothing more
			_, err = c.Finish()
			arcadetest.Must(t, err)
		}
		arcadetest.PlayRounds(t, s, "P0", opponent.Random, 1)
		want = append(want, rps.Scissors)
	}
	arcadetest.Duel(t, s, "P1", "P0", "ppp", "rrr") // whose line has moves too, and those are the challenger's
	var own, other arcadetest.Learner
	arcadetest.Must(t, errors.Join(seating.WarmUp(s.Session, &own, "P0"), seating.WarmUp(s.Session, &other, "P1")))
	if !slices.Equal(own.Seen, want[len(want)-500:]) || len(other.Seen) > 0 {
		t.Errorf("it saw %v, and %d rounds for somebody else", own.Seen, len(other.Seen))
	}
	arcadetest.Equal(t, "rounds in the profile", arcadetest.Profile(t, s, "P0").Rounds, 14)
}

func TestDicePassTheOracleHalfTheTimeAndAHabitSeldom(t *testing.T) {
	const bouts = 200
	c, err := ladderplay.Start(climbers(t, belowTop).Reopen(arcadetest.Seeded).Session, "P0") // seeded, so that nothing is saved
	arcadetest.Must(t, err)
	dice := rand.New(rand.NewPCG(1, 2))
	rate := func(choose func(int) rps.Move) (rate float64) {
		for range bouts {
			if fight(t, c, ladder.Top, choose).Won() {
				rate += 1.0 / bouts
			}
		}
		return rate
	}
	random := rate(func(int) rps.Move { return rps.Move(dice.IntN(3)) })
	var last rps.Move
	restless := rate(func(int) rps.Move { // who never throws a move twice running
		last = (last + 1 + rps.Move(dice.IntN(2))) % 3
		return last
	})
	t.Logf("dice %.3f, never twice running %.3f", random, restless)
	// Dice end level or ahead 54% of the time; the bounds are three standard errors.
	if random < 0.43 || random > 0.65 || restless > 0.2 {
		t.Errorf("dice pass %.3f of bouts, and a habit %.3f", random, restless)
	}
}
