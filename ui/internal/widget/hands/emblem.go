package hands

import (
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

// Emblem draws the three hands side by side.
func Emblem(t *theme.Theme, room layout.Size) layout.Block {
	scale := min(Scale(layout.Size{Width: room.Width - 8, Height: room.Height}, 3), 2)
	draw := func(move rps.Move) layout.Block { return Hand{Move: move, Scale: scale}.Draw(t) }
	return layout.Row(3*scale, draw(rps.Rock), draw(rps.Paper), draw(rps.Scissors))
}
