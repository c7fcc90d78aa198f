package daily

import (
	"fmt"

	"roshambo/internal/arcade/dailies"
	"roshambo/internal/arcade/seating"
	"roshambo/internal/game/daily"
	"roshambo/internal/game/ladder"
	"roshambo/internal/text/wording"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/bout"
)

const (
	rivalName = "Rival"
	boutGuide = "Everybody meets the same kind of habit today, but its details are drawn for you alone, and it slips now and then. " +
		"Read it early: each round of lead at the end scores 4, up to 100. A bout that you leave scores nothing.\n" + bout.Guide
)

func (g *game) startBout() view.Request {
	return start(g, dailies.StartBout, func(started *dailies.Bout) view.View {
		g.onLeave = started.Finish
		finish := func() view.Request {
			return g.finish(started.Finish, func(bool) *result { return g.boutResult(started) })
		}
		chrome, first := g.chrome(daily.Bout, boutGuide), started.BoutState()
		var playing *bout.Model
		playing = bout.New(g.env.Env, bout.Config{
			Player: chrome.Player, Guide: chrome.Guide, Name: rivalName, Aside: func(ladder.Bout) string { return chrome.Aside },
			Greeting:  fmt.Sprintf("Today, look for %v. The rest you must read for yourself.", g.state.Day.Kind),
			Objective: "Each round of lead at the end scores 4.",
			Status:    g.env.Gold.Render("Hint: ") + g.hint(),
			GiveUp:    finish, Detail: "It scores nothing, and there is no other attempt today.",
			Throw: func(move rps.Move) view.Request {
				return view.Do(func() (seating.BoutState, error) { return started.Play(move) },
					func(now seating.BoutState, err error) view.Request {
						playing.Show(now.Bout, now.Proof, now.Seal)
						if now.Bout.Over() {
							return finish()
						}
						return view.Failure{Err: err}
					})
			},
		}, first.Bout, first.Seal)
		return playing
	})
}

// hint names the day's kind of habit.
func (g *game) hint() string { return wording.Capital(g.state.Day.Kind.String()) + "." }

func (g *game) boutResult(finished *dailies.Bout) *result {
	t, played, review := g.env, finished.BoutState().Bout, bout.Review{Review: finished.Review(), Name: rivalName}
	verdict := t.Verdict(rps.Loss, "You gave up")
	switch lead := played.Lead(); {
	case !played.Over():
	case lead > 0:
		verdict = t.Verdict(rps.Win, "You won by "+wording.Count(lead, "round"))
	case lead < 0:
		verdict = t.Verdict(rps.Loss, "You lost by "+wording.Count(-lead, "round"))
	default:
		verdict = t.Verdict(rps.Tie, "You finished level")
	}
	verdict += "  " + t.Muted.Render(wording.Record(played.Score()))
	return &result{game: g, part: daily.Bout, review: review, draw: func(size layout.Size) layout.Block {
		const widestSpeech = 64
		return g.pageWithPicture(daily.Bout, size, layout.Text(verdict), g.score(daily.Bout, daily.BoutScore(played)),
			bout.Speech(t.Theme, review.Confession, min(size.Width-2, widestSpeech)), review.Strip(t.Theme, size.Width-2))
	}}
}
