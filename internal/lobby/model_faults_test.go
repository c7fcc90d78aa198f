package lobby

import (
	"os"
	"path/filepath"
	"strings"
	"time"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/digest"
	"roshambo/roster"
)

// faults is what is wrong with a model's server.
type faults struct {
	mend          func() // nil while saves work
	mended        time.Time
	outageEnds    time.Time
	clockEnds     time.Time // when a wrong clock is put right, or last was
	idleEntrants  bool      // they are connected, but expect no cup yet
	restarted     time.Time
	oldRosterFile []byte
}

func (m *model) fault() {
	[]func(){m.editRosterFile, m.editRosterFile, m.restart, m.breakSaves, m.breakSaves, m.breakClock, m.breakClock}[m.dice.IntN(7)]()
}

// upTo returns a wait of any order of magnitude, up to most.
func (m *model) upTo(most time.Duration) time.Duration {
	return time.Second + time.Duration(m.dice.Int64N(int64(most-time.Second)>>(3*m.dice.IntN(4)))).Truncate(time.Second)
}

func (m *model) editRosterFile() {
	path := filepath.Join(m.dir, "output.txt")
	current, _ := os.ReadFile(path) // it may have been deleted
	texts := map[int]string{0: string(m.oldRosterFile), 1: strings.Replace(string(current), " 0 ", " 7 ", 1), 2: "Ada\n1 2 x\n", 3: ""}
	choice := m.dice.IntN(len(texts) + 1)
	m.note("edit", choice)
	m.must(os.RemoveAll(path))
	if text, written := texts[choice]; written {
		m.must(os.WriteFile(path, []byte(text), 0o666))
	}
	m.oldRosterFile = current
}

// restart stops the server as a signal does, for two seconds.
func (m *model) restart() {
	m.note("restart")
	m.Close()
	m.collectResults(true)
	time.Sleep(2 * time.Second)
	m.Lobby, m.members, m.calls = New(m.openArcade()), map[roster.ID]*Member{}, map[matchKey]*call{}
	m.ada, m.restarted = m.Enter(m.games.Visitor()), time.Now() // who only watches
	for _, id := range m.ids {
		if !m.away[id] {
			m.members[id] = m.Enter(m.games.As(id))
		}
	}
	if m.mend != nil {
		m.noticeOutage()
	}
	m.pass(debounce)
}

func (m *model) breakSaves() { m.breakSavesFor(m.upTo(3 * time.Hour)) }

func (m *model) breakSavesFor(length time.Duration) {
	if m.mend != nil {
		return
	}
	m.outageEnds = time.Now().Add(length)
	if m.dice.IntN(2) == 0 {
		m.mend = arcadetest.BreakSaving(m.t, m.dir)
	} else {
		m.diskFull.Store(true)
		m.mend = func() { m.diskFull.Store(false) }
	}
	m.note("outage", time.Until(m.outageEnds), m.diskFull.Load())
	m.noticeOutage()
}

// noticeOutage has somebody try to save.
func (m *model) noticeOutage() {
	want(m.league, digest.Leave(m.games.As("Ada"), "Ada") != nil, true)
}

func (m *model) breakClock() {
	by := m.upTo([]time.Duration{3 * time.Hour, 10 * day, 30 * year}[m.dice.IntN(3)])
	if m.dice.IntN(3) == 0 {
		by = -by
	}
	m.breakClockFor(m.upTo(day), by)
}

// breakClockFor sets the clock wrong, unless it was wrong within the last day.
func (m *model) breakClockFor(length, by time.Duration) {
	if time.Since(m.clockEnds) < day {
		return
	}
	m.clockEnds = time.Now().Add(length)
	m.setClockWrong(by)
	m.note("wrong clock", by, time.Until(m.clockEnds))
}

// aimFault strikes where chance seldom would: a clock that passes a cup's start too early, and an
// outage over a cup's first calls or over the end of a hand's week.
func (m *model) aimFault() {
	m.endFaults()
	m.addCup()
	_, c := m.nextCup()
	switch choice := m.dice.IntN(3); {
	case choice == 0 && c != nil:
		m.spend(time.Until(m.clockEnds.Add(day)))
		m.moveCup()
		ahead := time.Until(c.start)
		m.breakClockFor(min(ahead/2, day), ahead+[]time.Duration{-time.Minute, time.Hour, year}[m.dice.IntN(3)])
		m.idleEntrants = m.dice.IntN(2) == 0
		m.endFaults()
		m.idleEntrants = false
	case choice == 1 && c != nil:
		m.spend(time.Until(c.start) + time.Second)
		m.breakSavesFor(time.Minute + m.upTo(time.Hour))
		m.endFaults()
	default:
		m.seal()
		if hand := m.oldestHand(); hand != nil {
			m.spend(hand.left - time.Hour)
			m.breakSavesFor(2 * time.Hour)
			m.endFaults()
			m.answerHand(hand)
		}
	}
}

func (m *model) clockIsWrong() bool { return m.wrongBy.Load() != 0 }

// mendWhatIsDue ends the faults whose time is up.
func (m *model) mendWhatIsDue() {
	if m.mend != nil && !time.Now().Before(m.outageEnds) {
		m.note("saves work")
		m.mend()
		m.mend, m.mended = nil, time.Now()
	}
	if m.clockIsWrong() && !time.Now().Before(m.clockEnds) {
		m.note("right clock")
		m.setClockWrong(0)
	}
}

func (m *model) endFaults() {
	m.spend(max(time.Until(m.outageEnds), time.Until(m.clockEnds), 0) + time.Second)
}

// healthyFor reports whether nothing has been wrong for a time.
func (m *model) healthyFor(d time.Duration) bool {
	return m.mend == nil && time.Since(m.mended) >= d && time.Since(m.clockEnds) >= d && time.Since(m.restarted) >= d
}
