package roster

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"roshambo/rps"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line may still choose another
	os.Exit(m.Run())
}

const starter = "John Doe\n5 4 0 1 70\nLisa Smith\n16 13 2 1 105\nAndrew Whittaker\n7 0 7 0 55\n"

func mustRead(t testing.TB, text string) *Roster {
	t.Helper()
	r, _, err := Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func names(players []Player) string {
	var all []string
	for _, p := range players {
		all = append(all, p.Name)
	}
	return strings.Join(all, "|")
}

func TestWinRate(t *testing.T) {
	for _, tc := range []struct {
		won, played int64
		want        string
	}{
		{13, 16, "81.3%"}, {0, 0, "0.0%"}, {1, 3, "33.3%"}, {2, 3, "66.7%"}, {1, 2000, "0.1%"},
		{MaxNumber, MaxNumber, "100.0%"}, {MaxNumber, 1, "100000000000000000.0%"},
	} {
		if got := (Player{Won: tc.won, Played: tc.played}).WinRate().String(); got != tc.want {
			t.Errorf("%d of %d: got %s, want %s", tc.won, tc.played, got, tc.want)
		}
	}
}

func TestAdd(t *testing.T) {
	for typed, want := range map[string]string{
		"  Ada ":                "Ada",
		"Zoe\u0308":             "Zoë",
		"Ada\u00a0King":         "Ada King",
		"\ufeffAda":             "Ada",
		strings.Repeat("李", 30): strings.Repeat("李", 30),
	} {
		r := mustRead(t, starter)
		if _, err := r.Add(typed); err != nil || r.Players()[3] != (Player{Name: want, Points: 100}) {
			t.Errorf("Add(%q): got %v, %v", typed, r.Players(), err)
		}
	}
	for typed, cause := range map[string]string{
		" ":                     "empty",
		"\u200b":                "empty",
		strings.Repeat("x", 31): "at most 30",
		"a\x1b[31m":             `control characters, as "a\x1b[31m"`,
		"a\nb":                  "control",
		"a\u202eb":              "control",
		"a\xffb":                "UTF-8",
		"JOHN DOE":              "John Doe already exists",
	} {
		r := mustRead(t, starter)
		if _, err := r.Add(typed); err == nil || !strings.Contains(err.Error(), cause) || r.Len() != 3 {
			t.Errorf("Add(%q): got %v, want an error with %q", typed, err, cause)
		}
	}
}

func TestAddRefusesAtTheLimit(t *testing.T) {
	r := &Roster{players: make([]Player, MaxPlayers)}
	if _, err := r.Add("One more"); !errors.Is(err, ErrFull) {
		t.Errorf("got %v, want ErrFull", err)
	}
}

func TestFind(t *testing.T) {
	r := mustRead(t, "kim\n0 0 0 0 1\nKim\n0 0 0 0 2\nStraße\n0 0 0 0 3\nΟδυσσεύς\n0 0 0 0 4\n")
	for typed, want := range map[string]string{
		"kim": "kim", " Kim ": "Kim", "STRASSE": "Straße", "ΟΔΥΣΣΕΎΣ": "Οδυσσεύς", "KIM": "", "Ki": "", "": "",
	} {
		got, err := r.Find(typed)
		if got.Name != want || errors.Is(err, ErrNotFound) != (want == "") {
			t.Errorf("Find(%q) = %q, %v; want %q", typed, got.Name, err, want)
		}
	}
}

func TestRenameAndRemoveKeepTheOrder(t *testing.T) {
	r := mustRead(t, starter)
	if _, err := r.Rename("John Doe", "lisa smith"); err == nil {
		t.Error("took another player's name")
	}
	if p, err := r.Rename("john doe", "JOHN DOE"); err != nil || p.Points != 70 {
		t.Errorf("changing case: got %v, %v", p, err)
	}
	if _, err := r.Remove("lisa smith"); err != nil {
		t.Error(err)
	}
	if got := names(r.Players()); got != "JOHN DOE|Andrew Whittaker" {
		t.Errorf("left with %s", got)
	}
}

func TestSorted(t *testing.T) {
	r := mustRead(t, "c\n2 1 1 0 5\nB\n1 1 0 0 9\na\n4 0 4 0 9\n")
	for order, want := range map[Order]string{
		ByPoints: "B|a|c", ByRate: "B|c|a", ByPlayed: "a|c|B", ByName: "a|B|c", ByJoined: "c|B|a",
	} {
		if got := names(r.Sorted(order)); got != want {
			t.Errorf("by %s: got %s, want %s", order, got, want)
		}
	}
	if _, found := new(Roster).Winner(); found {
		t.Error("an empty roster has a winner")
	}
}

func TestSettle(t *testing.T) {
	for _, tc := range []struct {
		before  Player
		bid     int64
		outcome rps.Outcome
		want    Player
		err     error
	}{
		{Player{"a", 5, 4, 0, 1, 70}, 20, rps.Win, Player{"a", 6, 5, 0, 1, 90}, nil},
		{Player{"a", 5, 4, 0, 1, 70}, 70, rps.Loss, Player{"a", 6, 4, 1, 1, 0}, nil},
		{Player{"a", 5, 4, 0, 1, 70}, 1, rps.Tie, Player{"a", 6, 4, 0, 2, 70}, nil},
		{Player{"a", MaxNumber, 0, 0, 0, MaxNumber - 1}, 9, rps.Win, Player{"a", MaxNumber, 1, 0, 0, MaxNumber}, nil},
		{Player{"a", 0, 0, 0, 0, 70}, 71, rps.Win, Player{"a", 0, 0, 0, 0, 70}, ErrBid},
		{Player{"a", 0, 0, 0, 0, 70}, 0, rps.Win, Player{"a", 0, 0, 0, 0, 70}, ErrBid},
		{Player{Name: "a"}, 1, rps.Win, Player{Name: "a"}, ErrNoPoints},
	} {
		r := &Roster{players: []Player{tc.before}}
		if _, err := r.Settle("a", tc.bid, tc.outcome); !errors.Is(err, tc.err) || r.players[0] != tc.want {
			t.Errorf("%v bids %d, %v: got %v, %v", tc.before, tc.bid, tc.outcome, r.players[0], err)
		}
	}
}

func smallRoster(t *rapid.T) *Roster {
	r := new(Roster)
	for i, points := range rapid.SliceOfN(rapid.Int64Range(0, 9), 1, 6).Draw(t, "points") {
		r.players = append(r.players, Player{Name: fmt.Sprint("p", i), Points: points})
	}
	return r
}

func TestARoundChangesOnePlayerAndNeverGoesBelowZero(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := smallRoster(t)
		for range 30 {
			want := r.Players()
			i := rapid.IntRange(0, r.Len()-1).Draw(t, "player")
			bid := rapid.Int64Range(-1, 12).Draw(t, "bid")
			outcome := rps.Outcome(rapid.IntRange(-1, 1).Draw(t, "outcome"))
			if p, err := r.Settle(want[i].Name, bid, outcome); err == nil {
				if p.Points < 0 || p.Played != want[i].Played+1 || p.Played != p.Won+p.Lost+p.Tied {
					t.Fatalf("%v became %v", want[i], p)
				}
				want[i] = p
			}
			if !slices.Equal(r.players, want) {
				t.Fatalf("got %v, want %v", r.players, want)
			}
		}
	})
}

func TestWinnerRankAndSortAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := smallRoster(t)
		sorted := r.Sorted(ByPoints)
		if winner, _ := r.Winner(); winner != sorted[0] {
			t.Fatalf("winner %v is not first of %v", winner, sorted)
		}
		for i, p := range sorted {
			if rank, _ := r.Rank(p.Name); rank != i+1 {
				t.Fatalf("%v has rank %d in %v", p, rank, sorted)
			}
		}
	})
}

func TestWhatIsWrittenReadsBackTheSame(t *testing.T) {
	awkward := []string{"1 2 3 4 5", "# one", `"Ace"`, "Kim,", ",,,,", ";", "=1+1", "ÿþ", "\ufffd"}
	name := rapid.OneOf(rapid.SampledFrom(awkward), rapid.StringN(1, 30, -1))
	rapid.Check(t, func(t *rapid.T) {
		r := new(Roster)
		for _, name := range rapid.SliceOf(name).Draw(t, "names") {
			if _, err := r.Add(name); err == nil {
				n := rapid.SliceOfN(rapid.Int64Range(0, MaxNumber), 5, 5).Draw(t, "numbers")
				p := &r.players[r.Len()-1]
				*p = Player{p.Name, n[0], n[1], n[2], n[3], n[4]}
			}
		}
		if err := roundTrip(r); err != nil {
			t.Fatal(err)
		}
	})
}

func roundTrip(r *Roster) error {
	var file strings.Builder
	if err := r.Write(&file); err != nil {
		return err
	}
	back, _, err := Read(strings.NewReader(file.String()))
	if err == nil && !slices.Equal(back.players, r.players) {
		return fmt.Errorf("wrote %v, read %v", r.players, back.players)
	}
	return err
}

func TestEarningStopsAtTheStartingPoints(t *testing.T) {
	for _, c := range []struct{ points, score, earned int64 }{{0, 30, 30}, {90, 30, 10}, {100, 30, 0}, {500, 30, 0}, {50, -5, 0}} {
		before := Player{Name: "Ada", Played: 1, Lost: 1, Points: c.points}
		r, want := &Roster{players: []Player{before}}, before
		want.Points += c.earned
		if earned, err := r.Earn("ada", c.score); earned != c.earned || err != nil || r.players[0] != want {
			t.Errorf("%+v: got %d, %v, %+v", c, earned, err, r.players[0])
		}
	}
}

func TestCountsStillAddUpAtTheLimit(t *testing.T) {
	r := &Roster{players: []Player{{Name: "Ada", Played: MaxNumber, Won: MaxNumber, Points: 9}}}
	if got, err := r.Settle("Ada", 4, rps.Loss); err != nil || got != (Player{Name: "Ada", Played: MaxNumber, Won: MaxNumber, Points: 5}) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestCopyFromMakesAnIndependentCopy(t *testing.T) {
	original, copied := mustRead(t, starter), mustRead(t, "Ada\n0 0 0 0 100\n")
	want := original.Players()
	copied.CopyFrom(original)
	if _, err := original.Rename(want[0].Name, "Bo"); err != nil || !slices.Equal(copied.Players(), want) {
		t.Errorf("got %v, %v; want %v", copied.Players(), err, want)
	}
}
