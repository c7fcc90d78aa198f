package today

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/game/daily"
	"roshambo/internal/game/duel"
	"roshambo/internal/lobby"
	"roshambo/internal/lobby/agenda"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/rps"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
)

// writer puts an agenda into words, and notes when time alone first changes one of them.
type writer struct {
	page    *model
	now     time.Time // in the league's zone
	changes time.Time
}

func newWriter(m *model, standings *arcade.Standings) *writer {
	w := &writer{page: m, now: standings.InZone(m.env.Now())}
	w.changes = w.midnight()
	return w
}

func (w *writer) midnight() time.Time { return w.now.Add(dailies.UntilMidnight(w.now)) }

func (w *writer) note(text string, changes time.Time) string {
	if changes.After(w.now) && changes.Before(w.changes) {
		w.changes = changes
	}
	return text
}

func (w *writer) timeLeft(until time.Time) string { return w.note(screen.TimeLeft(until, w.now)) }

func (w *writer) rows(items []agenda.Item) []row {
	const links = 4
	m, rows := w.page, make([]row, 0, len(items)+links)
	for _, item := range items {
		rows = append(rows, w.row(item))
	}
	replays := row{id: rowID{kind: replaysRow}, title: "Replay a duel", open: onEnter("see replays", m.replays)}
	if m.env.Self() == "" {
		return append(rows, replays)
	}
	others := row{id: rowID{kind: othersRow}, title: "Challenge somebody else", open: onEnter("choose whom", m.chooseRival)}
	at := slices.IndexFunc(rows, func(r row) bool { return r.id.kind == rivalRow })
	if at < 0 {
		at, others.title = slices.IndexFunc(rows, func(r row) bool { return r.id.kind == towerRow }), "Challenge somebody"
	}
	return append(slices.Insert(rows, at+1, others),
		row{id: rowID{kind: seasonRow}, title: "Your season, and how to rise", open: m.through("see season", m.doors.Season)},
		replays,
		row{id: rowID{kind: devicesRow}, title: "Link another device", open: m.through("see devices", m.doors.Devices)},
	)
}

func (m *model) replays() view.Request { return m.doors.Replays("", view.Back{}) }

func (m *model) through(label string, door func(screen.Selection) view.Request) choice {
	return onEnter(label, func() view.Request { return door(m.selection()) })
}

func (w *writer) row(item agenda.Item) row {
	m := w.page
	switch item := item.(type) {
	case agenda.Match:
		r := about(matchRow, "", item.Against, "Your "+item.Stage+" against ", "")
		r.tag, r.detail = w.note(screen.TimeToTake(item.Match, w.now)), printable.Name(item.Name)+": your match is called"
		r.open = onEnter("play match", m.doors.TakeMatch)
		return r
	case agenda.Challenge:
		return m.challengeRow(item.From)
	case agenda.Hand:
		return w.handRow(item.SealedView)
	case agenda.Sent:
		return w.sentRow(item.SealedView)
	case agenda.Result:
		return m.resultRow(item.SealedView)
	case agenda.Daily:
		return w.dailyRow(item)
	case agenda.Cup:
		return w.cupRow(item.Cup, item.Step)
	case agenda.Tower:
		return m.towerRow(item)
	case agenda.Rival:
		return m.rivalRow(item, "Challenge ")
	case agenda.Duel:
		r := about(duelRow, item.Players[0].ID, item.Names[0], "Watch ", "")
		r.tag, r.detail = "live", "In a duel with "+printable.Name(item.Names[1])
		r.open = onEnter("watch", func() view.Request { return m.doors.Watch(item.Duel, view.Back{}, nil) })
		return r
	}
	panic(fmt.Sprintf("no row for %T", item))
}

// about returns a row whose title has a player's name between some words.
func about(kind kind, id roster.ID, name, before, after string) row {
	name = printable.Name(name)
	return row{id: rowID{kind: kind, player: id}, title: before + name + after, name: name}
}

func (m *model) challengeRow(from arcade.Player) row {
	r := about(challengeRow, from.ID, from.Name, "", " challenges you")
	r.tag, r.detail, r.beginsDuel = "now", "A live duel, first to 3", true
	r.open = onEnter("accept", func() view.Request { return m.doors.Accept(from) })
	r.more = []choice{onDrop("decline", func() view.Request {
		m.env.Member.Decline(from.ID)
		return nil
	}), m.muting(from.ID)}
	return r
}

func (m *model) muting(other roster.ID) choice {
	return choice{view.Key("M", "mute", "M").Risking(action.Destroys), func() view.Request {
		return view.Save(func() error { return m.env.Member.SetMuted(other, true) }, m.env.Announce("Muted. You can undo that in their profile."))
	}}
}

// aboutHand is about for a sealed hand that is open.
func (w *writer) aboutHand(kind kind, hand duels.SealedView, before string) row {
	r := about(kind, hand.Other.ID, hand.Other.Name, before, "")
	r.id.lapses, r.tag = hand.Deadline, w.timeLeft(time.UnixMilli(int64(hand.Deadline)))+" left"
	if played := len(hand.Rounds); played > 0 {
		r.detail = fmt.Sprintf("%d of %d rounds played", played, duel.HandSize)
	}
	return r
}

func (w *writer) handRow(hand duels.SealedView) row {
	m, r := w.page, w.aboutHand(handRow, hand, "Answer ")
	r.open, r.beginsDuel = onEnter("answer", func() view.Request { return m.doors.Hand(hand) }), true
	if len(hand.Rounds) == 0 {
		r.detail = "They left you a sealed hand"
		r.more = []choice{onDrop("decline", func() view.Request {
			return view.Save(func() error { return m.env.Member.DeclineHand(hand.Other.ID) }, nil)
		}), m.muting(hand.Other.ID)}
	}
	return r
}

func (w *writer) sentRow(hand duels.SealedView) row {
	env, r := w.page.env, w.aboutHand(sentRow, hand, "Waiting for ")
	r.done = true
	if len(hand.Rounds) == 0 {
		r.detail = "You left them a sealed hand"
		r.more = []choice{onDrop("withdraw", func() view.Request {
			return view.Save(func() error { return duels.DropHand(env.Session, env.Self(), hand.Other.ID) }, nil)
		})}
	}
	return r
}

func (m *model) resultRow(hand duels.SealedView) row {
	verdict := map[rps.Outcome]string{rps.Win: "You beat ", rps.Loss: "You lost to ", rps.Tie: "You drew with "}[hand.Result.Outcome]
	detail := fmt.Sprintf("A sealed hand, %d-%d", hand.Score().Wins, hand.Score().Losses)
	switch {
	case !hand.Result.Counts():
		verdict, detail = "No duel with ", "The sealed hand has lapsed"
	case hand.Result.Ending == duel.Left:
		detail = "A sealed hand, by forfeit"
	}
	if hand.Rating.Rated {
		detail += fmt.Sprintf(" (%+d)", hand.Rating.Change)
	}
	r := about(resultRow, hand.Other.ID, hand.Other.Name, verdict, "")
	r.id.lapses, r.tag, r.detail = hand.Deadline, "new", detail
	r.open = onEnter("see result", func() view.Request {
		return view.Do(func() (view.Request, error) {
			return m.doors.Hand(hand), duels.MarkHandRead(m.env.Session, m.env.Self(), hand)
		}, func(open view.Request, err error) view.Request { return view.All{view.Failure{Err: err}, open} })
	})
	return r
}

func (w *writer) dailyRow(today agenda.Daily) row {
	m, r := w.page, row{id: rowID{kind: dailyRow}, title: "Today's daily"}
	if len(today.Left) == 0 {
		r.tag, r.detail, r.done = "done", fmt.Sprintf("You scored %d of %d", today.Score, daily.MaxTotal), true
		r.open = m.through("see result", m.doors.Daily)
		return r
	}
	var parts []string
	for _, part := range today.Left {
		parts = append(parts, part.String())
	}
	r.tag, r.detail = w.timeLeft(w.midnight())+" left", wording.Capital(inWords(parts))+" to play"
	if len(parts) < len(daily.Parts()) {
		r.detail += fmt.Sprintf(" · %d so far", today.Score)
	}
	r.open = m.through("play daily", m.doors.Daily)
	return r
}

// inWords lists some words as in "bout, board and maze".
func inWords(words []string) string {
	last := len(words) - 1
	return strings.TrimPrefix(strings.Join(words[:last], ", ")+" and "+words[last], " and ")
}

func (w *writer) cupRow(c cups.Cup, step lobby.Step) row {
	m, name := w.page, printable.Name(c.Name)
	r := row{id: rowID{kind: cupRow, cup: c.Number}, title: name, name: name}
	r.open = onEnter("see cup", func() view.Request { return m.env.OpenCup(c.Number, false) })
	if c.State == cups.Running {
		r.tag, r.detail, r.open.key = "live", wording.Capital(c.Status(w.now)), view.Enter("see bracket")
		if step == lobby.AwaitMatch {
			r.detail = "Stay here: you are still in it"
		}
		return r
	}
	start := c.Start.Format("Mon 2 Jan, 15:04 MST")
	roughly := c.Start
	if roughly.Sub(w.now) >= 2*time.Hour { // to the nearest hour, since it is no deadline
		roughly = roughly.Add(time.Hour / 2)
	}
	r.tag, r.detail = "in "+w.timeLeft(roughly), fmt.Sprintf("%s · %d joined", start, len(c.Entrants))
	switch {
	case c.Begun(w.now):
		r.tag = "now"
	case step == lobby.AwaitDraw:
		r.detail = "You are in: " + start
	case step == lobby.Join:
		r.title, r.beginsDuel = "Join "+name, true
		r.open = onEnter("join cup", func() view.Request { return m.doors.JoinCup(c) })
	}
	return r
}

func (m *model) towerRow(tower agenda.Tower) row {
	r := row{id: rowID{kind: towerRow}, title: "Climb the tower", detail: "Your best run of the month counts", open: m.through("climb", m.doors.Tower)}
	if tower.Best > 0 {
		r.detail = "Your best this month: " + wording.Count(tower.Best, "floor")
	}
	if !tower.Run.Over() {
		r.tag, r.detail = fmt.Sprint("floor ", tower.Run.Floor()), "Your run waits: "+tower.Run.LivesLeft()
	}
	return r
}
