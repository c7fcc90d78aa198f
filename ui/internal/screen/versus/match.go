package versus

import (
	"fmt"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade/matches"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/hands"
	"roshambo/ui/internal/widget/strip"
)

var keys = struct{ ready, next, rematch, leave, back action.Action }{
	ready:   view.Enter("ready"),
	next:    view.Key("enter", "next round", "enter", "y"),
	rematch: view.Key("enter/y", "rematch", "enter", "y"),
	leave:   view.Esc("back").Risking(action.Leaves),
	back:    view.Key("esc/n", "back", "esc", "n"),
}

type phase int

const (
	// waiting wants enter: before a round between programs, and between two people's
	// choices, so that a held key cannot choose for both.
	waiting phase = iota
	choosing
	showing
)

// matchView is a match under way.
type matchView struct {
	env     view.Env
	match   *matches.Match
	rematch func() view.Request
	state   matches.State
	phase   phase

	turn   int // the seat that chooses next; 2 once all have
	moves  [2]rps.Move
	picker hands.Picker
	guard  hands.Guard

	before matches.State // the match before the round being shown
	shake  *hands.Shake
	rounds []rps.Round   // as the first seat saw them
	last   *hands.Opened // nil before the first round
}

func newMatch(env view.Env, match *matches.Match, rematch func() view.Request) *matchView {
	m := &matchView{env: env, match: match, rematch: rematch, state: match.State()}
	m.beginRound()
	return m
}

func (m *matchView) beginRound() {
	m.phase = waiting
	m.advance(0)
	if m.turn < len(m.moves) {
		m.phase = choosing
	}
}

// advance gives the turn to the first person in that seat or a later one.
func (m *matchView) advance(seat int) {
	for m.turn = seat; m.turn < len(m.moves) && m.state.Contenders[m.turn].Program; {
		m.turn++
	}
	m.picker = hands.Picker{Secret: m.turn == 0 && !m.state.Contenders[1].Program}
}

func (m *matchView) name(seat int) string {
	c := m.state.Contenders
	switch {
	case !c[seat].Program:
		return c[seat].Name
	case c[0] == c[1]:
		return fmt.Sprint(wording.Capital(c[seat].Name), " ", seat+1)
	}
	return wording.Capital(c[seat].Name)
}

// Update implements view.View.
func (m *matchView) Update(msg tea.Msg) view.Request {
	pressed, isKey := msg.(tea.KeyMsg)
	switch _, thrown := m.guard.Throw(pressed, m.env.Now()); {
	case m.phase == showing && m.shake.Shaking():
		return m.shake.Update(msg)
	case !isKey:
		return nil
	case keys.leave.Matches(pressed):
		return view.Back{}
	case thrown && m.oneKeyPlays():
		m.beginRound()
	}
	return m.press(pressed)
}

// oneKeyPlays reports whether one key on a result plays the next round, as it does against a program.
func (m *matchView) oneKeyPlays() bool {
	return m.phase == showing && m.state.Sealed() && !m.state.Over()
}

func (m *matchView) press(msg tea.KeyMsg) view.Request {
	switch {
	case m.state.Sealed() && hands.ProofKey.Matches(msg):
		return m.showProof()
	case m.phase == choosing:
		move, chosen := m.picker.Update(msg)
		if !chosen {
			return nil
		}
		m.moves[m.turn], m.phase = move, waiting
		m.advance(m.turn + 1)
	case m.phase == waiting && keys.ready.Matches(msg):
		m.phase = choosing
	case m.phase == showing && !m.state.Over() && keys.next.Matches(msg):
		m.beginRound()
	case m.phase == showing && m.state.Over() && keys.rematch.Matches(msg):
		return m.rematch()
	case m.phase == showing && m.state.Over() && keys.back.Matches(msg):
		return view.Back{}
	default:
		return nil
	}
	if m.turn < len(m.moves) {
		return nil
	}
	return m.play()
}

func (m *matchView) showProof() view.Request {
	proof := &hands.Proof{Env: m.env, Over: m, Last: m.last}
	if !m.state.Over() {
		proof.Next = new(m.state.Seal)
	}
	return view.Show{View: proof}
}

func (m *matchView) play() view.Request {
	m.phase = waiting
	return view.DoOrBack(func() (matches.State, error) { return m.match.Play(m.moves) }, func(state matches.State) (shaking view.Request) {
		m.guard.Restart(m.env.Now())
		m.before, m.state, m.phase = m.state, state, showing
		m.rounds, m.last = append(m.rounds, state.Last.Round), &hands.Opened{Seal: m.before.Seal, Proof: state.Last.Proof}
		m.shake, shaking = hands.NewShake(m.env, [2]string{m.name(0), m.name(1)}, state.Last.Round)
		return shaking
	})
}

// Chrome implements view.View.
func (m *matchView) Chrome() view.Chrome {
	chrome := view.Chrome{Title: "Versus", Aside: describe(m.state.Length), Guide: guide + "\n" + strip.Guide}
	switch {
	case m.phase == waiting:
		chrome.Actions = action.List{keys.ready, keys.leave}
	case m.phase == choosing:
		chrome.Actions = m.picker.Actions(m.env.Theme).And(keys.leave)
	case m.shake.Shaking():
		chrome.Actions = action.List{hands.SkipKey}
		return chrome
	case m.state.Over():
		chrome.Actions = action.List{keys.rematch, keys.back}
	case m.oneKeyPlays():
		chrome.Actions = hands.Throws.And(keys.leave, keys.next.As(action.Normal).WithoutButton())
	default:
		chrome.Actions = action.List{keys.next, keys.leave}
	}
	chrome.Actions = append(chrome.Actions, view.If(m.state.Sealed(), hands.ProofKey))
	return chrome
}

// widestStrip holds about 20 rounds, which few matches outlast.
const widestStrip = 76

// Body implements view.View.
func (m *matchView) Body(size layout.Size) layout.Block {
	t := m.env
	room := layout.Size{Width: size.Width, Height: size.Height - 9}
	short := func(seat int) string { return layout.Cut(m.name(seat), size.Width/2-8) }
	score := func(of matches.State) layout.Block {
		return layout.Text(short(0) + t.Gold.Render(fmt.Sprintf("  %d : %d  ", of.Score.Wins, of.Score.Losses)) + short(1))
	}
	history := func(of matches.State) layout.Block {
		return strip.Draw(t.Theme, [2]string{m.name(0), m.name(1)}, m.rounds[:of.Score.Rounds()], min(size.Width-2, widestStrip))
	}
	var proof layout.Block
	switch m.phase {
	case waiting:
		news := "The programs are ready."
		if m.turn == 1 {
			news = short(0) + " has chosen. Over to " + short(1) + "."
		}
		return layout.Page(size, score(m.state), layout.Gap(), theme.Paragraph(t.Strong, news, size.Width-4), layout.Gap(),
			t.Buttons(keys.ready), layout.Gap(), history(m.state))
	case choosing:
		if m.state.Sealed() {
			proof = hands.Seal(t.Theme, "Its move is sealed:", m.state.Seal, size)
		} else if m.picker.Secret {
			proof = layout.Text(t.Muted.Render(t.IfKeys("Press a letter. ") + "Nothing will show your choice."))
		}
		return layout.Page(size, score(m.state), layout.Gap(),
			layout.Text(t.Strong.Render(short(m.turn)+", choose your hand.")), m.picker.Draw(t.Theme, room), layout.Gap(),
			history(m.state), layout.Gap(), proof)
	case showing:
	}
	if m.state.Sealed() {
		proof = hands.Seal(t.Theme, "Its move was sealed:", m.before.Seal, size)
	}
	verdict, shown := t.Accent.Render(m.shake.Chant()), m.before
	if !m.shake.Shaking() {
		verdict, shown = m.verdict(short(0), short(1)), m.state
		if m.oneKeyPlays() {
			proof = hands.Seal(t.Theme, "Next move sealed:", m.state.Seal, size)
		}
	}
	if shown.Over() && shown.Secret != "" {
		proof = theme.Paragraph(t.Accent, shown.Secret, min(size.Width-2, widestStrip))
	}
	const besides = 4 // lines: the verdict, the score and two gaps
	pair, rounds := m.shake.Draw(room), history(shown)
	if len(pair.Lines)+len(rounds.Lines)+len(proof.Lines)+besides > size.Height { // a long confession takes the strip's place
		rounds = layout.Block{}
	}
	return layout.Page(size, pair, layout.Gap(), layout.Text(verdict), score(shown), layout.Gap(), rounds, layout.Gap(), proof)
}

func (m *matchView) verdict(first, second string) string {
	outcome := m.state.Last.Outcome()
	if m.state.BestOf > 1 && m.state.Over() {
		first, second = "Match over: "+first, "Match over: "+second
	}
	words := wording.Winner(first, second, outcome)
	if winner := (1 - int(outcome)) / 2; outcome != rps.Tie {
		// It is good news unless a program has beaten a person.
		outcome = rps.Win
		if m.state.Sealed() && m.state.Contenders[winner].Program {
			outcome = rps.Loss
		}
	}
	return m.env.Verdict(outcome, words)
}
