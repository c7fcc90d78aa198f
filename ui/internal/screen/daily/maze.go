package daily

import (
	"fmt"

	"roshambo/internal/arcade/dailies"
	"roshambo/internal/game/daily"
	"roshambo/internal/game/dungeon"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/run"
)

const mazeGuide = "An escape scores 100 times par over your steps, less 10 for each health lost beyond the first to an enemy. " +
	"Any run scores at least 5 for each loot taken, up to 30. A pasted route scores half. There is one attempt."

func (g *game) startMaze() view.Request {
	return start(g, dailies.StartMaze, func(started *dailies.Maze) view.View {
		g.onLeave = started.Finish
		finish := func() view.Request {
			return g.finish(started.Finish, func(bool) *result { return g.mazeResult(started) })
		}
		return run.New(g.env.Env, run.Config{
			Game: started.Game, Keys: started.Keys, Pace: started.Pace,
			Chrome: g.chrome(daily.Maze, run.Guide(g.env.Theme, started.Keys)+"\n"+mazeGuide), OneTry: true,
			End: finish, GiveUp: finish, Detail: "Only your loot scores, and there is no other attempt today.",
		})
	})
}

func (g *game) mazeResult(maze *dailies.Maze) *result {
	played, pasted := maze.Game, maze.Pace.Pasted()
	loot := played.Level().Loot()
	story := []layout.Block{layout.Text(fmt.Sprintf("You took %d of %d loot.", loot-played.LootLeft(), loot))}
	if played.Ending() == dungeon.Escaped {
		story[0] = layout.Text(escapeStory(played))
		if dungeon.FullHealth-played.Health() > played.Wounds() {
			story = append(story, layout.Text(g.env.Muted.Render("The first health lost to each enemy does not count.")))
		}
	}
	if pasted {
		story = append(story, layout.Text(g.env.Gold.Render("A pasted route scores half.")))
	}
	return &result{game: g, part: daily.Maze, input: run.Input(maze.Keys), draw: func(size layout.Size) layout.Block {
		return g.pageWithPicture(daily.Maze, size, layout.Text(run.Verdict(g.env.Theme, played)),
			g.score(daily.Maze, daily.MazeScore(played, pasted)), layout.Column(min(layout.Stack(story...).Width(), size.Width-2), story...))
	}}
}

func escapeStory(played *dungeon.Game) string {
	par, _ := played.Level().Par()
	steps := fmt.Sprintf("%s, where par is %d", wording.Count(played.Steps(), "step"), par)
	if played.Steps() == par {
		steps = wording.Count(par, "step") + ", which is par"
	}
	if lost := dungeon.FullHealth - played.Health(); lost > 0 {
		return fmt.Sprintf("%s, and %d health lost.", steps, lost)
	}
	return steps + ", and no health lost."
}
