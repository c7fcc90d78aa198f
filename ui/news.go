package ui

import (
	"time"

	"roshambo/internal/arcade/news"
	"roshambo/internal/text/printable"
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
	return view.When{Ready: box.Ready(), Then: func() view.Request {
		item := box.Take()
		m.showNews(item)
		return view.All{m.ring(item), m.followNews()}
	}}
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
	case m.screen == m.home && m.help == nil:
		text += " Press C."
	default:
		text += " Press C on the leaderboard."
	}
	m.notice = view.Notice{Text: printable.String(text), Style: m.env.Gold, OneLine: true, Name: news.NameIn(item)}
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

// missedInSight keeps what the player missed for the leaderboard, if a final table comes before it.
func (m *Model) missedInSight() []string {
	if m.screen != m.home {
		return nil
	}
	return m.missed
}

// clearNotices takes away what the player has seen, at a key or a click.
func (m *Model) clearNotices() {
	m.notice = view.Notice{}
	if m.screen == m.home {
		m.missed = nil
	}
}
