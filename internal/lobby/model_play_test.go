package lobby

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/internal/game/duel"
	"roshambo/roster"
	"roshambo/rps"
)

// modelHand is a sealed hand that has not been played out.
type modelHand struct {
	duel.SealedHand
	left   time.Duration // of its week, which runs only while it can be answered
	unsure bool          // it was sealed under a wrong clock, or its week is over
}

// lateTaker is the longest that a player who is there lets a call wait. The model looks every ten seconds.
const lateTaker = TakeTime - 30*time.Second

// call is a cup match that is open.
type call struct {
	waited time.Duration // while it could be taken
	takes  [2]time.Duration
}

// modelCup is a cup that is yet to start, by the right time.
type modelCup struct {
	number cups.Number
	start  time.Time
	joined []roster.ID
}

// saved reports whether an action was saved. Only an outage may keep it from that.
func (m *model) saved(err error) bool {
	m.t.Helper()
	if (err == nil) != (m.mend == nil) || err != nil && !errors.Is(err, arcade.ErrOutage) {
		m.t.Fatalf("with an outage %t: %v", m.mend != nil, err)
	}
	return err == nil
}

// present returns the players who are connected, in any order. There are at least two.
func (m *model) present() []roster.ID {
	ids := slices.DeleteFunc(slices.Clone(m.ids), func(id roster.ID) bool { return m.away[id] })
	m.dice.Shuffle(len(ids), func(i, j int) { ids[i], ids[j] = ids[j], ids[i] })
	return ids
}

func (m *model) move() rps.Move { return rps.Move(m.dice.IntN(3)) }

func (m *model) comeOrGo() {
	switch id := m.ids[m.dice.IntN(len(m.ids))]; {
	case m.away[id]:
		m.away[id], m.members[id] = false, m.Enter(m.games.As(id))
	case len(m.present()) > 3 && !m.ada.Snapshot().Duelling(id):
		m.away[id] = true
		m.members[id].Leave()
	}
	m.note("away", m.away)
}

func (m *model) bid() {
	id := m.present()[0]
	sitting, err := rpsplay.Start(m.games.As(id), id, "random")
	m.must(err)
	m.must(failure(sitting.Commit(1)))
	round, err := sitting.Play(m.move())
	if m.note("bid", id); m.saved(err) {
		p := m.figures[id]
		p.Played, p.Points = p.Played+1, p.Points+int64(round.Outcome())
		*map[rps.Outcome]*int64{rps.Win: &p.Won, rps.Loss: &p.Lost, rps.Tie: &p.Tied}[round.Outcome()]++
		m.figures[id] = p
	}
}

func (m *model) setPoints() {
	id := m.present()[0]
	p := m.figures[id]
	p.Points += 50
	if m.note("set", id); m.saved(failure(m.games.Host().SetFigures(id, func(set *roster.Player) { set.Points = p.Points }))) {
		m.figures[id] = p
	}
}

func (m *model) liveDuel() {
	ids := m.present()
	from, to := m.members[ids[0]], m.members[ids[1]]
	if from.Challenge(to.id) != nil || to.Accept(from.id) != nil { // a sealed hand or a cup match is in the way
		from.Withdraw()
		return
	}
	for m.note("duel", from.id, to.id); m.ada.Snapshot().Duelling(from.id) && !m.t.Failed(); {
		m.spend(time.Second + m.upTo(10*time.Second))
	}
}

// throw plays a round of each duel under way, by rules of the model's own. Faults come in between.
func (m *model) throw() {
	for _, d := range m.ada.Snapshot().Duels {
		if m.live[d] == nil && d.Match != nil {
			m.live[d] = d.Match.Format.Start(0)
		} else if m.live[d] == nil {
			m.live[d] = duel.Start(0)
		}
		rules := m.live[d]
		round := rules.Watch().Round()
		for side, member := range d.seats {
			move := m.move()
			m.must(errors.Join(member.Throw(d, round, move), rules.Throw(duel.Side(side), round, move, 0)))
		}
		if rules.Watch().Result.Over() {
			m.unsaved[d] = rules.Watch()
		}
	}
	m.pass(0)
	if len(m.ada.Snapshot().Duels)+len(m.ada.CupSnapshot().matches) > 0 && m.mend == nil && m.dice.IntN(15) == 0 {
		m.fault()
	}
}

func (m *model) seal() {
	ids := m.present()
	hand := duel.SealedHand{From: ids[0], To: ids[1]}
	for i := range hand.Throws {
		hand.Throws[i] = m.move()
	}
	if old := m.hands[hand.Challenge()]; old != nil && !old.unsure {
		return
	}
	if m.members[hand.From].Seal(hand.To, hand.Throws[:]) == nil { // the last one may not be over
		m.note("seal", hand.Challenge())
		m.hands[hand.Challenge()] = &modelHand{hand, week, m.clockIsWrong()}
	}
}

// answer plays some rounds of a hand, which must still be open unless its week is over.
func (m *model) answer() {
	for _, to := range m.present() {
		for _, from := range m.ids {
			if hand := m.hands[duel.Challenge{From: from, To: to}]; hand != nil && m.answerHand(hand) {
				return
			}
		}
	}
}

// oldestHand returns the hand that is the first to end of those that can surely be answered, or nil.
func (m *model) oldestHand() (oldest *modelHand) {
	for _, hand := range m.hands {
		if !hand.unsure && !m.away[hand.To] && (oldest == nil || hand.left < oldest.left) {
			oldest = hand
		}
	}
	return oldest
}

func (m *model) answerHand(hand *modelHand) (played bool) {
	for range 1 + m.dice.IntN(duel.HandSize-len(hand.Answers)) {
		move := m.move()
		_, err := m.members[hand.To].Answer(hand.From, move)
		if err != nil && (hand.unsure || m.clockIsWrong()) || !m.saved(err) {
			return played
		}
		played, hand.Answers = true, append(hand.Answers, move)
		m.note("answer", hand.Challenge())
		if hand.unsure && len(hand.Answers) == 1 {
			m.overdue[hand.Challenge()]++
		}
	}
	if len(hand.Answers) == duel.HandSize {
		m.results = append(m.results, playedOut([2]roster.ID{hand.From, hand.To}, hand.View(duel.Challenger, 0).Rounds))
		delete(m.hands, hand.Challenge())
	}
	return true
}

func (m *model) addCup() {
	if len(m.pending) >= 2 || m.clockIsWrong() {
		return
	}
	name, start := fmt.Sprint("Cup ", len(m.story)), time.Now().Add(time.Minute+m.upTo(2*day))
	c, err := cups.Create(m.games.Host(), name, start, m.seen["add cup"] == 1)
	if m.saved(err) {
		m.note("add cup", name, c.Number, start.Format(time.Stamp))
		m.pending[name] = &modelCup{number: c.Number, start: start}
		m.joinCup()
	}
}

// nextCup returns the name of the pending cup that starts first.
func (m *model) nextCup() (name string, _ *modelCup) {
	for other, c := range m.pending {
		if name == "" || cmp.Or(c.start.Compare(m.pending[name].start), cmp.Compare(other, name)) < 0 {
			name = other
		}
	}
	return name, m.pending[name]
}

// openCup returns the next cup, if the clock is right and it has not begun.
func (m *model) openCup() (name string, _ *modelCup) {
	name, c := m.nextCup()
	if c == nil || m.clockIsWrong() || !time.Now().Before(c.start) {
		return "", nil
	}
	if shown, _ := m.ada.CupSnapshot().Cup(c.number); shown.State == cups.Running || shown.Bracket.AnyPlayed() { // under a wrong clock
		return "", nil
	}
	return name, c
}

func (m *model) joinCup() {
	name, c := m.openCup()
	for _, id := range m.ids {
		if c == nil || m.dice.IntN(4) == 0 {
			continue
		}
		_, err := cups.JoinEveryWeek(m.games.As(id), id, name)
		if err != nil {
			_, err = cups.Join(m.games.As(id), id, name)
		}
		if m.saved(err) {
			m.note("join", name, id)
			c.joined = append(c.joined, id)
		}
	}
}

func (m *model) moveCup() {
	start := time.Now().Add(time.Minute + m.upTo(day))
	if name, c := m.openCup(); c != nil && m.saved(failure(cups.Reschedule(m.games.Host(), name, start, false))) {
		m.note("move", name, start.Format(time.Stamp))
		c.start = start
	}
}

// awaitCup waits until just before the next cup, where a fault hurts most.
func (m *model) awaitCup() {
	if _, c := m.nextCup(); c != nil {
		m.spend(time.Until(c.start) - m.upTo(time.Hour))
		m.fault()
		m.spend(max(time.Until(c.start), 0) + m.upTo(time.Hour))
	}
}

func (m *model) idle() { m.spend(m.upTo(6 * day)) }

// spend lets time pass, in which the players who are there play their cup matches.
func (m *model) spend(d time.Duration) {
	for end := time.Now().Add(d); time.Now().Before(end) && !m.t.Failed(); {
		step, shown := min(time.Until(end), time.Hour), m.ada.CupSnapshot()
		for _, due := range []time.Time{m.outageEnds, m.clockEnds} {
			if time.Now().Before(due) {
				step = min(step, time.Until(due))
			}
		}
		if len(shown.matches)+len(m.ada.Snapshot().Duels) > 0 {
			step = min(step, 10*time.Second)
		}
		began := time.Now()
		select {
		case <-shown.Replaced():
		case <-time.After(step):
		}
		m.account(time.Since(began))
		m.takeMatches()
		m.checkCupsBegin()
	}
}

// account charges time that has passed to the hands and the calls, unless nothing could be saved in it.
func (m *model) account(d time.Duration) {
	m.pass(0)
	if m.mend == nil {
		for _, c := range m.calls {
			c.waited += d
		}
	}
	for _, hand := range m.hands {
		if m.mend == nil {
			hand.left -= d
		}
		if hand.left < 10*time.Minute && !hand.unsure { // the model does not count the restarts' seconds
			m.note("hand left", hand.Challenge())
			hand.unsure = true
			m.overdue[hand.Challenge()] += min(len(hand.Answers), 1)
		}
	}
	m.collectResults(false)
	m.mendWhatIsDue()
}

// takeMatches has each player who is there take their match, some of them late but in time. A
// server that cannot save keeps them out.
func (m *model) takeMatches() {
	shown := m.ada.CupSnapshot()
	for _, match := range shown.matches {
		c, _ := shown.Cup(match.Cup)
		key := matchKey{c.Number, c.Reopened, match.Slot}
		if match.Deadline.IsZero() {
			continue
		}
		if m.calls[key] == nil {
			m.calls[key] = &call{takes: [2]time.Duration{m.upTo(lateTaker), m.upTo(lateTaker)}}
		}
		for side, player := range match.Players {
			switch due := m.calls[key]; {
			case (m.away[player.ID] || m.idleEntrants) && due.waited >= lateTaker:
				m.absent[key] = append(m.absent[key], player.ID)
			case !m.away[player.ID] && !m.idleEntrants && m.mend == nil && due.waited >= due.takes[side]:
				_ = m.members[player.ID].TakeMatch() // checkDisk finds a walkover that comes of a refusal
			}
		}
	}
	m.throw()
}

// checkCupsBegin requires a cup to have been drawn, if nothing has been wrong since before its start.
func (m *model) checkCupsBegin() {
	name, c := m.nextCup()
	if c == nil || time.Since(c.start) < time.Second {
		return
	}
	delete(m.pending, name)
	there := slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(c.joined))), func(id roster.ID) bool { return m.away[id] })
	shown, _ := m.ada.CupSnapshot().Cup(c.number)
	if len(there) < 2 || !m.healthyFor(time.Since(c.start)+clockCheck+graceTime) || shown.Bracket.AnyPlayed() {
		return
	}
	m.note("cup begins", name)
	if shown.State != cups.Running || slices.ContainsFunc(there, func(id roster.ID) bool { return !shown.Has(id) }) {
		m.t.Errorf("%v are there, but the cup is %+v", there, shown)
	}
}
