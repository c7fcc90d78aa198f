package dungeon

import (
	"fmt"
	"strconv"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/game/dungeon"
	"roshambo/internal/text/wording"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/run"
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
	if r.endsCampaign() {
		r.next = view.Enter("walk out")
	}
	if !r.next.Enabled() && !g.unsaved {
		r.again = view.Key("enter/r", "try again", "enter", "r")
	}
	if g.practice != nil {
		r.stop = view.Esc("leave")
	}
	return r
}

func (r *resultView) endsCampaign() bool {
	return r.next.Enabled() && r.result.Number == dungeon.CampaignLevels
}

// Update implements view.View.
func (r *resultView) Update(msg tea.Msg) view.Request {
	pressed, ok := msg.(tea.KeyMsg)
	switch {
	case !ok:
	case key.Matches(pressed, r.retry):
		return r.finish()
	case key.Matches(pressed, r.next) && r.endsCampaign():
		return view.Show{View: &endingView{r.game, r.result.Record}}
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
	verdict, story := t.Verdict(rps.Win, "You escaped!"), r.escape(size.Width)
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

// escape draws the medal beside the score, and below them what a better one takes.
func (r *resultView) escape(width int) layout.Block {
	t, medal := r.env, r.result.Medal
	steps := wording.Count(r.result.Steps(), "step")
	if par, ok := r.result.Level().Par(); ok {
		steps += fmt.Sprint(", par ", par)
	}
	heading := run.MedalStyle(t.Theme, medal).Render(wording.Capital(medal.String()))
	card := layout.Stack(layout.Text(layout.Spread(heading, steps, tallyWidth)), r.tally())
	if picture := run.Medal(t.Theme, medal); len(picture.Lines) > 0 {
		card = layout.Row(4, picture, card)
	}
	page := layout.Column(width, card, layout.Text(t.Muted.Render(r.verdictOnMedal())))
	return page.Framed(layout.Size{Width: width, Height: len(page.Lines)}, "", "")
}

func (r *resultView) verdictOnMedal() string {
	result := r.result
	switch par, hasPar := result.Level().Par(); {
	case result.Pasted() && r.practice == nil:
		return "A pasted route is a bronze, and is timed as if walked."
	case result.Medal < result.Game.Medal():
		return "A seeded escape is a bronze."
	case !hasPar:
		return "A level with so much loot has no par."
	case result.Medal == dungeon.Gold:
		return "Not a step wasted, and not a scratch."
	case result.Medal == dungeon.Silver:
		return "Gold is " + wording.Count(par, "step") + " with no health lost."
	default:
		return "Silver is " + wording.Count(dungeon.SilverSteps(par), "step") + " or fewer."
	}
}

const tallyWidth = 28

func (r *resultView) tally() layout.Block {
	t, result := r.env, r.result
	row := func(what string, score int) string { return layout.Spread(what, strconv.Itoa(score), tallyWidth) }
	loot, health, time := result.Tally()
	time -= result.Score() - result.Worth
	return layout.Text(
		row(fmt.Sprint(result.Level().Loot(), " loot"), loot),
		row(fmt.Sprint(result.Health(), " health"), health),
		row(wording.Count(time, "second")+" left", time),
		t.Gold.Render(row("Score", result.Worth)),
	)
}
