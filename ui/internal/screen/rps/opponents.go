package rps

import (
	"cmp"
	"slices"

	"roshambo/assets"
	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/rps/opponent"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

var (
	opponentKey = view.Key("o", "opponent", "o")
	oracleKey   = view.Key("o", "try the oracle", "o")
)

var descriptions = map[opponent.Name]struct{ trait, introduction string }{
	opponent.Random: {"rolls the dice", "rolls the dice. Nobody can read it."},
	opponent.Rookie: {"has a habit to find", "has one habit to find, and takes bids up to 10."},
	opponent.Oracle: {"reads your habits", "reads you, and remembers your last 500 rounds."},
}

// opponentChoice decides which opponent each player meets.
type opponentChoice struct {
	env    screen.Env
	flag   opponent.Name // from --opponent; it holds for everybody until somebody chooses
	latest opponent.Name // chosen in this window, for those who have none of their own
}

func (c *opponentChoice) of(s screen.Selection) opponent.Name {
	return cmp.Or(c.flag, c.env.Memory.Of(s.Standings.State, s.Player.ID).Opponent, c.latest, opponent.Random)
}

func (c *opponentChoice) choose(id roster.ID, against opponent.Name) view.Request {
	c.flag, c.latest = "", against
	c.env.Memory.SetOpponent(id, against)
	return c.env.Remember(id)
}

func nextOpponent(name opponent.Name) opponent.Name {
	names := opponent.Names()
	return names[view.Cycle(slices.Index(names, name), 1, len(names))]
}

func introduce(env screen.Env, name opponent.Name) view.Notice {
	return view.Notice{Text: env.Accent.Render(wording.Capital(string(name))) + " " + descriptions[name].introduction, Style: env.Plain}
}

// drawOpponents draws the three opponents, each with a face and a few words. A click sends the name.
func drawOpponents(t screen.Env, chosen opponent.Name, room layout.Size) layout.Block {
	const widest, narrowestWords = 12, 9
	scale := 1
	if room.Width >= 100 && room.Height >= 28 && !t.ASCII {
		scale = 2
	}
	var cards []layout.Block
	for _, name := range opponent.Names() {
		face := t.Face(assets.SmallFace(string(name)), scale)
		width := max(narrowestWords, min(room.Width/3-face.Width()-4, widest))
		title, style := t.Muted.Render(wording.Capital(string(name))), t.Muted
		if name == chosen {
			title, style = t.Accent.Render("["+wording.Capital(string(name))+"]"), t.Plain
		}
		if room.Narrow() {
			card := layout.Size{Width: widest, Height: len(face.Lines) + 1}
			cards = append(cards, layout.Column(widest, face, layout.Text(title)).Framed(card, "", "").OnClick(name))
			continue
		}
		words := layout.Text(title)
		for _, line := range layout.Wrap(descriptions[name].trait, width) {
			words.Lines = append(words.Lines, style.Render(line))
		}
		words = words.Shift(0, (len(face.Lines)-3)/2).Framed(layout.Size{Width: width, Height: len(face.Lines)}, "", "")
		cards = append(cards, layout.Row(1, face, words).OnClick(name))
	}
	row := layout.Row(1, cards...)
	if room.Narrow() { // with words for the chosen one alone
		return layout.Stack(row, theme.Paragraph(t.Muted, "It "+descriptions[chosen].trait+".", row.Width()))
	}
	return row
}

// mayInvite reports whether the player, who is throwing against dice, has yet to meet the oracle.
func (s *sitting) mayInvite() bool {
	return s.newToOracle && s.against == opponent.Random && s.state.Player.Points > 0
}

func (s *sitting) invitation() layout.Block {
	t := s.env
	return layout.Text(t.Gold.Render("The oracle reads you.") + " " + t.Button(oracleKey.Help.Keys, "try it").String()).OnClick(oracleKey)
}
