package duel

import (
	"context"
	"strconv"
	"strings"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/duels"
	"roshambo/roster"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/hands"
)

const formGuide = "Their form is drawn from their duels alone, the newest first. A tell is named only when chance does not explain it."

// formCard shows how the other player duels, to somebody who is about to meet them.
type formCard struct {
	form *duels.Form // nil until it has been read, and after a failure
}

// read runs in the background, since the duel may begin at any moment.
func (c *formCard) read(b base, other roster.ID) view.Request {
	return view.Background(func(ctx context.Context) view.Then {
		form, err := duels.ReadForm(ctx, b.env.Session, other)
		return func() view.Request {
			if err == nil {
				c.form = &form
			}
			return view.Failure{Err: err}
		}
	})
}

// draw fills some room with the form, below the emblem where both fit.
func (c *formCard) draw(b base, room layout.Size) layout.Block {
	t, f := b.env, c.form
	if f == nil || len(f.Latest) == 0 {
		return emblem(t.Theme, room)
	}
	const maxTells = 2
	rating := strconv.Itoa(f.Rating)
	if f.Provisional {
		rating += ", provisional"
	}
	var latest []string
	for _, past := range f.Latest {
		latest = append(latest, t.Outcome(past.Result.Outcome).Render(past.Word()))
	}
	facts := []arcade.Fact{{Label: "Their rating", Text: rating}, {Label: "Head to head", Text: f.HeadToHead()}, {Label: "Latest", Text: strings.Join(latest, " ")}}
	facts = append(facts, arcade.Fact{Label: "Throws", Text: f.Moves.String()}, arcade.Fact{Label: "Opened with", Text: f.Openings.String()})
	label, tells := "Tells", f.TellLines()
	for _, tell := range tells[:min(len(tells), maxTells)] {
		facts, label = append(facts, arcade.Fact{Label: label, Text: tell}), ""
	}
	card := t.Facts(facts, room.Width-2)
	card = card.Framed(layout.Size{Width: card.Width(), Height: len(card.Lines)}, "", "")
	room.Height -= len(card.Lines) + 1
	if room.Height < hands.Height {
		return card
	}
	picture := emblem(t.Theme, room)
	return layout.Column(max(picture.Width(), card.Width()), picture, layout.Text(""), card)
}

// line returns what most helps somebody who chooses their throws: a tell, or else how often each move came.
func (c *formCard) line(t *theme.Theme) string {
	switch f := c.form; {
	case f == nil || len(f.Latest) == 0:
		return ""
	case len(f.Tells) > 0:
		return t.Gold.Render(f.TellLines()[0])
	case f.Throws > 0:
		return t.Muted.Render("They threw " + f.Moves.String() + ".")
	default:
		return t.Muted.Render("Head to head: " + f.HeadToHead() + ".")
	}
}
