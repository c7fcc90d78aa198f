package rps

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/text/wording"
	"roshambo/rps"
	"roshambo/rps/opponent"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

// reviewRounds are the fewest that are worth a review.
const reviewRounds = 10

var doneKey = view.Key("enter/esc", "back", "enter", "esc", "n")

// reviewView ends a sitting. It tells the secret, so no key leads back to a round.
type reviewView struct {
	*sitting
	secret string
}

// tally is how often something happened that chance brings about one time in three.
type tally struct {
	words     string
	times, of int
}

func (t tally) share() float64 { return float64(t.times) / float64(max(t.of, 1)) }

func (s *sitting) worthReview() bool { return s.table.Score.Rounds() >= reviewRounds }

func newReview(s *sitting) *reviewView {
	secret := s.game.Secret()
	switch s.against {
	case opponent.Random:
		secret = "Its secret: it has none. Dice neither read nor can be read."
	case opponent.Oracle:
		secret = "No habit of yours is clear enough to name."
		if tells := s.game.Tells(); len(tells) > 0 {
			secret = "What gave you away: " + tells[0].String() + "."
		}
	case opponent.Rookie:
	}
	return &reviewView{s, secret}
}

// read is how often the opponent had the player's measure. Only the oracle tries to.
func (m *reviewView) read() tally {
	if m.against == opponent.Oracle {
		return tally{"It read you", m.table.RightGuesses, m.table.Guesses}
	}
	return tally{"It beat you", m.table.Score.Losses, m.table.Score.Rounds()}
}

func (m *reviewView) heading() string {
	return fmt.Sprintf("%s against %s", wording.Count(m.table.Score.Rounds(), "round"), m.names()[1])
}

// String is the review for a player who quits the program.
func (m *reviewView) String() string {
	read := m.read()
	return strings.Join([]string{
		fmt.Sprintf("%s: %s, %+d in points.", m.heading(), record(m.table), m.table.Net),
		fmt.Sprintf("%s %d of %d times (%s); chance gives 33%%.", read.words, read.times, read.of, percent(read.share())),
		m.secret,
	}, "\n")
}

// Update implements view.View.
func (m *reviewView) Update(msg tea.Msg) view.Request {
	if pressed, isKey := msg.(tea.KeyMsg); isKey && key.Matches(pressed, doneKey) {
		return view.Back{}
	}
	return nil
}

// Chrome implements view.View.
func (m *reviewView) Chrome() view.Chrome {
	chrome := m.chrome()
	chrome.Keys = []key.Binding{doneKey}
	return chrome
}

// Body implements view.View.
func (m *reviewView) Body(size layout.Size) layout.Block {
	t, table := m.env, m.table
	outcome := rps.Outcome(cmp.Compare(table.Net, 0))
	bar := func(words string, share float64, counts string) string {
		return fmt.Sprintf("%-12s %s %s  %s", words, t.Bar(max(20, size.Width/3), share), t.Strong.Render(layout.Right(percent(share), 4)), t.Muted.Render(counts))
	}
	var bars []string
	for _, c := range []tally{{"You beat it", table.Score.Wins, table.Score.Rounds()}, m.read()} {
		bars = append(bars, bar(c.words, c.share(), fmt.Sprintf("%d of %d", c.times, c.of)))
	}
	return layout.Page(size,
		layout.Text(t.Verdict(outcome, m.heading())), layout.Gap(),
		layout.Text(record(table)),
		layout.Text(t.Gain(outcome, table.Net, table.Player.Points)+t.Muted.Render(fmt.Sprintf(" · rank %d", table.Rank))), layout.Gap(),
		layout.Text(append(bars, bar("Chance", 1.0/3, ""))...), layout.Gap(),
		m.strip(table, size), layout.Gap(),
		theme.Paragraph(t.Accent, m.secret, size.Width-4),
	)
}
