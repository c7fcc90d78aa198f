package rps

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/rps"
	"roshambo/rps/opponent"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

// reviewRounds are the fewest that are worth a review.
const reviewRounds = 10

// reviewView ends a sitting. It gives the opponent's habit away, so no key goes on with the same one.
type reviewView struct {
	*sitting
	secret string
}

// tally counts something that chance would bring about one time in three.
type tally struct {
	words     string
	times, of int
}

func (t tally) share() float64 { return float64(t.times) / float64(max(t.of, 1)) }

func (t tally) counts() string { return fmt.Sprintf("%d of %d", t.times, t.of) }

func (s *sitting) worthReview() bool { return s.state.Score.Rounds() >= reviewRounds }

func newReview(s *sitting) *reviewView {
	secret := s.game.Secret()
	switch s.against {
	case opponent.Random:
		secret = "It has no secret: dice cannot read, or be read."
	case opponent.Oracle:
		secret = "No habit of yours is clear enough to name."
		if tells := s.game.Tells(); len(tells) > 0 {
			secret = "What gave you away:\n" + tells[0].String() + "."
		}
	case opponent.Rookie:
	}
	return &reviewView{s, secret}
}

// read counts the rounds in which the oracle guessed the player's move, or another opponent won.
func (m *reviewView) read() tally {
	if m.against == opponent.Oracle {
		return tally{"It read you", m.state.RightGuesses, m.state.Guesses}
	}
	return tally{"It beat you", m.state.Score.Losses, m.state.Score.Rounds()}
}

func (m *reviewView) heading() string {
	return fmt.Sprintf("%s against %s", wording.Count(m.state.Score.Rounds(), "round"), m.names()[1])
}

// String is the review for a player who quits the program.
func (m *reviewView) String() string {
	read := m.read()
	return strings.Join([]string{
		fmt.Sprintf("%s: %s, %+d in points.", m.heading(), wording.Record(m.state.Score), m.state.Net),
		fmt.Sprintf("%s %s times (%s); chance gives 33%%.", read.words, read.counts(), percent(read.share())),
		m.secret,
	}, "\n")
}

// Update implements view.View.
func (m *reviewView) Update(msg tea.Msg) view.Request {
	switch {
	case resultKeys.leave.Matches(msg):
		return view.Back{}
	case view.If(m.mayInvite(), oracleKey).Matches(msg):
		return m.switchOpponent(opponent.Oracle, "")
	}
	return nil
}

// Chrome implements view.View.
func (m *reviewView) Chrome() view.Chrome {
	chrome := m.chrome()
	chrome.Actions = action.List{resultKeys.leave, view.If(m.mayInvite(), oracleKey)}
	return chrome
}

// Body implements view.View.
func (m *reviewView) Body(size layout.Size) layout.Block {
	t, state := m.env, m.state
	outcome := rps.Outcome(cmp.Compare(state.Net, 0))
	won, read, width := tally{"You beat it", state.Score.Wins, state.Score.Rounds()}, m.read(), size.Width/3
	if size.Narrow() {
		width = size.Width - len("It beat you   100%  100 of 100 ")
	}
	var invitation layout.Block
	if m.mayInvite() {
		invitation = m.invitation()
	}
	return layout.Page(size,
		layout.Text(t.Verdict(outcome, m.heading())), layout.Gap(),
		layout.Text(wording.Record(state.Score)),
		layout.Text(t.Gain(outcome, state.Net, state.Player.Points)+t.Muted.Render(fmt.Sprintf(" · rank %d", state.Rank))), layout.Gap(),
		layout.Text(
			m.bar(won, t.Good, width)+t.Muted.Render(won.counts()),
			m.bar(read, t.Bad, width)+t.Muted.Render(read.counts()),
			m.bar(tally{"Chance", 1, 3}, t.Muted, width),
		), layout.Gap(),
		m.strip(state, size), layout.Gap(),
		theme.Paragraph(t.Accent, m.secret, size.Width-4), invitation,
	)
}

func (m *reviewView) bar(of tally, style theme.Style, width int) string {
	full := int(math.Round(of.share() * float64(width)))
	bar := style.Render(strings.Repeat("■", full)) + m.env.Line.Render(strings.Repeat("·", width-full))
	return fmt.Sprintf("%-12s %s %s  ", of.words, bar, m.env.Strong.Render(layout.Right(percent(of.share()), 4)))
}
