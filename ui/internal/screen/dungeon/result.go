package dungeon

import (
	"fmt"
	"strconv"

	"roshambo/internal/arcade/dungeonplay"
	"roshambo/internal/game/dungeon"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/run"
)

// showResult shows a run that is over. None of its keys moves or strikes, since one may still be held.
func (g *game) showResult(finished dungeonplay.Finished) view.Request {
	shown := &screen.Result{Env: g.env, Frame: chrome(g.env.Theme, finished.Run), Back: g.leave}
	page := resultPage{env: g.env, result: finished, practice: g.practice != nil}
	shown.Draw = func(size layout.Size) layout.Block { return page.draw(shown.Buttons(), size) }

	again := screen.Choice{Key: view.Key("y", "again", "y").Captioned("play it again"), Do: func() view.Request { return g.start(finished.Number) }}
	switch {
	case !finished.Saved || finished.Ending() != dungeon.Escaped:
		again.Key = view.Key("enter/y", "again", "enter", "y").Captioned("try again")
	case finished.Number == dungeon.CampaignLevels:
		ending := view.Show{View: &endingView{g, finished.Record}}
		shown.Choices = []screen.Choice{{Key: view.Enter("walk out"), Do: func() view.Request { return ending }}}
	default:
		shown.Choices = []screen.Choice{{Key: view.Enter("next level"), Do: func() view.Request { return g.start(finished.Number + 1) }}}
	}
	shown.Choices = append(shown.Choices, again)
	if g.unsaved {
		shown.Retry = g.finish
	}
	if page.practice {
		shown.BackLabel = "leave"
	}
	return shown.Show()
}

// resultPage draws a run that is over.
type resultPage struct {
	env      screen.Env
	result   dungeonplay.Finished
	practice bool
}

func (r resultPage) draw(buttons layout.Block, size layout.Size) layout.Block {
	t := r.env
	news := t.Reward(r.result.Reward)
	if news == "" && r.result.Best > 0 {
		news = t.Counter("Your best here is", int(r.result.Best))
	}
	limit := wording.Limit(r.result.Limit)
	if r.result.Seeded && r.result.Ending() == dungeon.Escaped {
		limit = wording.Seeded
	}
	reward := layout.Text(news)
	if limit != "" {
		reward = layout.Column(min(len(limit), size.Width), reward, layout.Text(t.Muted.Render(limit)))
	}
	return layout.Page(size,
		layout.Text(run.Verdict(t.Theme, r.result.Game)), layout.Gap(), r.story(size.Width), layout.Gap(),
		reward, layout.Gap(), buttons).Framed(size, "", "")
}

func (r resultPage) story(width int) layout.Block {
	var advice string
	switch r.result.Ending() {
	case dungeon.Escaped:
		return r.escape(width)
	case dungeon.OutOfTime:
		advice = "Each loot adds 5 seconds: plan a route before you step."
	case dungeon.OutOfHealth:
		advice = "Strike" + r.env.IfKeys(" with space") + " the moment an enemy holds you."
	case dungeon.None:
		advice = "The enemies are in the same places on every try."
	}
	return layout.Column(min(len(advice), width), layout.Text(run.Shortfall(r.result.Game)), layout.Text(r.env.Muted.Render(advice)))
}

// escape draws the medal beside the score, and below them what a better one takes.
func (r resultPage) escape(width int) layout.Block {
	t, medal := r.env, r.result.Medal
	steps := wording.Count(r.result.Steps(), "step")
	if par, ok := r.result.Level().Par(); ok {
		steps += fmt.Sprint(", par ", par)
	}
	heading := run.MedalStyle(t.Theme, medal).Render(wording.Capital(medal.String()))
	card := layout.Stack(layout.Text(layout.Spread(heading, steps, tallyWidth)), r.tally())
	if picture := run.Medal(t.Theme, medal); len(picture.Lines) > 0 {
		card = layout.Row(min(4, width-2-picture.Width()-tallyWidth), picture, card)
	} else {
		card.Lines = append(card.Lines, "") // as the picture leaves one
	}
	page := layout.Column(width, card, layout.Text(t.Muted.Render(r.medalNote())))
	return page.Framed(layout.Size{Width: width, Height: len(page.Lines)}, "", "")
}

func (r resultPage) medalNote() string {
	result := r.result
	switch par, hasPar := result.Level().Par(); {
	case result.Pasted() && !r.practice:
		return "A pasted route is a bronze, and is timed as if walked."
	case result.Medal < result.Game.Medal():
		return "A seeded escape is a bronze."
	case !hasPar:
		return "A level with so much loot has no par."
	case result.Medal == dungeon.Gold && result.Health() < dungeon.FullHealth:
		return "The first health lost to an enemy costs no medal."
	case result.Medal == dungeon.Gold:
		return "Not a step wasted, and not a scratch."
	case result.Medal == dungeon.Silver:
		return "Gold is " + wording.Count(par, "step") + ", and at most 1 health an enemy."
	default:
		return "Silver is " + wording.Count(dungeon.SilverSteps(par), "step") + " or fewer."
	}
}

const tallyWidth = 28

func (r resultPage) tally() layout.Block {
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
