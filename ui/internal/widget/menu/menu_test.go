package menu

import (
	"strconv"
	"testing"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
)

func TestTheCursorStaysOnARowAndInSight(t *testing.T) {
	const height = 3
	for count := range 8 {
		var m Menu
		m.Update(layout.Size{Height: height}, count)
		for _, msg := range []tea.Msg{view.Wheel(-1), view.Wheel(1), tea.KeyMsg{Type: tea.KeyPgDown}, tea.KeyMsg{Type: tea.KeyEnd}, rowClick(9)} {
			m.Update(msg, count)
			inSight := false
			rows := m.Draw(count, height, 1, func(row int, selected bool) string {
				inSight = inSight || selected
				return strconv.Itoa(row)
			})
			if inSight != (count > 0) || len(rows.Lines) != min(count, height) {
				t.Errorf("of %d rows, after %v: the cursor is at %d, and it draws %q", count, msg, m.Cursor, rows.Lines)
			}
		}
	}
}

func TestASecondClickOnTheSamePlaceIsEnter(t *testing.T) {
	const count = 20
	var m Menu
	click := func() tea.KeyMsg {
		return m.Update(m.Draw(count, 10, 2, func(int, bool) string { return "row" }).Clicked(0, 9), count)
	}
	if pressed := click(); pressed.Type == tea.KeyEnter || m.Cursor != 4 {
		t.Errorf("the first gives %v, and the cursor is at %d", pressed, m.Cursor)
	}
	if pressed := click(); pressed.Type != tea.KeyEnter {
		t.Errorf("the second gives %v", pressed)
	}
}
