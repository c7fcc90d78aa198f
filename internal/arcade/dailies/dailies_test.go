package dailies_test

import (
	"errors"
	"strings"
	"sync"
	"testing"
	"time"
	_ "time/tzdata" // for daylight saving on any machine

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/arcade/quabbleplay"
	"roshambo/internal/game/daily"
	"roshambo/internal/game/dungeon"
	"roshambo/roster"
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
func (o *office) window(choices ...func(*arcade.Config)) *arcadetest.Window {
	clock := func(c *arcade.Config) { c.Now = func() time.Time { return o.now } }
	return arcadetest.OpenDir(o, o.dir, append(choices, clock)...)
}

func (o *office) date() daily.Date { return daily.NewDate(o.now.Date()) }

func (o *office) start(s *arcadetest.Window, part daily.Part) (err error) {
	switch part {
	case daily.Bout:
		_, err = dailies.StartBout(s.Session, "Ada", o.date())
	case daily.Board:
		_, err = dailies.StartBoard(s.Session, "Ada", o.date())
	case daily.Maze:
		_, err = dailies.StartMaze(s.Session, "Ada", o.date())
	}
	return err
}

func (o *office) board() *dailies.Board {
	o.Helper()
	board, err := dailies.StartBoard(o.window().Session, "Ada", o.date())
	arcadetest.Must(o, err)
	return board
}

// findWord finds and saves one of the words left.
func (o *office) findWord(board *dailies.Board, which int) dailies.State {
	o.Helper()
	_, err := board.Round.Guess(board.Round.Left()[which].Text)
	arcadetest.Must(o, err)
	state, err := board.Save()
	arcadetest.Must(o, err)
	return state
}

func (o *office) maze(id roster.ID) *dailies.Maze {
	o.Helper()
	maze, err := dailies.StartMaze(o.window().Session, id, o.date())
	arcadetest.Must(o, err)
	return maze
}

// escape takes the route of par.
func (o *office) escape(maze *dailies.Maze) dailies.State {
	o.Helper()
	for _, step := range maze.Game.Level().Route() {
		if maze.Game.Step(step) == dungeon.Enemy {
			maze.Game.Strike()
			maze.Game.Step(step)
		}
	}
	state, err := maze.Finish()
	arcadetest.Must(o, err)
	return state
}

// wantRow compares Ada's row of the tab: bout, board, maze, streak and month.
func (o *office) wantRow(want string) {
	o.Helper()
	standings, err := o.window().Standings()
	arcadetest.Must(o, err)
	var row []string
	for i, column := range dailies.Game.Columns {
		row = append(row, column.Format(standings.Ranking(dailies.Game).Value(0, i)))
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

	bout, err := dailies.StartBout(o.window().Session, "Ada", o.date())
	arcadetest.Must(t, err)
	for range daily.Rounds {
		arcadetest.Equal(t, "the confession midway", bout.Review().Confession, "")
		_, err = bout.Play(rps.Rock)
		arcadetest.Must(t, err)
	}
	state, err := bout.Finish()
	arcadetest.Must(t, err)
	arcadetest.Equal(t, "the total", state.Result().Total(), 200+max(0, min(100, 4*bout.BoutState().Bout.Lead())))
	arcadetest.Equal(t, "the confession", bout.Review().Confession != "", true)
	for _, part := range daily.Parts() {
		o.wantErr(o.start(o.window(), part), daily.ErrPlayed)
	}
	arcadetest.Equal(t, "lines of history", strings.Count(arcadetest.SavedHistory(t, o.dir), `"type":"daily"`), 3)
}

func TestAKillGivesNoSecondAttemptAndCostsNoWord(t *testing.T) {
	o := newOffice(t)
	for _, part := range []daily.Part{daily.Bout, daily.Maze} {
		arcadetest.Must(t, o.start(o.window(), part))
		o.wantErr(o.start(o.window(), part), daily.ErrPlayed)
	}
	o.wantRow("0 - 0 1 0")

	board := o.board()
	board.Round.TakeClue()
	_, err := board.Save()
	arcadetest.Must(t, err)
	arcadetest.Equal(t, "clues", o.board().Round.Clues(), board.Round.Clues())
	for found := range len(board.Round.Left()) { // each word in a process of its own
		board = o.board()
		arcadetest.Equal(t, "words", len(board.Round.Found()), found)
		o.findWord(board, 0)
	}
	o.wantErr(o.start(o.window(), daily.Board), daily.ErrPlayed)
	arcadetest.Equal(t, "the clue is paid for", board.State().Result().Board.Score < daily.MaxScore, true)
	seen, err := quabbleplay.Seen(o.window().Session, "Ada")
	arcadetest.Must(t, err)
	arcadetest.Equal(t, "boards seen", len(seen), 0)
}

func TestAtMidnightAMazeGoesOnAndTheBoardCloses(t *testing.T) {
	o := newOffice(t)
	o.now = time.Date(2027, 3, 31, 23, 59, 30, 0, time.UTC)
	yesterday, maze, board, open := o.date(), o.maze("Ada"), o.board(), o.window()
	before, err := open.Standings()
	arcadetest.Must(t, err)

	o.now = o.now.Add(time.Minute)
	_, err = dailies.StartBout(open.Session, "Ada", yesterday)
	o.wantErr(err, dailies.ErrNewDay)
	after, err := open.Latest()
	arcadetest.Must(t, err)
	arcadetest.Equal(t, "the dates of the standings", []daily.Date{dailies.Date(before), dailies.Date(after)}, []daily.Date{yesterday, yesterday + 1})

	today := o.maze("Ada")
	arcadetest.Equal(t, "yesterday's maze", o.escape(maze).Record.On(yesterday).Maze.Score, 100)
	earlier, err := dailies.Earlier(open.Session, "Ada")
	arcadetest.Must(t, err)
	arcadetest.Equal(t, "the earlier day, and March", []any{earlier.Day.Date, earlier.Record.MonthTotal(yesterday)}, []any{yesterday, 100})
	_, err = board.Round.Guess(earlier.Day.NewRound(earlier.Result().Words, open.Dice()).Left()[0].Text)
	arcadetest.Must(t, err)
	_, err = board.Save()
	o.wantErr(err, dailies.ErrNewDay) // its words can be seen now
	o.wantRow("- - 0 2 0")
	o.escape(today)
	o.wantRow("- - 100 2 100")
	arcadetest.Equal(t, "words on today's board", len(o.board().Round.Found()), 0)
}

func TestDaylightSavingNeitherSkipsNorRepeatsADay(t *testing.T) {
	for zone, before := range map[string]time.Time{
		"Europe/Oslo":      time.Date(2027, 3, 27, 0, 0, 0, 0, time.UTC), // a day of 23 hours
		"America/New_York": time.Date(2027, 11, 6, 5, 0, 0, 0, time.UTC), // one of 25
		"America/Santiago": time.Date(2027, 4, 2, 5, 0, 0, 0, time.UTC),  // the hour before midnight comes twice
		"America/Havana":   time.Date(2027, 3, 13, 6, 0, 0, 0, time.UTC), // there is no midnight
	} {
		place, err := time.LoadLocation(zone)
		arcadetest.Must(t, err)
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
		arcadetest.Equal(t, zone+" attempts", attempts, 3)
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
	arcadetest.Equal(t, "words", len(o.board().Round.Found()), 1)
	o.now = first.AddDate(0, 0, 6)
	arcadetest.Equal(t, "the streak", o.maze("Ada").State().Record.Streak(o.date()), 7)
}

func TestADayOfAWrongClockEndsNoStreak(t *testing.T) {
	for wrongBy, want := range map[int]int{0: 1, -400: 3, -2: 3, 1: 4, 2: 3, 400: 3} {
		o := newOffice(t) // on a Tuesday
		w, wednesday := o.window(), o.now.AddDate(0, 0, 1)
		for _, day := range []int{-2, -1} {
			o.now = wednesday.AddDate(0, 0, day)
			arcadetest.Must(t, o.start(w, daily.Maze))
		}
		for _, hours := range []time.Duration{-12, 11} { // she does not play, but somebody saves
			o.now = wednesday.Add(hours*time.Hour).AddDate(0, 0, wrongBy)
			arcadetest.Must(t, w.Save())
		}
		if wrongBy == 1 { // Thursday's daily, a day early
			arcadetest.Must(t, o.start(w, daily.Bout))
			o.now = wednesday.Add(11 * time.Hour)
			arcadetest.Must(t, w.Save())
			o.now = wednesday.AddDate(0, 0, 2)
		} else {
			o.now = wednesday.AddDate(0, 0, 1)
		}
		if wrongBy == 2 { // and so the clock has gone back by a day
			arcadetest.Must(t, w.Save())
			o.wantRow("- - - 2 0")
		}
		if got := o.maze("Ada").State().Record.Streak(o.date()); got != want {
			t.Errorf("wrong by %d days: the streak is %d, want %d", wrongBy, got, want)
		}
	}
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
		arcadetest.Equal(t, part.String()+" attempts", started, 1)
	}
}

func TestTwoWindowsShareOneBoard(t *testing.T) {
	o := newOffice(t)
	one, other := o.board(), o.board()
	o.findWord(one, 0)
	arcadetest.Equal(t, "words", len(o.findWord(other, 1).Result().Words.Found), 2)

	// Giving up ends the board in both windows.
	_, err := one.Finish()
	arcadetest.Must(t, err)
	_, err = other.Round.Guess(one.Round.Left()[2].Text)
	arcadetest.Must(t, err)
	_, err = other.Save()
	o.wantErr(err, daily.ErrEnded)
}

func TestAFailedSaveCanBeMadeAgain(t *testing.T) {
	o := newOffice(t)
	board := o.board()
	mend := arcadetest.BreakSaving(t, o.dir)
	_, err := board.Round.Guess(board.Round.Left()[0].Text)
	arcadetest.Must(t, err)
	if _, err := board.Save(); err == nil || o.start(o.window(), daily.Maze) == nil {
		t.Fatal("saved past the obstacle")
	}
	mend()
	arcadetest.Equal(t, "words", len(o.findWord(board, 0).Result().Words.Found), 2)
	arcadetest.Must(t, o.start(o.window(), daily.Maze)) // a start that failed spent nothing
}

func TestTheDailyIsNotPlayedUnderASeed(t *testing.T) {
	o := newOffice(t)
	for _, part := range daily.Parts() {
		o.wantErr(o.start(o.window(arcadetest.Seeded), part), dailies.ErrSeeded)
	}
	o.wantRow("- - - 0 0")
}

func TestLastMonthsWinners(t *testing.T) {
	o := newOffice(t)
	winners := func(year int, month time.Month) (names string) {
		later := &office{t, o.dir, time.Date(year, month, 1, 0, 0, 0, 0, time.UTC)}
		standings, err := later.window().Standings()
		arcadetest.Must(t, err)
		for _, winner := range dailies.LastMonthsWinners(standings) {
			names += winner.Name
		}
		return names
	}
	o.escape(o.maze("Bo"))
	arcadetest.Equal(t, "by month", []string{winners(2027, 3), winners(2027, 4), winners(2027, 5), winners(2028, 4)}, []string{"", "Bo", "", ""})
	o.escape(o.maze("Ada"))
	arcadetest.Equal(t, "level", winners(2027, 4), "AdaBo")
}
