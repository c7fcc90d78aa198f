package run

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/game/dungeon"
	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/screentest"
	"roshambo/ui/internal/view"
)

func startRun(t *testing.T, d *screentest.Driver, level *dungeon.Level, keys dungeon.Keys) (*dungeon.Game, *dungeon.Pace) {
	t.Helper()
	config := Config{Game: dungeon.NewGame(level), Keys: keys, Pace: new(dungeon.Pace), End: func() view.Request { return nil }}
	d.Do(view.Show{View: New(d.Env.Env, config)})
	return config.Game, config.Pace
}

func walk(d dungeon.Direction) action.Direction { return action.Direction{Way: ways[d], Walk: true} }

// The player sends each walk only once the last has ended, and knows where the enemies are.
func TestWalksReachGoldOnTheFirstLevelsAndTheDaily(t *testing.T) {
	const reaction = 150 * time.Millisecond
	d := screentest.New(t, arcadetest.Open(t, nil))
	levels := []*dungeon.Level{dungeon.Puzzle(rand.New(rand.NewPCG(1, 2)))}
	for number := 1; number <= 20; number++ {
		levels = append(levels, dungeon.Numbered(number))
	}
	for _, level := range levels {
		game, pace := startRun(t, d, level, "")
		for route := level.Route(); game.Ending() == dungeon.None && game.Steps() < len(route); {
			d.Send(walk(route[game.Steps()]))
			for len(screentest.Current[*Model](d).walks.headings) > 0 {
				d.Pass(stepTime)
			}
			if game.Held() {
				d.Pass(reaction).Press("space")
			}
			d.Pass(stepTime + reaction)
		}
		if game.Medal() != dungeon.Gold || pace.Pasted() {
			t.Errorf("%s: %v with %d seconds and %d health left, pasted %v", level.Name, game.Medal(), game.Time(), game.Health(), pace.Pasted())
		}
	}
}

func TestWalksThatArriveTogetherKeepThePace(t *testing.T) {
	level, err := dungeon.ReadLevel(strings.NewReader("@.####\n#.L.L.\n#####.\nXL.E.L\n"))
	arcadetest.Must(t, err)
	d := screentest.New(t, arcadetest.Open(t, nil))
	game, pace := startRun(t, d, level, "")
	steps := func(when string, want int) {
		t.Helper()
		arcadetest.Equal(t, "the steps "+when, game.Steps(), want)
	}
	for range 9 {
		d.Send(walk(dungeon.Right))
	}
	steps("at once", 1)
	d.Pass(4 * stepTime)
	steps("round two bends, and on from the loot", 5)
	d.Send(view.Hidden{}).Pass(time.Second).Press("p").Pass(time.Second)
	steps("after a pause", 5)
	d.Send(walk(dungeon.Right)).Send(walk(dungeon.Left)).Send(walk(dungeon.Right)).Pass(time.Second).Press("space").Pass(time.Second)
	steps("up to the enemy", 9)
	arcadetest.Equal(t, "pasted", pace.Pasted(), false)
}

func TestTheKeypadMovesWithTheArrows(t *testing.T) {
	level, err := dungeon.ReadLevel(strings.NewReader("@.L\n..X\n"))
	arcadetest.Must(t, err)
	d := screentest.New(t, arcadetest.Open(t, nil))
	for keys, want := range map[dungeon.Keys]dungeon.Point{dungeon.Arrows: {X: 1}, dungeon.WASD: {}} {
		game, _ := startRun(t, d, level, keys)
		d.Press("2 6 8 6 4")
		arcadetest.Equal(t, string(keys), game.Agent(), want)
	}
}
