package duel

import (
	"fmt"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/game/duel"
	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/rps"
	"roshambo/ui/internal/view"
)

// section is a heading of the list of challenges.
type section int

const (
	ownMatch section = iota
	toAnswer
	runningCups
	underWay
	sent
	ended
	openCups
)

var headings = [...]string{
	ownMatch: "Your cup match", toAnswer: "For you to answer", runningCups: "Cups", underWay: "Duels under way",
	sent: "Waiting for an answer", ended: "Results", openCups: "Cups to come",
}

// entry is a line of the list of challenges.
type entry struct {
	entryKey
	who, what  string
	unread     bool
	open, drop choice
}

// entryKey stays the same while the entries around it come and go.
type entryKey struct {
	section section
	player  roster.ID
	lapses  duel.Time // of a sealed hand
	cup     cups.Number
}

// choice is what a key does to an entry. One with no verb is not offered.
type choice struct {
	verb string
	do   func() view.Request
}

func (m *challengesView) listEntries() []entry {
	entries := m.cupEntries()
	for _, id := range m.env.Member.Challengers(m.snapshot) {
		if player, err := m.standings.Player(id); err == nil {
			entries = append(entries, m.offerEntry(player))
		}
	}
	for _, hand := range duels.SealedHands(m.env.Session, m.standings) {
		entries = append(entries, m.handEntry(hand))
	}
	for _, d := range m.snapshot.Duels {
		entries = append(entries, entry{
			entryKey: entryKey{section: underWay, player: d.Players[0].ID}, who: m.nameOf(d.Players[0].ID), what: "against " + short(m.nameOf(d.Players[1].ID)),
			open: choice{"watch", func() view.Request { return m.openLive(d) }},
		})
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return int(a.section - b.section) })
	return entries
}

func (m *challengesView) offerEntry(from arcade.Player) entry {
	return entry{
		entryKey: entryKey{section: toAnswer, player: from.ID}, who: long(from.Name), what: "live duel, waiting now",
		open: choice{"accept", func() view.Request {
			if err := m.env.Member.Accept(from.ID); err != nil {
				return view.Failure{Err: err}
			}
			_, begun := m.env.Member.Reply()
			return m.openLive(begun)
		}},
		drop: choice{"decline", func() view.Request {
			m.env.Member.Decline(from.ID)
			return nil
		}},
	}
}

func (m *challengesView) handEntry(hand duels.SealedView) entry {
	e := entry{entryKey: entryKey{section: toAnswer, player: hand.Other.ID, lapses: hand.Deadline}, who: long(hand.Other.Name), unread: hand.Unread}
	open := func() view.Request { return m.openHand(hand) }
	decline := func() view.Request {
		return doThen(func() error { return m.env.Member.DeclineHand(hand.Other.ID) }, nil)
	}
	withdraw := func() view.Request {
		return doThen(func() error { return duels.DropHand(m.env.Session, m.env.Self(), hand.Other.ID) }, nil)
	}
	switch {
	case hand.Result.Over():
		e.section, e.what, e.open = ended, handResult(hand), choice{"look", open}
		return e
	case hand.NeedsAnswer():
		e.open, e.drop = choice{"answer", open}, choice{"decline", decline}
	default:
		e.section, e.drop = sent, choice{"withdraw", withdraw}
	}
	e.what = "sealed hand, " + m.timeLeft(hand) + " left"
	if played := len(hand.Rounds); played > 0 {
		e.what, e.drop = fmt.Sprintf("%d of %d played, %s left", played, duel.HandSize, m.timeLeft(hand)), choice{}
	}
	return e
}

func handResult(hand duels.SealedView) string {
	text := map[rps.Outcome]string{rps.Win: "you won", rps.Loss: "you lost", rps.Tie: "a draw,"}[hand.Result.Outcome]
	switch {
	case !hand.Result.Counts():
		return "lapsed unanswered"
	case hand.Result.Ending == duel.Left:
		text += " by forfeit"
	default:
		text += fmt.Sprintf(" %d-%d", hand.Score().Wins, hand.Score().Losses)
	}
	if hand.Rating.Rated {
		text += fmt.Sprintf(" (%+d)", hand.Rating.Change)
	}
	return text
}

func (b base) timeLeft(hand duels.SealedView) string {
	const day = 24 * time.Hour
	switch left := time.UnixMilli(int64(hand.Deadline)).Sub(b.env.Now()); {
	case left >= 2*day:
		return wording.Count(int(left.Round(day)/day), "day")
	case left >= 2*time.Hour:
		return wording.Count(int(left/time.Hour), "hour")
	default:
		return wording.Count(max(int(left/time.Minute), 1), "minute")
	}
}

// cupEntries are the match that the player is called to, and the cups that are running or open.
func (m *challengesView) cupEntries() (entries []entry) {
	cupSnapshot := m.env.Member.CupSnapshot()
	if match, called := cupSnapshot.OpenMatch(m.env.Self()); called {
		side, _ := match.Side(m.env.Self())
		entries = append(entries, entry{
			entryKey: entryKey{section: ownMatch}, who: long(match.Players[side.Other()].Name), what: match.Stage + " of " + match.Name,
			open: choice{"play", m.takeMatch},
		})
	}
	for _, c := range cupSnapshot.List {
		e := entry{entryKey: entryKey{section: runningCups, cup: c.Number}, who: long(c.Name), what: c.Status(m.env.Now())}
		e.open = choice{"bracket", func() view.Request { return m.env.OpenCup(c.Number, false) }}
		if c.State == cups.Open {
			e.section, e.what, e.open.verb = openCups, cups.FormatTime(c.Start), "look"
		}
		if !c.Over() {
			entries = append(entries, e)
		}
	}
	return entries
}
