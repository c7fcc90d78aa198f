package board

import (
	"slices"
	"strconv"
	"strings"

	"roshambo/assets"
	"roshambo/internal/game/quabble"
	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

// tileAction picks a tile.
func tileAction(tile quabble.Tile) action.Action {
	return action.Action{
		Label: strings.ToUpper(string(tile.Letter)),
		Kind:  action.Tile{Letter: tile.Letter, Points: tile.Points, Required: tile.Quab, Used: tile.Used},
	}
}

var (
	small = layout.Size{Width: 5, Height: 3}
	large = layout.Size{Width: 9, Height: 5}
)

const quabSpace = 2 // more than between other tiles

// Rack draws tiles in rows, with the quabs first and set apart. In a room that
// is wide and high enough they are large.
func Rack(t *theme.Theme, rack []quabble.Tile, room layout.Size) layout.Block {
	fits := func(size layout.Size, space int) int { return (room.Width - quabSpace + space) / (size.Width + space) }
	size, space := small, 1
	switch {
	case t.Coloured() && !t.ASCII && len(rack) <= fits(large, space) && room.Height >= large.Height:
		size = large
	case len(rack) > 2*fits(small, space):
		space = 0
	}
	rows := (len(rack)-1)/fits(size, space) + 1
	var lines []layout.Block
	for row := range slices.Chunk(rack, (len(rack)-1)/rows+1) {
		drawn := make([]layout.Block, len(row))
		for i, tile := range row {
			// Solid tiles that touch would run into one another.
			drawn[i] = drawTile(t, tile, size, t.Coloured() && !t.ASCII && space > 0 && !tile.Used).OnClick(tileAction(tile))
			if i > 0 && row[i-1].Quab && !tile.Quab {
				drawn[i] = drawn[i].Shift(quabSpace, 0)
			}
		}
		line := layout.Row(space, drawn...)
		if len(lines) > 0 {
			line = line.Shift((lines[0].Width()-line.Width())/2, 0)
		}
		lines = append(lines, line)
	}
	quabs := 0
	for quabs < len(rack) && rack[quabs].Quab {
		quabs++
	}
	if quabs > 0 {
		lines = slices.Insert(lines, 0, quabsLabel(t, min(quabs*(size.Width+space)-space, lines[0].Width())))
	}
	return layout.Stack(lines...)
}

func quabsLabel(t *theme.Theme, width int) layout.Block {
	const word = "quabs"
	text := word[:len(word)-1]
	if width > large.Width {
		side := strings.Repeat("─", (width-len(word)-2)/2)
		text = side + " " + word + " " + side
	}
	return layout.Column(width, layout.Text(t.Accent.Render(text)))
}

func drawTile(t *theme.Theme, tile quabble.Tile, size layout.Size, solid bool) layout.Block {
	letter, points := strings.ToUpper(string(tile.Letter)), strconv.Itoa(tile.Points)
	if !solid {
		return outline(t, tile, size, letter, points)
	}
	ink, ground := theme.TileInk, theme.Tile
	if tile.Quab {
		ink, ground = theme.QuabInk, theme.Quab
	}
	face := t.On(ink, ground)
	if size == small {
		return layout.Text(t.Ink(ground).Render("▄▄▄▄▄"), face.Render("  "+letter+"  "), face.Bold(false).Render(layout.Right(points+" ", size.Width)))
	}
	plain := strings.Repeat("o", size.Width)
	rows := []string{plain, plain}
	for _, row := range assets.Letter(tile.Letter) {
		rows = append(rows, "oo"+strings.ReplaceAll(row, ".", "o")+"oo")
	}
	return layout.Stack(
		t.Pixels(append(rows, plain), 1, map[byte]theme.Colour{'o': ground, '#': ink}),
		layout.Text(face.Bold(false).Render(layout.Spread(" "+letter, points+" ", size.Width))),
	)
}

// outline draws a tile that is in use as its empty place. Where all tiles are
// outlines, brackets tell it from the others.
func outline(t *theme.Theme, tile quabble.Tile, size layout.Size, letter, points string) layout.Block {
	border, face := t.Gold, t.Strong.Render(letter)
	if tile.Quab {
		border = t.Accent
	}
	if tile.Used {
		border, face = border.Bold(false), t.Muted.Render("("+letter+")")
	}
	inside := layout.Size{Width: size.Width - 2, Height: size.Height - 2}
	box := t.Box(layout.Page(inside, layout.Text(face)), inside, border, tile.Quab)
	bottom := &box.Lines[size.Height-1]
	*bottom = layout.Overlay(*bottom, t.Muted.Render(points), max(size.Width-1-len(points), 0))
	return box
}
