package dungeon

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line may still choose another
	os.Exit(m.Run())
}

// feed takes w, a, s and d for steps, _ for the space bar and . for a tick.
func feed(g *Game, inputs string) {
	for _, input := range inputs {
		switch input {
		case '_':
			g.Strike()
		case '.':
			g.Tick()
		default:
			g.Step(Direction(strings.IndexRune("wasd", input)))
		}
	}
}

func describe(g *Game) string {
	var row []byte
	for x := range g.Level().Size().X {
		row = append(row, byte(g.See(Point{x, g.Agent().Y})))
	}
	return fmt.Sprintf("%s time %d health %d loot %d%s", row, g.Time(), g.Health(), g.LootLeft(),
		[...]string{None: "", Escaped: fmt.Sprint(" escaped with ", g.Score()), OutOfTime: " late", OutOfHealth: " dead"}[g.Ending()])
}

func TestRules(t *testing.T) {
	for _, c := range []struct{ rule, level, inputs, want string }{
		{"walls stop the agent", ".#@.X", "a", ".#@.X time 5 health 3 loot 0"},
		{"outside is wall", "@.X", "wsa", "@.X time 5 health 3 loot 0"},
		{"all four ways", "...\n.@.\n..X", "wassd", ".@X time 5 health 3 loot 0"},
		{"the timer waits for a step", "@.X", "_...", "@.X time 5 health 3 loot 0"},
		{"a step into a wall starts it", "@.X", "w..", "@.X time 3 health 3 loot 0"},
		{"out of time", "@.X", "d.....d", ".@X time 0 health 3 loot 0 late"},
		{"loot gives 5 seconds, once", "@L.X", "dada", "@..X time 10 health 3 loot 0"},
		{"enemies are hidden", "@EEX", "", "@..X time 5 health 3 loot 0"},
		{"an enemy shows and holds", ".@EEX", "dad", ".@E.X time 5 health 3 loot 0"},
		{"each tick held costs health", "@EX", "d..", "@EX time 3 health 1 loot 0"},
		{"out of health", "@EX", "d..._dd", "@EX time 2 health 0 loot 0 dead"},
		{"space leaves a path", "@E.X", "d._.d", ".@.X time 3 health 2 loot 0"},
		{"space is nothing before", "@EX", "_d", "@EX time 5 health 3 loot 0"},
		{"the exit needs all loot", "@XL", "d", ".@L time 5 health 3 loot 1"},
		{"and stays when passed", "@XL", "dd", ".X@ time 10 health 3 loot 0"},
		{"the score", "@LELX", "dd._ddd.", "....@ time 14 health 2 loot 0 escaped with 54"},
	} {
		g := NewGame(parse(t, "time: 5\n"+c.level))
		if feed(g, c.inputs); describe(g) != c.want {
			t.Errorf("%s: got %q, want %q", c.rule, describe(g), c.want)
		}
	}
}

func TestAnyInputKeepsTheRules(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		squares := rapid.SliceOfN(rapid.SampledFrom([]byte("..LE")), 6, 6).Draw(rt, "squares")
		level := parse(t, fmt.Sprintf("time: 9\n@%s\n.#%s\n%sX", squares[:3], squares[3:4], squares[3:]))
		before, g, ticks := draw(level), NewGame(level), 0
		for _, input := range rapid.SliceOfN(rapid.SampledFrom([]byte("wasdsd__.")), 60, 200).Draw(rt, "inputs") {
			was, over := fmt.Sprint(*g), g.Ending() != None
			if input == '.' && g.Started() && !over {
				ticks++
			}
			feed(g, string(input))
			switch taken := level.Loot() - g.now.Loot(); {
			case over && fmt.Sprint(*g) != was:
				rt.Fatal("a change after the end")
			case g.now.at(g.Agent()) == Wall || g.now.at(g.Agent()) == Enemy:
				rt.Fatal("the agent stands in a wall or an enemy")
			case g.Time() != level.Time+SecondsPerLoot*taken-ticks || g.LootLeft() != g.now.Loot():
				rt.Fatalf("%s after %d loot and %d ticks", describe(g), taken, ticks)
			}
		}
		if draw(level) != before {
			rt.Fatal("playing changed the level")
		}
	})
}

func TestAWalkEndsWhereThereIsAChoice(t *testing.T) {
	for name, c := range map[string]struct {
		level string
		want  Point
	}{
		"round bends to a junction": {"@.##\n#..L\n##X#", Point{2, 1}},
		"at loot":                   {"@.L.X", Point{2, 0}},
		"before an enemy":           {"@.ELX", Point{1, 0}},
		"past a closed exit":        {"L@X..", Point{4, 0}},
		"at a wall":                 {"XL@#", Point{2, 0}},
		"beside a hidden enemy":     {"@..LX\n#E###", Point{1, 0}},
	} {
		level, err := ReadLevel(strings.NewReader(c.level))
		if err != nil {
			t.Fatal(name, err)
		}
		game := NewGame(level)
		for heading, goesOn := Right, true; goesOn; {
			_, heading, goesOn = game.Walk(heading)
		}
		if game.Agent() != c.want {
			t.Errorf("%s: it ends at %v, want %v", name, game.Agent(), c.want)
		}
	}
}
