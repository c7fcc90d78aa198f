package tower

import (
	"fmt"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/assets"
	"roshambo/internal/game/tower"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/bout"
)

var backKey = view.Esc("back")

// stairsView is the tower between floors, beside whoever waits on the next.
type stairsView struct{ *climb }

// ended reports whether the run has ended during this visit, and so is still on show.
func (s stairsView) ended() bool { return s.state.Floor > 0 && s.state.Progress.Run.Over() }

func (s stairsView) run() tower.Run {
	if s.ended() {
		return s.state.Progress.Run
	}
	return s.state.Progress.Next()
}

func (s stairsView) playKey() action.Action {
	if s.state.Progress.Run.Over() {
		return view.Enter("start a run").Risking(action.Spends)
	}
	return view.Enter("climb on").Risking(action.Spends)
}

// Update implements view.View.
func (s stairsView) Update(msg tea.Msg) view.Request {
	switch {
	case s.playKey().Matches(msg):
		return s.begin()
	case backKey.Matches(msg):
		return view.Back{}
	}
	return nil
}

// Chrome implements view.View.
func (s stairsView) Chrome() view.Chrome {
	chrome := s.chrome(s.floorAndLives(s.run().Floor(), s.run().Lives))
	chrome.Actions = action.List{s.playKey(), backKey}
	switch latest := s.state.Progress.Run; {
	case chrome.Status != "":
	case latest.Open:
		chrome.Status = s.env.Gold.Render(fmt.Sprintf("Floor %d was left midway, which cost a life.", latest.Floor()))
	case latest.Over():
		chrome.Status = "Three lives, and no top. Every run is drawn anew."
	default:
		chrome.Status = "The run is saved, and waits here if you leave."
	}
	return chrome
}

// Body implements view.View.
func (s stairsView) Body(size layout.Size) layout.Block {
	if size.Narrow() {
		return s.narrowBody(size)
	}
	walls := s.walls(size.Height)
	room := layout.Size{Width: min(size.Width-walls.Width()-4, 60), Height: size.Height}
	card := s.nextRival(room)
	if s.ended() {
		card = s.endOfRun(room)
	}
	return layout.Page(size, layout.Row(2, walls, card.Framed(room, "", "")))
}

// narrowBody has the words below the tower.
func (s stairsView) narrowBody(size layout.Size) layout.Block {
	const wordsHeight = 8
	room := layout.Size{Width: size.Width, Height: wordsHeight}
	walls := s.walls(size.Height - wordsHeight)
	if s.ended() {
		return layout.Page(size, walls, s.endOfRun(room).Framed(room, "", ""))
	}
	mask := s.env.Face(assets.Mask(s.state.Progress.NextMask().Name), 1)
	return layout.Page(size, layout.Beside(2, walls, mask), layout.Page(room, s.words(room.Width)...).Framed(room, "", ""))
}

// walls draws the floors around the one reached, two lines to each. Those that are cleared
// have their windows lit, and the best has a star.
func (s stairsView) walls(height int) layout.Block {
	const wallWidth = 16
	t, reached, count := s.env, s.run().Floor(), tower.Floor(height/2)
	lowest := max(1, reached-count/2)
	lit := "██"
	if t.ASCII { // where that would look like the wall
		lit = "[]"
	}
	var lines []string
	for floor := lowest + count - 1; floor >= lowest; floor-- {
		stone, window, number := "░", "  ", t.Muted.Render(fmt.Sprintf("%4d  ", floor))
		switch {
		case floor < reached:
			stone, window = "▒", t.Gold.Render(lit)
		case floor == reached:
			stone, number = "▒", t.Selected.Render(fmt.Sprintf(">%3d  ", floor))
		}
		wall := func(cells int) string { return t.Line.Render(strings.Repeat(stone, cells)) }
		star := "       "
		if int(floor) == s.state.Progress.Best {
			star = t.Gold.Render("best ★ ")
		}
		ledge := strings.Repeat(" ", layout.Width(star)-1) + wall(wallWidth+2)
		lines = append(lines, star+wall(2)+window+wall(1)+number+wall(1)+window+wall(2), ledge)
	}
	return layout.Text(lines...).AsPicture().Shift(0, height%2)
}

func (s stairsView) nextRival(room layout.Size) layout.Block {
	const wordsHeight = 10
	t := s.env.Theme
	mask := t.Face(assets.Mask(s.state.Progress.NextMask().Name), bout.FaceScale(t, layout.Size{Width: room.Width, Height: room.Height - wordsHeight}))
	return layout.Page(room, append([]layout.Block{mask}, s.words(room.Width)...)...)
}

// words returns what is said of the next floor, as blocks of a page.
func (s stairsView) words(width int) []layout.Block {
	t, floor := s.env, s.run().Floor()
	return []layout.Block{
		layout.Text(t.Accent.Render(s.state.Progress.NextMask().Name) + t.Muted.Render(fmt.Sprint(" waits on floor ", floor))), layout.Gap(),
		theme.Paragraph(t.Plain, "Hint: "+floor.Hint(), width), layout.Gap(),
		theme.Paragraph(t.Muted, floor.Rule().Objective(), width), layout.Gap(), t.Buttons(s.playKey()),
	}
}

func (s stairsView) endOfRun(room layout.Size) layout.Block {
	t, run, best := s.env, s.run(), s.state.Progress.Best
	var record string
	switch {
	case s.env.Session.Seeded() || best == 0:
	case run.Cleared == best:
		record = t.Gold.Render("★ no run has gone higher")
	default:
		record = t.Muted.Render("Your best is " + wording.Count(best, "floor") + ".")
	}
	return layout.Page(room,
		layout.Text(t.Verdict(rps.Tie, "The run is over")), layout.Gap(),
		layout.Text(t.Strong.Render("You cleared "+run.FloorsCleared()+".")), layout.Text(record), layout.Gap(),
		t.Buttons(s.playKey()),
	)
}
