package quabble

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line may still choose another
	os.Exit(m.Run())
}

const eightWords = "aid aide aim aimed amid anemia maiden median"

func dice() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func list(words string) List { return NewList(strings.Fields(words)) }

func usual(words Dictionary) Rules { return Rules{must(DefaultConfig()), words} }

func round(quabs, others string, players int, words Dictionary) *Round {
	return newRound(must(ParseBoard(quabs, others)), usual(words), players, dice())
}

func TestWorkedExamples(t *testing.T) {
	for _, tc := range []struct{ quabs, others, words, want string }{
		{"AI", "WDAMEN", eightWords + " men dawn wait aided",
			"{[{aid 4} {aide 5} {aim 5} {aimed 8} {amid 7} {anemia 8} {maiden 9} {median 9}] [] 55 16 71}"},
		{"YD", "TZ*MIC", "day dirty dizzy", "{[{day 6} {dirty 8} {dizzy 17}] [] 31 6 37}"},
		{"a", "ct", "at cat", "{[{at 2} {cat 10}] [] 12 4 16}"},          // every tile: double
		{"a", "c*", "cat", "{[{cat 4}] [] 4 2 6}"},                       // but not with a blank
		{"ee", "ls*", "eel else less", "{[{eel 3} {else 4}] [] 7 4 11}"}, // a blank is no quab
	} {
		rules := usual(Dictionary{Required: list(tc.words)})
		if got := fmt.Sprint(rules.Words.Solve(must(ParseBoard(tc.quabs, tc.others)), &rules.Config.Points)); got != tc.want {
			t.Errorf("%s %s:\ngot  %s\nwant %s", tc.quabs, tc.others, got, tc.want)
		}
	}
}

func TestRefusalsGiveTheTrueReason(t *testing.T) {
	for _, tc := range []struct {
		quabs, others, guess string
		reason               Reason
		want                 string
	}{
		{"AI", "WDAMEN", "men", MissingQuab, "no quab A, no quab I"},
		{"AI", "WDAMEN", "dawn", MissingQuab, "no quab I"},
		{"AI", "WDAMEN", "wait", NotOnBoard, "no T on the board"},
		{"AI", "WDAMEN", "aided", TooOften, "only 1 D"},
		{"AI", "WDAMEN", "ai", TooShort, "too short: a word has at least 3 letters"},
		{"AI", "WDAMEN", " AÏD", AlreadyFound, "already found"},
		{"AI", "WDAMEN", "wain", Unknown, "not in the dictionary"},
		{"AI", "WDAMEN", "a*i", NotLetters, "a word has only the letters A to Z"},
		{"AA", "IDMEN", "amid", MissingQuab, "needs the quab A 2 times"},
		{"AI", "D*", "wait", NotOnBoard, "no T on the board, no W on the board, and too few blanks"},
	} {
		r := round(tc.quabs, tc.others, 1, Dictionary{Required: list(eightWords)})
		_, _ = r.Guess("aid")
		_, err := r.Guess(tc.guess)
		if refusal, ok := errors.AsType[*Refusal](err); !ok || refusal.Reason != tc.reason || err.Error() != tc.want {
			t.Errorf("%s: got %v, want %s", tc.guess, err, tc.want)
		}
	}
}

// plainScore takes tiles off the board one by one, as a person would.
func plainScore(word, quabs, others string, points *Points) (score int, fits bool) {
	hasBlank := strings.Contains(others, "*")
	for _, r := range word {
		switch letter := string(r); {
		case strings.Contains(quabs, letter):
			quabs = strings.Replace(quabs, letter, "", 1)
		case strings.Contains(others, letter):
			others = strings.Replace(others, letter, "", 1)
		case strings.Contains(others, "*"):
			others = strings.Replace(others, "*", "", 1)
			continue
		default:
			return 0, false
		}
		score += points.Of(byte(r))
	}
	if others == "" && !hasBlank {
		score *= 2
	}
	return score, quabs == ""
}

func TestSolverAndGuessesAgreeWithAPlainSolver(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(rapid.StringMatching("[abdz]{1,6}"), 0, 60).Draw(t, "words")
		quabs, others := rapid.StringMatching("[abd]{0,2}").Draw(t, "quabs"), rapid.StringMatching("[abd*]{1,5}").Draw(t, "others")
		r := round(quabs, others, 1, Dictionary{Required: NewList(slices.Clone(words))})
		solved := slices.Clone(r.Left())
		slices.Sort(words)
		var want []Word
		for _, word := range slices.Compact(words) {
			points, fits := plainScore(word, quabs, others, &r.rules.Config.Points)
			if find, err := r.Guess(word); (err == nil) != fits || fits && find.Points != points || !r.rules.Words.Required.contains(word) {
				t.Fatalf("%s: got %v, %v; want %d, %v", word, find, err, points, fits)
			}
			if fits {
				want = append(want, Word{word, points})
			}
		}
		if !slices.Equal(solved, want) || !r.Cleared() || r.Scores()[0].Total() != r.Maximum() {
			t.Fatalf("solved %v, want %v; scored %v of %d", solved, want, r.Scores(), r.Maximum())
		}
	})
}

func TestTurnsExtrasAndTheSharedBonus(t *testing.T) {
	r := round("AI", "WDAMEN", 3, Dictionary{Required: list("aid aim amid"), Extra: list("wain")})
	_, _ = r.Guess("aid")
	_, _ = r.Guess("nonsense")
	r.Pass()
	_, _ = r.Guess("aim")
	_, _ = r.Guess("wain")
	if got := fmt.Sprint(r.Scores(), r.ScoreLeft(), r.Turn()); got != "[{2 9 0 0 0} {0 0 0 7 0} {0 0 0 0 0}] 13 2" {
		t.Errorf("before the last word: %s", got)
	}
	_, _ = r.Guess("amid")
	if got := fmt.Sprint(r.Scores(), r.ScoreLeft()); got != "[{2 9 4 0 0} {0 0 0 7 0} {1 7 2 0 0}] 0" {
		t.Errorf("cleared: %s", got)
	}
}

func TestRackMarksQuabsFirstAndBlanksLast(t *testing.T) {
	r := round("a", "a*d", 1, Dictionary{})
	for typed, want := range map[string]string{"": "", "a": "A", "aa": "Aa", "dzz": "*d", "Áaa": "*Aa", "1": ""} {
		var used []byte
		for _, tile := range r.Rack(typed) {
			if tile.Quab {
				tile.Letter = 'A'
			}
			if tile.Used {
				used = append(used, tile.Letter)
			}
		}
		if slices.Sort(used); string(used) != want {
			t.Errorf("%q uses %q, want %q", typed, used, want)
		}
	}
}

func TestBuiltInList(t *testing.T) {
	d := BuiltIn()
	for _, l := range []List{d.Required, d.Extra, d.unlisted} {
		if again := must(readList(strings.NewReader(string(l)))); again != l || l.shortest() != 3 {
			t.Errorf("the list that starts %.20q is not as the solver needs it", l)
		}
	}
	for words, want := range map[string][3]bool{
		"brick chunky welfare tardy cocktail color cafe": {true, false, false},
		"colour wain qua":            {false, true, false},
		"shit rapist":                {false, false, true},
		"faggot wetback london asap": {},
	} {
		for word := range strings.FieldsSeq(words) {
			if got := [3]bool{d.Required.contains(word), d.Extra.contains(word), d.unlisted.contains(word)}; got != want {
				t.Errorf("%s is required, extra, unlisted: %v, want %v", word, got, want)
			}
		}
	}
	r := round("sh", "it", 1, d)
	if shown := fmt.Sprint(d.Solve(r.board, new(Points))); strings.Contains(shown, "shit") {
		t.Errorf("the solution reveals an offensive word: %s", shown)
	}
	if find, err := r.Guess("shit"); err != nil || !find.Extra {
		t.Errorf("got %v, %v; want an extra word", find, err)
	}
}

func BenchmarkSolve(b *testing.B) {
	rules := usual(BuiltIn())
	for _, others := range []string{"WDAMEN", "RSTEN*", "RSTE**"} {
		b.Run("AI/"+others, func(b *testing.B) {
			board := must(ParseBoard("AI", others))
			for b.Loop() {
				rules.Words.Solve(board, &rules.Config.Points)
			}
		})
	}
}
