package hands

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal/action"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

// Throws are the three moves, in the order of rps.Move.
var Throws = action.Group("r p s", "throw", throw(rps.Rock), throw(rps.Paper), throw(rps.Scissors))

func throw(move rps.Move) action.Action {
	name := move.String()
	return action.Action{Label: name, Keys: []string{name[:1]}, Prominence: action.Primary, Risk: action.Spends, Kind: action.Throw{Move: move}}
}

var (
	leftKey    = view.Key("←", "left", "left").Pointing(action.Left)
	rightKey   = view.Key("→", "right", "right").Pointing(action.Right)
	confirmKey = view.Enter("throw it").Risking(action.Spends)
)

// Buttons draws the three letters, for a view without a Picker to be played by mouse.
func Buttons(env view.Env) layout.Block { return env.Buttons(Throws...) }

// Picker lets a person choose a hand. None is selected at first, so that a
// held enter never plays a round.
type Picker struct {
	// Secret allows only the letters, which leave no trace on the screen.
	Secret bool

	selected bool
	cursor   rps.Move
}

// Update returns the move, once there is one.
func (p *Picker) Update(msg tea.KeyMsg) (rps.Move, bool) {
	if move, isMove := moveOf(msg); isMove {
		return move, true
	}
	switch {
	case p.Secret:
	case confirmKey.Matches(msg):
		return p.cursor, p.selected
	case leftKey.Matches(msg):
		p.selected, p.cursor = true, (p.cursor+2)%3
	case rightKey.Matches(msg) && p.selected:
		p.cursor = (p.cursor + 1) % 3
	case rightKey.Matches(msg):
		p.selected = true
	}
	return 0, false
}

// Actions returns those that act just now. A pad has no need to select a hand first.
func (p *Picker) Actions(t *theme.Theme) action.List {
	arrows := action.Group("←→", "select", leftKey, rightKey).If(!p.Secret && !t.Pad)
	if p.selected {
		return slices.Concat(action.List{confirmKey}, arrows, Throws)
	}
	return Throws.And(arrows...)
}

// Draw returns the three hands as cards, as large as room allows.
func (p *Picker) Draw(t *theme.Theme, room layout.Size) layout.Block {
	scale := Scale(t, layout.Size{Width: room.Width - 24, Height: room.Height - 3}, 3)
	inside := layout.Size{Width: min(Width*scale+6, (room.Width-2)/3-2), Height: Height*scale + 1}
	space := 1
	if room.Narrow() {
		scale, space = Small, min(1, (room.Width-3*(Size(Small).Width+2))/2)
		inside = layout.Size{Width: min(Size(Small).Width+2, (room.Width-2*space)/3-2), Height: Size(Small).Height + 1}
	}
	var cards []layout.Block
	for i, throw := range Throws {
		move := rps.Move(i)
		border, label := t.Line, t.IfKeys(t.Accent.Render(throw.Keys[0])+" ")+throw.Label
		chosen := p.selected && p.cursor == move
		if chosen {
			border, label = t.Accent, t.Accent.Render("> "+throw.Label+" <")
		}
		face := layout.Column(inside.Width, Hand{Move: move, Scale: scale}.Draw(t), layout.Text(label))
		cards = append(cards, t.Box(face, inside, border, chosen).OnClick(throw))
	}
	return layout.Row(space, cards...)
}
