package quabble

import (
	"fmt"
	"slices"
	"strconv"

	"roshambo/internal/arcade/quabbleplay"
	"roshambo/internal/game/quabble"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/widget/board"
)

// resultPage draws a board that is over.
type resultPage struct {
	env   screen.Env
	board quabbleplay.Finished
	names []string
}

func (r resultPage) draw(size layout.Size) layout.Block {
	return board.Over(r.env.Theme, r.board.Round, r.names, size, r.scores(size.Width-2), r.rewards(size.Width-2))
}

// column is one figure of the table of scores.
type column struct {
	title   string
	of      func(player int) string
	maximum string
}

// columns has extra words in columns of their own, so that the others can be read against the maximum.
func (r resultPage) columns(width int) []column {
	b := r.board
	part := func(title string, scores []quabble.Score, figure func(quabble.Score) int, maximum int) column {
		return column{title, func(player int) string { return strconv.Itoa(figure(scores[player])) }, strconv.Itoa(maximum)}
	}
	whole := func(title string, scores []quabble.Score, maximum int) []column {
		columns := []column{part(title, scores, quabble.Score.Required, maximum)}
		if slices.ContainsFunc(scores, func(s quabble.Score) bool { return s.Extra > 0 }) {
			columns = append(columns, column{"Extra", func(player int) string { return fmt.Sprint("+", scores[player].Extra) }, ""})
		}
		return columns
	}
	columns := append([]column{
		part("Base", b.Scores(), func(s quabble.Score) int { return s.Base }, b.Best().Base),
		part("Bonus", b.Scores(), func(s quabble.Score) int { return s.Bonus }, b.Best().Bonus),
	}, whole("Score", b.Scores(), b.Maximum())...)
	if b.Totals.Boards > 1 {
		columns = append(columns, whole(wording.Count(b.Totals.Boards, "board"), b.Totals.Scores[:], b.Totals.Maximum)...)
	}
	const shortestName = len("Maximum *")
	needed := shortestName
	for _, c := range columns {
		needed += len(c.title) + 2
	}
	if needed > width { // the score's two parts give way
		return columns[2:]
	}
	return columns
}

// scores draws a table: a row for each player, and one of what could have been earned.
func (r resultPage) scores(width int) layout.Block {
	t, b, columns := r.env, r.board, r.columns(width)
	figures := func(cell func(column) string) (line string) {
		for _, c := range columns {
			line += layout.Right(cell(c), len(c.title)+2)
		}
		return line
	}
	titles := figures(func(c column) string { return c.title })
	nameWidth := min(max(layout.Text(r.names...).Width(), len("Maximum")), width-len(titles)-len(" *"))
	table := layout.Text(t.Muted.Render(layout.Fit("", nameWidth) + titles))
	top := slices.MaxFunc(b.Scores(), func(a, b quabble.Score) int { return a.Total() - b.Total() }).Total()
	for i, score := range b.Scores() {
		line := t.Strong.Render(layout.Fit(r.names[i], nameWidth) + figures(func(c column) string { return c.of(i) }))
		if len(b.Players) > 1 && top > 0 && score.Total() == top {
			line += t.Gold.Render(" ★")
		}
		table.Lines = append(table.Lines, line)
	}
	most := layout.Fit("Maximum", nameWidth) + figures(func(c column) string { return c.maximum })
	return layout.Stack(table, layout.Text(t.Muted.Render(most)))
}

// rewards says what the board has done for each player, once it is saved.
func (r resultPage) rewards(width int) layout.Block {
	t, b := r.env, r.board
	var lines []layout.Block
	say := func(text string) { lines = append(lines, layout.Text(text)) }
	switch {
	case len(b.Rewards) == 0:
	case b.Seeded && b.Ranked:
		say(t.Muted.Render(wording.Seeded))
	case b.HasShare:
		say(t.Muted.Render("Mean share ") + t.Strong.Render(fmt.Sprintf("%.1f%%", b.Recent.Mean())) +
			t.Muted.Render(fmt.Sprintf(", with %d of its %d boards played", b.Recent.Played(), quabble.RecentBoards)))
	}
	for i, reward := range b.Rewards {
		text, limit := t.Reward(reward), wording.Limit(reward.Limit)
		if len(b.Players) > 1 && text+limit != "" {
			text = layout.Cut(r.names[i], 20) + ": " + text
		}
		if text != "" {
			say(text)
		}
		if limit != "" {
			say(t.Muted.Render(limit))
		}
	}
	return layout.Column(min(layout.Stack(lines...).Width(), width), lines...)
}
