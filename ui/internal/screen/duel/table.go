package duel

import (
	"fmt"

	"github.com/charmbracelet/bubbles/key"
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

var throwKeys = []key.Binding{view.Key("r", "rock", "r"), view.Key("p", "paper", "p"), view.Key("s", "scissors", "s")}

// short leaves room for words beside a name.
func short(name string) string { return layout.Cut(printable.Name(name), 20) }

// table draws the rounds of a duel, live or sealed, from one side.
type table struct {
	duel.View
	env      view.Env
	names    [2]string // that side first
	watching bool
	places   int // the most rounds that there can be
	shake    *hands.Shake
	guard    hands.Guard
}

// advance takes a newer view, and starts the shake of a round that both sides threw in.
func (b *table) advance(v duel.View) (shaking view.Request) {
	fresh := len(v.Rounds) > len(b.Rounds)
	if b.View = v; !fresh {
		return nil
	}
	if last, _ := b.last(); last.OwnMissed || last.OtherMissed {
		b.shake = nil
	} else {
		b.shake, shaking = hands.NewShake(b.env, b.names, last.Moves)
	}
	return shaking
}

func (b *table) last() (_ duel.Round, has bool) {
	if len(b.Rounds) == 0 {
		return duel.Round{}, false
	}
	return b.Rounds[len(b.Rounds)-1], true
}

func (b *table) shaking() bool { return b.shake != nil && b.shake.Shaking() }

// over reports whether the end is in sight.
func (b *table) over() bool { return b.Result.Over() && !b.shaking() }

// throw returns the move of a key. One that is held, or skips the shake, has none.
func (b *table) throw(msg tea.Msg) (_ rps.Move, thrown bool) {
	pressed, _ := msg.(tea.KeyMsg)
	move, thrown := b.guard.Throw(pressed, b.env.Now())
	return move, thrown && !b.shaking() && !b.watching && !b.Thrown && !b.Result.Over()
}

// draw returns the page, with two lines of the caller's below the verdict.
func (b *table) draw(size layout.Size, first, second layout.Block) layout.Block {
	const besideHands = 11
	t, shown := b.env, b.View
	room := layout.Size{Width: size.Width, Height: size.Height - besideHands}
	picture, verdict := b.picture(room), b.verdict()
	if b.shaking() {
		shown.Rounds = shown.Rounds[:len(shown.Rounds)-1]
		picture, verdict = b.shake.Draw(room), t.Accent.Render(b.shake.Chant())
	}
	side := max(layout.Width(b.names[0]), layout.Width(b.names[1]))
	score := t.Gold.Render(fmt.Sprintf("  %d : %d  ", shown.Score().Wins, shown.Score().Losses))
	oneLine := func(line layout.Block) layout.Block {
		return line.Framed(layout.Size{Width: min(line.Width(), size.Width), Height: 1}, "", "")
	}
	return layout.Page(size,
		layout.Text(t.Strong.Render(layout.Right(b.names[0], side))+score+t.Strong.Render(layout.Fit(b.names[1], side))),
		picture, layout.Gap(),
		oneLine(layout.Text(verdict)), layout.Gap(),
		oneLine(first), oneLine(second), layout.Gap(),
		strip.Duel(t.Theme, b.names, shown.Rounds, b.places, size.Width-2),
	)
}

// picture draws the hands at rest: those of the last round, until the player throws again.
func (b *table) picture(room layout.Size) layout.Block {
	last, has := b.last()
	open := func(move rps.Move, missed bool) hands.Side {
		if missed {
			return hands.Side{Caption: "missed", Empty: true}
		}
		return hands.Side{Move: move, Caption: move.String()}
	}
	var sides [2]hands.Side
	switch {
	case b.Thrown && !b.Result.Over():
		sides = [2]hands.Side{open(b.Move, false), {Caption: "?"}}
	case has:
		sides = [2]hands.Side{open(last.Moves.Own, last.OwnMissed), open(last.Moves.Other, last.OtherMissed)}
	}
	return hands.Pair(b.env.Theme, room, b.names, sides)
}
