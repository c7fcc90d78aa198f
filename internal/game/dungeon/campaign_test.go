package dungeon

import (
	"crypto/sha256"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

const stepsPerSecond = 5

// play walks a route at five steps a second, and needs a whole second for each enemy.
func play(level *Level, route []Direction) (game *Game, enemies int) {
	game, moments := NewGame(level), 0
	wait := func(steps int) {
		for range steps {
			if moments++; moments%stepsPerSecond == 0 {
				game.Tick()
			}
		}
	}
	for _, d := range route {
		if game.Step(d) == Enemy {
			enemies++
			wait(stepsPerSecond)
			game.Strike()
			game.Step(d)
		}
		wait(1)
	}
	return game, enemies
}

// search finds a shortest route that keeps ahead of the clock and meets no
// enemies but the given ones.
func search(level *Level, fought ...Point) []Direction {
	type state struct {
		at    Point
		taken uint
	}
	type visit struct {
		state
		steps, from int
		by          Direction
	}
	loot := slices.Collect(level.all(Loot))
	visits, seen := []visit{{state: state{at: level.start}}}, map[state]bool{}
	for i := 0; i < len(visits); i++ {
		v := visits[i]
		if level.at(v.at) == Exit && bits.OnesCount(v.taken) == len(loot) {
			var route []Direction
			for ; v.steps > 0; v = visits[v.from] {
				route = append(route, v.by)
			}
			slices.Reverse(route)
			return route
		}
		if v.steps/stepsPerSecond+len(fought) >= level.Time+SecondsPerLoot*bits.OnesCount(v.taken) {
			continue
		}
		for d := range Direction(len(offsets)) {
			next := state{v.at.step(d), v.taken}
			if n := slices.Index(loot, next.at); n >= 0 {
				next.taken |= 1 << n
			}
			if s := level.at(next.at); s != Wall && (s != Enemy || slices.Contains(fought, next.at)) && !seen[next] {
				seen[next], visits = true, append(visits, visit{next, v.steps + 1, i, d})
			}
		}
	}
	return nil
}

// solve tries each pair of enemies as the ones to fight, none and one included.
func solve(level *Level) []Direction {
	if route := search(level); route != nil {
		return route
	}
	enemies := slices.Collect(level.all(Enemy))
	for i, first := range enemies {
		for _, second := range enemies[i:] {
			if route := search(level, first, second); route != nil {
				return route
			}
		}
	}
	return nil
}

func wantWon(t *testing.T, level *Level, route []Direction) {
	t.Helper()
	if game, enemies := play(level, route); game.Ending() != Escaped || enemies > 2 {
		t.Fatalf("ending %d after %d enemies on\n%s", game.Ending(), enemies, draw(level))
	}
}

func TestTheCampaignCanBeWon(t *testing.T) {
	names := map[string]bool{}
	for number := 1; number <= CampaignLevels; number++ {
		level := Numbered(number)
		route := solve(level)
		wantWon(t, level, route)
		names[level.Name] = true
		game, enemies := play(level, route)
		t.Logf("%2d: %3d steps, %d enemies, %2d s left", number, len(route), enemies, game.Time())
	}
	if len(names) != CampaignLevels {
		t.Errorf("the names are %v", names)
	}
}

func TestAThousandGeneratedLevelsCanBeWon(t *testing.T) {
	for depth := 1; depth <= 1000; depth++ {
		number := CampaignLevels + depth
		level, route := generate(depth, rand.New(rand.NewPCG(uint64(number), 0)))
		if text := draw(level); text != draw(Numbered(number)) || text != draw(parse(t, text)) {
			t.Fatalf("level %d is not the same a second time, or as a file:\n%s", number, text)
		}
		wantWon(t, level, route)
	}
}

// Best scores are kept by level number, so a release must not change a level.
func TestLevelsStayTheSame(t *testing.T) {
	var all strings.Builder
	for number := 1; number <= 100; number++ {
		all.WriteString(draw(Numbered(number)))
	}
	if got := fmt.Sprintf("%.8x", sha256.Sum256([]byte(all.String()))); got != "5313902d04936a4a" {
		t.Errorf("the levels now hash to %s", got)
	}
}

func BenchmarkGenerate(b *testing.B) {
	for number := 1000; b.Loop(); number++ {
		Numbered(number)
	}
}
