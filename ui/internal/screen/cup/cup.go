// Package cup is a server's cups: joining one, its bracket as it is played, and its champion.
package cup

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/news"
	"roshambo/internal/lobby"
	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
)

const guide = "A cup is a knockout of live duels. Up to 64 of those who have joined, and are connected in the ten minutes before the start, are drawn: " +
	"regulars first, seeded by rating, with byes for the top seeds. A place in every week lasts until you drop out, or miss two in a row.\n" +
	"A match is called as soon as both players are free. Whoever has not taken it in two minutes loses by walkover; if neither has, the higher seed goes on.\n" +
	"A match is first to 3, and the final first to 5. After 15 rounds the next round won takes it, and after 30 the higher seed. Matches are rated as duels are."

var (
	backKey = view.Esc("back")
	allKey  = view.Key("tab", "all cups", "tab")
)

// Duels opens the views of a cup's matches, which belong to package duel.
type Duels struct {
	// Take takes the match that the player is called to.
	Take func() view.Request
	// Watch opens a duel. Leaving it carries out back; next, if not nil, follows its end.
	Watch  func(d *lobby.Duel, back, next view.Request) view.Request
	Replay screen.Replay
}

// base is embedded in every view.
type base struct {
	env   screen.Env
	duels Duels
}

// Leave implements view.Screen. Everything is saved already.
func (base) Leave() (string, error) { return "", nil }

// Open implements screen.OpenCup.
func Open(env screen.Env, duels Duels, number cups.Number, watch bool) view.Request {
	b, list := base{env, duels}, env.Member.CupSnapshot().List
	if at := slices.IndexFunc(list, func(c cups.Cup) bool { return c.Number == number || number == screen.NextCup }); at >= 0 {
		return view.Open{Screen: &model{base: b, cup: list[at], watching: watch}}
	}
	return b.openList()
}

// Join opens a cup's screen, and enters the player for it.
func Join(env screen.Env, duels Duels, c cups.Cup) view.Request {
	m := &model{base: base{env, duels}, cup: c}
	return view.All{view.Open{Screen: m}, (&entryView{model: m}).save(cups.Join)}
}

// model is one cup, from its entry list to its champion.
type model struct {
	base
	cup      cups.Cup
	snapshot *lobby.CupSnapshot
	page     page // for the state that the cup is in

	watching bool // each match opens in turn, with no key
}

// page is a view of the model's cup.
type page interface {
	view.View
	// refresh is called when the page is entered, and after each change.
	refresh() view.Request
}

// Enter implements view.Screen.
func (m *model) Enter() view.Request {
	if bracket, ok := m.page.(*bracketView); ok {
		bracket.nextMatch.Stop() // its message was dropped when the screen was left
	}
	return m.follow()
}

// Place implements screen.Placed.
func (m *model) Place() action.Place { return screen.CupPlace(m.cup.Number) }

// follow shows the page for the state that the cup is in, now and after each change.
func (m *model) follow() view.Request {
	before, wasVoid := m.cup.State, m.cup.Void
	m.snapshot = m.env.Member.CupSnapshot()
	if latest, listed := m.snapshot.Cup(m.cup.Number); listed {
		m.cup = latest
	} else {
		m.cup = m.cup.Renewed(m.env.Session.LastRead())
	}
	if m.cup.State != before || m.cup.Void != wasVoid {
		m.page = nil
	}
	switch {
	case m.page != nil:
	case m.cup.State == cups.Finished && !m.cup.Void:
		m.page, m.watching = &championView{model: m}, false
	case len(m.cup.Bracket) > 0:
		m.page = &bracketView{model: m}
	default:
		m.page = &entryView{model: m}
	}
	return view.All{m.show(m.page), m.env.OnChange(m.snapshot.Replaced(), m.follow)}
}

// ShowsNews implements screen.NewsShower.
func (m *model) ShowsNews(item news.Item) bool {
	switch item := item.(type) {
	case news.CupBegun:
		return item.Cup == m.cup.Name && !m.cup.Over()
	case news.CupCalledOff:
		return item.Cup == m.cup.Name && m.cup.State != cups.Finished
	case news.MatchReady:
		_, onBracket := m.page.(*bracketView)
		return onBracket || item.Cup == m.cup.Name && !m.cup.Over() // or the draw is about to be shown
	}
	return false
}

func (m *model) show(p page) view.Request {
	m.page = p
	return view.All{p.refresh(), view.Show{View: p}}
}

// commonKeys handles the keys that every page has.
func (m *model) commonKeys(pressed tea.KeyMsg) view.Request {
	switch {
	case allKey.Matches(pressed):
		return m.openList()
	case backKey.Matches(pressed):
		return view.Back{}
	}
	return nil
}

func (m *model) chrome(aside string, keys ...action.Action) view.Chrome {
	return view.Chrome{Title: layout.Cut(m.cup.Name, 30), Aside: aside, Guide: guide, Actions: append(keys, backKey, allKey)}
}
