package bout

import (
	"fmt"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/game/habit"
	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/strip"
)

const reviewGuide = "Below both sides' moves, \"why\" marks what made the other side throw each one, and \"to win\" has the move that would have won. " +
	"That is a capital where it could have been read, and a small letter where only luck would have found it.\n" +
	"Step through the rounds to hear the reason for each. The moves that a throw answered are lit."

var reviewKeys = struct{ open, earlier, later, close action.Action }{
	open:    view.Key("w", "why", "w").Captioned("see why"),
	earlier: view.Key("←", "earlier", "left", "h").Pointing(action.Left), later: view.Key("→", "later", "right", "l").Pointing(action.Right),
	close: view.Key("esc", "back", "esc", "w", "enter"),
}

// Review is a bout that has ended, with the reason for each of the other side's throws.
type Review struct {
	habit.Review
	Name string // of the other side
}

// Key opens the review round by round, if any was played.
func (r Review) Key() action.Action { return view.If(len(r.Notes) > 0, reviewKeys.open) }

// Strip draws the last rounds with their reasons, and a legend.
func (r Review) Strip(t *theme.Theme, width int) layout.Block {
	if len(r.Notes) == 0 {
		return layout.Block{}
	}
	rounds, legend := strip.Reviewed(t, r.Name, r.Review, width), layout.Text(strip.Legend(t, r.Review))
	return layout.Column(min(max(rounds.Width(), legend.Width()), width), rounds, legend)
}

// Open shows the review round by round, from the first that the player could have read.
// It keeps the header of the view that it goes back to.
func (r Review) Open(env view.Env, back view.View) view.Request {
	return view.Show{View: &reviewView{env: env, review: r, back: back, round: max(0, slices.IndexFunc(r.Notes, habit.Note.Missed))}}
}

type reviewView struct {
	env    view.Env
	review Review
	back   view.View
	round  int
}

// Update implements view.View.
func (v *reviewView) Update(msg tea.Msg) view.Request {
	const page = 10
	by, _ := view.Scroll(msg, page, len(v.review.Notes))
	switch msg := msg.(type) {
	case strip.RoundClick:
		v.round = int(msg)
	case tea.KeyMsg:
		switch {
		case reviewKeys.close.Matches(msg):
			return view.Show{View: v.back}
		case reviewKeys.earlier.Matches(msg):
			by = -1
		case reviewKeys.later.Matches(msg):
			by = 1
		}
	}
	v.round = max(0, min(v.round+by, len(v.review.Notes)-1))
	return nil
}

// Chrome implements view.View.
func (v *reviewView) Chrome() view.Chrome {
	behind := v.back.Chrome()
	return view.Chrome{
		Player: behind.Player, Aside: behind.Aside, Guide: reviewGuide, Status: strip.Legend(v.env.Theme, v.review.Review),
		Actions: action.Group("←→", "round", reviewKeys.earlier, reviewKeys.later).As(action.Primary).
			And(reviewKeys.close, view.ScrollKeys.GotoTop, view.ScrollKeys.GotoBottom),
	}
}

// Body implements view.View.
func (v *reviewView) Body(size layout.Size) layout.Block {
	const widest, gaps = 76, 2
	reasonHeight := 3
	if size.Narrow() {
		reasonHeight = 5
	}
	t, r, width := v.env, v.review, min(size.Width-2, widest)
	note := r.Notes[v.round]
	// A fixed height keeps the strip still while the reason changes.
	reason := layout.Stack(
		theme.Paragraph(t.Strong, fmt.Sprintf("Round %d: \"%s\"", v.round+1, r.Reason(v.round)), width),
		theme.Paragraph(t.Outcome(note.Round.Outcome()), note.Lesson(), width),
	).Framed(layout.Size{Width: width, Height: reasonHeight + 1}, "", "")
	ways, rounds, summary := v.ways(width), strip.Highlighted(t.Theme, r.Name, r.Review, v.round, size.Width-2), theme.Paragraph(t.Muted, r.Summary(), width)
	// The oracle's confession says what its summary would.
	if len(r.Ways) == 0 || len(ways.Lines)+len(rounds.Lines)+len(reason.Lines)+len(summary.Lines)+gaps > size.Height {
		summary = layout.Block{}
	}
	return layout.Page(size, ways, layout.Gap(), rounds, layout.Gap(), reason, summary)
}

// ways lists the habit's ways after their signs, or has the oracle's confession.
func (v *reviewView) ways(width int) layout.Block {
	t, r := v.env, v.review
	if len(r.Ways) == 0 {
		return theme.Paragraph(t.Plain, r.Confession, min(width, widestSpeech))
	}
	var ways []layout.Block
	for i, way := range r.Ways {
		ways = append(ways, layout.Row(2, layout.Text(strip.WayMark(t.Theme, r.Review, i)), layout.Text(layout.Wrap(way, width-3)...)))
	}
	return layout.Stack(ways...)
}
