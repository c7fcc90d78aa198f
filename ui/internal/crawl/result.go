package crawl

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/game/dungeon"
	"roshambo/internal/text/wording"
	"roshambo/rps"
	"roshambo/ui/internal/event"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
)

// Result is the view of a run that has ended. No key that moves or strikes acts in it.
type Result struct {
	env               view.Env
	run               arcade.FinishedRun
	next, again, back key.Binding
}

// NewResult returns the view.
func NewResult(env view.Env, run arcade.FinishedRun) *Result {
	r := &Result{
		env: env, run: run, next: view.If(run.Saved && run.Ending() == dungeon.Escaped, view.Enter("next level")),
		again: view.Key("r", "try again", "r", "R"), back: view.Esc("back"),
	}
	if !r.next.Enabled() {
		r.again = view.Key("enter/r", "try again", "enter", "r", "R")
	}
	if run.Player == "" {
		r.back = view.Esc("leave")
	}
	return r
}

// Update implements view.View.
func (r *Result) Update(msg tea.Msg) event.Request {
	pressed, ok := msg.(tea.KeyMsg)
	switch {
	case !ok:
	case key.Matches(pressed, r.next):
		return event.StartRun{Player: r.run.Player, Level: r.run.Number + 1}
	case key.Matches(pressed, r.again):
		return event.StartRun{Player: r.run.Player, Level: r.run.Number}
	case key.Matches(pressed, r.back):
		return event.Back{}
	}
	return nil
}

// Chrome implements view.View.
func (r *Result) Chrome() view.Chrome {
	c := chrome(r.run.Run)
	c.Keys = []key.Binding{r.next, r.again, r.back}
	return c
}

// Body implements view.View.
func (r *Result) Body(size layout.Size) layout.Block {
	t, run := r.env, r.run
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
		layout.Text(verdict), layout.Gap(), story, layout.Gap(), layout.Text(news), layout.Gap(), t.Buttons(r.next, r.again, r.back))
}

func (r *Result) advice(text string) layout.Block {
	all := r.run.Level().Loot()
	taken := fmt.Sprintf("You had %d of %d loot, and score 0.", all-r.run.LootLeft(), all)
	return layout.Column(len(text), layout.Text(taken), layout.Text(r.env.Muted.Render(text)))
}

func (r *Result) tally() layout.Block {
	t, run := r.env, r.run
	row := func(what string, points int) string { return fmt.Sprintf("%-19s%6d", what, points) }
	loot, health, time := run.Tally()
	return layout.Text(
		row(fmt.Sprint(run.Level().Loot(), " loot"), loot),
		row(fmt.Sprint(run.Health(), " health"), health),
		row(wording.Count(run.Time(), "second")+" left", time),
		t.Gold.Render(row("Score", run.Score())),
	)
}
