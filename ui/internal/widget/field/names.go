package field

import (
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/text/lookalike"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

// Stranger is the choice of a name that is not among the known ones.
const Stranger = -1

// Names is a field in which a name is typed, or picked from some known ones.
type Names struct {
	Field
	Choice int // among the known, or Stranger
	known  []string
}

// NewNames returns the field, offering one of the known names, or none.
func NewNames(t *theme.Theme, width int, known []string, choice int) Names {
	n := Names{Field: New(t, width), Choice: choice, known: known}
	if choice != Stranger {
		n.Offer(known[choice])
	}
	return n
}

// Turn steps through the known names, going round at the ends.
func (n *Names) Turn(by int) {
	if n.Choice == Stranger && by < 0 {
		n.Choice = 0
	}
	n.Choice = view.Cycle(n.Choice, by, len(n.known))
	n.Offer(n.known[n.Choice])
}

// Update edits the name, and sets Choice to the last known name that equals it or,
// if there is none, to the last that looks like it.
func (n *Names) Update(msg tea.Msg) {
	before := n.Value()
	n.Field.Update(msg)
	if n.Value() == before {
		return
	}
	n.Choice = Stranger
	name := strings.TrimSpace(n.Value())
	if name == "" {
		return
	}
	wanted := lookalike.Key(name)
	for i, known := range slices.Backward(n.known) {
		if known == name || n.Choice == Stranger && lookalike.Key(known) == wanted {
			n.Choice = i
		}
		if known == name {
			return
		}
	}
}

// Show draws the name, with its cursor if it has the focus.
func (n *Names) Show(focused bool) string {
	if focused {
		return n.View()
	}
	return n.theme.Strong.Render(n.Value())
}
