package cup

import (
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/game/cup"
	"roshambo/internal/lobby"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
)

const bracketGuide = "Each match shows its players after their seeds, and their rounds won. A line leads from its winner to their next match. " +
	"A dot marks a match under way, and w/o a walkover."

var bracketKeys = struct{ earlier, later action.Action }{
	earlier: view.Key("←/h", "earlier round", "left", "h").Pointing(action.Left),
	later:   view.Key("→/l", "later round", "right", "l").Pointing(action.Right),
}

// bracketView is a cup that has been drawn.
type bracketView struct {
	*model
	cursor cup.Slot
	moved  bool // by the player. Until then the cursor follows the play

	call      lobby.Match // the match that the player is called to, in any cup
	called    bool
	timeLeft  string
	tick      view.Timer
	nextMatch view.Timer
}

type slotClick cup.Slot

func (m *bracketView) refresh() view.Request {
	var next view.Request
	m.call, m.called = m.snapshot.OpenMatch(m.env.Self())
	if !m.moved || m.watching {
		m.cursor = m.snapshot.Focus(m.cup, m.env.Self(), m.cursor)
	}
	if _, live := m.snapshot.LiveMatch(m.cup, m.cursor); live && m.watching && !m.nextMatch.Running() {
		next = m.nextMatch.Set(m.env.Now().Add(lobby.PauseBetweenMatches))
	}
	return view.All{next, m.countDown()}
}

func (m *bracketView) countDown() view.Request {
	var changes time.Time
	if m.called {
		m.timeLeft, changes = screen.TimeToTake(m.call, m.env.Now())
	}
	return m.tick.Set(changes)
}

func (m *bracketView) keys() (open, watch action.Action) {
	switch {
	case m.called:
		open = view.Key("enter", "play your match", "enter", "C")
	case m.snapshot.Status(m.cup, m.cursor) == lobby.UnderWay:
		open = view.Enter("watch")
	case m.cup.Bracket.At(m.cursor).Duel != "":
		open = view.Enter("replay")
	}
	watch = view.Key("f", "follow the rest", "f")
	if m.watching {
		watch = view.Key("f", "stop following", "f")
	}
	return open, view.If(m.snapshot.NextStep(m.cup, m.env.Self()) == lobby.Follow, watch)
}

// Update implements view.View.
func (m *bracketView) Update(msg tea.Msg) view.Request {
	pressed, _ := msg.(tea.KeyMsg)
	clicked, isClick := msg.(slotClick)
	down, moves := view.Scroll(msg, 4, cup.MaxPlayers)
	switch open, watch := m.keys(); {
	case m.tick.Fired(msg):
		return m.countDown()
	case m.nextMatch.Fired(msg):
		return m.watchNext()
	case open.Matches(pressed), isClick && cup.Slot(clicked) == m.cursor && open.Enabled():
		return m.open()
	case watch.Matches(pressed):
		m.watching = !m.watching
		return m.watchNext()
	case isClick:
		m.moveTo(cup.Slot(clicked))
	case moves:
		m.moveTo(cup.Slot{Round: m.cursor.Round, Index: m.cursor.Index + down})
	case bracketKeys.later.Matches(pressed):
		m.moveTo(m.cursor.Next())
	case bracketKeys.earlier.Matches(pressed):
		m.moveTo(m.cameFrom())
	default:
		return m.commonKeys(pressed)
	}
	return nil
}

// cameFrom returns a match that leads to the selected one: its winner's, if it has a winner.
func (m *bracketView) cameFrom() cup.Slot {
	from := cup.Slot{Round: m.cursor.Round - 1, Index: 2 * m.cursor.Index}
	if match := m.cup.Bracket.At(m.cursor); match.Decided() && match.Winner == match.Seeds[1] {
		from.Index++
	}
	return from
}

func (m *bracketView) moveTo(slot cup.Slot) {
	if b := m.cup.Bracket; slot.Round >= 0 && slot.Round < len(b) {
		slot.Index = max(0, min(slot.Index, len(b[slot.Round])-1))
		m.cursor, m.moved, m.watching = slot, true, false
	}
}

func (m *bracketView) open() view.Request {
	switch selected, _ := m.snapshot.Match(m.cup.Number, m.cursor); {
	case m.called:
		return m.duels.Take()
	case selected.Duel != nil:
		return m.watch(selected)
	}
	m.watching = false
	return m.duels.Replay(duels.Ref(m.cup.Bracket.At(m.cursor).Duel), view.Open{Screen: m.model})
}

func (m *bracketView) watchNext() view.Request {
	if match, live := m.snapshot.LiveMatch(m.cup, m.cursor); live && m.watching && !m.called {
		return m.watch(match)
	}
	return nil
}

// watch opens a match. Somebody who watches them all stops doing so by leaving one early.
func (m *bracketView) watch(match lobby.Match) view.Request {
	var next view.Request
	if m.watching {
		next = view.Open{Screen: &model{base: m.base, cup: m.cup, watching: true}}
	}
	m.watching = false
	return m.duels.Watch(match.Duel, view.Open{Screen: m.model}, next)
}

// Chrome implements view.View.
func (m *bracketView) Chrome() view.Chrome {
	open, watch := m.keys()
	chrome := m.chrome(m.aside(), open, watch)
	moves := action.Group("←→", "round", bracketKeys.earlier, bracketKeys.later).And(view.SelectKeys...)
	chrome.Actions = slices.Insert(chrome.Actions, len(chrome.Actions)-1, moves...).And(view.ScrollKeys.GotoTop, view.ScrollKeys.GotoBottom)
	chrome.Status, chrome.Guide = m.status(), bracketGuide+"\n"+guide

	return chrome
}

func (m *bracketView) aside() string {
	switch m.cup.State {
	case cups.Running:
		return wording.Count(len(m.cup.Entrants), "player")
	case cups.CalledOff:
		return "called off"
	default:
		return m.cup.Start.Format("2 Jan 2006")
	}
}

func (m *bracketView) status() string {
	t := m.env
	name := func(seed cup.Seed) string { return layout.Cut(printable.Name(m.cup.Entrant(seed).Name), 15) }
	switch status := m.snapshot.Status(m.cup, m.cursor); {
	case m.called:
		return t.MatchCall(m.call) + " " + m.timeLeft + " to take it."
	case m.cup.State == cups.CalledOff:
		return t.Bad.Render(wording.Capital(m.cup.Status(t.Now())) + ".")
	case m.watching:
		return t.Muted.Render("The next match opens by itself.")
	case status == lobby.UnderWay:
		return t.Good.Render(liveMark) + " " + m.cup.Describe(m.cursor, name) + " now."
	case status == lobby.Queued:
		return m.cup.Describe(m.cursor, name) + ", when both are free."
	case status == lobby.PlayersUnknown:
		return t.Muted.Render("Its players are not known yet.")
	}
	return m.cup.Describe(m.cursor, name) + "."
}
