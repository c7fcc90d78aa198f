package ladder

import (
	"fmt"

	"roshambo/assets"
	"roshambo/internal/arcade/ladderplay"
	"roshambo/internal/game/ladder"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/bout"
)

// showResult shows a bout that has ended. None of its keys is r, p or s, since the last round comes without warning.
func (c *climb) showResult(state ladderplay.State, err error) view.Request {
	c.state, c.pending = state, state.Bout.Won() && screen.Retryable(err)
	rung, climbed := state.Rung, err == nil && state.Bout.Won()
	review := bout.Review{Review: state.Review, Name: rung.Character().Name}
	result := &screen.Result{Env: c.env, Frame: c.chrome(), Back: func() view.Request { return c.showRungs(rung) }}
	result.Draw = func(size layout.Size) layout.Block { return c.drawResult(review, result.Buttons(), size) }

	again := screen.Choice{Key: view.Key("y", "again", "y").Risking(action.Spends).Captioned("play again"), Do: func() view.Request { return c.begin(rung) }}
	switch {
	case climbed && rung == ladder.Top:
		result.Choices = []screen.Choice{{Key: view.Enter("take a bow"), Do: c.showEnding}}
	case climbed:
		result.Choices = []screen.Choice{{Key: view.Enter("climb on"), Do: func() view.Request { return c.showRungs(rung + 1) }}}
	default:
		again.Key = view.Key("enter/y", "again", "enter", "y").Risking(action.Spends).Captioned("try again")
	}
	why := screen.Choice{Key: review.Key(), Do: func() view.Request { return review.Open(c.env.Env, result) }}
	result.Choices = append(result.Choices, again, why)
	if c.pending {
		result.Retry = c.finish
	}
	return view.All{view.Failure{Err: err}, result.Show()}
}

func (c *climb) drawResult(review bout.Review, buttons layout.Block, size layout.Size) layout.Block {
	t, rival, played := c.env, c.state.Rung.Character(), c.state.Bout
	name := rival.Name
	if c.state.Rung == ladder.Top {
		name = "the oracle"
	}
	verdict, words := t.Verdict(rps.Loss, "You gave up"), rival.Boast
	switch {
	case played.Won():
		verdict, words = t.Verdict(rps.Win, "You beat "+name+"!")+"  "+stars(t.Theme, played.Stars()), rival.Concession
	case played.Over():
		verdict = t.Verdict(rps.Loss, wording.Capital(name)+" wins")
	}
	return bout.Result{
		Verdict: verdict, News: c.news(), Face: assets.Face(rival.Name), Words: words, Review: review, Buttons: buttons,
	}.Draw(t.Theme, size)
}

func (c *climb) news() string {
	t, played := c.env, c.state.Bout
	news := t.Muted.Render(bout.FinalLead(played))
	switch dot := t.Muted.Render(" · "); {
	case c.state.First && c.state.Rung < ladder.Top:
		news += dot + t.Good.Render((c.state.Rung+1).Character().Name+" is unlocked")
	case c.state.NewBest:
		news += dot + t.Gold.Render("new best")
	case played.Won() && played.Stars() < ladder.MaxStars:
		news += dot + t.Muted.Render("try for "+goal(played.Rule, played.Stars()+1))
	case played.Over() && !played.Won() && played.Lead() > 0:
		news += dot + t.Muted.Render(fmt.Sprint("it takes ", played.Rule.Margin))
	}
	return news
}
