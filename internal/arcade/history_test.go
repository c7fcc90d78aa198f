package arcade_test

import (
	"strings"
	"testing"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/internal/text/classlist"
	"roshambo/roster"
	"roshambo/rps/opponent"
)

func TestHistoryFollowsThePlayerAndNotTheName(t *testing.T) {
	a := arcadetest.Open(t, nil)
	arcadetest.PlayRounds(t, a, "Ada", opponent.Random, 3)
	arcadetest.PlayRounds(t, a, "Bo", opponent.Random, 5)
	for _, names := range [][2]string{{"Ada", `<"é">`}, {"Bo", "Ada"}, {`<"é">`, "Bo"}} {
		_, err := a.Rename(a.ID(names[0]), names[1])
		arcadetest.Must(t, err)
		arcadetest.PlayRounds(t, a, names[1], opponent.Random, 1)
	}
	if ada, bo := arcadetest.Profile(t, a, "Ada").Rounds, arcadetest.Profile(t, a, "Bo").Rounds; ada != 6 || bo != 5 {
		t.Errorf("after swapping names Ada has %d rounds and Bo %d, want 6 and 5", ada, bo)
	}
	_, err := a.Remove(a.ID("Bo"))
	arcadetest.Must(t, err)
	// With games that the history knows nothing of.
	arcadetest.Must(t, failure(a.Import(classlist.List{Players: []roster.Player{{Name: "Bo", Played: 9, Won: 9}}})))
	if got := arcadetest.Profile(t, a, "Bo").Rounds; got != 0 {
		t.Errorf("a new Bo inherits %d rounds", got)
	}
}

func TestANewcomerInheritsNothingEvenIfTheRemovalWasNotRecorded(t *testing.T) {
	a := arcadetest.Open(t, arcadetest.Files{"history.jsonl": arcadetest.RoundLine("Cy", "rock", "paper", 1, 1)})
	_, err := a.Add("Cy")
	arcadetest.Must(t, err)
	arcadetest.PlayRounds(t, a, "Cy", opponent.Random, 2)
	if got := arcadetest.Profile(t, a, "Cy").Rounds; got != 2 {
		t.Errorf("got %d rounds, want 2", got)
	}
}

func BenchmarkMillionLines(b *testing.B) {
	a := arcadetest.Open(b, arcadetest.Files{
		"players.txt":   "Ada\n1000000 0 1000000 0 5\n",
		"history.jsonl": strings.Repeat(arcadetest.RoundLine("Ada", "rock", "paper", 1, 5), 1_000_000),
	})
	arcadetest.Must(b, a.Save())
	b.Run("warm-up", func(b *testing.B) {
		for b.Loop() {
			_, err := rpsplay.Start(a.Session, "Ada", opponent.Oracle)
			arcadetest.Must(b, err)
		}
	})
	b.Run("profile", func(b *testing.B) {
		for b.Loop() {
			arcadetest.Profile(b, a, "Ada")
		}
	})
}
