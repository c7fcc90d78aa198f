package daily

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/arcade/dungeonplay"
	"roshambo/internal/game/daily"
	"roshambo/internal/game/dungeon"
	"roshambo/internal/game/ladder"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/screentest"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

// open shows Ada the day.
func open(t *testing.T) (*screentest.Driver, *game) {
	t.Helper()
	d := screentest.New(t, arcadetest.Open(t, nil, arcadetest.Unseeded))
	d.Do(Tab(d.Env).Play(d.Select("Ada")))
	return d, d.Screen.(*game)
}

// saved returns Ada's day as another window finds it.
func saved(t *testing.T, d *screentest.Driver) daily.Result {
	t.Helper()
	state, err := dailies.Today(d.Game.Reopen().Session, d.Game.ID("Ada"))
	arcadetest.Must(t, err)
	return state.Result()
}

// escape walks the maze in par, with a pause before each key.
func escape(d *screentest.Driver, g *game, keys dungeon.Keys, pause time.Duration) {
	for key := range strings.FieldsSeq(screentest.ParKeys(g.state.Day.Maze, keys)) {
		d.Pass(pause).Press(key)
	}
}

const walking = 100 * time.Millisecond

func TestAHeldEnterSpendsNoAttempt(t *testing.T) {
	d, g := open(t)
	screentest.Current[*dayView](d.Press("enter enter enter"))
	arcadetest.Equal(t, "saved and printed", arcadetest.SavedRecords(t, d.Game.Dir)+g.log.String(), "")
}

func TestTheFirstArrowChoosesThePartThatIsLeft(t *testing.T) {
	d, _ := open(t)
	d.Press("1 enter esc y enter left")
	arcadetest.Equal(t, "the part", screentest.Current[*dayView](d).part, daily.Board)
	screentest.Current[*dayView](d.Press("1 enter")) // there is no second attempt
}

func TestAPastedRouteScoresHalf(t *testing.T) {
	for pause, want := range map[time.Duration]int{walking: 100, 0: 50} {
		d, g := open(t)
		escape(d.Press("3 enter"), g, dungeon.WASD, pause)
		arcadetest.Equal(t, fmt.Sprint("the score at a step in ", pause), saved(t, d).Maze.Score, want)
	}
}

func TestTheMazeTakesThePlayersOwnKeys(t *testing.T) {
	d, g := open(t)
	_, err := dungeonplay.SetKeys(d.Env.Session, g.player, dungeon.ZQSD)
	arcadetest.Must(t, err)
	escape(d.Press("3 enter"), g, dungeon.ZQSD, walking)
	arcadetest.Equal(t, "the score", saved(t, d).Maze.Score, 100)
	arcadetest.Equal(t, "the input, where q must not quit", screentest.Current[*screen.Result](d).Chrome().Input, view.Steering)
}

func TestQuittingEndsTheBoutAndTheMazeButNotTheBoard(t *testing.T) {
	for part, ended := range map[daily.Part]bool{daily.Bout: true, daily.Board: false, daily.Maze: true} {
		d, g := open(t)
		_, err := d.Press(fmt.Sprint(int(part)+1, " enter")).Screen.Leave()
		arcadetest.Must(t, err)
		arcadetest.Equal(t, part.String(), saved(t, d).Of(part), daily.Attempt{Started: true, Ended: ended})
		arcadetest.Equal(t, "days to print", len(g.log.days), 1)
	}
}

func TestQuittingSavesAWordThatCouldNotBeSaved(t *testing.T) {
	d, g := open(t)
	word := savedBoard(g.state).Left()[0].Text
	d.Press("2 enter")
	mend := arcadetest.BreakSaving(t, d.Game.Dir)
	arcadetest.Equal(t, "unsaved", screentest.Current[*boardView](d.Press(word+" enter")).unsaved, true)
	if screentest.Current[*screen.Result](d.Press("esc")).Retry == nil {
		t.Error("putting it aside offers no retry")
	}
	mend()
	_, err := g.Leave()
	arcadetest.Must(t, err)
	arcadetest.Equal(t, "the word is saved", strings.Contains(arcadetest.SavedRecords(t, d.Game.Dir), `"`+word+`"`), true)
}

func TestAResultThatIsNotSavedIsKept(t *testing.T) {
	d, g := open(t)
	retries := func() bool { return screentest.Current[*screen.Result](d).Retry != nil }
	d.Press("3 enter")
	mend := arcadetest.BreakSaving(t, d.Game.Dir)
	escape(d, g, dungeon.WASD, walking)
	d.Press("enter")
	arcadetest.Equal(t, "the maze can be saved again", retries(), true)
	mend()
	arcadetest.Equal(t, "the score", saved(t, d.Press("enter")).Total(), 100)

	words := savedBoard(g.state).Left()
	d.Press("enter 2 enter")
	mend = arcadetest.BreakSaving(t, d.Game.Dir)
	failure, _ := screentest.Requested[view.Failure](d.Press(words[0].Text + " enter"))
	arcadetest.Equal(t, "an error is shown", failure.Err != nil, true)
	d.Press("! y").Hides(words[1].Text + " ") // the board could still be taken up
	arcadetest.Equal(t, "the board can be saved again", retries(), true)
	mend()
	d.Press("enter").Shows(words[0].Text)
}

func TestMissedWordsAreShownOnlyWhenTheDayIsOver(t *testing.T) {
	d, g := open(t)
	words := savedBoard(g.state).Left()
	found, missed := words[0].Text, words[len(words)-1].Text
	arcadetest.Equal(t, "there is an earlier day", g.earlierKey().Enabled(), false)
	d.Press("2 enter "+found+" enter ! y").Shows(found, "shown tomorrow").Hides(missed)
	d.Press("enter 2 enter").Shows(found).Hides(missed)
	d.Pass(24 * time.Hour).Press("enter")
	d.Press("e").Shows("Missed", found, missed, "Board ")
}

func TestAWordAfterMidnightIsRefused(t *testing.T) {
	d, g := open(t)
	date, word := g.state.Day.Date, savedBoard(g.state).Left()[0].Text
	screentest.Current[*dayView](d.Press("2 enter").Pass(24 * time.Hour).Press(word + " enter"))
	arcadetest.Equal(t, "the day, and yesterday's score", []any{g.state.Day.Date, g.state.Record.On(date).Total()}, []any{date + 1, 0})
}

func TestAnotherWindowsAttemptIsHeeded(t *testing.T) {
	d, g := open(t)
	other := d.Game.Reopen().Session
	_, err := dailies.StartMaze(other, g.player, g.state.Day.Date)
	arcadetest.Must(t, err)
	screentest.Current[*dayView](d.Press("3 enter"))
	arcadetest.Equal(t, "the maze", g.state.Result().Maze, daily.Attempt{Started: true})

	d.Press("2 enter")
	board, err := dailies.StartBoard(other, g.player, g.state.Day.Date)
	arcadetest.Must(t, err)
	_, err = board.Finish()
	arcadetest.Must(t, err)
	screentest.Current[*dayView](d.Press(savedBoard(g.state).Left()[0].Text + " enter"))
	arcadetest.Equal(t, "the board", g.state.Result().Board, daily.Attempt{Started: true, Ended: true})
}

func TestTheDayCountsDownUntilMidnight(t *testing.T) {
	d, g := open(t)
	day, date := screentest.Current[*dayView](d), g.state.Day.Date
	d.Requests = nil
	wake, _ := screentest.Requested[view.Wake](d.Send(d.Size).Pass(time.Minute))
	arcadetest.Equal(t, "requests in a minute", len(d.Requests), 1)
	arcadetest.Equal(t, "the next tick", wake.At, screentest.Start.Truncate(time.Minute).Add(2*time.Minute))
	d.Pass(24 * time.Hour)
	arcadetest.Equal(t, "ticking after midnight", day.minute.Running(), false)
	screentest.Current[*dayView](d.Press("1"))
	arcadetest.Equal(t, "the date after a key", g.state.Day.Date, date+1)
}

func TestHoursAndMinutes(t *testing.T) {
	for left, want := range map[time.Duration]string{
		time.Second: "1m", 59 * time.Minute: "59m", 59*time.Minute + 1: "1h 00m", 24 * time.Hour: "24h 00m",
	} {
		arcadetest.Equal(t, left.String(), hoursAndMinutes(left), want)
	}
}

func TestEveryHintFitsTheSmallestWindow(t *testing.T) {
	d, g := open(t)
	d.Size = screentest.Smallest
	d.Press("1")
	for _, rung := range ladder.Rungs()[:ladder.Top-1] {
		g.state.Day.Kind = ladder.Kind(rung - 1)
		d.Shows("Hint: " + g.hint())
	}
}

func TestInNarrowASCIIOnlyTheChosenPartHasABorder(t *testing.T) {
	d, _ := open(t)
	*d.Env.Theme = *theme.New(theme.Look{ASCII: true})
	d.Press("2").Shows("╭", "┏")
	d.Size = screentest.Smallest
	d.Hides("╭").Shows("┏", "1 Bout", "3 Maze")
}
