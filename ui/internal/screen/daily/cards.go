package daily

import (
	"fmt"
	"strconv"
	"strings"

	"roshambo/assets"
	"roshambo/internal/game/daily"
	"roshambo/internal/text/wording"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/hands"
)

// Each part has the colour of its bar in the lines to share.
var colours = [...]theme.Colour{daily.Bout: theme.Cuff, daily.Board: theme.Tile, daily.Maze: theme.Door}

var palettes = [...]map[byte]theme.Colour{
	daily.Board: {'#': theme.Tile, '+': theme.TileInk, '=': theme.Quab, '*': theme.QuabInk},
	daily.Maze:  {'#': theme.Wall, '=': theme.Hero, '*': theme.Treasure, 'o': theme.Door},
}

func pictureScale(t *theme.Theme, room layout.Size) int {
	return hands.Scale(t, room, len(daily.Parts()))
}

// picture stands for a part, and is the same every day so as to give nothing away.
func picture(t *theme.Theme, part daily.Part, scale int) layout.Block {
	if part == daily.Bout {
		return hands.Hand{Move: rps.Scissors, Scale: scale}.Draw(t)
	}
	pixels, ascii := assets.DailyPart(part.String())
	if scale == hands.Small {
		pixels, ascii = assets.Small(part.String())
	}
	if size := hands.Size(scale); t.ASCII {
		return layout.Page(size, layout.Text(ascii).AsPicture()).Framed(size, "", "")
	}
	if part == daily.Board && !t.Coloured() { // the letters show as gaps
		pixels = strings.Fields(strings.NewReplacer("+", ".", "*", ".").Replace(strings.Join(pixels, " ")))
	}
	return t.Pixels(pixels, max(scale, 1), palettes[part])
}

// cards draws the three parts side by side.
func (d *dayView) cards(room layout.Size) layout.Block {
	const border, captions, margin = 2, 2, 6
	parts := daily.Parts()
	each := room.Width/len(parts) - border
	scale := pictureScale(d.env.Theme, layout.Size{Width: (each - margin) * len(parts), Height: room.Height - border - captions})
	size := layout.Size{Width: min(each, (hands.Width+margin)*scale), Height: hands.Height*scale + captions}
	if room.Narrow() { // the name and the score each take a line
		scale = hands.Small
		size.Height = hands.Size(scale).Height + captions + 1
	}
	if room.Height > size.Height+border { // a line between the picture and its captions
		size.Height++
	}
	cards := make([]layout.Block, len(parts))
	for i, part := range parts {
		cards[i] = d.card(part, size, scale).OnClick(partClick(part))
	}
	return layout.Row(min((room.Width-len(parts)*(size.Width+border))/4, 2*max(scale, 1)), cards...)
}

func (d *dayView) card(part daily.Part, size layout.Size, scale int) layout.Block {
	t, attempt, chosen := d.env, d.state.Result().Of(part), d.chosen && d.part == part
	frame, title := t.Line, t.Strong
	if chosen {
		frame, title = t.Accent, t.Accent
	}
	score := t.Strong.Render(strconv.Itoa(attempt.Score))
	switch {
	case !attempt.Started:
		score = t.Muted.Render("to play")
	case !attempt.Ended && part == daily.Board:
		score += t.Muted.Render(" so far")
	case !attempt.Ended:
		score = t.Muted.Render("unfinished")
	}
	name, width := title.Render(wording.Capital(part.String())), max(hands.Size(scale).Width, size.Width-4)
	if numbered := t.IfKeys(t.Muted.Render(fmt.Sprint(int(part)+1, " "))) + name; layout.Width(numbered+" "+score) <= width || scale == hands.Small {
		name = numbered
	}
	caption := layout.Text(layout.Spread(name, score, width))
	if scale == hands.Small {
		caption = layout.Column(width, layout.Text(name), layout.Text(score)).Framed(layout.Size{Width: width, Height: 2}, "", "")
	}
	inside := layout.Page(size, picture(t.Theme, part, scale), layout.Gap(), caption, layout.Text(bar(t.Env, part, attempt.Score, width)))
	if t.ASCII && !chosen && size.Width < width+4 { // borders of bars and dashes would run into the pictures and one another
		return inside.Shift(0, 1).Framed(layout.Size{Width: size.Width, Height: size.Height + 2}, " ", " ")
	}
	return t.Box(inside, size, frame, chosen)
}

// bar is full only for a perfect score, and empty only for 0.
func bar(t view.Env, part daily.Part, score, width int) string {
	filled := max(score*width/daily.MaxScore, min(score, 1))
	return t.Ink(colours[part]).Render(strings.Repeat("█", filled)) + t.Line.Render(strings.Repeat("░", width-filled))
}
