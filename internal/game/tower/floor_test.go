package tower

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"roshambo/internal/game/habit"
	"roshambo/internal/game/ladder"
	"roshambo/rps"
)

func dice(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 20)) }

// drawable has, for each storey, every habit that can be drawn there.
var drawable = sync.OnceValue(func() (all [][]habit.Habit) {
	for _, s := range storeys {
		var habits []habit.Habit
		told := map[string]bool{}
		for _, list := range s.families {
			for _, h := range list() {
				if words := h.Confession(habit.History{}); !told[words] && worthReading(h) {
					habits, told[words] = append(habits, h), true
				}
			}
		}
		all = append(all, habits)
	}
	return all
})

// habitsUpTo lists the habits of the storeys that begin at a floor or below it.
func habitsUpTo(top Floor) (all []habit.Habit) {
	for i, s := range storeys {
		if s.first <= top {
			all = append(all, drawable()[i]...)
		}
	}
	return all
}

// Drawing would never end in a family with fewer than two.
func TestEveryFamilyHasHabitsWorthReading(t *testing.T) {
	for i, s := range storeys {
		t.Logf("from floor %d: %d habits", s.first, len(drawable()[i]))
		for j, list := range s.families {
			told := map[string]bool{}
			for _, h := range list() {
				if len(told) < 2 && worthReading(h) {
					told[h.Confession(habit.History{})] = true
				}
			}
			if len(told) < 2 {
				t.Errorf("family %d from floor %d has only %v", j+1, s.first, told)
			}
		}
	}
}

// behaviour is what a habit calls for all through some bouts of random moves, with 3 for nothing.
func behaviour(h habit.Habit) (urges []rps.Move) {
	rolls := dice(1)
	for range 30 {
		var past habit.History
		for range Floor(1).Rule().Rounds {
			urge, urged := h.Choose(past)
			if !urged {
				urge.Move = 3
			}
			urges = append(urges, urge.Move)
			past.Learn(rps.Round{Own: habit.AnyMove(rolls), Other: habit.AnyMove(rolls)})
		}
	}
	return urges
}

func TestHabitsDifferInWhatTheyThrow(t *testing.T) {
	// Two habits count as one unless they call for different moves in a fifth of all rounds.
	var different [][]rps.Move
	for _, h := range habitsUpTo(20) {
		urges := behaviour(h)
		alike := func(others []rps.Move) bool {
			apart := 0
			for i, move := range urges {
				if move != others[i] && move != 3 && others[i] != 3 {
					apart++
				}
			}
			return 5*apart < len(urges)
		}
		if !slices.ContainsFunc(different, alike) {
			different = append(different, urges)
		}
	}
	t.Logf("%d of %d differ", len(different), len(habitsUpTo(20)))
	if len(different) < 200 {
		t.Errorf("only %d habits differ by floor 20", len(different))
	}
}

func TestEachHabitIsToldInOneSentenceOfItsOwn(t *testing.T) {
	sentence := regexp.MustCompile(`^(I|[A-Z][a-z]+ [A-Za-z0-9 ]+ I) [a-z][A-Za-z0-9,:() ]+[a-z)]\.$`)
	told := map[string][]rps.Move{}
	for _, h := range habitsUpTo(100) {
		words, urges := h.Confession(habit.History{}), behaviour(h)
		if !sentence.MatchString(words) || strings.Contains(words, "  ") || len(words) > 190 {
			t.Errorf("%q is not one short sentence", words)
		}
		if earlier, ok := told[words]; ok && !slices.Equal(earlier, urges) {
			t.Errorf("two habits confess %q", words)
		}
		told[words] = urges
	}
}

func TestRehearsalTurnsDullHabitsAway(t *testing.T) {
	two := func(when habit.Condition, first, second habit.Way) habit.Habit {
		return habit.Habit{When: when, Ways: []habit.Way{first, second}}
	}
	for _, c := range []struct {
		habit habit.Habit
		want  bool
	}{
		{habit.Of(yourLast[habit.Up]), true},
		{habit.Of(yourLast[habit.Down]), false}, // any move wins, thrown over and over
		{two(habit.ByTurns(), yourLast[habit.Stay], myLast[habit.Up]), true},
		{two(habit.ByTurns(), myLast[habit.Up], myLast[habit.Up]), false},
		{two(habit.EveryThird(), fixed[rps.Paper], myLast[habit.Stay]), false}, // paper, from round 3 on
		// After the player's win, what beats its own last move is the player's last move.
		{two(habit.AfterWinOf(habit.Player), myLast[habit.Up], yourLast[habit.Stay]), false},
	} {
		if worthReading(c.habit) != c.want {
			t.Errorf("%s: want %v", c.habit.Confession(habit.History{}), c.want)
		}
	}
}

func TestNoHabitComesTwiceRunning(t *testing.T) {
	var dealer Dealer
	rolls, last := dice(3), ""
	for range 100 {
		words := dealer.Seat(1, rolls).Confession()
		if words == last {
			t.Fatalf("%q came twice", words)
		}
		last = words
	}
}

func TestFloors(t *testing.T) {
	for _, c := range []struct {
		floor     Floor
		margin    int
		newStorey bool
	}{{1, 6, false}, {3, 6, false}, {4, 6, true}, {21, 6, true}, {24, 6, false}, {25, 7, false}, {61, 16, false}, {9999, 16, false}} {
		want := ladder.Rule{Rounds: 24, Margin: c.margin, EndsEarly: true}
		if c.floor.Rule() != want || c.floor.StartsStorey() != c.newStorey {
			t.Errorf("floor %d has %+v, and a new storey: %v", c.floor, c.floor.Rule(), c.floor.StartsStorey())
		}
	}
}

func TestWordsFitANarrowWindow(t *testing.T) {
	var lines []string
	for _, s := range storeys {
		lines = append(lines, s.hint)
	}
	for _, mask := range masks {
		lines = append(lines, mask.Greeting, mask.Boast, mask.Concession)
		if len(mask.Name) > 5 { // or a whole floor would not fit in the strip at 80 columns
			t.Errorf("%q is too long", mask.Name)
		}
	}
	for _, line := range lines {
		if line == "" || len(line) > 52 {
			t.Errorf("%q", line)
		}
	}
}

func BenchmarkSeat(b *testing.B) {
	rolls := dice(1)
	for i := 0; b.Loop(); i++ {
		new(Dealer).Seat(Floor(1+i%25), rolls)
	}
}
