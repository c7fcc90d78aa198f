package ui

import (
	"slices"
	"time"

	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/news"
	"roshambo/internal/text/printable"
	"roshambo/roster"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
)

// ringInterval is the least time between two rings of the bell.
const ringInterval = 10 * time.Second

type bell struct {
	off  bool
	rung time.Time
}

// followNews waits for the next item of a server's news.
func (m *Model) followNews() view.Request {
	if m.env.Member == nil {
		return nil
	}
	box := &m.env.Member.News
	return view.When{Ready: box.Ready(), Or: m.struck, Then: func() view.Request {
		renewed := m.dropStruckNames()
		item := box.Take()
		m.showNews(item)
		return view.All{renewed, m.ring(item), m.followNews(), m.watchNews()}
	}}
}

// dropStruckNames takes away every text that may hold a name which the host has just struck.
func (m *Model) dropStruckNames() view.Request {
	next := m.env.Member.Struck()
	if next == m.struck {
		return nil
	}
	m.struck = next
	return m.renewNames()
}

func (m *Model) renewNames() view.Request {
	m.notice, m.news = view.Notice{}, nil
	var renewed view.Request
	if keeper, ok := m.screen.(screen.NameKeeper); ok {
		renewed = keeper.RenewNames()
	}
	return view.All{view.Ring(""), renewed, view.Show{View: m.current}}
}

// showNews makes a notice of one line, so that a timed game does not shift.
func (m *Model) showNews(item news.Item) {
	if item == nil {
		return
	}
	if s, ok := m.screen.(screen.NewsShower); ok && m.help == nil && s.ShowsNews(item) {
		m.notice = view.Notice{} // or older news would cover the status line
		return
	}
	text := item.String()
	switch {
	case !news.NeedsDirections(item):
	case m.screen == m.home && m.help == nil && !m.env.Pad:
		text += " Press C."
	default:
		text += " See Today."
	}
	m.notice = view.Notice{Text: printable.String(text), Style: m.env.Gold, OneLine: true, Name: news.NameIn(item)}
	m.news = &toldNews{item, m.notice.Text}
}

// toldNews is an item, and the text of its notice.
type toldNews struct {
	item news.Item
	text string
}

// newsHolds is false if the notice tells of something that is over, such as a challenge that was
// withdrawn. If that can change, it also returns a channel that is closed when it may have.
func (m *Model) newsHolds() (holds bool, changed <-chan struct{}) {
	if m.news == nil || m.news.text != m.notice.Text {
		return true, nil
	}
	member, name := m.env.Member, news.NameIn(m.news.item)
	hall, cupsNow := member.Snapshot(), member.CupSnapshot()
	switch m.news.item.(type) {
	case news.Challenge, news.Rematch:
		state := m.env.Session.LastRead()
		return slices.ContainsFunc(member.Challengers(hall), func(id roster.ID) bool { return state.Name(id) == name }), hall.Replaced()
	case news.Accepted:
		return hall.Duelling(m.env.Self()), hall.Replaced()
	case news.MatchReady:
		_, called := cupsNow.OpenMatch(m.env.Self())
		return called, cupsNow.Replaced()
	case news.CupBegun:
		return slices.ContainsFunc(cupsNow.List, func(c cups.Cup) bool { return c.Name == name && c.State == cups.Running }), cupsNow.Replaced()
	case news.HandSealed:
		standings, _ := m.env.Session.Latest() // the leaderboard tells of an error
		waits := func(hand duels.SealedView) bool { return hand.Other.Name == name && hand.NeedsAnswer() }
		return slices.ContainsFunc(duels.SealedHands(m.env.Session, standings), waits), standings.Replaced()
	}
	return true, nil
}

// watchNews draws a new frame whenever the notice may have stopped being true.
func (m *Model) watchNews() view.Request {
	_, changed := m.newsHolds()
	if changed == nil {
		return nil
	}
	watched := m.news
	return m.env.OnChange(changed, func() view.Request {
		if m.news != watched { // later news has a watch of its own
			return nil
		}
		return m.watchNews()
	})
}

// ring rings the bell and sets the window's title, for news that cannot wait.
func (m *Model) ring(item news.Item) view.Request {
	now := m.env.Now()
	if m.bell.off || !news.Urgent(item) || now.Sub(m.bell.rung) < ringInterval {
		return nil
	}
	m.bell.rung = now
	return view.Ring("roshambo: " + item.String())
}
