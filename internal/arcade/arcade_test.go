package arcade

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"roshambo/rps"
	"roshambo/rps/opponent"
)

type files map[string]string

func open(t testing.TB, contents files) *Session {
	t.Helper()
	dir := t.TempDir()
	for name, text := range contents {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	a, err := Open(Config{Dir: dir, Starter: []byte("Ada\n0 0 0 0 100\nBo\n0 0 0 0 40\n"), Seed: new(uint64(1))})
	must(t, err)
	return a.Host()
}

func idOf(t testing.TB, a *Session, name string) ID {
	t.Helper()
	player, err := a.Find(name)
	must(t, err)
	return player.ID
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func playRounds(t *testing.T, a *Session, name string, against opponent.Name, rounds int) (outcomes []rps.Outcome) {
	t.Helper()
	sitting, err := a.Sit(idOf(t, a, name), against)
	must(t, err)
	for range rounds {
		_, err := sitting.Commit(1)
		must(t, err)
		round, err := sitting.Play(rps.Scissors)
		must(t, err)
		outcomes = append(outcomes, round.Outcome())
	}
	return outcomes
}

func profile(t testing.TB, a *Session, name string) Profile {
	t.Helper()
	p, err := a.Profile(t.Context(), idOf(t, a, name))
	must(t, err)
	return p
}

func roundLine(player, move, other string, bid, points int) string {
	return fmt.Sprintf(`{"v":1,"type":"round","time":"2026-01-02T03:04:05Z","player":%q,"opponent":"random",`+
		`"move":%q,"opponent_move":%q,"bid":%d,"points":%d,"nonce":"b34645ac911ed735e7f3b6e6"}`+"\n", player, move, other, bid, points)
}

func TestARoundNeedsACommitmentAndAFairBid(t *testing.T) {
	sitting, err := open(t, nil).Sit("Ada", opponent.Rookie)
	must(t, err)
	if _, err := sitting.Play(rps.Rock); err == nil {
		t.Error("played before the computer's move was fixed")
	}
	if _, err := sitting.Commit(11); err == nil {
		t.Error("the rookie took a bid of 11")
	}
	_, err = sitting.Commit(10)
	must(t, err)
	if _, err := sitting.Play(7); err == nil {
		t.Error("played a move that is none")
	}
	_, err = sitting.Play(rps.Rock)
	must(t, err)
	if _, err := sitting.Play(rps.Rock); err == nil {
		t.Error("played twice on one commitment")
	}
}

func TestHistoryFollowsThePlayerAndNotTheName(t *testing.T) {
	a := open(t, nil)
	playRounds(t, a, "Ada", opponent.Random, 3)
	playRounds(t, a, "Bo", opponent.Random, 5)
	for _, names := range [][2]string{{"Ada", `<"é">`}, {"Bo", "Ada"}, {`<"é">`, "Bo"}} {
		_, err := a.Rename(idOf(t, a, names[0]), names[1])
		must(t, err)
		playRounds(t, a, names[1], opponent.Random, 1)
	}
	if ada, bo := profile(t, a, "Ada").Rounds, profile(t, a, "Bo").Rounds; ada != 6 || bo != 5 {
		t.Errorf("after swapping names Ada has %d rounds and Bo %d, want 6 and 5", ada, bo)
	}
	_, err := a.Remove(idOf(t, a, "Bo"))
	must(t, err)
	// Added by hand, with games that the history knows nothing of.
	must(t, os.WriteFile(filepath.Join(a.arcade.config.Dir, "output.txt"), []byte("Bo\n9 9 0 0 9\n"), 0o666))
	if got := profile(t, a, "Bo").Rounds; got != 0 {
		t.Errorf("a new Bo inherits %d rounds", got)
	}
}

func TestARenameThatMissesTheHistoryCostsNoRounds(t *testing.T) {
	for name, contents := range map[string]files{
		"new lines": nil,
		"format 1":  {"players.txt": "Ada\n1 0 1 0 99\nBo\n0 0 0 0 40\n", "history.jsonl": roundLine("Ada", "rock", "paper", 1, 99)},
	} {
		a := open(t, contents)
		playRounds(t, a, "Ada", opponent.Random, 3)
		want, path := profile(t, a, "Ada").Rounds, filepath.Join(a.arcade.config.Dir, "history.jsonl")
		before, err := os.ReadFile(path)
		must(t, err)
		_, errFirst := a.Rename("Ada", "Eve")
		_, errSecond := a.Rename("Bo", "Ada")
		must(t, errors.Join(errFirst, errSecond, os.WriteFile(path, before, 0o666))) // as a kill would leave it
		playRounds(t, a, "Ada", opponent.Random, 1)
		if eve, ada := profile(t, a, "Eve").Rounds, profile(t, a, "Ada").Rounds; eve != want || ada != 1 {
			t.Errorf("%s: Eve has %d rounds and Ada %d, want %d and 1", name, eve, ada, want)
		}
	}
}

func TestHistoryOutlivesTheProgressFile(t *testing.T) {
	a := open(t, nil)
	playRounds(t, a, "Ada", opponent.Random, 2)
	_, err := a.Rename("Ada", "Eve")
	must(t, err)
	playRounds(t, a, "Eve", opponent.Random, 1)
	must(t, os.Remove(filepath.Join(a.arcade.config.Dir, "progress.json")))
	if got := profile(t, a, "Eve").Rounds; got != 3 {
		t.Errorf("got %d rounds, want 3", got)
	}
}

func TestTheSieveSeesThroughEscapesAndStopsOtherNames(t *testing.T) {
	for line, passes := range map[string]bool{
		`{"player":"Zoë & Bo"}`:                           true,
		`{"player":"Zoë \u0026 Bo"}`:                      true,
		`{"player":"\"x\\","to":"Zo\u00EB \u0026 Bo"}`:    true,
		`{"player":"Tom \u0026 Al","id":"Tom \u0026 Al"}`: false,
		`{"player":"torn \`:                               false,
	} {
		if got := (sieve{}).passes([]byte(line), "Zoë & Bo"); got != passes {
			t.Errorf("%s: got %v", line, got)
		}
	}
}

func TestANewcomerInheritsNothingEvenIfTheRemovalWasNotRecorded(t *testing.T) {
	a := open(t, files{"history.jsonl": roundLine("Cy", "rock", "paper", 1, 1)})
	_, err := a.Add("Cy")
	must(t, err)
	playRounds(t, a, "Cy", opponent.Random, 2)
	if got := profile(t, a, "Cy").Rounds; got != 2 {
		t.Errorf("got %d rounds, want 2", got)
	}
}

func TestProfileFiguresSkipTornAndUnknownLines(t *testing.T) {
	win := roundLine("Ada", "rock", "scissors", 5, 105)
	a := open(t, files{"players.txt": "Ada\n50 50 0 0 110\n", "history.jsonl": win +
		roundLine("Ada", "paper", "rock", 20, 125) + win[:60] + "\n" +
		roundLine("Ada", "rock", "rock", 50, 125) + strings.Replace(win, `"v":1`, `"v":2`, 1) +
		roundLine("Ada", "rock", "scissors", 1, 126) + `{"v":1,"type":"round","player":"Ada"}` + "\n" +
		roundLine("Adam", "rock", "scissors", 99, 1) + strings.Replace(win, "round", "dance", 1) +
		roundLine("Ada", "rock", "paper", 6, 120) + roundLine("Ada", "scissors", "rock", 10, 110) + win[:9],
	})
	p := profile(t, a, "ada")
	got := fmt.Sprint(p.Rounds, p.Against, p.Points, p.BestStreak, p.Streak, p.BiggestWin, p.Moves)
	if want := "6 map[random:{3 2 1}] [100 105 125 125 126 120 110] 2 {loss 2} 20 [4 1 1]"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestALongHistoryIsThinnedEvenly(t *testing.T) {
	var history strings.Builder
	for i := range 3000 {
		history.WriteString(roundLine("Ada", "rock", "scissors", 1, i+1))
	}
	points := profile(t, open(t, files{"players.txt": "Ada\n3000 3000 0 0 3000\n", "history.jsonl": history.String()}), "Ada").Points
	if len(points) != 376 || points[0] != 0 || points[100] != 800 || points[375] != 3000 {
		t.Errorf("got %v", points)
	}
}

func TestTheOracleWarmsUpOnTheHistory(t *testing.T) {
	a := open(t, nil)
	playRounds(t, a, "Ada", opponent.Random, 25)
	for range 5 {
		if got := playRounds(t, a, "Ada", opponent.Oracle, 2); !slices.Equal(got, []rps.Outcome{rps.Loss, rps.Loss}) {
			t.Fatalf("a player of nothing but scissors got %v", got)
		}
	}
}

func FuzzParseEvent(f *testing.F) {
	f.Add(roundLine("Ada", "rock", "paper", 1, 1))
	f.Add(`{"v":1,"type":"rename","player":"a","to":"b"}`)
	f.Fuzz(func(t *testing.T, line string) {
		if e, ok := parseEvent([]byte(line)); ok && e.Kind == kindRound {
			p := profiler{Profile: Profile{Against: map[opponent.Name]rps.Score{}}, trail: trail{stride: 1}}
			if p.add(e.roundEvent); slices.Min(p.finish().Points) < 0 {
				t.Errorf("points %v", p.Points)
			}
		}
	})
}

func BenchmarkMillionLines(b *testing.B) {
	a := open(b, files{
		"players.txt":   "Ada\n1000000 0 1000000 0 5\n",
		"history.jsonl": strings.Repeat(roundLine("Ada", "rock", "paper", 1, 5), 1_000_000),
	})
	b.Run("warm-up", func(b *testing.B) {
		for b.Loop() {
			_, err := a.Sit("Ada", opponent.Oracle)
			must(b, err)
		}
	})
	b.Run("profile", func(b *testing.B) {
		for b.Loop() {
			profile(b, a, "Ada")
		}
	})
}

func BenchmarkProfileAmongOthers(b *testing.B) {
	for _, other := range []string{"Tom and Al", `Tom \u0026 Al`} {
		b.Run(other, func(b *testing.B) {
			line := strings.Replace(roundLine("X", "rock", "paper", 1, 5), "X", other, 1)
			a := open(b, files{"players.txt": "Ada\n1 0 1 0 5\n", "history.jsonl": strings.Repeat(line, 100_000)})
			for b.Loop() {
				profile(b, a, "Ada")
			}
		})
	}
}
