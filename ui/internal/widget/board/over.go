package board

import (
	"fmt"

	"roshambo/internal/game/quabble"
	"roshambo/internal/text/wording"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

// Over draws a board that is over, as a page for a pager: its tiles if there is
// room, its headline, the caller's blocks, and the words missed and found.
func Over(t *theme.Theme, round *quabble.Round, names []string, room layout.Size, between ...layout.Block) layout.Block {
	return over(t, round, names, room, between, func(width int) layout.Block { return missedWords(t, round.Left(), width) })
}

// OverUntold is Over for one player, with a note in place of the words that were missed.
func OverUntold(t *theme.Theme, round *quabble.Round, name string, room layout.Size, note string) layout.Block {
	return over(t, round, []string{name}, room, nil, func(width int) layout.Block { return theme.Paragraph(t.Muted, note, width) })
}

func over(t *theme.Theme, round *quabble.Round, names []string, room layout.Size, between []layout.Block, missed func(width int) layout.Block) layout.Block {
	width, gap := min(room.Width-2, widestPage), layout.Text("")
	blocks := headline(t, round, names, width)
	for _, block := range between {
		if len(block.Lines) > 0 {
			blocks = append(blocks, gap, block)
		}
	}
	if !round.Cleared() {
		blocks = append(blocks, gap, missed(width))
	}
	if len(round.Found()) > 0 {
		blocks = append(blocks, gap, foundWords(t, round.Found(), names, width))
	}
	page := layout.Column(width, blocks...)
	const margins = 4 // with the label of the quabs
	spare := layout.Size{Width: width, Height: room.Height - len(page.Lines) - margins}
	if rack := Rack(t, round.Rack(""), spare); len(rack.Lines) <= spare.Height+1 {
		page = layout.Stack(layout.Column(width, rack), gap, page)
	}
	return page.Framed(layout.Size{Width: width, Height: len(page.Lines)}, "", "")
}

// headline is the title that the board has earned or, on a shared one, who has won.
func headline(t *theme.Theme, round *quabble.Round, names []string, width int) []layout.Block {
	const widestBar = 22
	share := round.Share()
	_, extra := round.Count()
	outcome, story := rps.Tie, WordsFound(round)
	switch {
	case round.Cleared():
		outcome, story = rps.Win, "Board cleared!"+extraSuffix(extra, " extra")
	case round.OutOfTime():
		story = "Time is up: " + story
	}
	if len(names) > 1 {
		return []layout.Block{layout.Text(t.Verdict(winner(round.Scores(), names))), layout.Text(story)}
	}
	barWidth := min(widestBar, width-len(" 100% - ")-len(story))
	if (layout.Size{Width: width + 2}).Narrow() { // the line then wraps after the bar
		barWidth = width - len(" 100%")
	}
	return []layout.Block{
		layout.Text(t.Verdict(outcome, share.Title().Name)), layout.Text(""),
		layout.Text(shareBar(t, share, barWidth) + t.Muted.Render(" · ") + story),
	}
}

// WordsFound counts the required words found out of all, and the extra ones apart.
func WordsFound(round *quabble.Round) string {
	required, extra := round.Count()
	return fmt.Sprintf("%d of %s%s", required, wording.Count(round.Best().Words, "word"), extraSuffix(extra, " extra"))
}

func winner(scores []quabble.Score, names []string) (outcome rps.Outcome, verdict string) {
	const longestName = 30
	top := -1
	for i, score := range scores {
		switch total := score.Total(); {
		case total > top:
			top, outcome, verdict = total, rps.Win, layout.Cut(names[i], longestName)+" wins!"
		case total == top:
			outcome, verdict = rps.Tie, wording.Verdict(rps.Tie)
		}
	}
	return outcome, verdict
}
