// Package join is the screen on which somebody with an unknown SSH key becomes a player.
package join

import (
	"errors"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/field"
	"roshambo/ui/internal/widget/hands"
)

var keys = struct{ join, leave action.Action }{view.Enter("join"), view.Esc("leave").Risking(action.Leaves)}

const guide = "This server knows you by your SSH key, so there is no password. Choose a name once, and the key is that player's.\n" +
	"To be the same player from a second computer, choose \"Link another device\" on the first, and type its code here."

// model is the screen, and its one view.
type model struct {
	env       screen.Env
	applicant accounts.Applicant
	answer    field.Field
	problem   string
}

// New returns the screen. It ends the program once the applicant has joined, or has left.
func New(env screen.Env, applicant accounts.Applicant) view.Screen {
	m := &model{env: env, applicant: applicant, answer: field.New(env.Theme, roster.MaxNameLength+4)}
	if !applicant.InviteOnly {
		m.answer.Offer(applicant.SuggestedName)
	}
	return m
}

// Enter implements view.Screen.
func (m *model) Enter() view.Request { return view.Show{View: m} }

// Leave implements view.Screen.
func (*model) Leave() (string, error) { return "", nil }

// Update implements view.View.
func (m *model) Update(msg tea.Msg) view.Request {
	switch {
	case !field.Edits(msg):
	case keys.leave.Matches(msg):
		return view.Quit{}
	case keys.join.Matches(msg):
		return m.join(m.answer.Value())
	default:
		m.problem = ""
		m.answer.Update(msg)
	}
	return nil
}

func (m *model) join(answer string) view.Request {
	join := func() (arcade.Player, error) { return accounts.Join(m.env.Session, m.applicant, answer) }
	return view.Do(join, func(_ arcade.Player, err error) view.Request {
		if err == nil {
			return view.Quit{}
		}
		m.problem = wording.Sentence(err)
		if errors.As(err, new(*roster.ExistsError)) {
			m.problem += " Choose another name or, if that is you, type a link code."
		}
		m.answer.Offer(answer)
		return nil
	})
}

// Chrome implements view.View.
func (m *model) Chrome() view.Chrome {
	return view.Chrome{
		Title: "Welcome", Actions: action.List{keys.join, keys.leave, m.answer.Action("Your name, or a code", false)}, Guide: guide, Input: view.FreeText,
		Status: m.env.Muted.Render(wording.ChooseKey),
	}
}

// Body implements view.View.
func (m *model) Body(size layout.Size) layout.Block {
	t, width := m.env, size.Width-4
	question, hint := "Your key is new here. What shall we call you?", "Or type a link code, if you play here already."
	if m.applicant.InviteOnly {
		question, hint = "This server is by invitation. What is your code?", "Its host can make you one."
	}
	note := theme.Paragraph(t.Muted, hint, width)
	if m.problem != "" {
		note = theme.Paragraph(t.Bad, m.problem, width)
	}
	const wordsHeight = 8
	var emblem layout.Block
	if len(note.Lines) == 1 || size.Height > wordsHeight+hands.Height {
		emblem = hands.Emblem(t.Theme, layout.Size{Width: size.Width, Height: size.Height - wordsHeight})
	}
	return layout.Page(size,
		emblem, layout.Gap(), theme.Paragraph(t.Strong, question, width), m.answer.Box(m.problem != ""), note, layout.Gap(),
		t.Buttons(keys.join, keys.leave),
	)
}
