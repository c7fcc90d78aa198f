package input

import tea "github.com/charmbracelet/bubbletea"

// mouse reads an event in xterm's encoding, which counts cells from 1.
func mouse(code, column, row int, released bool) tea.MouseMsg {
	const motion, wheel, extra = 32, 64, 128
	button, modifiers := tea.MouseButton(code&3), code>>2
	msg := tea.MouseMsg{
		X: max(column-1, 0), Y: max(row-1, 0),
		Shift: modifiers&shift != 0, Alt: modifiers&alt != 0, Ctrl: modifiers&ctrl != 0,
	}
	switch {
	case code&extra != 0:
		msg.Button = tea.MouseButtonBackward + button
	case code&wheel != 0:
		msg.Button = tea.MouseButtonWheelUp + button
	case button == 3: // none
		released = true
	default:
		msg.Button = tea.MouseButtonLeft + button
	}
	if code&motion != 0 && code&wheel == 0 {
		msg.Action = tea.MouseActionMotion
	} else if released {
		msg.Action = tea.MouseActionRelease
	}
	return msg
}
