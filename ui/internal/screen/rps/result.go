package rps

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade/rpsplay"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/rps/opponent"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/hands"
)

var resultKeys = struct{ rebid, back, leave action.Action }{
	rebid: view.Key("enter/y", "bid", "enter", "y").Captioned("new bid"),
	back:  view.Key("esc/n", "back", "esc", "n").Risking(action.Leaves),
	leave: view.Key("enter/esc", "back", "enter", "esc", "n"),
}

// resultView shows the shake and how the round went. One key there plays the next.
type resultView struct {
	*sitting
	round rpsplay.Settled
	shake *hands.Shake
}

func showResult(s *sitting, round rpsplay.Settled) view.Request {
	shake, shaking := hands.NewShake(s.env.Env, s.names(), round.Round)
	return view.All{view.Show{View: &resultView{s, round, shake}}, shaking}
}

// Update implements view.View.
func (m *resultView) Update(msg tea.Msg) view.Request {
	pressed, isKey := msg.(tea.KeyMsg)
	if !isKey {
		return m.shake.Update(msg)
	}
	switch move, thrown := m.guard.Throw(pressed, m.env.Now()); {
	case m.shake.Shaking():
		return m.shake.Update(msg)
	case hands.ProofKey.Matches(pressed):
		return m.showProof(m)
	case resultKeys.back.Matches(pressed), m.outOfPoints() && resultKeys.leave.Matches(pressed):
		return m.back()
	case m.outOfPoints():
	case view.If(m.invites(), oracleKey).Matches(pressed):
		return m.switchOpponent(opponent.Oracle, fmt.Sprint(m.bid))
	case thrown && m.seal != nil:
		return m.throw(move)
	case thrown, resultKeys.rebid.Matches(pressed):
		return m.bidAgain(thrown)
	}
	return nil
}

// invites reports whether to suggest the oracle: for a few rounds after the tenth, of this sitting or ever.
func (m *resultView) invites() bool {
	const shownFor = 5
	justPassed := func(played int64) bool { return played >= reviewRounds && played < reviewRounds+shownFor }
	after := m.round.After
	return m.mayInvite() && (justPassed(int64(after.Score.Rounds())) || justPassed(after.Player.Played))
}

func (m *resultView) outOfPoints() bool { return m.round.After.Player.Points == 0 }

// Chrome implements view.View.
func (m *resultView) Chrome() view.Chrome {
	t, chrome, invitation := m.env, m.chrome(), view.If(m.invites(), oracleKey)
	switch {
	case m.shake.Shaking():
		chrome.Actions, chrome.Status = action.List{hands.SkipKey}, m.status(m.round.Before)
	case m.outOfPoints():
		chrome.Actions = action.List{resultKeys.leave, hands.ProofKey, invitation}
		chrome.Status = t.Bad.Render("You ran out of points! ") + howToEarn(t)
	case m.seal == nil:
		chrome.Actions = action.List{resultKeys.rebid, resultKeys.back, hands.ProofKey, invitation}
		chrome.Status = m.status(m.round.After) + t.Muted.Render(fmt.Sprintf(" · too few left to bid %d", m.bid))
	default:
		chrome.Actions = hands.Throws.And(resultKeys.rebid.As(action.Normal), resultKeys.back, hands.ProofKey, invitation)
		chrome.Status = m.status(m.round.After) + t.Muted.Render(" · next bid ") + t.Strong.Render(fmt.Sprint(m.bid)) + m.waryMark()
	}
	return chrome
}

// Body implements view.View. The shake and the result have the same lines, so
// that the hands stay where they are.
func (m *resultView) Body(size layout.Size) layout.Block {
	t := m.env
	verdict, state := t.Accent.Render(m.shake.Chant()), m.round.Before
	verdictLines := 1
	if size.Narrow() {
		verdictLines = 2
	}
	seal, words := hands.Seal(t.Theme, "Its move was sealed:", m.last.Seal, size), layout.Block{}
	if !m.shake.Shaking() {
		verdict, state = t.Verdict(m.round.Outcome(), wording.Verdict(m.round.Outcome()))+"  "+m.change(), m.round.After
		words = m.words(size.Width)
		if m.seal != nil {
			seal = hands.Seal(t.Theme, "Next move sealed:", *m.seal, size)
		}
	}
	return layout.Page(size,
		m.shake.Draw(layout.Size{Width: size.Width, Height: size.Height - 10}), layout.Gap(),
		layout.Column(size.Width, layout.Text(verdict)).Framed(layout.Size{Width: size.Width, Height: verdictLines}, "", ""), words.Framed(layout.Size{Width: size.Width, Height: m.wordLines(size)}, "", ""), layout.Gap(),
		m.strip(state, size), layout.Gap(),
		seal,
	)
}

func (m *resultView) wordLines(size layout.Size) int {
	switch {
	case m.against == opponent.Oracle && size.Narrow():
		return 3
	case m.against == opponent.Oracle:
		return 2
	case m.against == opponent.Rookie, m.invites():
		return 1
	default:
		return 0
	}
}

// words are what the opponent says of its throw.
func (m *resultView) words(width int) layout.Block {
	t, guess := m.env, m.round.Guess
	switch {
	case m.round.Wary:
		return theme.Paragraph(t.Accent, "Your bid made me wary: I threw at random.", width)
	case m.invites():
		return layout.Column(width, m.invitation())
	case m.against != opponent.Oracle:
		return layout.Block{}
	case !guess.Made:
		return theme.Paragraph(t.Accent, "I could not read you: I threw at random.", width)
	}
	expected := guess.Expectation()
	if len(guess.Reason) > width {
		return theme.Paragraph(t.Accent, expected+". "+guess.Reason, width)
	}
	return layout.Stack(theme.Paragraph(t.Accent, expected, width), theme.Paragraph(t.Muted, guess.Reason, width))
}

func (m *resultView) change() string {
	t, before, after := m.env, m.round.Before, m.round.After
	points := "still " + t.Strong.Render(wording.Count(after.Player.Points, "point"))
	if gain := after.Player.Points - before.Player.Points; gain != 0 {
		points = t.Gain(m.round.Outcome(), gain, after.Player.Points)
	}
	rank := fmt.Sprintf("rank %d", after.Rank)
	switch moved := fmt.Sprintf("rank %d%s%d", before.Rank, t.Becomes(), after.Rank); {
	case after.Rank == before.Rank:
	case t.ASCII: // where an arrow down would read as the key v
		rank = moved
	case after.Rank < before.Rank:
		rank = t.Good.Render("▲") + " " + moved
	default:
		rank = t.Bad.Render("▼") + " " + moved
	}
	return points + t.Muted.Render(" · ") + rank
}
