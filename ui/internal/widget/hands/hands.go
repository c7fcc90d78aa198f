// Package hands draws rock, paper and scissors.
package hands

import (
	"slices"
	"strings"
	"sync"

	"roshambo/assets"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

// The size of a hand at scale 1, in cells.
const (
	Width  = 15
	Height = 7
)

// Small is the scale below 1, at which three hands fit in a narrow window.
const Small = 0

// Size returns that of a hand at a scale.
func Size(scale int) layout.Size {
	if scale == Small {
		return layout.Size{Width: 12, Height: 6}
	}
	return layout.Size{Width: Width * scale, Height: Height * scale}
}

// Hand is a picture of a move.
type Hand struct {
	Move  rps.Move
	Rival bool // mirrored, and of steel
	Scale int
}

// Scale returns the largest scale at which count hands fit side by side in room.
func Scale(t *theme.Theme, room layout.Size, count int) int {
	const largest = 3
	if t.ASCII { // a line drawing has only one size
		return 1
	}
	return max(1, min(room.Width/count/Width, room.Height/Height, largest))
}

// Draw returns the picture, in the Size of its scale.
func (h Hand) Draw(t *theme.Theme) layout.Block {
	key := drawingKey{h, t.Look}
	lines, known := drawings.Load(key)
	if !known {
		lines, _ = drawings.LoadOrStore(key, h.paint(t).Lines)
	}
	return layout.Block{Lines: slices.Clone(lines.([]string))}.AsPicture()
}

// drawings caches the lines of each drawingKey. There are few, and a server draws them for every watcher of a duel.
var drawings sync.Map

type drawingKey struct {
	Hand
	look theme.Look
}

func (h Hand) paint(t *theme.Theme) layout.Block {
	pixels, ascii := assets.Hand(h.Move)
	if h.Scale == Small {
		var rows []string
		rows, ascii = assets.Small(h.Move.String())
		pixels = strings.Join(rows, "\n")
	}
	size, scale := Size(h.Scale), max(h.Scale, 1)
	if t.ASCII {
		drawing := layout.Text(strings.TrimSuffix(ascii, "\n"))
		return layout.Page(size, drawing).Framed(size, "", "")
	}
	if !t.Coloured() { // creases show as gaps
		pixels = strings.NewReplacer("+", ".", "=", "#").Replace(pixels)
	}
	rows := strings.Fields(pixels)
	if !h.Rival {
		return t.Pixels(rows, scale, skin)
	}
	for i := range rows {
		mirrored := []byte(rows[i])
		slices.Reverse(mirrored)
		rows[i] = string(mirrored)
	}
	return t.Pixels(rows, scale, steel)
}

var (
	skin  = map[byte]theme.Colour{'#': theme.Skin, '+': theme.SkinFold, '=': theme.Cuff}
	steel = map[byte]theme.Colour{'#': theme.Steel, '+': theme.SteelFold, '=': theme.RivalCuff}
)

// Emblem draws the three hands side by side.
func Emblem(t *theme.Theme, room layout.Size) layout.Block {
	scale := min(Scale(t, layout.Size{Width: room.Width - 12, Height: room.Height}, 3), 2)
	space := 3 * scale
	if room.Narrow() {
		scale, space = Small, 2
	}
	draw := func(move rps.Move) layout.Block { return Hand{Move: move, Scale: scale}.Draw(t) }
	return layout.Row(space, draw(rps.Rock), draw(rps.Paper), draw(rps.Scissors))
}

// Side is one hand of a pair. The zero value is a closed fist.
type Side struct {
	Move    rps.Move
	Caption string // after the name
	Empty   bool   // no hand was thrown

	raised bool
}

// Pair returns two hands above their names, as large as room allows.
func Pair(t *theme.Theme, room layout.Size, names [2]string, sides [2]Side) layout.Block {
	scale := Scale(t, layout.Size{Width: room.Width - 20, Height: room.Height - 1}, 2)
	size := layout.Size{Width: min(Width*scale+16, (room.Width-4)/2), Height: Height*scale + 1}
	var drawn [2]layout.Block
	for i, side := range sides {
		hand := Hand{Move: side.Move, Rival: i == 1, Scale: scale}.Draw(t)
		if side.raised { // the fist's empty top line is its room to rise
			hand.Lines = append(hand.Lines[scale:], hand.Lines[:scale]...)
		}
		if side.Empty {
			hand = layout.Block{Lines: make([]string, len(hand.Lines))}
		}
		if side.Caption != "" {
			side.Caption = ": " + side.Caption
		}
		label := t.Muted.Render(layout.Cut(names[i], size.Width-len(": scissors"))) + t.Strong.Render(side.Caption)
		drawn[i] = layout.Column(size.Width, hand, layout.Text(label)).Framed(size, "", "")
	}
	return layout.Row(1, drawn[0], layout.Text(t.Muted.Render("vs")).Shift(0, size.Height/2), drawn[1])
}
