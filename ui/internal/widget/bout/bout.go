// Package bout is the view of a bout under way: one key a round, against a sealed move.
package bout

import (
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/assets"
	"roshambo/internal/game/ladder"
	"roshambo/internal/terminal/action"
	"roshambo/roster"
	"roshambo/rps"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/hands"
	"roshambo/ui/internal/widget/pause"
	"roshambo/ui/internal/widget/strip"
)

// Guide explains the view, to follow a game's own rules in its help.
const Guide = "Each throw plays a round. " + strip.Guide + "\n" +
	"The other side seals each move before you choose, and the proof of the last can be checked."

var leaveKey = view.Esc("give up").Risking(action.Destroys)

// Config is a bout's words and pictures, and what its events lead to.
type Config struct {
	Player    roster.ID
	Guide     string
	Name      string         // of the other side
	Face      assets.Picture // may be empty
	Greeting  string         // shown before the first throw
	Objective string         // below it; the rule's own if empty
	Status    string
	Aside     func(ladder.Bout) string // may be nil

	// Throw plays a round. It must lead to a call of Show or, once the bout is over, to another view.
	Throw  func(rps.Move) view.Request
	GiveUp func() view.Request // the player has said yes to the question
	Detail string              // below that question: what giving up means
}

// Model is the view.
type Model struct {
	env    view.Env
	config Config
	guard  hands.Guard
	pause  pause.Pause

	bout       ladder.Bout
	seal       rps.Commitment // to the next move
	last       *hands.Opened  // nil before the first throw
	showsProof bool
}

// New returns the view of a bout, with the seal of the other side's next move.
func New(env view.Env, config Config, bout ladder.Bout, seal rps.Commitment) *Model {
	return &Model{
		env: env, config: config, bout: bout, seal: seal,
		pause: pause.Pause{Noun: "bout", Detail: config.Detail, GiveUp: config.GiveUp},
	}
}

// Show moves on to the bout after a throw, with that round's proof and the next one's seal.
func (m *Model) Show(bout ladder.Bout, proof rps.Proof, seal rps.Commitment) {
	m.bout, m.last, m.seal = bout, &hands.Opened{Seal: m.seal, Proof: proof}, seal
	m.guard.Restart(m.env.Now())
}

// SetStatus replaces the line below the view.
func (m *Model) SetStatus(status string) { m.config.Status = status }

// Update implements view.View.
func (m *Model) Update(msg tea.Msg) view.Request {
	pressed, ok := msg.(tea.KeyMsg)
	if !ok {
		return nil
	}
	switch move, thrown := m.guard.Throw(pressed, m.env.Now()); {
	case m.pause.Active():
		return m.pause.Update(pressed)
	case thrown && !m.showsProof && !m.bout.Over():
		return m.config.Throw(move)
	case m.proofKey().Matches(pressed):
		m.showsProof = !m.showsProof
	case leaveKey.Matches(pressed):
		m.pause.State = pause.Leaving
	case view.QuitKey.Matches(pressed):
		m.pause.State = pause.Quitting
	}
	return nil
}

func (m *Model) proofKey() action.Action {
	if m.showsProof {
		return hands.CloseProofKey
	}
	return hands.ProofKey
}

// Chrome implements view.View.
func (m *Model) Chrome() view.Chrome {
	chrome := view.Chrome{
		Player: m.config.Player, Status: m.config.Status, Guide: m.config.Guide, Input: view.AsksToQuit,
		Actions: hands.Throws.And(leaveKey).If(!m.showsProof).And(m.proofKey()),
	}
	if m.config.Aside != nil {
		chrome.Aside = m.config.Aside(m.bout)
	}
	return m.pause.Cover(chrome)
}
