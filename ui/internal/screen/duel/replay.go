package duel

import (
	"context"
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade/duels"
	"roshambo/internal/game/duel"
	"roshambo/internal/terminal/action"
	"roshambo/roster"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/hands"
	"roshambo/ui/internal/widget/strip"
)

const replayGuide = "Every duel's throws are kept, and anybody can replay it: a sealed hand too, once it is finished."

var replayKeys = struct{ next, previous, first, last action.Action }{
	next:     view.Key("enter", "next round", "enter", "right", " ", "l"),
	previous: view.Key("←", "previous", "left", "h", "backspace"),
	first:    view.Key("home", "start", "home", "g").As(action.Minor),
	last:     view.Key("end", "result", "end", "G").As(action.Minor),
}

// replayView steps through a saved duel.
type replayView struct {
	base
	saved duels.Saved
	back  view.Request
	page  page
}

// Replay returns the function that opens a duel's replay.
func Replay(env screen.Env) screen.Replay {
	return func(ref duels.Ref, back view.Request) view.Request {
		read := func() (duels.Saved, error) { return duels.Read(context.Background(), env.Session, ref) }
		return view.Do(read, func(saved duels.Saved, err error) view.Request {
			if err != nil {
				return view.Failure{Err: err}
			}
			return base{env}.openReplay(saved, back)
		})
	}
}

func (b base) openReplay(saved duels.Saved, back view.Request) view.Request {
	m := &replayView{base: b, saved: saved, back: back}
	m.page = page{env: b.env.Env, watching: true, maxRounds: duel.MaxRounds}
	m.RenewNames()
	if saved.Sealed {
		m.page.maxRounds = duel.HandSize
	}
	m.page.View = m.upTo(0)
	return view.Open{Screen: m}
}

// nameOf returns a player's current name.
func (b base) nameOf(id roster.ID) string { return long(b.env.Session.LastRead().Name(id)) }

// upTo returns the duel as it stood after some rounds.
func (m *replayView) upTo(rounds int) duel.View {
	if rounds >= len(m.saved.Rounds) {
		return duel.View{Rounds: m.saved.Rounds, Result: m.saved.Result}
	}
	return duel.View{Rounds: m.saved.Rounds[:max(rounds, 0)]}
}

// Enter implements view.Screen.
func (m *replayView) Enter() view.Request { return view.Show{View: m} }

// Update implements view.View.
func (m *replayView) Update(msg tea.Msg) view.Request {
	switch pressed, _ := msg.(tea.KeyMsg); {
	case backKey.Matches(pressed):
		return m.back
	case m.page.shaking():
		return m.page.shake.Update(msg)
	case replayKeys.next.Matches(pressed):
		return m.page.advance(m.upTo(len(m.page.Rounds) + 1))
	case replayKeys.previous.Matches(pressed):
		m.page.View = m.upTo(len(m.page.Rounds) - 1)
	case replayKeys.first.Matches(pressed):
		m.page.View = m.upTo(0)
	case replayKeys.last.Matches(pressed):
		m.page.View = m.upTo(len(m.saved.Rounds))
	}
	return nil
}

// Chrome implements view.View.
func (m *replayView) Chrome() view.Chrome {
	next, previous := view.If(!m.page.Result.Over(), replayKeys.next), view.If(len(m.page.Rounds) > 0, replayKeys.previous)
	chrome := view.Chrome{
		Title: "Replay", Aside: m.env.Session.LastRead().InZone(m.saved.Time).Format("2 Jan 2006, 15:04"), Guide: replayGuide + "\n" + strip.Guide,
		Actions: action.List{next, backKey, previous, replayKeys.first, replayKeys.last},
	}
	if m.saved.Sealed {
		chrome.Status = m.env.Muted.Render(m.page.names[0] + " sealed these throws in advance.")
	}
	if m.page.shaking() {
		chrome.Actions = action.List{hands.SkipKey}
	}
	return chrome
}

// Body implements view.View.
func (m *replayView) Body(size layout.Size) layout.Block {
	switch t := m.env; {
	case m.page.shaking():
		return m.page.draw(size, layout.Block{}, layout.Block{})
	case m.page.over():
		return m.page.draw(size, layout.Text(m.page.cause()), t.Buttons(backKey))
	default:
		played := t.Muted.Render(fmt.Sprintf("%d of %d rounds", len(m.page.Rounds), len(m.saved.Rounds)))
		return m.page.draw(size, layout.Text(played), t.Buttons(replayKeys.next))
	}
}
