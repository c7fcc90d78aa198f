package duel

import (
	"cmp"
	"fmt"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/news"
	"roshambo/internal/lobby"
	"roshambo/internal/terminal/action"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

const matchGuide = "A cup's match is first to 3 wins, and its final first to 5. After 15 rounds the next round won takes it, and after 30 the higher seed. " +
	"A throw has 20 seconds. Missing one loses the round; missing two running, or leaving, loses the match."

var stepBackKey = view.Esc("step back").Risking(action.Leaves)

// TakeMatch returns a function that takes the cup match which the player is called to.
func TakeMatch(env screen.Env) func() view.Request { return base{env}.takeMatch }

// matchView is a cup's match that the player has taken, and the other has not. Leaving it gives
// the match back, so that its first round never begins behind another screen.
type matchView struct {
	base
	match    lobby.Match
	timeLeft string
	tick     view.Timer
	form     formCard
}

func (b base) takeMatch() view.Request {
	called, _ := b.env.Member.CupSnapshot().OpenMatch(b.env.Self())
	if err := b.env.Member.TakeMatch(); err != nil {
		return view.Failure{Err: err}
	}
	return view.Open{Screen: &matchView{base: b, match: called}}
}

// Enter implements view.Screen.
func (m *matchView) Enter() view.Request {
	return view.All{view.Show{View: m}, m.form.read(m.base, m.other().ID), m.follow()}
}

// Place implements screen.Placed.
func (m *matchView) Place() action.Place { return screen.CupPlace(m.match.Cup) }

// follow returns to the bracket if the match is no longer open, and has not begun.
func (m *matchView) follow() view.Request {
	cupSnapshot := m.env.Member.CupSnapshot()
	if called, _ := cupSnapshot.OpenMatch(m.env.Self()); called.Cup == m.match.Cup && called.Slot == m.match.Slot {
		m.match = called // an outage moves its deadline
		return m.unlessAccepted(view.All{m.countDown(), m.env.OnChange(cupSnapshot.Replaced(), m.follow)})
	}
	return m.unlessAccepted(m.env.OpenCup(m.match.Cup, false))
}

// unlessAccepted opens the duel if it has begun.
func (m *matchView) unlessAccepted(otherwise view.Request) view.Request {
	if reply, begun := m.env.Member.Reply(); reply == lobby.Accepted {
		return m.openLive(begun)
	}
	return otherwise
}

func (m *matchView) countDown() view.Request {
	var changes time.Time
	m.timeLeft, changes = screen.TimeToTake(m.match, m.env.Now())
	return m.tick.Set(changes)
}

// ShowsNews implements screen.NewsShower. After a walkover the bracket opens, and names the next match.
func (*matchView) ShowsNews(item news.Item) bool {
	_, isCall := item.(news.MatchReady)
	return isCall
}

// Update implements view.View.
func (m *matchView) Update(msg tea.Msg) view.Request {
	switch pressed, _ := msg.(tea.KeyMsg); {
	case m.tick.Fired(msg):
		return m.countDown()
	case stepBackKey.Matches(pressed):
		m.env.Member.Withdraw()
		return m.unlessAccepted(m.env.OpenCup(m.match.Cup, false))
	}
	return nil
}

func (m *matchView) other() cups.Entrant {
	side, _ := m.match.Side(m.env.Self())
	return m.match.Players[side.Other()]
}

// Chrome implements view.View.
func (m *matchView) Chrome() view.Chrome {
	title, aside := matchHeader(m.match.MatchInfo)
	return view.Chrome{
		Title: title, Aside: aside, Guide: matchGuide + "\n" + ratingGuide + "\n" + formGuide, Actions: action.List{stepBackKey},
		Status: cmp.Or(m.env.ReplayNotice(), m.env.Muted.Render("If you step back, you must take the match again.")),
	}
}

// Body implements view.View.
func (m *matchView) Body(size layout.Size) layout.Block {
	t := m.env
	return layout.Page(size,
		m.form.draw(m.base, layout.Size{Width: size.Width, Height: size.Height - 6}), layout.Gap(),
		theme.Paragraph(t.Strong, "Waiting for "+long(m.other().Name)+".", size.Width-2),
		theme.Paragraph(t.Muted, "If they do not come in "+m.timeLeft+", you win by walkover.", size.Width-2),
	)
}

func matchHeader(match lobby.MatchInfo) (title, aside string) {
	return match.Name, fmt.Sprintf("%s · first to %d", match.Stage, match.Format.WinsNeeded())
}
