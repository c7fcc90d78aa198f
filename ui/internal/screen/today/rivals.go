package today

import (
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/lobby/agenda"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
)

const rivalsGuide = "The season counts how many different players you beat, so those whom you have yet to beat come first.\n" +
	"Somebody who is here is offered a live duel. Anybody else is left a sealed hand: seven throws, to answer within a week."

var backKey = view.Esc("back")

// reason says why a rival is worth a challenge.
func reason(r agenda.Rival) string {
	switch {
	case r.Beaten:
		return "You have beaten them this month"
	case r.Newcomer:
		return "They are new: a win may count later"
	case r.Rank > 0:
		return "A win would count · they are " + wording.Ordinal(r.Rank)
	}
	return "A win would count for the season"
}

// rivalRow offers a live duel to a rival who is here, and otherwise a sealed hand.
func (m *model) rivalRow(rival agenda.Rival, before string) row {
	r := about(rivalRow, rival.ID, rival.Name, before, "")
	r.detail, r.beginsDuel = reason(rival), true
	r.open = onEnter("seal a hand", func() view.Request { return m.doors.Seal(rival.Player) })
	if rival.Here {
		r.tag, r.open = "here now", onEnter("challenge", func() view.Request { return m.doors.Challenge(rival.Player) })
	}
	return r
}

// rivalsView lists everybody whom the player could challenge. It keeps the order in which it
// opened, so that nobody slips under the cursor.
type rivalsView struct {
	page *model
	list
}

func (m *model) chooseRival() view.Request { return view.Open{Screen: &rivalsView{page: m}} }

// Enter implements view.Screen.
func (v *rivalsView) Enter() view.Request {
	v.read()
	return view.Show{View: v}
}

// RenewNames implements screen.NameKeeper.
func (v *rivalsView) RenewNames() view.Request {
	selected := v.selected().id
	v.read()
	v.moveTo(v.find(selected))
	return nil
}

func (v *rivalsView) read() {
	m := v.page
	v.rows = nil
	for _, rival := range agenda.New(m.env.Session, m.env.Member, m.selection().Standings).Rivals() {
		v.rows = append(v.rows, m.rivalRow(rival, ""))
	}
	if v.rows == nil {
		v.rows = []row{{title: "Nobody", detail: "No one can be challenged just now", done: true}}
	}
}

// Leave implements view.Screen.
func (*rivalsView) Leave() (string, error) { return "", nil }

// Update implements view.View.
func (v *rivalsView) Update(msg tea.Msg) view.Request {
	if backKey.Matches(msg) {
		return view.Back{}
	}
	if size, resized := msg.(layout.Size); resized {
		v.height = size.Height
	}
	return v.update(msg)
}

// Chrome implements view.View.
func (v *rivalsView) Chrome() view.Chrome {
	return view.Chrome{
		Title: "Whom to challenge", Guide: rivalsGuide, Status: v.page.env.ReplayNotice(),
		Actions: action.List{v.selected().open.key, backKey}.And(view.SelectKeys...),
	}
}

// Body implements view.View.
func (v *rivalsView) Body(size layout.Size) layout.Block {
	return layout.Column(size.Width, v.draw(v.page.env.Theme, layout.Size{Width: min(size.Width, widestList), Height: size.Height}))
}
