package board

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/game/quabble"
	"roshambo/internal/text/wording"
	"roshambo/rps"
	"roshambo/ui/internal/event"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
)

// quiet is how long the keys must rest before a result takes any but esc. A
// board can end in the middle of a word, whose letters are no commands.
const quiet = 700 * time.Millisecond

var resultKeys = struct{ again, back key.Binding }{view.Enter("new board"), view.Esc("stop")}

// Result is the view of a board that is over.
type Result struct {
	env      view.Env
	board    arcade.FinishedBoard
	timeIsUp bool
	deaf     *rest // nil once the keys have rested
	page     view.Pager
}

// rest is the message that ends a wait, unless a key has begun another.
type rest struct{ until time.Time }

// NewResult returns the view, and its first request.
func NewResult(env view.Env, board arcade.FinishedBoard, timeIsUp bool) (*Result, event.Request) {
	r := &Result{env: env, board: board, timeIsUp: timeIsUp}
	if !timeIsUp && !board.Cleared() { // the player has just answered a question
		return r, nil
	}
	return r, r.wait()
}

func (r *Result) wait() event.Request {
	r.deaf = &rest{r.env.Now().Add(quiet)}
	return event.Wake{At: r.deaf.until, Msg: r.deaf}
}

// Update implements view.View.
func (r *Result) Update(msg tea.Msg) event.Request {
	switch msg := msg.(type) {
	case layout.Size:
		r.page.Set(r.draw(min(msg.Width-2, widestPage)), msg)
	case *rest:
		if msg == r.deaf {
			r.deaf = nil
		}
	case tea.KeyMsg:
		switch {
		case key.Matches(msg, resultKeys.back):
			return event.Back{}
		case r.deaf != nil:
			return r.wait()
		case key.Matches(msg, resultKeys.again):
			return event.NextBoard{}
		}
	}
	r.page.Update(msg)
	return nil
}

// Chrome implements view.View.
func (r *Result) Chrome() view.Chrome {
	c := chrome(r.board.Board)
	c.Status = r.env.Muted.Render(r.page.Hint())
	if c.Keys = append([]key.Binding{resultKeys.again, resultKeys.back}, r.page.Keys()...); r.deaf != nil {
		c.Keys, c.Input = []key.Binding{resultKeys.back}, view.Words
	}
	return c
}

// Body implements view.View.
func (r *Result) Body(size layout.Size) layout.Block { return r.page.Body(size) }

func (r *Result) draw(width int) layout.Block {
	t, b, gap := r.env, r.board, layout.Text("")
	verdict := t.Verdict(rps.Tie, "You gave up")
	switch {
	case b.Cleared():
		verdict = t.Verdict(rps.Win, "Board cleared!")
	case r.timeIsUp:
		verdict = t.Verdict(rps.Loss, "Time is up")
	}
	blocks := []layout.Block{layout.Text(verdict), gap, r.scores(width)}
	if rewards := r.rewards(); len(rewards.Lines) > 0 {
		blocks = append(blocks, gap, rewards)
	}
	if !b.Cleared() {
		blocks = append(blocks, gap, missedWords(t.Theme, b.Left(), width))
	}
	if len(b.Found()) > 0 {
		blocks = append(blocks, gap, foundWords(t.Theme, b.Found(), width))
	}
	page := layout.Column(width, blocks...)
	return page.Framed(layout.Size{Width: width, Height: len(page.Lines)}, "", "")
}

// scores draws a table: a row for each player, and one of what could have been earned.
func (r *Result) scores(width int) layout.Block {
	t, b := r.env, r.board
	const figuresWidth = len("  Points  Bonus  Extra  Score  10 boards *")
	names := min(max(layout.Text(b.Players...).Width(), len("Maximum")), width-figuresWidth)
	titles := []string{"Points", "Bonus", "Extra", "Score", "Total"}
	if b.Totals.Boards > 1 {
		titles[len(titles)-1] = wording.Count(b.Totals.Boards, "board")
	}
	row := func(name string, cells ...string) string {
		line := layout.Fit(name, names)
		for i, cell := range cells {
			line += layout.Right(cell, len(titles[i])+2)
		}
		return line
	}
	figures := func(s quabble.Score, total int) []string {
		return strings.Fields(fmt.Sprintln(s.Points, s.Bonus, s.Extra, s.Total(), total))
	}
	table := layout.Text(t.Muted.Render(row("", titles...)))
	top := slices.MaxFunc(b.Scores(), func(a, b quabble.Score) int { return a.Total() - b.Total() }).Total()
	for i, score := range b.Scores() {
		line := t.Strong.Render(row(b.Players[i], figures(score, b.Totals.Scores[i].Total())...))
		if len(b.Players) > 1 && top > 0 && score.Total() == top {
			line += t.Gold.Render(" ★")
		}
		table.Lines = append(table.Lines, line)
	}
	most := figures(b.Best(), b.Totals.Maximum)
	most[2] = "" // extras are beside the maximum
	return layout.Stack(table, layout.Text(t.Muted.Render(row("Maximum", most...))))
}

func (r *Result) rewards() (rewards layout.Block) {
	for i, reward := range r.board.Rewards {
		text := r.env.Reward(reward)
		if text == "" {
			continue
		}
		if len(r.board.Players) > 1 {
			text = layout.Cut(r.board.Players[i], 20) + ": " + text
		}
		rewards.Lines = append(rewards.Lines, text)
	}
	return rewards
}
