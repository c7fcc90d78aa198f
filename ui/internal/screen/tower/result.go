package tower

import (
	"fmt"

	"roshambo/assets"
	"roshambo/internal/arcade/towerplay"
	"roshambo/internal/terminal/action"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/bout"
)

// showResult shows a floor that has ended. None of its keys is r, p or s, since the last round comes without warning.
func (c *climb) showResult(state towerplay.State, err error) view.Request {
	c.state, c.pending = state, state.Unsaved
	run, saved := state.Progress.Run, err == nil
	review := bout.Review{Review: state.Review, Name: state.Mask.Name}
	result := &screen.Result{Env: c.env, Frame: c.chrome(c.floorAndLives(state.Floor, run.Lives)), Back: c.showStairs}
	result.Draw = func(size layout.Size) layout.Block { return c.drawResult(saved, review, result.Buttons(), size) }

	switch {
	case !saved:
	case run.Over():
		result.Choices = []screen.Choice{{Key: view.Enter("go on"), Do: c.showStairs}}
	case state.Bout.Won():
		result.Choices, result.BackLabel = []screen.Choice{{Key: view.Enter("climb on").Risking(action.Spends), Do: c.begin}}, "rest"
		if next := state.Floor + 1; next.StartsStorey() {
			result.Frame.Status = c.env.Gold.Render("Next: ") + next.Hint()
		}
	default:
		result.Choices, result.BackLabel = []screen.Choice{{Key: view.Enter("next rival").Risking(action.Spends), Do: c.begin}}, "rest"
	}
	why := screen.Choice{Key: review.Key(), Do: func() view.Request { return review.Open(c.env.Env, result) }}
	result.Choices = append(result.Choices, why)
	if c.pending {
		result.Retry = c.finish
	}
	return view.All{view.Failure{Err: err}, result.Show()}
}

func (c *climb) drawResult(saved bool, review bout.Review, buttons layout.Block, size layout.Size) layout.Block {
	t, mask, played := c.env, c.state.Mask, c.state.Bout
	verdict, words := t.Verdict(rps.Loss, "You gave up"), mask.Boast
	switch {
	case played.Won():
		verdict, words = t.Verdict(rps.Win, fmt.Sprintf("Floor %d cleared!", c.state.Floor)), mask.Concession
	case played.Over():
		verdict = t.Verdict(rps.Loss, fmt.Sprintf("%s holds floor %d", mask.Name, c.state.Floor))
	}
	return bout.Result{
		Verdict: verdict, News: c.news(saved), Face: assets.Mask(mask.Name), Words: words, Review: review, Buttons: buttons,
	}.Draw(t.Theme, size)
}

func (c *climb) news(saved bool) string {
	t, played, run := c.env, c.state.Bout, c.state.Progress.Run
	news := t.Muted.Render(bout.FinalLead(played))
	if played.OutOfReach() {
		news = t.Muted.Render(fmt.Sprintf("%s, too late to get %d ahead", played.LeadText(), played.Rule.Margin))
	}
	switch dot := t.Muted.Render(" · "); {
	case !saved:
	case c.state.NewBest:
		news += dot + t.Gold.Render("new best")
	case run.Over():
		news += dot + t.Bad.Render("the run is over")
	case !played.Won():
		news += dot + t.Bad.Render(run.LivesLeft()+" left")
	}
	return news
}
