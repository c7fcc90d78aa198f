package e2e

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
	_ "time/tzdata" // for a machine that has none

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/catalog"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/game/cup"
	"roshambo/internal/game/season"
	"roshambo/internal/lobby"
	"roshambo/rps"
)

var (
	yearSeed = flag.Uint64("year.seed", 1, "the seed of the simulated year")
	fullYear = flag.Bool("year.full", false, "simulate a busier year, one player at a time, which a seed repeats exactly")
)

const (
	officeZone = "Europe/Berlin"
	officeSize = 40
	cupName    = "Friday cup"
	cupHour    = 16
)

// What befalls the office, by date.
const (
	banDay    = "2027-10-01" // in a cup, while a ban still corrects September's table
	renameDay = "2027-05-12"
)

// outages are the days on which no server runs. Each has a cup and a month's end in it.
var outages = [][2]string{{"2027-07-29", "2027-08-02"}, {"2027-12-25", "2028-01-02"}}

// keenness is the chance that somebody at work plays a game on a day that offers it.
type keenness struct{ daily, tower, duel, cup float64 }

// office is a league on the real arcade, lobby and store, and on synctest's clock.
type office struct {
	t    *testing.T
	dir  string
	zone *time.Location
	dice *rand.Rand
	keen keenness

	games *arcade.Arcade
	lobby *lobby.Lobby // nil while the server is down

	staff                   []*colleague // the most skilled first
	gambler, cheat, standIn *colleague   // the stand-in is the cheat's second account
	ring                    []*colleague // its leader first; nil until they join
	banned                  *colleague

	finals   map[season.Month]season.Table // as they stood in each month's last second
	restarts int
}

// The usual run has players act at the same time, so that they share saves. The seed then fixes
// all but which of them is dealt which rival. With -v it reports who took the titles.
func TestAYearOfALeague(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		o := newOffice(t)
		defer o.stop()
		for day := o.newYear(2027); day.Year() == 2027; day = day.AddDate(0, 0, 1) {
			o.live(day)
		}
		o.sleepUntil(o.newYear(2028).AddDate(0, 0, 2), 8*time.Hour)
		o.start()
		o.checkFinals("after the year")
		o.checkCups()
		o.checkTitles()
	})
}

func newOffice(t *testing.T) *office {
	zone, err := time.LoadLocation(officeZone)
	arcadetest.Must(t, err)
	o := &office{
		t: t, dir: t.TempDir(), zone: zone, dice: rand.New(rand.NewPCG(*yearSeed, 0)),
		keen: keenness{daily: 0.3, tower: 0.5, duel: 0.4, cup: 0.25}, finals: map[season.Month]season.Table{},
	}
	if *fullYear {
		o.keen = keenness{daily: 0.9, tower: 0.9, duel: 0.9, cup: 0.7}
	}
	o.sleepUntil(o.newYear(2027), 0)
	o.open()
	o.must(o.games.Host().SetZone(officeZone))
	const staff = officeSize - 3
	for i := range staff {
		o.staff = append(o.staff, o.hire(fmt.Sprint("Colleague ", i+1), 0.95-0.8*float64(i)/staff))
	}
	o.gambler, o.cheat, o.standIn = o.hire("Gambler", 0), o.hire("Cheat", 0), o.hire("Stand-in", 0)
	_, err = cups.Create(o.games.Host(), cupName, o.newYear(2027).Add(cupHour*time.Hour), true)
	o.must(err)
	return o
}

func (o *office) hire(name string, skill float64) *colleague {
	player, err := o.games.Host().Add(name)
	o.must(err)
	return o.newColleague(player, skill)
}

func (o *office) newColleague(player arcade.Player, skill float64) *colleague {
	summer := 24 + o.dice.IntN(12)
	return &colleague{
		Player: player, skill: skill, favourite: rps.Move(o.dice.IntN(3)), dice: rand.New(rand.NewPCG(o.dice.Uint64(), 0)),
		holidays: []int{summer, summer + 1, 1 + o.dice.IntN(52), 1 + o.dice.IntN(52), 1 + o.dice.IntN(52)},
	}
}

func (o *office) must(err error) {
	o.t.Helper()
	if err != nil {
		o.t.Fatalf("%s: %v", time.Now().In(o.zone).Format(time.DateTime), err)
	}
}

func (o *office) newYear(year int) time.Time {
	return time.Date(year, time.January, 1, 0, 0, 0, 0, o.zone)
}

// sleepUntil waits until the office's clock shows a time of a day, and the server has done what is due.
func (o *office) sleepUntil(day time.Time, clock time.Duration) {
	time.Sleep(time.Until(time.Date(day.Year(), day.Month(), day.Day(), 0, 0, int(clock.Seconds()), 0, o.zone)))
	synctest.Wait()
}

func (o *office) everybody() []*colleague {
	all := slices.Concat(o.staff, o.ring, []*colleague{o.gambler, o.cheat, o.standIn})
	return slices.DeleteFunc(all, func(c *colleague) bool { return c == o.banned })
}

// entropy is a seeded source that is safe for concurrent use.
type entropy struct {
	mu     sync.Mutex
	source *rand.ChaCha8
}

func (e *entropy) Read(p []byte) (int, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.source.Read(p)
}

// Write fails the test with a line of the server's log, which takes only warnings and errors.
func (o *office) Write(line []byte) (int, error) {
	o.t.Errorf("the server logged %s", line)
	return len(line), nil
}

func (o *office) open() {
	var seed [32]byte
	for i := range seed {
		seed[i] = byte(o.dice.Uint32())
	}
	var err error
	o.games, err = arcade.Open(arcade.Config{
		Games: catalog.Games(), Dir: o.dir, Starter: []byte{}, Entropy: &entropy{source: rand.NewChaCha8(seed)},
		Log: slog.New(slog.NewTextHandler(o, &slog.HandlerOptions{Level: slog.LevelWarn})),
	})
	o.must(err)
}

// start runs a new server, which knows only what is on disk.
func (o *office) start() {
	o.stop() // the host's own reading keeps the database open
	o.open()
	o.lobby = lobby.New(o.games)
	synctest.Wait()
	for _, c := range o.everybody() {
		c.session, c.member = o.games.As(c.ID), nil
	}
}

func (o *office) stop() {
	if o.lobby != nil {
		o.lobby.Close()
		o.lobby = nil
	}
	o.games.Close()
}

func (o *office) restart() {
	o.stop()
	time.Sleep(10 * time.Second)
	o.start()
	o.restarts++
	o.checkFinals("after a restart")
}

// live passes one day.
func (o *office) live(day time.Time) {
	date := day.Format(time.DateOnly)
	o.sleepUntil(day, 8*time.Hour)
	switch down := slices.ContainsFunc(outages, func(days [2]string) bool { return days[0] <= date && date <= days[1] }); {
	case down:
		o.stop()
	case o.lobby == nil:
		o.start()
	case day.YearDay()%45 == 0:
		o.restart()
	}
	if day.Day() == 1 {
		o.checkFinals("as the next month begins")
	}
	if date == renameDay {
		_, err := o.games.Host().Rename(o.finals[season.NewMonth(2027, 1)][0].ID, "January's champion")
		o.must(err)
		o.checkFinals("after a rename")
	}
	if date == ringBanDay {
		o.banRing()
	}
	if o.lobby != nil {
		o.work(day)
	}
	if day.AddDate(0, 0, 1).Day() == 1 {
		o.sleepUntil(day, 24*time.Hour-time.Second)
		month := season.NewMonth(day.Year(), int(day.Month()))
		o.finals[month] = o.table(month)
		o.checkRing(month)
	}
}

// work plays a day's games. Each kind has a day of its own, so that its players share saves.
func (o *office) work(day time.Time) {
	some := func(chance float64) []*colleague {
		return slices.DeleteFunc(slices.Clone(o.staff), func(c *colleague) bool {
			return c == o.banned || !c.worksOn(day) || !c.chance(chance)
		})
	}
	o.each(some(o.keen.daily), (*colleague).playDaily)
	if day.Month() == time.June {
		o.must(o.ring[0].playDaily())
	}
	switch day.Weekday() {
	case time.Monday:
		o.each(some(1), o.seeFinal)
	case time.Tuesday:
		if *fullYear || (day.Day()-1)/7 == 1 {
			o.each(some(o.keen.tower), (*colleague).climbTower)
		}
	case time.Wednesday:
		o.duel(some(o.keen.duel))
	case time.Thursday:
		o.must(o.gambler.gamble())
		o.concede()
	case time.Friday:
		entrants := some(o.keen.cup)
		if slices.Contains(ringDays, day.Format(time.DateOnly)) {
			entrants = o.workRing()
		}
		o.holdCup(day, entrants)
	case time.Saturday, time.Sunday:
	}
}

func (o *office) each(players []*colleague, act func(*colleague) error) {
	o.t.Helper()
	var wg sync.WaitGroup
	failures := make([]error, len(players))
	for i, c := range players {
		wg.Go(func() { failures[i] = act(c) })
		if *fullYear {
			wg.Wait()
		}
	}
	wg.Wait()
	o.must(errors.Join(failures...))
}

func (o *office) seeFinal(c *colleague) error {
	standings, err := c.session.CatchUp(o.t.Context())
	if err != nil {
		return err
	}
	if final, unseen := seasons.Unseen(standings, c.ID); unseen {
		return seasons.MarkSeen(o.t.Context(), c.session, c.ID, final)
	}
	return nil
}

func (o *office) connect(players ...*colleague) {
	for _, c := range players {
		c.member = o.lobby.Enter(c.session)
	}
}

// disconnect first waits for the results that are being saved.
func (o *office) disconnect(players ...*colleague) {
	synctest.Wait()
	for _, c := range players {
		c.member.Leave()
		c.member = nil
	}
}

func (o *office) duel(players []*colleague) {
	o.dice.Shuffle(len(players), func(i, j int) { players[i], players[j] = players[j], players[i] })
	o.connect(players...)
	for pair := range slices.Chunk(players[:len(players)/2*2], 2) {
		d, err := pair[0].challenge(pair[1])
		o.must(err)
		o.must(playDuel(d, pair[0], pair[1], math.MaxInt))
	}
	o.disconnect(players...)
}

// concede has the stand-in give up at once, and then after a throw, which makes the win count.
func (o *office) concede() {
	o.connect(o.cheat, o.standIn)
	for rounds := range 2 {
		d, err := o.cheat.challenge(o.standIn)
		o.must(err)
		o.must(playDuel(d, o.cheat, o.standIn, rounds))
		o.standIn.member.Resign()
		synctest.Wait()
	}
	o.disconnect(o.cheat, o.standIn)
}

// holdCup plays a cup to its end. Now and then a player wanders off, or the server restarts in a match.
func (o *office) holdCup(day time.Time, entrants []*colleague) {
	o.each(entrants, func(c *colleague) error {
		_, err := cups.Join(c.session, c.ID, cupName)
		return err
	})
	o.sleepUntil(day, cupHour*time.Hour-time.Minute)
	o.connect(entrants...)
	o.sleepUntil(day, cupHour*time.Hour)
	attentive := slices.DeleteFunc(slices.Clone(entrants), func(c *colleague) bool { return c.chance(0.05) })
	_, week := day.ISOWeek()
	for turn := 0; cups.FromStandings(o.games.Latest())[0].State == cups.Running; turn++ {
		if turn > 60 {
			o.must(errors.New("the cup has not ended in an hour"))
		}
		matches := o.takeMatches(attentive)
		switch {
		case turn == 1 && week%10 == 0:
			o.restart()
			o.connect(entrants...)
		case len(matches) > 0 && o.banned == nil && day.Format(time.DateOnly) == banDay:
			o.banned = matches[0].players[0]
			o.ban(season.NewMonth(2027, 9), o.banned)
			attentive = slices.DeleteFunc(attentive, func(c *colleague) bool { return c == o.banned })
			matches = matches[1:]
			fallthrough
		default:
			for _, m := range matches {
				o.must(playDuel(m.duel, m.players[0], m.players[1], math.MaxInt))
			}
		}
		time.Sleep(time.Minute)
		synctest.Wait()
	}
	o.disconnect(entrants...)
}

type cupMatch struct {
	duel    *lobby.Duel
	players [2]*colleague
}

// takeMatches has each player take the match that they are called to, and returns those that begin.
func (o *office) takeMatches(players []*colleague) (begun []cupMatch) {
	waiting := map[cup.Slot]*colleague{}
	for _, c := range players {
		called, isCalled := c.member.CupSnapshot().OpenMatch(c.ID)
		if !isCalled {
			continue
		}
		o.must(c.member.TakeMatch())
		if reply, d := c.member.Reply(); reply == lobby.Accepted {
			begun = append(begun, cupMatch{d, [2]*colleague{waiting[called.Slot], c}})
		}
		waiting[called.Slot] = c
	}
	return begun
}

// ban expects one month's table to lose some players, and earlier ones to lose only their names.
func (o *office) ban(corrected season.Month, players ...*colleague) {
	for _, c := range players {
		_, _, err := accounts.Ban(o.t.Context(), o.games.Host(), c.ID)
		o.must(err)
	}
	o.finals[corrected] = o.table(corrected)
	for month, table := range o.finals {
		table = slices.Clone(table)
		for i, row := range table {
			if slices.ContainsFunc(players, func(c *colleague) bool { return c.ID == row.ID }) {
				arcadetest.Equal(o.t, "a banned player is in the corrected table", month == corrected, false)
				table[i].Name = arcade.FormerPlayer
			}
		}
		o.finals[month] = table
	}
	o.checkFinals("after a ban")
}

func (o *office) table(month season.Month) season.Table {
	table, err := seasons.ReadTable(o.t.Context(), o.games.Host(), month)
	o.must(err)
	return table
}

func (o *office) checkFinals(when string) {
	for month, table := range o.finals {
		want, errWant := json.Marshal(table)
		got, errGot := json.Marshal(o.table(month))
		if o.must(errors.Join(errWant, errGot)); string(got) != string(want) {
			o.must(fmt.Errorf("%s, the final table of %v is\n%s\nand was\n%s", when, month, got, want))
		}
	}
}

func (o *office) checkCups() {
	time.Sleep(time.Hour) // a server that has just started waits before it calls a cup off
	var all []cups.Cup
	for c, err := range cups.EndedSince(o.t.Context(), o.games.Host(), time.Time{}) {
		o.must(err)
		all = append(all, c)
	}
	slices.Reverse(all)
	coming, err := cups.List(o.games.Host())
	o.must(err)
	if coming[0].State != cups.Open || len(coming) > 1 && !coming[1].Over() {
		o.t.Errorf("only next week's cup should be left, but there are %+v", coming)
	}
	endings := map[string]int{}
	friday := o.newYear(2027).Add(cupHour * time.Hour)
	for _, c := range append(all, coming[0]) {
		if !c.Start.Equal(friday) {
			o.t.Fatalf("cup %d starts at %v, want %v", c.Number, c.Start, friday)
		}
		friday = friday.AddDate(0, 0, 7) // which keeps the hour of the clock
		endings[strings.TrimSpace(fmt.Sprint(c.State, " ", string(c.Reason)))]++
		if c.State == cups.CalledOff && c.Reason == cups.TooFew && len(c.Entrants) > 1 {
			o.t.Errorf("cup %d was called off with %d players", c.Number, len(c.Entrants))
		}
	}
	arcadetest.Equal(o.t, "cups that ended", len(all), 53)
	arcadetest.Equal(o.t, "cups that had no server", endings["called_off no_server"], 2)
	o.t.Logf("cups, through %d restarts and %d outages: %v", o.restarts, len(outages), endings)
}

func (o *office) checkTitles() {
	book, err := seasons.Read(o.t.Context(), o.games.Host())
	o.must(err)
	arcadetest.Equal(o.t, "seasons that ended", len(book.Finals), 12)
	const fifth = officeSize / 5
	titles := 0
	var champions []int // by their place in skill
	for _, final := range book.Finals {
		for _, c := range []*colleague{o.gambler, o.cheat, o.standIn, o.ring[0]} {
			if final.WonBy(c.ID) {
				o.t.Errorf("%s is the champion of %v", c.Name, final.Month)
			}
		}
		first := slices.IndexFunc(o.staff, func(c *colleague) bool { return final.WonBy(c.ID) })
		if champions = append(champions, first+1); 0 <= first && first < fifth {
			titles++
		}
	}
	o.t.Logf("the most skilled fifth took %d of %d titles; the champions' places in skill: %v", titles, len(book.Finals), champions)

	best, worst := o.pointsOf(o.staff[:fifth]...), o.pointsOf(o.staff[len(o.staff)-fifth:]...)
	o.t.Logf("season points in the year: the most skilled fifth %d, the least %d, the gambler %d, the cheat %d",
		best, worst, o.pointsOf(o.gambler), o.pointsOf(o.cheat))
	if best < 2*worst {
		o.t.Error("skill should earn at least twice the points")
	}
	arcadetest.Equal(o.t, "the gambler's points", o.pointsOf(o.gambler), 0)
	if o.pointsOf(o.cheat) == 0 || o.banned == nil {
		o.t.Error("the year should have had a conceded win, and a ban")
	}
}

// pointsOf adds up some players' totals in the final tables.
func (o *office) pointsOf(players ...*colleague) (points int) {
	for _, table := range o.finals {
		for _, row := range table {
			if slices.ContainsFunc(players, func(c *colleague) bool { return c.ID == row.ID }) {
				points += row.Total
			}
		}
	}
	return points
}
