package duel

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/news"
	"roshambo/internal/game/duel"
	"roshambo/internal/lobby"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/hands"
	"roshambo/ui/internal/widget/strip"
)

var liveKeys = struct{ leave, yes, no, rematch action.Action }{
	leave:   view.Key("esc", "give up", "esc", "q").Risking(action.Destroys),
	yes:     view.Key("y", "give up", "y", "Y").As(action.Primary).Risking(action.Destroys).Captioned("yes, give up"),
	no:      view.Key("n", "play on", "n", "N", "esc", "enter").As(action.Primary).Captioned("no, play on"),
	rematch: view.Enter("rematch"),
}

// smallCrowd is how many people a server can draw a frame for at once, without delaying a key.
const smallCrowd = 20

// liveView is a live duel, for one of its players or for a watcher.
type liveView struct {
	base
	duel     *lobby.Duel
	seen     lobby.DuelView
	snapshot *lobby.Snapshot
	page     page
	seconds  int
	tick     view.Timer
	asking   bool // whether to give up. The clock keeps running

	// For a watcher:
	back, next view.Request  // see Watch
	lag        time.Duration // random in a crowd, so that the watchers' frames are spread out
	leaving    view.Timer
}

// Watch returns a function that opens a duel for a watcher. Leaving the duel carries out back.
// If next is not nil, it is carried out by itself a moment after the duel has ended.
func Watch(env screen.Env) func(d *lobby.Duel, back, next view.Request) view.Request {
	return func(d *lobby.Duel, back, next view.Request) view.Request {
		m := base{env}.newLive(d)
		m.back, m.next = back, next
		return view.Open{Screen: m}
	}
}

// Place implements screen.Placed. A restart ends a duel, but a cup plays its match again.
func (m *liveView) Place() action.Place {
	if m.duel.Match == nil {
		return action.Place{}
	}
	return screen.CupPlace(m.duel.Match.Cup)
}

func (b base) openLive(d *lobby.Duel) view.Request { return view.Open{Screen: b.newLive(d)} }

func (b base) newLive(d *lobby.Duel) *liveView {
	m := &liveView{base: b, duel: d, seen: b.env.Member.View(d)}
	m.page = page{
		View: m.seen.View, env: b.env.Env, maxRounds: duel.MaxRounds, watching: !m.seen.Playing,
	}
	m.RenewNames()
	if d.Match != nil {
		m.page.stage = d.Match.Stage
	}
	if m.page.watching {
		if crowd := b.env.Member.Snapshot().PlayerCount(); crowd > smallCrowd {
			m.lag = rand.N(min(time.Duration(crowd)*4*time.Millisecond, time.Second))
		}
	}
	return m
}

func (m *liveView) other() arcade.Player { return m.renamed(m.duel.Players[m.seen.Side.Other()]) }

// Enter implements view.Screen.
func (m *liveView) Enter() view.Request {
	return view.All{view.Show{View: m}, m.followLobby(), m.follow()}
}

func (m *liveView) followLobby() view.Request {
	m.snapshot = m.env.Member.Snapshot()
	if m.page.watching {
		return nil // nothing on a watcher's page depends on it
	}
	return m.env.OnChange(m.snapshot.Replaced(), m.followLobby)
}

func (m *liveView) follow() view.Request {
	m.seen = m.env.Member.View(m.duel)
	shaking := m.page.advance(m.seen.View)
	if m.seen.Result.Over() {
		m.asking = false
		m.tick.Stop()
		if m.seen.Unsaved {
			return view.All{shaking, view.When{Ready: m.seen.Replaced, Then: m.follow}}
		}
		if m.next == nil {
			return shaking
		}
		return view.All{shaking, m.leaving.Set(m.env.Now().Add(lobby.ResultTime))}
	}
	return view.All{shaking, m.countDown(), view.When{Ready: m.seen.Replaced, Delay: m.lag, Then: m.follow}}
}

// countDown reads the clock, and asks to be woken at the next second.
func (m *liveView) countDown() view.Request {
	throwBy := m.seen.ThrowBy.Add(m.lag)
	m.seconds = min(int(max(throwBy.Sub(m.env.Now())+time.Second-1, 0)/time.Second), duel.ThrowSeconds)
	if m.seconds == 0 {
		m.tick.Stop()
		return nil
	}
	return m.tick.Set(throwBy.Add(-time.Duration(m.seconds-1) * time.Second))
}

// nextStep returns a player's key below the result, and where it leads.
func (m *liveView) nextStep() (action.Action, func() view.Request) {
	if m.duel.Match != nil {
		return m.afterMatch()
	}
	return liveKeys.rematch, func() view.Request { return m.challenge(m.other()) }
}

func (m *liveView) suddenDeath() bool {
	return m.duel.Match != nil && m.duel.Match.Format.SuddenDeath(m.page.Round()) && !m.page.Result.Over()
}

// afterMatch is nextStep for a cup's match.
func (m *liveView) afterMatch() (action.Action, func() view.Request) {
	match, cupSnapshot := m.duel.Match, m.env.Member.CupSnapshot()
	open := func(watch bool) func() view.Request {
		return func() view.Request { return m.env.OpenCup(match.Cup, watch) }
	}
	c, _ := cupSnapshot.Cup(match.Cup)
	switch cupSnapshot.NextStep(c, m.env.Self()) {
	case lobby.TakeMatch:
		return view.Enter("next match"), m.takeMatch
	case lobby.SeeChampion:
		return view.Enter("see the champion"), open(false)
	case lobby.Follow:
		return view.Enter("follow the rest"), open(true)
	default:
		return view.Enter("bracket"), open(false)
	}
}

// ShowsNews implements screen.NewsShower. Below a match's result, the status names the next match.
func (m *liveView) ShowsNews(item news.Item) bool {
	_, isCall := item.(news.MatchReady)
	return isCall && m.playsInCup()
}

func (m *liveView) playsInCup() bool { return m.seen.Playing && m.duel.Match != nil }

// Update implements view.View.
func (m *liveView) Update(msg tea.Msg) view.Request {
	move, thrown := m.page.throw(msg)
	switch pressed, _ := msg.(tea.KeyMsg); {
	case m.tick.Fired(msg):
		return m.countDown()
	case m.leaving.Fired(msg):
		return m.next
	case m.page.shaking():
		return m.page.shake.Update(msg)
	case m.seen.Playing && m.page.over() && liveKeys.rematch.Matches(pressed):
		_, goOn := m.nextStep()
		return goOn()
	case m.back != nil && backKey.Matches(pressed) && (m.page.watching || m.page.over()):
		return m.back
	case (m.page.watching || m.page.over()) && backKey.Matches(pressed):
		return view.Back{}
	case m.page.over() || m.page.watching:
	case m.asking && liveKeys.yes.Matches(pressed):
		m.env.Member.Resign()
	case m.asking && liveKeys.no.Matches(pressed):
		m.asking = false
	case liveKeys.leave.Matches(pressed):
		m.asking = true
	case thrown:
		m.asking = false
		err := m.env.Member.Throw(m.duel, m.page.Round(), move)
		if errors.Is(err, duel.ErrLate) || errors.Is(err, duel.ErrOver) {
			return nil // the round that says so is on its way
		}
		m.page.Thrown, m.page.Move = err == nil, move
		return view.Failure{Err: err}
	}
	return nil
}

// Chrome implements view.View.
func (m *liveView) Chrome() view.Chrome {
	chrome := view.Chrome{Title: "Duel", Aside: liveAside, Guide: liveGuide + "\n" + strip.Guide + "\n" + ratingGuide}
	if f := m.duel.Match; f != nil {
		chrome.Title, chrome.Aside = matchHeader(*f)
		chrome.Guide = matchGuide + "\n" + strip.Guide + "\n" + ratingGuide
	}
	goOn, _ := m.nextStep()
	if m.seen.Playing && !m.page.over() {
		chrome.Input = view.AsksToQuit
	}
	switch {
	case m.page.shaking():
		chrome.Actions = action.List{hands.SkipKey}
	case m.page.watching:
		chrome.Actions = action.List{backKey}
	case m.page.over():
		chrome.Actions = action.List{goOn, backKey}
	case m.asking:
		chrome.Actions = action.List{liveKeys.yes, liveKeys.no}
	default:
		chrome.Actions = hands.Throws.If(!m.page.Thrown).And(liveKeys.leave)
	}
	nextMatch, called := m.env.Member.CupSnapshot().OpenMatch(m.env.Self())
	switch name := m.page.names[1]; {
	case m.seen.Err != nil:
		chrome.Status = m.env.Bad.Render(wording.Sentence(m.seen.Err))
	case m.seen.Unsaved:
		chrome.Status = m.env.Bad.Render("The server will save it as soon as it can.")
	case called && m.playsInCup() && m.page.over():
		chrome.Status = m.env.MatchCall(nextMatch)
	case m.suddenDeath():
		chrome.Status = m.env.Gold.Render("Sudden death: the next round won takes it.")
	case m.page.watching && m.duel.Match != nil:
	case m.page.watching:
		chrome.Aside = "watching"
	case slices.Contains(m.env.Member.Challengers(m.snapshot), m.other().ID):
		chrome.Status = m.env.Gold.Render(name + " wants a rematch!")
	case !m.snapshot.Connected(m.other().ID):
		chrome.Status = m.env.Muted.Render(name + " is not connected.")
	case len(m.page.Rounds) == 0 && !m.page.Result.Over():
		chrome.Status = m.env.ReplayNotice()
	case m.duel.Match == nil || !m.page.LoserNeverThrew():
		chrome.Status = m.page.whyUnrated(m.seen.Ratings[m.seen.Side])
	}
	return chrome
}

// Body implements view.View.
func (m *liveView) Body(size layout.Size) layout.Block {
	t := m.env
	var prompt layout.Block
	switch {
	case m.page.shaking():
		return m.page.draw(size, prompt, prompt)
	case m.page.over():
		summary := m.page.summary(m.seen.Ratings[m.seen.Side])
		switch {
		case m.seen.Err != nil:
			summary = "The duel is called off, and does not count."
		case m.seen.Unsaved:
			summary = "The result is not saved yet."
		case m.duel.Match != nil && !m.page.Result.Counts():
			summary = "Nobody threw, so the higher seed goes on."
		case m.duel.Match != nil && m.page.LoserNeverThrew():
			summary = "The loser never threw, so it is a walkover."
		}
		goOn, _ := m.nextStep()
		return m.page.draw(size, layout.Text(summary), t.Buttons(view.If(m.seen.Playing, goOn), backKey))
	case m.page.watching:
	case m.asking:
		prompt = layout.Flow(layout.Text(t.Bad.Render("Leave, and lose?")), t.Buttons(liveKeys.yes, liveKeys.no))
	case m.page.Thrown:
		prompt = layout.Text(t.Muted.Render("Waiting for theirs."))
	default:
		prompt = hands.Buttons(t.Env)
	}
	const barWidth = duel.ThrowSeconds
	clock := t.Muted.Render(fmt.Sprintf("Round %-2d ", m.page.Round())) + t.Bar(barWidth, float64(m.seconds)/duel.ThrowSeconds) +
		t.Countdown(m.seconds).Render(fmt.Sprintf(" %2d s", m.seconds))
	return m.page.draw(size, prompt, layout.Text(clock))
}
