package duel

import (
	"cmp"
	"fmt"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/game/duel"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/hands"
	"roshambo/ui/internal/widget/strip"
)

// page shows the rounds of a duel, live or sealed, from one side.
type page struct {
	duel.View
	env       view.Env
	names     [2]string // this side's first
	stage     string    // of a cup's match, as in "final"
	watching  bool
	maxRounds int
	shake     *hands.Shake
	guard     hands.Guard
}

// advance takes a newer view of the duel. If it has a new round in which both threw, the hands shake.
func (p *page) advance(v duel.View) (shaking view.Request) {
	fresh := len(v.Rounds) > len(p.Rounds)
	p.View = v
	if !fresh {
		return nil
	}
	if last, _ := p.last(); last.OwnMissed || last.OtherMissed {
		p.shake = nil
	} else {
		p.shake, shaking = hands.NewShake(p.env, p.names, last.Moves)
	}
	return shaking
}

func (p *page) last() (_ duel.Round, has bool) {
	if len(p.Rounds) == 0 {
		return duel.Round{}, false
	}
	return p.Rounds[len(p.Rounds)-1], true
}

func (p *page) shaking() bool { return p.shake != nil && p.shake.Shaking() }

// over reports whether the duel has ended and the last shake has too.
func (p *page) over() bool { return p.Result.Over() && !p.shaking() }

// throw returns the move that a key makes. A key that is held down, or that skips the shake, makes none.
func (p *page) throw(msg tea.Msg) (_ rps.Move, thrown bool) {
	pressed, _ := msg.(tea.KeyMsg)
	move, thrown := p.guard.Throw(pressed, p.env.Now())
	return move, thrown && !p.shaking() && !p.watching && !p.Thrown && !p.Result.Over()
}

// draw lays the page out, with two lines of the caller's below the verdict.
func (p *page) draw(size layout.Size, first, second layout.Block) layout.Block {
	const besideHands, roomy = 11, 17 // lines
	t, shown := p.env, p.View
	room := layout.Size{Width: size.Width, Height: size.Height - besideHands}
	picture, verdict := p.picture(room), p.verdict()
	if p.shaking() {
		shown.Rounds = shown.Rounds[:len(shown.Rounds)-1]
		picture, verdict = p.shake.Draw(room), t.Accent.Render(p.shake.Chant())
	}
	score := t.Gold.Render(fmt.Sprintf("  %d : %d  ", shown.Score().Wins, shown.Score().Losses))
	var heading, gap layout.Block
	if size.Height >= roomy {
		side := min(max(layout.Width(p.names[0]), layout.Width(p.names[1])), (size.Width-layout.Width(score))/2)
		heading, gap = layout.Text(t.Strong.Render(layout.Right(layout.Cut(p.names[0], side), side))+score+t.Strong.Render(layout.Fit(p.names[1], side))), layout.Gap()
	} else { // the score replaces "vs", which frees a line to set the strip apart
		middle := &picture.Lines[len(picture.Lines)/2]
		*middle = layout.Overlay(*middle, score, (layout.Width(*middle)-layout.Width(score))/2)
	}
	oneLine := func(line layout.Block) layout.Block {
		if size.Narrow() && line.Width() > size.Width { // it wraps, and the gaps give way
			return line
		}
		return line.Framed(layout.Size{Width: min(line.Width(), size.Width), Height: 1}, "", "")
	}
	return layout.Page(size,
		heading, picture, layout.Gap(),
		oneLine(layout.Text(verdict)), gap, oneLine(first), gap, oneLine(second), layout.Gap(),
		strip.Duel(t.Theme, p.names, shown.Rounds, p.maxRounds, size.Width-2),
	)
}

// picture draws the hands at rest: those of the last round, until the player throws again.
func (p *page) picture(room layout.Size) layout.Block {
	last, has := p.last()
	open := func(move rps.Move, missed bool) hands.Side {
		if missed {
			return hands.Side{Caption: "missed", Empty: true}
		}
		return hands.Side{Move: move, Caption: move.String()}
	}
	var sides [2]hands.Side
	switch {
	case p.Thrown && !p.Result.Over():
		sides = [2]hands.Side{open(p.Move, false), {Caption: "?"}}
	case has:
		sides = [2]hands.Side{open(last.Moves.Own, last.OwnMissed), open(last.Moves.Other, last.OtherMissed)}
	}
	return hands.Pair(p.env.Theme, room, p.names, sides)
}

// verdict tells of the duel once it is over, and until then of the last round.
func (p *page) verdict() string {
	t := p.env
	switch last, has := p.last(); {
	case p.Result.Counts():
		return t.Verdict(p.colour(p.Result.Outcome), p.winner(p.Result.Outcome, "the "+cmp.Or(p.stage, "duel")+"!", "The duel is a draw."))
	case p.Result.Over():
		return t.Verdict(rps.Tie, "No result")
	case p.Thrown:
		return t.Muted.Render("Your throw is in.")
	case has:
		round := fmt.Sprintf("round %d.", len(p.Rounds))
		return t.Outcome(p.colour(last.Outcome())).Render(p.winner(last.Outcome(), round, "A tie in "+round))
	case p.watching:
		return t.Muted.Render("The duel has begun.")
	}
	return t.Strong.Render("Make your first throw.")
}

// colour returns the outcome to colour a verdict by: to a watcher, either side's win is a win.
func (p *page) colour(outcome rps.Outcome) rps.Outcome {
	if p.watching && outcome == rps.Loss {
		return rps.Win
	}
	return outcome
}

func (p *page) winner(outcome rps.Outcome, what, tie string) string {
	switch {
	case outcome == rps.Tie:
		return tie
	case p.watching && outcome == rps.Win:
		return p.names[0] + " wins " + what
	case p.watching:
		return p.names[1] + " wins " + what
	case outcome == rps.Win:
		return "You win " + what
	}
	return "You lose " + what
}

// cause says why a duel ended, if not by its rounds.
func (p *page) cause() string {
	if last, _ := p.last(); p.Result.Ending == duel.PlayedOut && len(p.Rounds) > duel.MaxRounds { // only a cup's match runs so long
		if last.Outcome() == rps.Tie {
			return "The higher seed takes it."
		}
		return "By sudden death."
	}
	loser := map[rps.Outcome]string{rps.Loss: p.names[0], rps.Win: p.names[1], rps.Tie: "Both"}[p.Result.Outcome]
	return [...]string{
		duel.Missed: loser + " missed two throws.", duel.Left: loser + " left.", duel.Lapsed: "It was never played.",
	}[p.Result.Ending]
}

// summary is the line below a duel's verdict: the cause, and what it did to the viewer's rating.
func (p *page) summary(rating duels.Rating) string {
	t, text := p.env, p.cause()
	if p.watching || !p.Result.Counts() {
		return text
	}
	if text != "" {
		text += " "
	}
	if !rating.Rated {
		return text + t.Muted.Render("Not rated.")
	}
	now, change := strconv.Itoa(rating.Now), t.Outcome(p.Result.Outcome).Render(fmt.Sprintf("(%+d)", rating.Change))
	if rating.Provisional && text == "" { // a cause leaves no room for the word
		change += t.Muted.Render(" provisional")
	} else if rating.Provisional {
		now += arcade.ProvisionalMark
	}
	return text + t.Muted.Render("Rating ") + t.Strong.Render(now) + " " + change
}

// whyUnrated is the status below a result of the viewer's that changed no rating.
func (p *page) whyUnrated(rating duels.Rating) string {
	if !p.over() || !p.Result.Counts() || rating.Rated {
		return ""
	}
	if p.LoserNeverThrew() && p.Result.Outcome == rps.Win {
		return p.env.Muted.Render("They never threw, so the win earns nothing.")
	}
	return p.env.Muted.Render(fmt.Sprintf("Only a pair's first %d duels of a day are rated.", duel.RatedPerDay))
}
