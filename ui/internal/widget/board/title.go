package board

import (
	"fmt"

	"roshambo/internal/game/quabble"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

// titleBar draws a share between the title that it has earned and the next. The
// bar stays in place as they change, until the longest takes some of its room.
func titleBar(t *theme.Theme, share quabble.Share, width int) string {
	const titleWidth, nextWidth, longestBar = len("Wordsmith"), len("Wordsmith at 55%"), 30
	next := ""
	if title, ok := share.NextTitle(); ok {
		next = fmt.Sprintf("%s at %d%%", title.Name, title.From)
	}
	next = layout.Fit(next, max(len(next), nextWidth))
	bar := min(width-titleWidth-len(next)-len("  99%  "), longestBar)
	return t.Gold.Render(layout.Right(share.Title().Name, titleWidth)) + " " + shareBar(t, share, bar) + "  " + t.Muted.Render(next)
}

func shareBar(t *theme.Theme, share quabble.Share, width int) string {
	return t.Bar(width, float64(share)/float64(quabble.FullShare)) + t.Strong.Render(fmt.Sprintf(" %2d%%", share))
}
