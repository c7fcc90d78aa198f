package hands

import (
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal/action"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
)

const (
	shakeFrames = 6 // up and down, three times
	frameTime   = 90 * time.Millisecond
)

// SkipKey stands in the help bar for any key, all of which end the shake.
var SkipKey = action.Action{Label: "skip", Keys: []string{" "}, Help: action.Help{Keys: "any key", Does: "skip"}, Kind: action.Skip{}}

// Shake shows two fists that shake and then open.
type Shake struct {
	env   view.Env
	names [2]string
	round rps.Round
	start time.Time
	frame int
}

// tick belongs to one shake; those of an earlier one are ignored.
type tick struct{ shake *Shake }

// NewShake starts to show a round, with Own on the left.
func NewShake(env view.Env, names [2]string, round rps.Round) (*Shake, view.Request) {
	s := &Shake{env: env, names: names, round: round, start: env.Now()}
	if !env.Animate {
		s.frame = shakeFrames
	}
	return s, s.wake()
}

// Shaking reports whether the hands are still closed.
func (s *Shake) Shaking() bool { return s.frame < shakeFrames }

// Update moves the shake on; any key ends it.
func (s *Shake) Update(msg tea.Msg) view.Request {
	switch msg := msg.(type) {
	case tea.KeyMsg:
		s.frame = shakeFrames
	case tick:
		if msg.shake == s && s.Shaking() {
			s.frame++
			return s.wake()
		}
	}
	return nil
}

func (s *Shake) wake() view.Request {
	if !s.Shaking() {
		return nil
	}
	return view.Wake{At: s.start.Add(time.Duration(s.frame+1) * frameTime), Msg: tick{s}}
}

// Chant is the call that goes with the shake.
func (s *Shake) Chant() string {
	return strings.Join([]string{"Ro", "sham", "bo!"}[:min(s.frame/2+1, 3)], "-")
}

// Draw returns both hands above their names, as large as room allows.
func (s *Shake) Draw(room layout.Size) layout.Block {
	var sides [2]Side
	for i, move := range [...]rps.Move{s.round.Own, s.round.Other} {
		sides[i] = Side{Move: move, Caption: move.String()}
		if s.Shaking() {
			sides[i] = Side{raised: s.frame%2 == 0}
		}
	}
	return Pair(s.env.Theme, room, s.names, sides)
}
