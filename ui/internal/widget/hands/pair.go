package hands

import (
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

// Side is one hand of a pair. The zero value is a closed fist.
type Side struct {
	Move    rps.Move
	Caption string // after the name
	Empty   bool   // no hand was thrown

	raised bool
}

// Pair returns two hands above their names, as large as room allows.
func Pair(t *theme.Theme, room layout.Size, names [2]string, sides [2]Side) layout.Block {
	scale := Scale(layout.Size{Width: room.Width - 20, Height: room.Height - 1}, 2)
	size := layout.Size{Width: min(Width*scale+16, (room.Width-4)/2), Height: Height*scale + 1}
	var drawn [2]layout.Block
	for i, side := range sides {
		hand := Hand{Move: side.Move, Rival: i == 1, Scale: scale}.Draw(t)
		if side.raised { // the fist's empty top line is its room to rise
			hand.Lines = append(hand.Lines[scale:], hand.Lines[:scale]...)
		}
		if side.Empty {
			clear(hand.Lines)
		}
		if side.Caption != "" {
			side.Caption = ": " + side.Caption
		}
		label := t.Muted.Render(layout.Cut(names[i], size.Width-len(": scissors"))) + t.Strong.Render(side.Caption)
		drawn[i] = layout.Column(size.Width, hand, layout.Text(label)).Framed(size, "", "")
	}
	return layout.Row(1, drawn[0], layout.Text(t.Muted.Render("vs")).Shift(0, size.Height/2), drawn[1])
}
