package ladder

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/assets"
	"roshambo/internal/game/ladder"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/bout"
)

var endingKeys = struct{ next, previous, back action.Action }{
	next: view.Key("enter", "next", "enter", " ", "right"), previous: view.Key("←", "previous", "left"), back: view.Esc("back"),
}

// endingView follows a win at the top. Each of the nine says farewell in turn, from the oracle down.
type endingView struct {
	*climb
	page ladder.Rung // from 0
}

// Update implements view.View.
func (e *endingView) Update(msg tea.Msg) view.Request {
	switch {
	case endingKeys.back.Matches(msg):
		return e.showRungs(ladder.Top)
	case endingKeys.next.Matches(msg):
		e.page = min(e.page+1, ladder.Top-1)
	case endingKeys.previous.Matches(msg):
		e.page = max(e.page-1, 0)
	}
	return nil
}

// Chrome implements view.View.
func (e *endingView) Chrome() view.Chrome {
	chrome := e.chrome()
	chrome.Actions = action.List{view.If(e.page < ladder.Top-1, endingKeys.next), endingKeys.back, view.If(e.page > 0, endingKeys.previous)}
	return chrome
}

// Body implements view.View.
func (e *endingView) Body(size layout.Size) layout.Block {
	t, progress := e.env, e.state.Progress
	speaker := ladder.Top - e.page
	title := "MASTER READER"
	if progress.Stars() == ladder.AllStars {
		title = "PERFECT READER"
	}
	record := fmt.Sprintf("%s · %d of %d stars · %s", layout.Cut(e.env.Name(e.state.Player.ID), max(size.Width-32, 26)),
		progress.Stars(), ladder.AllStars, wording.Count(progress.Bouts, "bout"))
	mostLines := 3 // of a farewell, so that the faces stay where they are
	if size.Narrow() {
		mostLines = 5
	}
	width := min(size.Width-2, 64)
	words := theme.Paragraph(t.Plain, speaker.Character().Farewell, width).Framed(layout.Size{Width: width, Height: mostLines}, "", "")
	return layout.Page(size,
		layout.Text(t.Gold.Render("★ ★ ★  ")+t.Gold.Reverse(true).Render("  "+title+"  ")+t.Gold.Render("  ★ ★ ★")),
		layout.Text(t.Muted.Render(record)), layout.Gap(),
		e.cast(speaker, layout.Size{Width: size.Width, Height: size.Height - 12}), layout.Gap(), words,
	)
}

// cast draws the speaker in the middle of as many of the others as fit.
func (e *endingView) cast(speaker ladder.Rung, room layout.Size) layout.Block {
	const space = 1
	t := e.env
	scale := min(2, bout.FaceScale(t.Theme, room))
	beside := min(int(ladder.Top)/2, (room.Width-assets.FaceWidth*scale)/(assets.FaceWidth+space)/2)
	var row []layout.Block
	for step := -beside; step <= beside; step++ {
		rung := ladder.Rung(view.Cycle(int(speaker)-1, -step, int(ladder.Top)) + 1)
		size, name := 1, t.Muted.Render(rung.Character().Name)
		if step == 0 {
			size, name = scale, t.Accent.Render("> "+rung.Character().Name+" <")
		}
		caption := layout.Text(name + " " + stars(t.Theme, e.state.Progress.StarsOn(rung)))
		if caption.Width() > assets.FaceWidth*size {
			caption = layout.Text(name)
		}
		figure := layout.Column(assets.FaceWidth*size, face(t.Theme, rung, size), caption)
		row = append(row, figure.Shift(0, (scale-size)*assets.FaceHeight))
	}
	return layout.Row(space, row...)
}

func (c *climb) showEnding() view.Request { return view.Show{View: &endingView{climb: c}} }
