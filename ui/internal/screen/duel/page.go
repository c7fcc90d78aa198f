package duel

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/game/duel"
	"roshambo/internal/text/printable"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/hands"
	"roshambo/ui/internal/widget/strip"
)

const you = "You"

// short leaves room for words beside a name.
func short(name string) string { return layout.Cut(printable.Name(name), 20) }

// page shows the rounds of a duel, live or sealed, from one side.
type page struct {
	duel.View
	env      view.Env
	names    [2]string // that side first
	watching bool
	places   int // the most rounds that there can be
	shake    *hands.Shake
	guard    hands.Guard
}

// advance takes a newer view, and starts the shake of a round that both sides threw in.
func (p *page) advance(v duel.View) (shaking view.Request) {
	fresh := len(v.Rounds) > len(p.Rounds)
	if p.View = v; !fresh {
		return nil
	}
	if last, _ := p.last(); last.OwnMissed || last.OtherMissed {
		p.shake = nil
	} else {
		p.shake, shaking = hands.NewShake(p.env, p.names, last.Moves)
	}
	return shaking
}

func (p *page) last() (_ duel.Round, has bool) {
	if len(p.Rounds) == 0 {
		return duel.Round{}, false
	}
	return p.Rounds[len(p.Rounds)-1], true
}

func (p *page) shaking() bool { return p.shake != nil && p.shake.Shaking() }

// over reports whether the end is in sight.
func (p *page) over() bool { return p.Result.Over() && !p.shaking() }

// throw returns the move of a key. One that is held, or skips the shake, has none.
func (p *page) throw(msg tea.Msg) (_ rps.Move, thrown bool) {
	pressed, _ := msg.(tea.KeyMsg)
	move, thrown := p.guard.Throw(pressed, p.env.Now())
	return move, thrown && !p.shaking() && !p.watching && !p.Thrown && !p.Result.Over()
}

// draw lays it out, with two lines of the caller's below the verdict.
func (p *page) draw(size layout.Size, first, second layout.Block) layout.Block {
	const besideHands = 11
	t, shown := p.env, p.View
	room := layout.Size{Width: size.Width, Height: size.Height - besideHands}
	picture, verdict := p.picture(room), p.verdict()
	if p.shaking() {
		shown.Rounds = shown.Rounds[:len(shown.Rounds)-1]
		picture, verdict = p.shake.Draw(room), t.Accent.Render(p.shake.Chant())
	}
	side := max(layout.Width(p.names[0]), layout.Width(p.names[1]))
	score := t.Gold.Render(fmt.Sprintf("  %d : %d  ", shown.Score().Wins, shown.Score().Losses))
	oneLine := func(line layout.Block) layout.Block {
		return line.Framed(layout.Size{Width: min(line.Width(), size.Width), Height: 1}, "", "")
	}
	return layout.Page(size,
		layout.Text(t.Strong.Render(layout.Right(p.names[0], side))+score+t.Strong.Render(layout.Fit(p.names[1], side))),
		picture, layout.Gap(),
		oneLine(layout.Text(verdict)), layout.Gap(),
		oneLine(first), layout.Gap(), oneLine(second), layout.Gap(),
		strip.Duel(t.Theme, p.names, shown.Rounds, p.places, size.Width-2),
	)
}

// picture draws the hands at rest: those of the last round, until the player throws again.
func (p *page) picture(room layout.Size) layout.Block {
	last, has := p.last()
	open := func(move rps.Move, missed bool) hands.Side {
		if missed {
			return hands.Side{Caption: "missed", Empty: true}
		}
		return hands.Side{Move: move, Caption: move.String()}
	}
	var sides [2]hands.Side
	switch {
	case p.Thrown && !p.Result.Over():
		sides = [2]hands.Side{open(p.Move, false), {Caption: "?"}}
	case has:
		sides = [2]hands.Side{open(last.Moves.Own, last.OwnMissed), open(last.Moves.Other, last.OtherMissed)}
	}
	return hands.Pair(p.env.Theme, room, p.names, sides)
}
