package dungeon

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/game/dungeon"
	"roshambo/internal/text/wording"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
)

// resultView is the view of a run that has ended. No key that moves or strikes acts in it.
type resultView struct {
	*game
	result                   arcade.FinishedRun
	retry, next, again, stop key.Binding
}

func newResult(g *game, run arcade.FinishedRun) *resultView {
	r := &resultView{
		game: g, result: run, retry: view.If(g.unsaved, screen.RetryKey),
		next:  view.If(run.Saved && run.Ending() == dungeon.Escaped, view.Enter("next level")),
		again: view.If(!g.unsaved, view.Key("r", "try again", "r")), stop: view.Esc("back"),
	}
	if !r.next.Enabled() && !g.unsaved {
		r.again = view.Key("enter/r", "try again", "enter", "r")
	}
	if g.practice != nil {
		r.stop = view.Esc("leave")
	}
	return r
}

// Update implements view.View.
func (r *resultView) Update(msg tea.Msg) view.Request {
	pressed, ok := msg.(tea.KeyMsg)
	switch {
	case !ok:
	case key.Matches(pressed, r.retry):
		return r.finish()
	case key.Matches(pressed, r.next):
		return r.start(r.run.Number + 1)
	case key.Matches(pressed, r.again):
		return r.start(r.run.Number)
	case key.Matches(pressed, r.stop):
		return r.back()
	}
	return nil
}

// Chrome implements view.View.
func (r *resultView) Chrome() view.Chrome {
	c := chrome(r.result.Run)
	c.Keys = []key.Binding{r.retry, r.next, r.again, r.stop}
	if r.unsaved {
		c.Status = r.env.Unsaved()
	}
	return c
}

// Body implements view.View.
func (r *resultView) Body(size layout.Size) layout.Block {
	t, run := r.env, r.result
	verdict, story := t.Verdict(rps.Win, "You escaped!"), r.tally()
	switch run.Ending() {
	case dungeon.OutOfTime:
		verdict, story = t.Verdict(rps.Loss, "Out of time"), r.advice("Each loot adds 5 seconds: plan a route before you step.")
	case dungeon.OutOfHealth:
		verdict, story = t.Verdict(rps.Loss, "Out of health"), r.advice("Press space the moment an enemy holds you.")
	default:
	}
	news := t.Reward(run.Reward)
	if news == "" && run.Best > 0 {
		news = t.Counter("Your best here is", int(run.Best))
	}
	return layout.Page(size,
		layout.Text(verdict), layout.Gap(), story, layout.Gap(), layout.Text(news), layout.Gap(), t.Buttons(r.retry, r.next, r.again, r.stop))
}

func (r *resultView) advice(text string) layout.Block {
	all := r.run.Level().Loot()
	taken := fmt.Sprintf("You had %d of %d loot, and score 0.", all-r.run.LootLeft(), all)
	return layout.Column(len(text), layout.Text(taken), layout.Text(r.env.Muted.Render(text)))
}

func (r *resultView) tally() layout.Block {
	t, run := r.env, r.result
	row := func(what string, points int) string { return fmt.Sprintf("%-19s%6d", what, points) }
	loot, health, time := run.Tally()
	return layout.Text(
		row(fmt.Sprint(run.Level().Loot(), " loot"), loot),
		row(fmt.Sprint(run.Health(), " health"), health),
		row(wording.Count(run.Time(), "second")+" left", time),
		t.Gold.Render(row("Score", run.Score())),
	)
}
