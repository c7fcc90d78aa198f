package board

import (
	"cmp"
	"fmt"
	"strings"

	"roshambo/internal/game/quabble"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

// Heights of the body from which there is room for a box around the word, and for large tiles.
const (
	roomyHeight = 19
	largeHeight = 28
)

// Chrome implements view.View.
func (m *Model) Chrome() view.Chrome {
	c := m.config.Chrome
	c.Actions = m.actions()
	c.Status, c.Input = layout.Spread(m.clueTip(), m.env.Muted.Render(m.words.Hint()), m.size.Width), view.Words
	if m.size.Narrow() { // the frame wraps it
		c.Status = strings.TrimSpace(m.clueTip() + "  " + m.env.Muted.Render(m.words.Hint()))
	}
	return m.pause.Cover(c)
}

// clueTip tells a player who has opened the hints that there are clues too.
func (m *Model) clueTip() string {
	if !m.showsHints {
		return ""
	}
	return cmp.Or(m.env.IfKeys(m.env.Accent.Render(keys.clue.Help.Keys)), m.env.Muted.Render("A clue")) + m.env.Muted.Render(" gives the first two letters of a word.")
}

// Body implements view.View.
func (m *Model) Body(size layout.Size) layout.Block {
	if m.pause.Active() {
		return m.pause.Body(m.env, size)
	}
	return layout.Stack(m.top(), m.words.Top())
}

// top draws everything above the lists of words.
func (m *Model) top() layout.Block {
	t, width := m.env, m.size.Width
	room := layout.Size{Width: width}
	word := layout.Text(t.Accent.Render("> ") + m.word.View())
	var above, gap layout.Block
	if m.size.Height >= roomyHeight+m.extraLines() {
		word, gap = m.word.Box(false), layout.Text("")
	}
	if m.size.Height >= largeHeight {
		room.Height, above = m.size.Height, layout.Text("").Shift(0, (m.size.Height-largeHeight)/3)
	}
	standing := layout.Stack(layout.Text(titleBar(t.Theme, m.round.Share(), width-2)), gap)
	if m.shared() && m.size.Height == roomyHeight+m.extraLines() { // the hints need the gap's line
		standing = m.seats()
	} else if m.shared() {
		standing = layout.Stack(m.seats(), gap)
	}
	return layout.Column(width,
		above, layout.Text(m.counters()), standing,
		Rack(t.Theme, m.round.Rack(m.word.Value()), room),
		m.prompt(word), m.answerLines(), gap,
	)
}

// extraLines returns how many more lines the top takes in a narrow body, where its tiles and its answer wrap.
func (m *Model) extraLines() int {
	if m.size.Narrow() {
		return 4
	}
	return 0
}

// answerLines has the same height for every answer, so that the words below stay where they are.
func (m *Model) answerLines() layout.Block {
	if !m.size.Narrow() {
		return layout.Text(layout.Cut(m.answer, m.size.Width))
	}
	return layout.Column(m.size.Width, layout.Text(m.answer)).Framed(layout.Size{Width: m.size.Width, Height: 2}, "", "")
}

// counters draws the score and the words. Extra words are counted apart, so that found and left add up to the board's total.
func (m *Model) counters() string {
	var counters []string
	t, r := m.env, m.round
	score := r.Scores()[r.Turn()]
	required, extra := r.Count()
	for _, label := range []struct{ words, extra string }{{"Words ", " extra"}, {"", " extra"}, {"", ""}} {
		counters = []string{
			t.Counter("Score", score.Required()) + t.Gold.Render(extraSuffix(score.Extra, label.extra)),
			t.Counter(wording.Capital(label.words+"found"), required) + t.Gold.Render(extraSuffix(extra, label.extra)),
			t.Counter(wording.Capital(label.words+"left"), len(r.Left())),
			t.Counter("Score left", r.ScoreLeft()),
		}
		if line := strings.Join(counters, strings.Repeat(" ", max(2, m.size.Width/20))); layout.Width(line) <= m.size.Width-2 && !m.size.Narrow() {
			return line
		}
	}
	return strings.Join(counters[:len(counters)-1], "   ")
}

// prompt puts the word between the name of whoever types it and the time.
func (m *Model) prompt(word layout.Block) layout.Block {
	side := (m.size.Width-word.Width())/2 - 2
	var name, left string
	if m.shared() {
		name = m.env.Accent.Render(layout.Cut(m.guesser(), side))
	}
	if m.timed() {
		seconds := m.round.Clocks()[m.round.Turn()]
		left = m.env.Countdown(seconds).Render(minutes(seconds))
	}
	middle := len(word.Lines) / 2
	return layout.Row(1,
		layout.Text(layout.Right(name, side)).Shift(0, middle),
		word.OnClick(keys.guess),
		layout.Text(layout.Fit(left, side)).Shift(0, middle))
}

// layOutWords fills the room below the top with the words found, the hints, or both.
func (m *Model) layOutWords() {
	const space, narrowestWords = 4, 22
	width := min(m.size.Width-2, widestPage)
	words := func(width int) layout.Block {
		return layout.Stack(m.clues(width), foundWords(m.env.Theme, m.round.Found(), m.config.Names, width))
	}
	var page layout.Block
	if !m.showsHints {
		page = words(width)
	} else if grid := m.hints(width); width-grid.Width()-space >= narrowestWords {
		page = layout.Row(space, words(width-grid.Width()-space), grid)
	} else {
		page = layout.Stack(m.clues(width), grid)
	}
	m.words.Set(page, layout.Size{Width: m.size.Width, Height: max(m.size.Height-len(m.top().Lines), 1)})
}

// titleBar draws a share between the title that it has earned and the next. Titles are
// padded, so that the bar does not move when they change.
func titleBar(t *theme.Theme, share quabble.Share, width int) string {
	const titleWidth, nextWidth, longestBar = len("Wordsmith"), len("Wordsmith at 55%"), 30
	next := ""
	if title, ok := share.NextTitle(); ok {
		next = fmt.Sprintf("%s at %d%%", title.Name, title.From)
	}
	if (layout.Size{Width: width + 2}).Narrow() {
		return t.Gold.Render(layout.Right(share.Title().Name, titleWidth)) + " " + shareBar(t, share, width-titleWidth-len("  100%"))
	}
	next = layout.Fit(next, max(len(next), nextWidth))
	bar := min(width-titleWidth-len(next)-len("  99%  "), longestBar)
	return t.Gold.Render(layout.Right(share.Title().Name, titleWidth)) + " " + shareBar(t, share, bar) + "  " + t.Muted.Render(next)
}

func shareBar(t *theme.Theme, share quabble.Share, width int) string {
	return t.Bar(width, float64(share)/float64(quabble.FullShare)) + t.Strong.Render(fmt.Sprintf(" %2d%%", share))
}
