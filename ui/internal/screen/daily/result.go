package daily

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/game/daily"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/board"
	"roshambo/ui/internal/widget/pager"
)

// resultView is the view of a part that is over. No key that plays a part acts in it.
type resultView struct {
	*game
	part  daily.Part
	input view.Input
	draw  func(layout.Size) layout.Block
	retry func() view.Request // nil once the part is saved

	midWord bool // the player may still be typing
	rest    board.Rest
	page    pager.Pager
}

func (r *resultView) show() view.Request {
	if r.midWord {
		return view.All{view.Show{View: r}, r.rest.Wait(r.env.Now())}
	}
	return view.Show{View: r}
}

// Update implements view.View.
func (r *resultView) Update(msg tea.Msg) view.Request {
	switch msg := msg.(type) {
	case layout.Size:
		r.page.Set(r.draw(msg), msg)
	case tea.KeyMsg:
		switch {
		case key.Matches(msg, dayKeys.back):
			return r.showDay()
		case r.rest.Waiting():
			return r.rest.Wait(r.env.Now())
		case key.Matches(msg, r.retryKey()):
			return r.retry()
		case key.Matches(msg, r.onKey()):
			return r.showDay()
		case key.Matches(msg, r.copyKey()):
			return r.copy()
		}
	}
	r.rest.Update(msg)
	r.page.Update(msg)
	return nil
}

func (r *resultView) retryKey() key.Binding { return view.If(r.retry != nil, screen.RetryKey) }

func (r *resultView) onKey() key.Binding { return view.If(r.retry == nil, view.Enter("go on")) }

func (r *resultView) copyKey() key.Binding { return view.If(r.retry == nil, copyKey) }

// Chrome implements view.View.
func (r *resultView) Chrome() view.Chrome {
	c := r.chrome(r.part, guide)
	c.Input = r.input
	if c.Status = r.standing(); r.page.Hint() != "" {
		c.Status = r.env.Muted.Render(r.page.Hint())
	}
	if r.retry != nil {
		c.Status = r.env.Unsaved()
	}
	c.Keys = append(append([]key.Binding{r.retryKey(), r.onKey(), r.copyKey()}, r.page.Keys()...), dayKeys.back)
	if r.rest.Waiting() {
		c.Keys, c.Input = []key.Binding{dayKeys.back}, view.Words
	}
	return c
}

// Body implements view.View.
func (r *resultView) Body(size layout.Size) layout.Block { return r.page.Body(size) }

// score draws what a part has scored.
func (g *game) score(part daily.Part, score int) layout.Block {
	const width = 30
	return layout.Text(bar(g.env.Env, part, score, width) + g.env.Gold.Render(fmt.Sprint("  ", score)) +
		g.env.Muted.Render(fmt.Sprint(" of ", daily.MostScore)))
}

// pictured is a page below its part's picture, if there is room for that.
func (g *game) pictured(part daily.Part, size layout.Size, blocks ...layout.Block) layout.Block {
	const margins, largestScale = 3, 2
	plain := page(size, blocks...)
	room := layout.Size{Width: size.Width, Height: size.Height - len(plain.Lines) - margins}
	if above := picture(g.env.Theme, part, min(pictureScale(room), largestScale)); len(above.Lines) <= room.Height {
		return page(size, above, plain)
	}
	return plain
}

// page centres blocks, with a line between them.
func page(size layout.Size, blocks ...layout.Block) layout.Block {
	spaced := []layout.Block{blocks[0]}
	for _, block := range blocks[1:] {
		spaced = append(spaced, layout.Text(""), block)
	}
	column := layout.Column(size.Width-2, spaced...)
	return column.Framed(layout.Size{Width: size.Width - 2, Height: len(column.Lines)}, "", "")
}
