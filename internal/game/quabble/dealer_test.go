package quabble

import (
	"errors"
	"strings"
	"testing"
)

func never(Board) bool { return false }

func game(config, words string) *Game {
	return NewGame(Rules{must(ReadConfig(strings.NewReader(config))), Dictionary{Required: list(words)}}, 1, dice())
}

func TestBuiltInBoardsHave6To20WordsAndAddUp(t *testing.T) {
	g, maximum := NewGame(usual(BuiltIn()), 2, dice()), 0
	for i := range 200 {
		r := must(g.Deal(never))
		if b := r.board; len(r.Left()) < 6 || len(r.Left()) > 20 || b.quabs.withoutBlanks().size() != 2 || b.all().size() != 8 || r.Turn() != i%2 {
			t.Fatalf("board %v has %d words, and player %d opens", b, len(r.Left()), r.Turn())
		}
		_, _ = r.Guess(r.Left()[0].Text)
		g.Count(r)
		maximum += r.Maximum()
	}
	if g.Totals.Boards != 200 || g.Totals.Maximum != maximum || g.Totals.Scores[1].Words != 100 {
		t.Errorf("totals %+v", g.Totals)
	}
}

func TestTilesStayAsideUntilTooFewAreLeft(t *testing.T) {
	d := dealer{config: must(DefaultConfig()), dice: dice()}
	for range 3 {
		var drawn tiles
		for range 12 {
			drawn = drawn.plus(d.draw().all())
		}
		if drawn.plus(d.bag) != d.config.bag {
			t.Fatalf("drew %v and left %v", drawn, d.bag)
		}
	}
}

func TestARareBoardIsFoundAndAnImpossibleOneIsReported(t *testing.T) {
	g := NewGame(usual(Dictionary{Required: list("quizzing")}), 1, dice())
	if r, err := g.Deal(never); err != nil || len(r.Left()) != 1 {
		t.Errorf("got %v, %v", r, err)
	}
	for _, g := range []*Game{
		game("3 1\nw\nQ 5 1\nZ 5 1", "cat"),
		game("3 3\nw\nA 5 1\nT 5 1", "at"),
		game("2 1\nw\nA 5 1\nT 5 1", "tat"),
		game("3 2\nw\nA 1 1\nQ 5 1\n* 2 0", "cat"),
	} {
		if _, err := g.Deal(never); !errors.Is(err, errNoBoard) {
			t.Errorf("%v: got %v", g.rules, err)
		}
	}
}

func TestNoBoardRepeatsUntilThereIsNoOther(t *testing.T) {
	g := game("3 1\nw\nA 1 1\nT 1 1\nQ 9000 1\nZ 9000 1\n* 1 0", "at")
	seen := map[Board]bool{}
	for i := range 12 {
		seen[must(g.Deal(func(b Board) bool { return seen[b] })).board] = true
		// Either letter is the quab, beside TQ, TZ, T*, *Q or *Z.
		if len(seen) != min(i+1, 10) {
			t.Fatalf("%d boards in %d deals", len(seen), i+1)
		}
	}
}

func TestAnAddedWordCountsFromTheNextBoard(t *testing.T) {
	g := game("3 0\nw\nA 1 1\nC 1 1\nT 1 1", "cat")
	first := must(g.Deal(never))
	g.AddWord("tac")
	if _, err := first.Guess("tac"); err == nil {
		t.Error("it counts on the same board")
	}
	if find, err := must(g.Deal(never)).Guess("tac"); err != nil || !find.Extra {
		t.Errorf("on the next board: %v, %v", find, err)
	}
}

func BenchmarkDeal(b *testing.B) {
	g := NewGame(usual(BuiltIn()), 1, dice())
	for b.Loop() {
		must(g.Deal(never))
	}
}
