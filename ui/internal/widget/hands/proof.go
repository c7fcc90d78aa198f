package hands

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal/action"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

// shortDigits of a seal are always on show.
const shortDigits = 16

// Seal shows the start of a seal after some words, and a button for the Proof. In a narrow body, or beside a pad, the words do that button's work.
func Seal(t *theme.Theme, words string, seal rps.Commitment, body layout.Size) layout.Block {
	text := layout.Text(t.Muted.Render(words + " " + seal.String()[:shortDigits] + "…"))
	if body.Narrow() || t.Pad {
		return text.OnClick(ProofKey)
	}
	return layout.Row(2, text, t.Button(ProofKey.Help.Keys, ProofKey.Label).OnClick(ProofKey))
}

// ProofKey opens the Proof.
var ProofKey = view.Key("v", "proof", "v")

// CloseProofKey leaves it.
var CloseProofKey = view.Key("v/esc", "close", "v", "esc", "enter")

// Opened is the seal of a finished round, and the text that hashes to it.
type Opened struct {
	Seal  rps.Commitment
	Proof rps.Proof
}

// Proof is the view of the whole seals, and of the command that checks one.
type Proof struct {
	Env  view.Env
	Over view.View       // the view to go back to
	Last *Opened         // nil before the first round
	Next *rps.Commitment // nil if no move is sealed
}

// Update implements view.View.
func (p *Proof) Update(msg tea.Msg) view.Request {
	if CloseProofKey.Matches(msg) {
		return view.Show{View: p.Over}
	}
	return nil
}

// Chrome implements view.View.
func (p *Proof) Chrome() view.Chrome {
	over := p.Over.Chrome()
	return view.Chrome{Player: over.Player, Title: over.Title, Aside: over.Aside, Guide: over.Guide, Actions: action.List{CloseProofKey}}
}

// Body implements view.View.
func (p *Proof) Body(size layout.Size) layout.Block {
	t := p.Env
	say := func(text string) layout.Block { return theme.Paragraph(t.Muted, text, size.Width-2) }
	page := []layout.Block{layout.Text(t.Strong.Render("The computer moves first, and seals its move.")), layout.Gap()}
	if p.Last == nil {
		page = append(page, say("After the round, a command here opens the seal."))
	} else {
		page = append(page,
			say("To check the last round, run this in a shell:"),
			p.command(size.Width), layout.Gap(),
			say("It prints the seal that stood before you chose:"), p.fullSeal(p.Last.Seal, size.Width),
		)
	}
	if p.Next != nil {
		page = append(page, layout.Gap(), say("The seal on its next move:"), p.fullSeal(*p.Next, size.Width))
	}
	return layout.Page(size, page...)
}

// command breaks only where a shell would go on to the next line.
func (p *Proof) command(width int) layout.Block {
	printf, sum := "printf '"+p.Last.Proof.String()+"' |", "sha256sum"
	if len(printf+" "+sum) <= width {
		return layout.Text(p.Env.Gold.Render(printf + " " + sum))
	}
	move, nonce, _ := strings.Cut(printf, ":")
	return layout.Text(p.Env.Gold.Render(move+":'\\"), p.Env.Gold.Render("'"+nonce), p.Env.Gold.Render(sum))
}

// fullSeal draws all of a seal, with its short form highlighted, on two lines if one is too narrow.
func (p *Proof) fullSeal(seal rps.Commitment, width int) layout.Block {
	digits := seal.String()
	half := len(digits) / 2
	first := p.Env.Accent.Render(digits[:shortDigits]) + digits[shortDigits:half]
	if width < len(digits) {
		return layout.Text(first, digits[half:])
	}
	return layout.Text(first + digits[half:])
}
