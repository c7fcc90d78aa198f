package duel

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/news"
	"roshambo/internal/lobby"
	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

// waitingView is a live challenge, as the challenger sees it. None of its keys is r, p
// or s, because the duel may begin just as one is pressed.
type waitingView struct {
	base
	other    arcade.Player
	snapshot *lobby.Snapshot
	reply    lobby.Reply
	form     formCard
}

// Challenge returns a function that offers a live duel.
func Challenge(env screen.Env) func(other arcade.Player) view.Request { return base{env}.challenge }

// Accept returns a function that begins the duel which a player has offered, if they still wait.
func Accept(env screen.Env) func(from arcade.Player) view.Request {
	return func(from arcade.Player) view.Request {
		if err := env.Member.Accept(from.ID); err != nil {
			return view.Failure{Err: err}
		}
		_, begun := env.Member.Reply()
		return base{env}.openLive(begun)
	}
}

// challenge offers a live duel, or begins the one that the other has offered.
func (b base) challenge(other arcade.Player) view.Request {
	if err := b.env.Member.Challenge(other.ID); err != nil {
		return view.Failure{Err: err}
	}
	return view.Open{Screen: &waitingView{base: b, other: other}}
}

// Enter implements view.Screen.
func (m *waitingView) Enter() view.Request {
	return view.All{view.Show{View: m}, m.form.read(m.base, m.other.ID), m.follow()}
}

func (m *waitingView) follow() view.Request {
	m.snapshot = m.env.Member.Snapshot()
	return m.unlessAccepted(m.env.OnChange(m.snapshot.Replaced(), m.follow))
}

func (m *waitingView) unlessAccepted(otherwise view.Request) view.Request {
	reply, begun := m.env.Member.Reply()
	m.reply = reply
	if reply == lobby.Accepted {
		return m.openLive(begun)
	}
	return otherwise
}

// away reports whether the other player has no screen to answer on.
func (m *waitingView) away() bool {
	return !m.snapshot.Connected(m.other.ID) || m.snapshot.InLineMode(m.other.ID)
}

func (m *waitingView) keys() (again, seal, back action.Action) {
	again, seal, back = view.Enter("ask again"), view.Key("→", "leave a sealed hand", "right", "h"), view.Esc("withdraw").Risking(action.Leaves)
	if m.challengedBack() {
		again = view.Enter("accept")
	}
	if m.away() {
		seal = view.Key("enter", seal.Label, "enter", "right", "h")
	}
	if m.reply != lobby.Pending {
		back = backKey
	}
	if m.reply == lobby.Declined {
		return view.If(m.challengedBack(), again), view.If(false, seal), back
	}
	return view.If(m.reply != lobby.Pending && !m.away(), again), seal, back
}

func (m *waitingView) challengedBack() bool {
	return slices.Contains(m.env.Member.Challengers(m.snapshot), m.other.ID)
}

// ShowsNews implements screen.NewsShower. The other player's own challenge is accepted here.
func (m *waitingView) ShowsNews(item news.Item) bool {
	return item == news.Challenge{From: m.other.Name}
}

// Update implements view.View.
func (m *waitingView) Update(msg tea.Msg) view.Request {
	pressed, _ := msg.(tea.KeyMsg)
	switch again, seal, back := m.keys(); {
	case again.Matches(pressed):
		return m.challenge(m.other)
	case seal.Matches(pressed):
		m.env.Member.Withdraw()
		return m.unlessAccepted(view.Open{Screen: &sealView{base: m.base, other: m.other}})
	case back.Matches(pressed):
		m.env.Member.Withdraw()
		return m.unlessAccepted(view.Back{})
	}
	return nil
}

// Chrome implements view.View.
func (m *waitingView) Chrome() view.Chrome {
	again, seal, back := m.keys()

	return view.Chrome{Title: "Challenge", Aside: liveAside, Guide: guide + "\n" + formGuide, Status: m.env.ReplayNotice(), Actions: action.List{again, seal, back}}
}

// Body implements view.View.
func (m *waitingView) Body(size layout.Size) layout.Block {
	const instead = "Leave a sealed hand, and they can answer it later."
	t, name := m.env, long(m.other.Name)
	text, detail := "Waiting for "+name+".", "They have two minutes to answer."
	switch {
	case m.challengedBack():
		text, detail = name+" challenges you!", ""
	case m.reply == lobby.Declined:
		text, detail = name+" has declined.", "You can ask again in ten minutes."
	case m.snapshot.InLineMode(m.other.ID):
		text, detail = name+" is playing in line mode.", instead
	case m.away():
		text, detail = name+" is away.", instead
	case m.reply == lobby.Unanswered:
		text, detail = name+" has not answered.", instead
	case m.reply == lobby.Withdrawn:
		text, detail = "Your challenge was withdrawn.", "That happens when your connection drops."
	case m.snapshot.Duelling(m.other.ID):
		detail = "They are in another duel just now."
	}
	again, seal, back := m.keys()
	return layout.Page(size,
		m.form.draw(m.base, layout.Size{Width: size.Width, Height: size.Height - 6}), layout.Gap(),
		theme.Paragraph(t.Strong, text, size.Width-2), theme.Paragraph(t.Muted, detail, size.Width-2), layout.Gap(),
		t.Buttons(again, seal, view.If(!again.Enabled(), back)),
	)
}
