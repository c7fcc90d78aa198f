package cup

import (
	"fmt"
	"strconv"
	"strings"

	"roshambo/assets"
	"roshambo/internal/game/cup"
	"roshambo/internal/lobby"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

const (
	liveMark                    = "●"
	narrowestMatch, widestMatch = 17, 28
	linkWidth                   = 3
	pitch                       = 4 // lines from one match to the next, in the leftmost round
)

// tree is the part of a bracket that is in sight. The matches of its leftmost round are always
// close together, so a later round of a large cup is as easy to read as a small cup.
// Only the lines in sight are drawn, so a frame costs the same for every size.
type tree struct {
	*bracketView
	first, rounds int // in sight
	width         int // of a match
	top, height   int // the lines in sight
	own           cup.Seed
}

// Body implements view.View.
func (m *bracketView) Body(size layout.Size) layout.Block {
	b := m.cup.Bracket
	t := tree{bracketView: m, own: m.cup.Seed(m.env.Self())}
	t.rounds = min(len(b), (size.Width+linkWidth)/(narrowestMatch+linkWidth))

	t.width = min(m.matchWidth(), (size.Width+linkWidth)/t.rounds-linkWidth)
	if size.Narrow() {
		t.rounds, t.width = 1, size.Width-8
	}
	t.first = min(m.cursor.Round, len(b)-t.rounds)
	whole := len(b[t.first])*pitch - 2
	t.height = min(whole, size.Height-1)
	t.top = max(0, min(t.line(m.cursor)+1-t.height/2, whole-t.height))

	columns := make([]layout.Block, t.rounds)
	for i := range columns {
		columns[i] = t.column(t.first+i, size.Height-1 > whole)
	}
	if size.Narrow() {
		return layout.Page(size, t.env.Face(assets.Trophy(), 1).Optional(), layout.Gap(), columns[0])
	}
	return layout.Page(size, t.withTrophy(layout.Row(0, columns...), size))
}

// withTrophy puts the trophy beside the final, if the whole bracket is in sight and there is room.
func (t tree) withTrophy(bracket layout.Block, size layout.Size) layout.Block {
	const space = 2
	b := t.cup.Bracket
	if t.rounds < len(b) || t.height < len(b[0])*pitch-2 || bracket.Width()+space+assets.FaceWidth > size.Width {
		return bracket
	}
	final := len(bracket.Lines) - t.height + t.line(b.Final())
	above := final - assets.FaceHeight/2
	return layout.Row(space, bracket.Shift(0, -above), t.env.Face(assets.Trophy(), 1).Shift(0, above))
}

// matchWidth keeps each score, and each link, close to its name.
func (m *bracketView) matchWidth() int {
	width := narrowestMatch
	for _, entrant := range m.cup.Entrants {
		width = max(width, layout.Width(entrant.Name)+len(">64  ready"))
	}
	return min(width, widestMatch)
}

// line returns the first of a match's two lines. They lie midway between the two matches that lead to it.
func (t tree) line(slot cup.Slot) int {
	span := pitch << (slot.Round - t.first)
	return slot.Index*span + span/2 - 2
}

// column draws a round, with the links that leave it.
func (t tree) column(round int, roomy bool) layout.Block {
	parts := append(make([]layout.Block, 0, t.height+2), layout.Text(t.heading(round)))
	if roomy {
		parts = append(parts, layout.Text(""))
	}
	span, blank := pitch<<(round-t.first), strings.Repeat(" ", t.width)
	for y := t.top; y < t.top+t.height; y++ {
		slot := cup.Slot{Round: round, Index: (y + 1) / span} // the link of a lower match reaches one line above its span
		if side := y - t.line(slot); side == 0 || side == 1 {
			parts = append(parts, layout.Block{Lines: []string{t.player(slot, side) + t.link(slot, y)}}.OnClick(slotClick(slot)))
		} else {
			parts = append(parts, layout.Block{Lines: []string{blank + t.link(slot, y)}})
		}
	}
	return layout.Stack(parts...)
}

// heading names a round, and points to what is out of sight.
func (t tree) heading(round int) string {
	b, before, after := t.cup.Bracket, " ", ""
	if round == t.first && round > 0 {
		before = "←"
	}
	if round == t.cursor.Round && len(b[round]) > 1 && t.height < len(b[t.first])*pitch-2 {
		after = fmt.Sprintf(" %d/%d", t.cursor.Index+1, len(b[round]))
	}
	if round == t.first+t.rounds-1 && round < len(b)-1 {
		after += " →"
	}
	style, width := t.env.Muted, t.width
	if round == t.cursor.Round {
		style = t.env.Strong
	}
	if round < t.first+t.rounds-1 {
		width += linkWidth
	}
	return layout.Fit(t.env.Muted.Render(before)+style.Render(wording.Capital(b.Stage(round)))+t.env.Muted.Render(after), width)
}

// player draws one line of a match: the seed, the name, and how it stands for them.
func (t tree) player(slot cup.Slot, line int) string {
	match := t.cup.Bracket.At(slot)
	seed, mark := match.Seeds[line], " "
	number, name := strconv.Itoa(int(seed)), printable.Name(t.cup.Entrant(seed).Name)
	figure, figureStyle := t.figure(slot, match, seed)
	switch {
	case seed == cup.Nobody && match.By == cup.Bye:
		number, name = "", "bye"
	case seed == cup.Nobody:
		number, name = "", "· · ·"
	case slot == t.cup.Bracket.Final() && seed == match.Winner:
		mark = "★"
	}
	if slot == t.cursor && line == 0 && mark == " " {
		mark = ">"
	}
	number = layout.Right(number, 2) + " "
	name = layout.Fit(name, t.width-len("> 1 ")-layout.Width(figure))
	if slot == t.cursor {
		return t.env.Selected.Render(mark + number + name + figure)
	}
	return t.env.Gold.Render(mark) + t.env.Muted.Render(number) + t.nameStyle(match, seed).Render(name) + figureStyle.Render(figure)
}

// figure returns what stands after a name, with a space before it.
func (t tree) figure(slot cup.Slot, match cup.Match, seed cup.Seed) (string, theme.Style) {
	figure := t.snapshot.Figure(t.cup, slot, seed)
	switch status := t.snapshot.Status(t.cup, slot); {
	case figure == "":
		return "", t.env.Plain
	case status == lobby.UnderWay:
		return " " + liveMark + " " + figure, t.env.Good
	case status == lobby.Called:
		return " " + figure, t.env.Good.Bold(false)
	case match.By == cup.Played && seed == match.Winner:
		return " " + figure, t.env.Strong
	}
	return " " + figure, t.env.Muted
}

func (t tree) nameStyle(match cup.Match, seed cup.Seed) theme.Style {
	switch {
	case seed == cup.Nobody && match.By != cup.Bye:
		return t.env.Line
	case seed == cup.Nobody:
		return t.env.Muted
	case match.Decided() && seed != match.Winner && seed == t.own:
		return t.env.Accent.Bold(false)
	case match.Decided() && seed != match.Winner:
		return t.env.Muted
	case match.Decided():
		return t.pathStyle(seed, t.env.Strong)
	}
	return t.pathStyle(seed, t.env.Plain)
}

// pathStyle picks out the champion's path through the bracket, and the player's own.
func (t tree) pathStyle(seed cup.Seed, otherwise theme.Style) theme.Style {
	switch seed {
	case t.cup.Holder():
		return t.env.Gold
	case t.own:
		return t.env.Accent
	default:
		return otherwise
	}
}

// link draws line y of what joins a match to the next. It leaves from the winner's line once there is one.
func (t tree) link(slot cup.Slot, y int) string {
	if slot.Round == t.first+t.rounds-1 {
		return ""
	}
	match, lower := t.cup.Bracket.At(slot), slot.Index%2
	from, to, style := t.line(slot)+1-lower, t.line(slot.Next())+lower, t.env.Line
	if match.Decided() {
		from, style = t.line(slot), t.pathStyle(match.Winner, t.env.Plain).Bold(false)
		if match.Winner == match.Seeds[1] {
			from++
		}
	}
	switch {
	case y == from:
		return style.Render([...]string{"─╮ ", "─╯ "}[lower])
	case y == to:
		return style.Render([...]string{" ╰─", " ╭─"}[lower])
	case y > min(from, to) && y < max(from, to):
		return style.Render(" │ ")
	}
	return "   "
}
