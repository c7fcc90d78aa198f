package arcade

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
	_ "time/tzdata" // for daylight saving on any machine

	"roshambo/internal/game/daily"
	"roshambo/internal/game/dungeon"
	"roshambo/rps"
)

// office is a game folder, and a clock that all its windows share.
type office struct {
	testing.TB
	dir string
	now time.Time
}

func newOffice(t testing.TB) *office {
	return &office{t, t.TempDir(), time.Date(2027, 3, 30, 12, 0, 0, 0, time.UTC)}
}

// window opens the folder as a new process does: beside another, or after a kill.
func (o *office) window(choices ...func(*Config)) *Session {
	config := Config{Dir: o.dir, Starter: []byte("Ada\n0 0 0 0 100\nBo\n0 0 0 0 40\n"), Now: func() time.Time { return o.now }}
	for _, choose := range choices {
		choose(&config)
	}
	a, err := Open(config)
	must(o, err)
	return a.Host()
}

func (o *office) date() daily.Date { return daily.NewDate(o.now.Date()) }

func (o *office) start(s *Session, part daily.Part) (err error) {
	switch part {
	case daily.Bout:
		_, err = s.StartDailyBout("Ada", o.date())
	case daily.Board:
		_, err = s.StartDailyBoard("Ada", o.date())
	case daily.Maze:
		_, err = s.StartDailyMaze("Ada", o.date())
	}
	return err
}

func (o *office) board() *DailyBoard {
	o.Helper()
	board, err := o.window().StartDailyBoard("Ada", o.date())
	must(o, err)
	return board
}

// findWord finds and saves one of the words left.
func (o *office) findWord(board *DailyBoard, which int) DailyState {
	o.Helper()
	_, err := board.Round.Guess(board.Round.Left()[which].Text)
	must(o, err)
	state, err := board.Save()
	must(o, err)
	return state
}

func (o *office) maze(id ID) *DailyMaze {
	o.Helper()
	maze, err := o.window().StartDailyMaze(id, o.date())
	must(o, err)
	return maze
}

// escape takes the route of par.
func (o *office) escape(maze *DailyMaze) DailyState {
	o.Helper()
	for _, step := range maze.Game.Level().Route() {
		if maze.Game.Step(step) == dungeon.Enemy {
			maze.Game.Strike()
			maze.Game.Step(step)
		}
	}
	state, err := maze.Finish()
	must(o, err)
	return state
}

// wantRow compares Ada's row of the tab: bout, board, maze, streak and month.
func (o *office) wantRow(want string) {
	o.Helper()
	standings, err := o.window().Standings()
	must(o, err)
	var row []string
	for i, column := range Daily.Columns {
		row = append(row, column.Format(standings.Ranking(Daily).Value(0, i)))
	}
	if got := strings.Join(row, " "); got != want {
		o.Fatalf("at %v the row is %q, want %q", o.now, got, want)
	}
}

func (o *office) wantErr(got, want error) {
	o.Helper()
	if !errors.Is(got, want) {
		o.Fatalf("at %v got the error %v, want %v", o.now, got, want)
	}
}

func TestAWholeDay(t *testing.T) {
	o := newOffice(t)
	o.wantRow("- - - 0 0")
	o.escape(o.maze("Ada"))
	for board := o.board(); !board.Round.Cleared(); {
		o.findWord(board, 0)
	}
	o.wantRow("- 100 100 1 200")

	bout, err := o.window().StartDailyBout("Ada", o.date())
	must(t, err)
	for range daily.Rounds {
		wantEqual(t, "the confession midway", bout.Confession(), "")
		_, err = bout.Play(rps.Rock)
		must(t, err)
	}
	state, err := bout.Finish()
	must(t, err)
	wantEqual(t, "the total", state.Result().Total(), 200+max(0, min(100, 4*bout.Rounds().Bout.Lead())))
	wantEqual(t, "the confession", bout.Confession() != "", true)
	for _, part := range daily.Parts() {
		o.wantErr(o.start(o.window(), part), daily.ErrPlayed)
	}
	history, err := os.ReadFile(filepath.Join(o.dir, "history.jsonl"))
	must(t, err)
	wantEqual(t, "lines of history", strings.Count(string(history), `"type":"daily"`), 3)
}

func TestAKillGivesNoSecondAttemptAndCostsNoWord(t *testing.T) {
	o := newOffice(t)
	for _, part := range []daily.Part{daily.Bout, daily.Maze} {
		must(t, o.start(o.window(), part))
		o.wantErr(o.start(o.window(), part), daily.ErrPlayed)
	}
	o.wantRow("0 - 0 1 0")

	board := o.board()
	board.Round.TakeClue()
	_, err := board.Save()
	must(t, err)
	wantEqual(t, "clues", o.board().Round.Clues(), board.Round.Clues())
	for found := range len(board.Round.Left()) { // each word in a process of its own
		board = o.board()
		wantEqual(t, "words", len(board.Round.Found()), found)
		o.findWord(board, 0)
	}
	o.wantErr(o.start(o.window(), daily.Board), daily.ErrPlayed)
	wantEqual(t, "the clue is paid for", board.State().Result().Board.Score < daily.MostScore, true)
	_, seen, err := loadRecord(o.window(), quabbleRecord, "Ada")
	must(t, err)
	wantEqual(t, "boards seen", len(seen.Seen), 0)
}

func TestAPartOpenAtMidnightBelongsToTheDayItBegan(t *testing.T) {
	o := newOffice(t)
	o.now = time.Date(2027, 3, 31, 23, 59, 30, 0, time.UTC)
	yesterday, maze, board, open := o.date(), o.maze("Ada"), o.board(), o.window()
	before, err := open.Standings()
	must(t, err)

	o.now = o.now.Add(time.Minute)
	_, err = open.StartDailyBout("Ada", yesterday)
	o.wantErr(err, ErrNewDay)
	after, err := open.Latest()
	must(t, err)
	wantEqual(t, "the dates of the standings", []daily.Date{before.Date(), after.Date()}, []daily.Date{yesterday, yesterday + 1})

	today := o.maze("Ada")
	wantEqual(t, "yesterday's maze", o.escape(maze).Record.On(yesterday).Maze.Score, 100)
	state := o.findWord(board, 0)
	wantEqual(t, "March", state.Record.MonthTotal(yesterday), 100+int(board.Round.Share()))
	o.wantRow("- - 0 2 0")
	o.escape(today)
	o.wantRow("- - 100 2 100")
	wantEqual(t, "words on today's board", len(o.board().Round.Found()), 0)
}

func TestDaylightSavingNeitherSkipsNorRepeatsADay(t *testing.T) {
	for zone, before := range map[string]time.Time{
		"Europe/Oslo":      time.Date(2027, 3, 27, 0, 0, 0, 0, time.UTC), // a day of 23 hours
		"America/New_York": time.Date(2027, 11, 6, 5, 0, 0, 0, time.UTC), // one of 25
		"America/Santiago": time.Date(2027, 4, 2, 5, 0, 0, 0, time.UTC),  // the hour before midnight comes twice
		"America/Havana":   time.Date(2027, 3, 13, 6, 0, 0, 0, time.UTC), // there is no midnight
	} {
		place, err := time.LoadLocation(zone)
		must(t, err)
		o, attempts := newOffice(t), 0
		o.now = before.In(place)
		s, end := o.window(), o.date()+3
		for ; o.date() < end; o.now = o.now.Add(30 * time.Minute) {
			if err := o.start(s, daily.Bout); err == nil {
				attempts++
			} else {
				o.wantErr(err, daily.ErrPlayed)
			}
		}
		wantEqual(t, zone+" attempts", attempts, 3)
		o.wantRow("- - - 3 0")
	}
}

func TestAClockSetBackGivesNoSecondAttemptAndCostsNoStreak(t *testing.T) {
	o := newOffice(t)
	first := o.now.AddDate(0, 0, -10)
	for day := range 6 {
		o.now = first.AddDate(0, 0, day)
		o.escape(o.maze("Ada"))
	}
	board := o.board()
	o.now = first.AddDate(0, 0, 4)
	o.wantErr(o.start(o.window(), daily.Maze), daily.ErrPlayed)
	o.now = first
	o.wantErr(o.start(o.window(), daily.Maze), daily.ErrClosed)
	o.findWord(board, 0)

	o.now = first.AddDate(0, 0, 5)
	o.wantErr(o.start(o.window(), daily.Maze), daily.ErrPlayed)
	wantEqual(t, "words", len(o.board().Round.Found()), 1)
	o.now = first.AddDate(0, 0, 6)
	wantEqual(t, "the streak", o.maze("Ada").State().Record.Streak(o.date()), 7)
}

func TestOnlyOneOfManyWindowsStartsAPart(t *testing.T) {
	o := newOffice(t)
	for _, part := range []daily.Part{daily.Bout, daily.Maze} {
		var group sync.WaitGroup
		errs, started := make([]error, 4), 0
		for i := range errs {
			s := o.window()
			group.Go(func() { errs[i] = o.start(s, part) })
		}
		group.Wait()
		for _, err := range errs {
			if err == nil {
				started++
			} else {
				o.wantErr(err, daily.ErrPlayed)
			}
		}
		wantEqual(t, part.String()+" attempts", started, 1)
	}
}

func TestTwoWindowsShareOneBoard(t *testing.T) {
	o := newOffice(t)
	one, other := o.board(), o.board()
	o.findWord(one, 0)
	wantEqual(t, "words", len(o.findWord(other, 1).Result().Words.Found), 2)

	// Giving up shows the words, so the other window must not take any more.
	_, err := one.Finish()
	must(t, err)
	_, err = other.Round.Guess(one.Round.Left()[2].Text)
	must(t, err)
	_, err = other.Save()
	o.wantErr(err, daily.ErrEnded)
}

func TestAFailedSaveCanBeMadeAgain(t *testing.T) {
	o := newOffice(t)
	board, obstacle := o.board(), filepath.Join(o.dir, ".roshambo.tmp")
	must(t, os.MkdirAll(filepath.Join(obstacle, "x"), 0o777))
	_, err := board.Round.Guess(board.Round.Left()[0].Text)
	must(t, err)
	if _, err := board.Save(); err == nil || o.start(o.window(), daily.Maze) == nil {
		t.Fatal("saved past the obstacle")
	}
	must(t, os.RemoveAll(obstacle))
	wantEqual(t, "words", len(o.findWord(board, 0).Result().Words.Found), 2)
	must(t, o.start(o.window(), daily.Maze)) // a start that failed spent nothing
}

func TestTheDailyIsNotPlayedUnderASeed(t *testing.T) {
	o := newOffice(t)
	for _, part := range daily.Parts() {
		o.wantErr(o.start(o.window(func(c *Config) { c.Seed = new(uint64(1)) }), part), ErrSeededDaily)
	}
	o.wantRow("- - - 0 0")
}

func TestOnlyASecretChangesTheDay(t *testing.T) {
	board := func(secret string) string {
		state, err := newOffice(t).window(func(c *Config) { c.DailySecret = []byte(secret) }).Today("Ada")
		must(t, err)
		return state.Day.Board.String()
	}
	if here, there, server := board(""), board(""), board("\x00\xff"); here != there || here == server {
		t.Errorf("the boards are %s, %s and %s", here, there, server)
	}
}

func TestLastMonthsWinners(t *testing.T) {
	o := newOffice(t)
	winners := func(year int, month time.Month) (names string) {
		later := &office{t, o.dir, time.Date(year, month, 1, 0, 0, 0, 0, time.UTC)}
		standings, err := later.window().Standings()
		must(t, err)
		for _, winner := range standings.LastMonthsWinners() {
			names += winner.Name
		}
		return names
	}
	o.escape(o.maze("Bo"))
	wantEqual(t, "by month", []string{winners(2027, 3), winners(2027, 4), winners(2027, 5), winners(2028, 4)}, []string{"", "Bo", "", ""})
	o.escape(o.maze("Ada"))
	wantEqual(t, "level", winners(2027, 4), "AdaBo")
}
