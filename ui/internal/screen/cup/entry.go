package cup

import (
	"fmt"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/assets"
	"roshambo/internal/arcade"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/lobby"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

// entryView is a cup that has not been drawn: its countdown, and who has joined.
type entryView struct {
	*model
	countdown string
	tick      view.Timer

	// A crowd may idle here for days, so a tick of the countdown does not draw these anew.
	picture, names layout.Block
	drawnFor       cacheKey
}

// cacheKey is all that the trophy and the names depend on.
type cacheKey struct {
	size     layout.Size
	look     theme.Look
	snapshot *lobby.CupSnapshot
	entrants int
}

func (m *entryView) refresh() view.Request {
	if m.cup.State != cups.Open {
		return nil
	}
	countdown, changes := m.cup.Countdown(m.env.Now())
	m.countdown = countdown
	return m.tick.Set(changes)
}

// keys returns different keys, so that pressing one twice neither undoes it nor does more.
func (m *entryView) keys() (join, everyWeek, leave action.Action) {
	step := m.snapshot.NextStep(m.cup, m.env.Self())
	may := step == lobby.Join || step == lobby.AwaitDraw
	return view.If(step == lobby.Join, view.Enter("join")),
		view.If(may && m.cup.Weekly() && !m.cup.EveryWeek(m.env.Self()), view.Key("→", "every week", "right", "w").Captioned("join every week")),
		view.If(step == lobby.AwaitDraw, view.Key("d", "drop out", "d").Risking(action.Destroys))
}

// Update implements view.View.
func (m *entryView) Update(msg tea.Msg) view.Request {
	join, everyWeek, leave := m.keys()
	switch pressed, _ := msg.(tea.KeyMsg); {
	case m.tick.Fired(msg):
		return m.refresh()
	case join.Matches(pressed):
		return m.save(cups.Join)
	case everyWeek.Matches(pressed):
		return m.save(cups.JoinEveryWeek)
	case leave.Matches(pressed):
		return m.save(cups.Leave)
	default:
		return m.commonKeys(pressed)
	}
}

func (m *entryView) save(change func(*arcade.Session, roster.ID, string) (cups.Cup, error)) view.Request {
	name := m.cup.Name
	return view.Do(func() (cups.Cup, error) { return change(m.env.Session, m.env.Self(), name) }, func(saved cups.Cup, err error) view.Request {
		if err == nil && saved.Number == m.cup.Number {
			m.cup.Entrants = saved.Entrants // the lobby hears of it a moment later
		}
		return view.Failure{Err: err}
	})
}

// Chrome implements view.View.
func (m *entryView) Chrome() view.Chrome {
	join, everyWeek, leave := m.keys()
	chrome := m.chrome("", join, everyWeek, leave)
	if m.cup.Weekly() {
		chrome.Aside = "every " + m.cup.Start.Weekday().String()
	}
	if moved := m.cup.Moved; moved != nil && !moved.Weekly {
		chrome.Aside = "moved"
	}
	if join.Enabled() {
		chrome.Status = m.env.Muted.Render("Throws are kept: anybody can replay a match.")
	}
	if leave.Enabled() {
		chrome.Status = m.env.Good.Render("You are in.") + " Be connected at the start, to be drawn."
	}
	if leave.Enabled() && m.cup.EveryWeek(m.env.Self()) {
		chrome.Status = m.env.Good.Render("You are in every week,") + " until you miss two."
	}
	return chrome
}

// Body implements view.View.
func (m *entryView) Body(size layout.Size) layout.Block {
	const namesHeight, factsHeight, factsWidth = 8, 5, 36 // what a large trophy must leave
	t := m.env
	if key := (cacheKey{size, t.Look, m.snapshot, len(m.cup.Entrants)}); key != m.drawnFor {
		height := size.Height
		if size.Narrow() { // the facts are below the trophy
			height -= factsHeight
		}
		m.drawnFor, m.picture = key, m.env.Picture(assets.Trophy(), height-namesHeight)
		if !size.Narrow() && m.picture.Width()+factsWidth > size.Width {
			m.picture = t.Face(assets.Trophy(), 1)
		}
		m.names = m.entrants(layout.Size{Width: min(size.Width-4, 100), Height: height - len(m.picture.Lines) - 2})
	}
	headline, detail := t.Gold.Render("Starts "+m.countdown), t.Buttons(m.keys())
	if m.cup.State == cups.CalledOff {
		headline, detail = t.Bad.Render("Called off"), layout.Text(wording.Capital(m.cup.Reason.String())+".")
	}
	if size.Narrow() {
		return layout.Page(size, m.picture, layout.Text(t.Muted.Render(cups.FormatTime(m.cup.Start))), layout.Gap(), layout.Text(headline), detail, layout.Gap(), m.names)
	}
	facts := layout.Stack(layout.Text("", t.Strong.Render(m.cup.Name), t.Muted.Render(cups.FormatTime(m.cup.Start)), "", headline, ""), detail)
	beside := layout.Size{Width: min(facts.Width(), size.Width-m.picture.Width()-6), Height: assets.FaceHeight}
	facts = facts.Framed(beside, "", "").Shift(0, (len(m.picture.Lines)-beside.Height)/2)
	return layout.Page(size, layout.Row(4, m.picture, facts), layout.Gap(), m.names)
}

// entrants lists as many as fit.
func (m *entryView) entrants(room layout.Size) layout.Block {
	t, all := m.env, m.cup.Entrants
	switch {
	case len(all) > 0:
	case m.cup.State == cups.Open:
		return layout.Text(t.Muted.Render("Nobody has joined yet."))
	default:
		return layout.Text(t.Muted.Render("Nobody joined."))
	}
	var names []string
	for _, entrant := range all {
		names = append(names, layout.Cut(printable.Name(entrant.Name), max(16, room.Width/3)))
	}
	lines := commaLines(names, room.Width)
	for shown := len(names) - 1; shown > 0 && len(lines) >= room.Height; shown-- {
		lines = commaLines(append(names[:shown], fmt.Sprintf("and %d more", len(all)-shown)), room.Width)
	}
	return layout.Column(room.Width, layout.Text(t.Muted.Render(fmt.Sprint(len(all), " joined"))), theme.Paragraph(t.Plain, strings.Join(lines, "\n"), room.Width))
}

// commaLines wraps a list between its items, so that no name is split.
func commaLines(items []string, width int) []string {
	lines := []string{items[0]}
	for _, item := range items[1:] {
		if last := &lines[len(lines)-1]; layout.Width(*last+", "+item+",") <= width {
			*last += ", " + item
		} else {
			*last += ","
			lines = append(lines, item)
		}
	}
	return lines
}
