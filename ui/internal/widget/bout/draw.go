package bout

import (
	"cmp"
	"fmt"
	"strings"

	"roshambo/assets"
	"roshambo/internal/game/ladder"
	"roshambo/internal/text/wording"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/widget/hands"
	"roshambo/ui/internal/widget/strip"
)

const (
	belowStage   = 6 // lines: the names, the strip, the meter with its words, and the seal
	verdictWidth = len("You lose!")
	widestSpeech = 56
	meterSteps   = 10 // to either side, where the rule has no margin
)

// Body implements view.View.
func (m *Model) Body(size layout.Size) layout.Block {
	t := m.env
	if m.pause.Active() {
		return m.pause.Body(t, size)
	}
	if m.showsProof { // drawn here, and not as a view of its own, so that q still asks first
		return (&hands.Proof{Env: t, Last: m.last, Next: &m.seal}).Body(size)
	}
	if size.Narrow() {
		return m.narrowBody(size)
	}
	var buttons layout.Block
	if size.Height >= hands.Height+belowStage+4 {
		buttons = hands.Buttons(t)
	}
	return layout.Page(size,
		m.stage(layout.Size{Width: size.Width - 2, Height: size.Height - belowStage - 6}), layout.Gap(),
		m.strip(size.Width-2), layout.Gap(),
		meter(t.Theme, m.bout, size.Width-2), layout.Text(m.leadAndRoundsLeft()), layout.Gap(),
		buttons, hands.Seal(t.Theme, "Its move is sealed:", m.seal, size),
	)
}

// narrowBody has the face above the hands where there is room, and before the first throw beside the greeting.
func (m *Model) narrowBody(size layout.Size) layout.Block {
	t := m.env
	var face, front layout.Block
	if len(m.config.Face.Pixels) > 0 {
		face = m.face(1)
	}
	switch tall := size.Height >= 2*(hands.Height+1)+belowStage+2; {
	case len(m.bout.Rounds) > 0 && tall:
		front = m.lastRound(1, 1, face.Lines == nil)
	case len(m.bout.Rounds) > 0:
		face, front = layout.Block{}, m.lastRound(1, 1, true)
	default:
		if !tall && face.Lines != nil {
			face, front = layout.Block{}, layout.Beside(1, face, Speech(t.Theme, m.config.Greeting, size.Width-assets.FaceWidth-1))
		} else {
			front = Speech(t.Theme, m.config.Greeting, size.Width)
		}
		front = layout.Column(size.Width, front, layout.Text(m.objective()))
		room := layout.Size{Width: size.Width, Height: max(hands.Height+1, len(front.Lines))}
		front = layout.Page(room, front.Framed(layout.Size{Width: size.Width, Height: len(front.Lines)}, "", "")).Framed(room, "", "")
	}
	return layout.Page(size,
		face, front, layout.Gap(), m.strip(size.Width), layout.Gap(),
		meter(t.Theme, m.bout, size.Width), layout.Text(m.leadAndRoundsLeft()), layout.Gap(),
		hands.Buttons(t).Optional(), hands.Seal(t.Theme, "Its move is sealed:", m.seal, size),
	)
}

func (m *Model) face(scale int) layout.Block {
	return layout.Column(assets.FaceWidth*scale, m.env.Face(m.config.Face, scale), layout.Text(m.env.Strong.Render(m.config.Name)))
}

func (m *Model) objective() string {
	return m.env.Strong.Render(cmp.Or(m.config.Objective, m.bout.Rule.Objective()))
}

// strip draws the latest rounds, with no more places than the bout can fill.
func (m *Model) strip(width int) layout.Block {
	labels := [2]string{"You", m.config.Name}
	return strip.Draw(m.env.Theme, labels, m.bout.Rounds, min(width, strip.Width(labels, m.bout.Rule.Rounds)))
}

// stage draws the greeting or the last round, beside the face. The face is in the same place for both.
func (m *Model) stage(room layout.Size) layout.Block {
	t := m.env
	scale := hands.Scale(t.Theme, layout.Size{Width: room.Width - verdictWidth - 2, Height: room.Height}, 3)
	space := max(1, min(4*scale, (room.Width-verdictWidth-3*hands.Width*scale)/4))
	size := layout.Size{Width: 2*(hands.Width*scale+space) + verdictWidth, Height: hands.Height*scale + 1}
	var front layout.Block
	if len(m.bout.Rounds) == 0 {
		front = layout.Page(size,
			Speech(t.Theme, m.config.Greeting, min(size.Width, widestSpeech)), layout.Gap(), layout.Text(m.objective()))
	} else {
		front = m.lastRound(scale, space, len(m.config.Face.Pixels) == 0)
	}
	front = front.Framed(size, "", "")
	if len(m.config.Face.Pixels) == 0 {
		return front
	}
	return layout.Row(space, front, m.face(scale))
}

// Speech draws somebody's words in a box of at most some width.
func Speech(t *theme.Theme, words string, width int) layout.Block {
	if words == "" {
		return layout.Block{}
	}
	text := layout.Text(layout.Balance(words, width-4)...)
	return t.Box(text.Shift(1, 0), layout.Size{Width: text.Width() + 2, Height: len(text.Lines)}, t.Line, false)
}

func (m *Model) lastRound(scale, space int, faceless bool) layout.Block {
	t, round := m.env, m.bout.Rounds[len(m.bout.Rounds)-1]
	side := func(hand hands.Hand, who string) layout.Block {
		return layout.Column(hands.Width*scale, hand.Draw(t.Theme), layout.Text(t.Muted.Render(who)+t.Strong.Render(hand.Move.String())))
	}
	rival := "" // its name is below its face, if that is in sight
	if faceless {
		rival = layout.Cut(m.config.Name, hands.Width*scale-len(": "+round.Other.String())) + ": "
	}
	size := layout.Size{Width: verdictWidth, Height: hands.Height*scale + 1}
	verdict := layout.Text(t.Outcome(round.Outcome()).Render(wording.Verdict(round.Outcome())))
	return layout.Row(space,
		side(hands.Hand{Move: round.Own, Scale: scale}, "You: "),
		layout.Page(size, verdict).Framed(size, "", ""),
		side(hands.Hand{Move: round.Other, Rival: true, Scale: scale}, rival))
}

// meter draws the lead from the middle of a bar. Its ends are the lead that wins, and the one that loses.
func meter(t *theme.Theme, bout ladder.Bout, width int) layout.Block {
	lead, steps := bout.Lead(), bout.Rule.Margin
	low, high := fmt.Sprintf("%+d", -steps), fmt.Sprintf("%+d", steps)
	if steps == 0 {
		steps, low, high = meterSteps, "behind", "ahead "
	}
	cell := max(1, min(4, (width-len(low)-len(high)-3)/(2*steps)))
	half := func(outcome rps.Outcome) (full, empty string) {
		n := min(max(lead*int(outcome), 0), steps)
		return t.Outcome(outcome).Render(strings.Repeat("█", n*cell)), t.Line.Render(strings.Repeat("░", (steps-n)*cell))
	}
	behind, toLose := half(rps.Loss)
	ahead, toWin := half(rps.Win)
	bar := toLose + behind + t.Strong.Render("│") + ahead + toWin
	return layout.Text(t.Muted.Render(low) + " " + bar + " " + t.Muted.Render(high))
}

func (m *Model) leadAndRoundsLeft() string {
	t := m.env
	lead := t.Outcome(rps.Outcome(cmp.Compare(m.bout.Lead(), 0))).Render(m.bout.LeadText())
	return lead + t.Muted.Render(" · ") + t.Countdown(m.bout.Left()).Render(wording.Count(m.bout.Left(), "round")) + t.Muted.Render(" left")
}
