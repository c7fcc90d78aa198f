package hands

import (
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
)

// sealDigits of the hash are shown: 128 bits, too many to find two proofs for.
const sealDigits = 32

// Seal shows the start of the commitment to the computer's move.
func Seal(t *theme.Theme, commitment rps.Commitment) layout.Block {
	return layout.Text(t.Muted.Render("Its move is sealed: " + commitment.String()[:sealDigits] + "…"))
}

// Proof shows the command that opens a seal, above what it prints. During the
// shake it shows only the seal, in as many lines.
func (s *Shake) Proof(proof rps.Proof, commitment rps.Commitment) layout.Block {
	t := s.env.Theme
	if s.Shaking() {
		return layout.Stack(layout.Text(""), Seal(t, commitment))
	}
	return layout.Text(
		t.Muted.Render("printf '"+proof.String()+"' | sha256sum"),
		t.Muted.Render("gives the seal "+commitment.String()[:sealDigits]+"…"),
	)
}
