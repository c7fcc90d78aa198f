package hands

import (
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

// shortDigits of a seal are always on show.
const shortDigits = 16

// Seal shows the start of a seal after some words, and a button for the Proof.
func Seal(t *theme.Theme, words string, seal rps.Commitment) layout.Block {
	button := t.Button(ProofKey.Help().Key, ProofKey.Help().Desc).OnClick(view.Press(ProofKey))
	return layout.Row(2, layout.Text(t.Muted.Render(words+" "+seal.String()[:shortDigits]+"…")), button)
}
