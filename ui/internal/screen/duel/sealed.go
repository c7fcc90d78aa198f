package duel

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/game/duel"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/hands"
	"roshambo/ui/internal/widget/strip"
)

var sealKey, undoKey = view.Enter("seal it").Risking(action.Spends), view.Key("backspace", "undo", "backspace")

// leaveHandKey leaves a hand that is being chosen or answered.
var leaveHandKey = backKey.Risking(action.Leaves)

// sealView takes the throws of a sealed hand.
type sealView struct {
	base
	other  arcade.Player
	throws []rps.Move
	picker hands.Picker
	form   formCard
}

// Seal returns a function that takes the throws of a hand for another player, if they can be challenged.
func Seal(env screen.Env) func(other arcade.Player) view.Request {
	return func(other arcade.Player) view.Request {
		if err := duels.CheckChallenge(env.Session, env.Self(), other.ID); err != nil {
			return view.Failure{Err: err}
		}
		return view.Open{Screen: &sealView{base: base{env}, other: other}}
	}
}

// Enter implements view.Screen.
func (m *sealView) Enter() view.Request {
	return view.All{view.Show{View: m}, m.form.read(m.base, m.other.ID)}
}

// Place implements screen.Placed.
func (m *sealView) Place() action.Place {
	return action.Place{Screen: action.Seal, Of: string(m.other.ID)}
}

func (m *sealView) full() bool { return len(m.throws) == duel.HandSize }

// Update implements view.View.
func (m *sealView) Update(msg tea.Msg) view.Request {
	switch pressed, _ := msg.(tea.KeyMsg); {
	case backKey.Matches(pressed):
		return view.Back{}
	case undoKey.Matches(pressed):
		m.throws = m.throws[:max(len(m.throws)-1, 0)]
	case !m.full():
		if move, chosen := m.picker.Update(pressed); chosen {
			m.throws, m.picker = append(m.throws, move), hands.Picker{}
		}
	case sealKey.Matches(pressed):
		return view.Save(func() error { return m.env.Member.Seal(m.other.ID, m.throws) },
			view.All{m.env.Announce("Your hand is sealed. " + short(m.other.Name) + " has a week to answer."), view.Back{}})
	}
	return nil
}

// Chrome implements view.View.
func (m *sealView) Chrome() view.Chrome {
	actions := m.picker.Actions(m.env.Theme)
	if m.full() {
		actions = action.List{sealKey}
	}

	return view.Chrome{
		Title: "Sealed hand", Aside: "for " + short(m.other.Name), Guide: sealedGuide + "\n" + ratingGuide,
		Status:  cmp.Or(m.env.ReplayNotice(), m.form.line(m.env.Theme)),
		Actions: actions.And(view.If(len(m.throws) > 0, undoKey), leaveHandKey),
	}
}

// Body implements view.View.
func (m *sealView) Body(size layout.Size) layout.Block {
	t, slots := m.env, make([]layout.Block, duel.HandSize)
	for i := range slots {
		face, border := t.Muted.Render(strconv.Itoa(i+1)), t.Line
		if i < len(m.throws) {
			face = t.Gold.Render(wording.Capital(m.throws[i].String()[:1]))
		} else if i == len(m.throws) {
			border = t.Accent
		}
		slots[i] = t.Box(layout.Text(" "+face), layout.Size{Width: 3, Height: 1}, border, i == len(m.throws))
	}
	prompt := layout.Text(t.Strong.Render(fmt.Sprintf("Choose throw %d of %d.", len(m.throws)+1, duel.HandSize)))
	below := m.picker.Draw(t.Theme, layout.Size{Width: size.Width, Height: size.Height - 8})
	if m.full() {
		room := layout.Size{Width: size.Width, Height: len(below.Lines)}
		prompt = layout.Text(t.Strong.Render("That is your hand."))
		below = t.Question(room, "Seal it for "+long(m.other.Name)+"?", "They see each throw only after making their own.", sealKey, undoKey).Framed(room, "", "")
	}
	return layout.Page(size, prompt, layout.Row(1, slots...), layout.Gap(), below)
}

// answerView plays against a sealed hand, or shows one that has ended.
type answerView struct {
	base
	hand duels.SealedView
	page page
}

// Hand returns a function that opens a sealed hand, to answer or to look at.
func Hand(env screen.Env) func(duels.SealedView) view.Request {
	return func(hand duels.SealedView) view.Request {
		return view.Open{Screen: &answerView{
			base: base{env}, hand: hand,
			page: page{View: hand.View, env: env.Env, maxRounds: duel.HandSize, names: [2]string{you, short(hand.Other.Name)}},
		}}
	}
}

// Enter implements view.Screen.
func (m *answerView) Enter() view.Request { return view.Show{View: m} }

// Place implements screen.Placed.
func (m *answerView) Place() action.Place {
	return action.Place{Screen: action.Answer, Of: string(m.hand.Other.ID)}
}

// Update implements view.View.
func (m *answerView) Update(msg tea.Msg) view.Request {
	move, thrown := m.page.throw(msg)
	switch pressed, _ := msg.(tea.KeyMsg); {
	case m.page.shaking():
		return m.page.shake.Update(msg)
	case backKey.Matches(pressed):
		return view.Back{}
	case m.page.over() && liveKeys.rematch.Matches(pressed):
		return m.challenge(m.hand.Other)
	case thrown:
		from := m.hand.Other.ID
		return view.Do(func() (duels.SealedView, error) { return m.env.Member.Answer(from, move) }, m.answered)
	}
	return nil
}

func (m *answerView) answered(hand duels.SealedView, err error) view.Request {
	m.page.guard.Restart(m.env.Now())
	if err != nil {
		return view.Failure{Err: err}
	}
	m.hand = hand
	return m.page.advance(hand.View)
}

// Chrome implements view.View.
func (m *answerView) Chrome() view.Chrome {
	chrome := view.Chrome{Title: "Sealed hand", Aside: sealedAside, Guide: sealedGuide + "\n" + strip.Guide + "\n" + ratingGuide}
	switch {
	case m.page.shaking():
		chrome.Actions = action.List{hands.SkipKey}
	case m.page.over():
		chrome.Actions = action.List{liveKeys.rematch, backKey}
		chrome.Status = m.page.whyUnrated(m.hand.Rating)
	default:
		chrome.Actions = hands.Throws.And(leaveHandKey)
		left, _ := screen.TimeLeft(time.UnixMilli(int64(m.hand.Deadline)), m.env.Now())
		chrome.Status = m.env.Muted.Render("Each round is saved. You have " + left + " to finish.")
		if len(m.page.Rounds) == 0 {
			chrome.Status = cmp.Or(m.env.ReplayNotice(), chrome.Status)
		}
	}
	return chrome
}

// Body implements view.View.
func (m *answerView) Body(size layout.Size) layout.Block {
	var first, second layout.Block
	switch t := m.env; {
	case m.page.shaking():
	case m.page.over():
		first, second = layout.Text(m.page.summary(m.hand.Rating)), t.Buttons(liveKeys.rematch, backKey)
	default:
		first, second = hands.Buttons(t.Env), layout.Text(t.Muted.Render(fmt.Sprintf("Round %d of %d", m.page.Round(), duel.HandSize)))
	}
	return m.page.draw(size, first, second)
}
