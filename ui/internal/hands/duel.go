package hands

import (
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/rps"
	"roshambo/ui/internal/event"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
)

const (
	shakeFrames = 6 // up and down, three times
	frameTime   = 90 * time.Millisecond
)

// SkipKey stands in the help bar for any key, all of which end the shake.
var SkipKey = view.Key("any key", "skip", " ")

// Duel shows two fists that shake and then open.
type Duel struct {
	env   view.Env
	names [2]string
	round rps.Round
	start time.Time
	frame int
}

// shake is a tick of one duel; those of an earlier one are ignored.
type shake struct{ duel *Duel }

// NewDuel starts to show a round, with Own on the left.
func NewDuel(env view.Env, names [2]string, round rps.Round) (*Duel, event.Request) {
	d := &Duel{env: env, names: names, round: round, start: env.Now()}
	if !env.Animate {
		d.frame = shakeFrames
	}
	return d, d.wake()
}

// Shaking reports whether the hands are still closed.
func (d *Duel) Shaking() bool { return d.frame < shakeFrames }

// Update moves the shake on; any key ends it.
func (d *Duel) Update(msg tea.Msg) event.Request {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		d.frame = shakeFrames
	case shake:
		if msg.duel == d {
			d.frame++
			return d.wake()
		}
	}
	return nil
}

func (d *Duel) wake() event.Request {
	if !d.Shaking() {
		return nil
	}
	return event.Wake{At: d.start.Add(time.Duration(d.frame+1) * frameTime), Msg: shake{d}}
}

// Chant is the call that goes with the shake.
func (d *Duel) Chant() string {
	return strings.Join([]string{"Ro", "sham", "bo!"}[:min(d.frame/2+1, 3)], "-")
}

// Draw returns both hands above their names, as large as room allows.
func (d *Duel) Draw(room layout.Size) layout.Block {
	t := d.env.Theme
	scale := Scale(layout.Size{Width: room.Width - 20, Height: room.Height - 1}, 2)
	size := layout.Size{Width: min(Width*scale+16, (room.Width-4)/2), Height: Height*scale + 1}
	var sides [2]layout.Block
	for i, move := range [...]rps.Move{d.round.Own, d.round.Other} {
		caption := ": " + move.String()
		if d.Shaking() {
			move, caption = rps.Rock, ""
		}
		hand := Hand{Move: move, Rival: i == 1, Scale: scale}.Draw(t)
		if d.Shaking() && d.frame%2 == 0 { // the fist's empty top line is its room to rise
			hand.Lines = append(hand.Lines[scale:], hand.Lines[:scale]...)
		}
		label := t.Muted.Render(layout.Cut(d.names[i], size.Width-len(": scissors"))) + t.Strong.Render(caption)
		sides[i] = layout.Column(size.Width, hand, layout.Text(label)).Framed(size, "", "")
	}
	return layout.Row(1, sides[0], layout.Text(t.Muted.Render("vs")).Shift(0, size.Height/2), sides[1])
}
