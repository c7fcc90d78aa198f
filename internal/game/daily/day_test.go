package daily

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"roshambo/internal/game/dungeon"
	"roshambo/internal/game/ladder"
	"roshambo/internal/game/quabble"
	"roshambo/rps"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line may still choose another
	os.Exit(m.Run())
}

var newYear = NewDate(2027, 1, 1)

func anyDice() *rand.Rand { return rand.New(rand.NewPCG(1, 1)) }

// escape plays a route at five steps a second, and needs some seconds for each enemy.
func escape(level *dungeon.Level, route []dungeon.Direction, secondsPerEnemy int) *dungeon.Game {
	game := dungeon.NewGame(level)
	for i, d := range route {
		if game.Step(d) == dungeon.Enemy {
			for range secondsPerEnemy {
				game.Tick()
			}
			game.Strike()
			game.Step(d)
		}
		if i%5 == 4 {
			game.Tick()
		}
	}
	return game
}

// bout returns one of so many wins, losses and ties.
func bout(wins, losses, ties int) ladder.Bout {
	b, _ := Day{}.NewBout(anyDice())
	for own, count := range map[rps.Move]int{rps.Paper: wins, rps.Scissors: losses, rps.Rock: ties} {
		for range count {
			b = b.Play(rps.Round{Own: own, Other: rps.Rock})
		}
	}
	return b
}

func TestTwoYearsOfDaysCanBeWon(t *testing.T) {
	kinds, boards := map[ladder.Kind]int{}, map[string]Date{}
	for date := newYear; date < NewDate(2029, 1, 1); date++ {
		day := New(date, "")
		kinds[day.Kind]++
		tiles := string(slices.Sorted(slices.Values([]byte(day.Board.String()))))
		if date-boards[tiles] < 100 {
			t.Errorf("%v has the tiles of %v", date, boards[tiles])
		}
		boards[tiles] = date

		round := day.NewRound(quabble.Progress{}, anyDice())
		words := slices.Clone(round.Left())
		usesEveryTile := func(word quabble.Word) bool {
			return !slices.ContainsFunc(round.Rack(word.Text), func(tile quabble.Tile) bool { return !tile.Used })
		}
		if len(words) < 8 || len(words) > 20 || !slices.ContainsFunc(words, usesEveryTile) {
			t.Errorf("%v: the board %v has %v", date, day.Board, words)
		}

		route := day.Maze.Route()
		if slow := escape(day.Maze, route, 1); slow.Ending() != dungeon.Escaped || MazeScore(escape(day.Maze, route, 1), false) != MaxScore {
			t.Errorf("%v: the maze has ending %d after %d of %d steps", date, slow.Ending(), slow.Steps(), len(route))
		}
	}
	for _, rival := range ladder.Rivals() {
		if kinds[rival.Kind] < 90 {
			t.Errorf("%v comes %d times", rival.Kind, kinds[rival.Kind])
		}
	}
}

func describe(day Day) string {
	game := dungeon.NewGame(day.Maze)
	var squares []byte
	for i, size := 0, day.Maze.Size(); i < size.X*size.Y; i++ {
		squares = append(squares, byte(game.See(dungeon.Point{X: i % size.X, Y: i / size.X})))
	}
	par, _ := day.Maze.Par()
	best := day.NewRound(quabble.Progress{}, anyDice()).Best()
	return fmt.Sprintf("kind %d; %v, %d words, %d points; %s %.4x, par %d, %d s",
		day.Kind, day.Board, best.Words, best.Base, day.Maze.Name, sha256.Sum256(squares), par, day.Maze.Time)
}

// Players of different releases must get the same day.
func TestDaysStayTheSame(t *testing.T) {
	for _, tc := range []struct {
		date         Date
		secret, want string
	}{
		{newYear, "", "kind 6; ef/aglopr, 15 words, 134 points; Sunken cisterns 9d67df43, par 116, 49 s"},
		{newYear, "a server's", "kind 2; el/eenopv, 12 words, 102 points; Burning stairs 086e1d90, par 116, 57 s"},
		{NewDate(2028, 2, 29), "", "kind 4; ep/acefty, 10 words, 97 points; Frozen galleries 8eab6c3a, par 104, 43 s"},
		{NewDate(2035, 7, 14), "", "kind 7; bt/eilort, 14 words, 110 points; Mossy crypts 9f2a4357, par 126, 56 s"},
	} {
		if got := describe(New(tc.date, tc.secret)); got != tc.want {
			t.Errorf("%v %q:\ngot  %s\nwant %s", tc.date, tc.secret, got, tc.want)
		}
	}
}

func TestBoutScores(t *testing.T) {
	for _, tc := range []struct{ wins, losses, ties, want int }{
		{18, 5, 7, 52}, {10, 10, 10, 0}, {5, 20, 5, 0}, {27, 3, 0, 96}, {30, 0, 0, 100}, {29, 0, 0, 0},
	} {
		if got := BoutScore(bout(tc.wins, tc.losses, tc.ties)); got != tc.want {
			t.Errorf("%+v scores %d", tc, got)
		}
	}
}

func TestMazeScores(t *testing.T) {
	level, err := dungeon.ReadLevel(strings.NewReader("@.E.X"))
	if err != nil {
		t.Fatal(err)
	}
	for _, tc := range []struct{ detours, steps, seconds, want int }{
		{0, 4, 0, 100}, {0, 4, 1, 100}, {0, 4, 2, 90}, {1, 4, 0, 66}, {2, 4, 2, 40}, {20, 4, 2, 0}, {0, 4, 3, 0}, {0, 3, 0, 0},
	} {
		route := slices.Repeat([]dungeon.Direction{dungeon.Right, dungeon.Left}, tc.detours)
		game := escape(level, append(route, level.Route()[:tc.steps]...), tc.seconds)
		if walked, pasted := MazeScore(game, false), MazeScore(game, true); walked != tc.want || pasted != tc.want/2 {
			t.Errorf("%+v scores %d, and %d if pasted", tc, walked, pasted)
		}
	}
}

func TestLootScoresWithoutAnEscape(t *testing.T) {
	level, err := dungeon.ReadLevel(strings.NewReader("@.LLLLLLLX"))
	if err != nil {
		t.Fatal(err)
	}
	for _, tc := range []struct{ detours, steps, want int }{{0, 1, 0}, {0, 2, 5}, {0, 6, 25}, {0, 8, 30}, {0, 9, 100}, {9, 9, 33}, {50, 9, 30}} {
		route := slices.Repeat([]dungeon.Direction{dungeon.Right, dungeon.Left}, tc.detours)
		game := escape(level, append(route, level.Route()[:tc.steps]...), 0)
		for game.Ending() == dungeon.None {
			game.Tick()
		}
		if walked, pasted := MazeScore(game, false), MazeScore(game, true); walked != tc.want || pasted != tc.want/2 {
			t.Errorf("%+v scores %d, and %d if pasted", tc, walked, pasted)
		}
	}
}

func BenchmarkNew(b *testing.B) {
	for date := newYear; b.Loop(); date++ {
		New(date, "")
	}
}
