package quabble

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/screentest"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/board"
)

// The first board on these dice has the quabs O and U, and the tiles C J N R T Y.
const allWords = "count enter country enter county enter court enter our enter out enter " +
	"outcry enter rout enter tour enter unto enter you enter your enter"

// newGame returns a folder in which the known board pays.
func newGame(t *testing.T) *arcadetest.Window {
	knownDice := func(c *arcade.Config) { c.Entropy = arcadetest.DiceOfSeed(7) }
	return arcadetest.Open(t, arcadetest.Files{"players.txt": "Ada\n0 0 0 0 70\nBo\n0 0 0 0 40\nCy\n0 0 0 0 40\n"}, arcadetest.Unseeded, knownDice)
}

// open shows Ada the options, from which enter deals.
func open(t *testing.T, game *arcadetest.Window) *screentest.Driver {
	t.Helper()
	d := screentest.New(t, game)
	return d.Do(Tab(d.Env).Actions[0].Do(d.Select("Ada")))
}

func wantPoints(t *testing.T, d *screentest.Driver, name string, want int64) {
	t.Helper()
	arcadetest.Equal(t, name+"'s points", arcadetest.RecordsOf(t, d.Game.Host(), name).Points, want)
}

func TestOptionsLastOnlyIfAGameStartsWithThem(t *testing.T) {
	d := screentest.New(t, newGame(t))
	options := Tab(d.Env).Actions[0].Do
	d.Do(options(d.Select("Ada"))).Press("right esc").Do(options(d.Select("Ada")))
	arcadetest.Equal(t, "the timer after esc", screentest.Current[*optionsView](d).chosen.Timer, 0)
	d.Press("right down space enter").Do(options(d.Select("Bo")))
	if chosen := screentest.Current[*optionsView](d).chosen; chosen.Timer != time.Minute || chosen.Unique {
		t.Errorf("after enter they are %+v", chosen)
	}
}

func TestWhoTakesTheOtherSeats(t *testing.T) {
	game := newGame(t)
	served := game.As(game.ID("Ada"))
	for _, c := range []struct {
		window        *arcadetest.Window
		keys, players string // no players if it is refused
	}{
		{game, "down down down right down right", "Ada, Bo, Cy"},
		{game, "down down down cy", "Ada, Cy"},
		{game, "down down down cy down cy", ""},
		{game, "down down down Di", ""},
		{served, "down down right", "Ada"},
		{served, "down down Di", "Ada, Di"},
		{served, "down down ADA", ""},
	} {
		d := open(t, c.window).Press(c.keys + " enter")
		if c.players != "" {
			chrome := screentest.Current[*board.Model](d).Chrome()
			arcadetest.Equal(t, c.keys, strings.TrimSuffix(d.Env.Name(chrome.Player)+", "+chrome.Title, ", "), c.players)
		} else if screentest.Current[*optionsView](d).form.Problem == "" {
			t.Errorf("%q is refused without a reason", c.keys)
		}
	}
}

func TestEachGuessGetsItsAnswer(t *testing.T) {
	d := open(t, newGame(t)).Press("enter")
	for _, c := range [][2]string{
		{"COфURT", "court +7"}, {"court", "already found"}, {"cot", "no quab U"}, {"quo", "no Q on the board"},
		{"tout", "only 1 T"}, {"ou", "too short"}, {"ouj", "not in the dictionary"}, {"o-u", "only the letters A to Z"},
		{"cornu", "cornu +7"},
	} {
		d.Press(c[0] + " enter").Shows(c[1])
	}
	d.Shows("Score 7 +7 extra", "Words found 1 +1 extra", "Words left 11", "Score left 96", "cornu 7+ court 7")
	d.Press("jou").Shows("(J)", "(O)", "(U)").Hides("(C)")
}

func TestASeededBoardPaysNothing(t *testing.T) {
	seeded := arcadetest.Open(t, arcadetest.Files{"players.txt": "Ada\n0 0 0 0 70\n"}, func(c *arcade.Config) { c.Seed = new(uint64(7)) })
	wantPoints(t, open(t, seeded).Press("enter "+allWords).Shows("100%", wording.Seeded).Hides("new best").Hides("→"), "Ada", 70)
}

func TestTakingTurns(t *testing.T) {
	d := open(t, newGame(t)).Press("down down down cy down right enter")
	d.Press("court enter").Shows("Ada > Cy Bo", "score 7 score 0 score 0", "court 7 Ada")
	d.Press("enter nonsense enter").Shows("> Bo").Press(".").Shows("> Ada")
	d.Press("esc y").Shows("Ada 7 0 7 ★", "1 of 12 words")
}

func TestEachPlayerHasAClockOfTheirOwn(t *testing.T) {
	d := open(t, newGame(t)).Press("right down down down right enter")
	d.Pass(10900 * time.Millisecond).Press("court enter").Pass(900 * time.Millisecond).Shows("score 7 0:50 score 0 1:00")
	d.Press(".").Pass(100 * time.Millisecond).Shows("score 7 0:49 score 0 1:00")
	d.Press("cou").Pass(49*time.Second).Shows("score 7 0:00", "> Bo").Hides("cou ")
	d.Press("county enter").Shows("county +11", "> Bo").Pass(59 * time.Second).Shows("0:01")
	d.Pass(time.Second).Shows("Bo 11 0 11 ★", "2 of 12 words")
}

func TestAClueCostsHalfAWordAndAHeldKeyTakesOne(t *testing.T) {
	d := open(t, newGame(t)).Press("enter")
	for range 20 {
		d.Press("/").Pass(400 * time.Millisecond)
	}
	d.Shows("Clues OU _ Found").Press("our enter").Shows("our +3", " 1%").Hides("Clues")
	d.Press("country enter").Shows("Dabbler", "17% Speller at 25%")
	screentest.Current[*screen.Result](d.Press(allWords).Shows("Laureate", "98%"))
}

func TestABoardThatIsGivenUpJoinsTheLastTen(t *testing.T) {
	d := open(t, newGame(t)).Press("enter esc y").Shows("Novice", "0.0%")
	record, err := arcadetest.QuabbleRecord(d.Env.Session, d.Game.ID("Ada"))
	arcadetest.Must(t, err)
	arcadetest.Equal(t, "boards that count", record.Recent.Played(), 1)
}

func TestAddingAWord(t *testing.T) {
	d := open(t, newGame(t)).Press("enter xou enter + enter ouj enter +").Shows("ouj", "Score 0")
	added := d.Text()
	arcadetest.Equal(t, "the view after guessing it again", d.Press("men enter OUJ enter").Text(), added)
	arcadetest.Equal(t, "it can be added twice", d.Offers("+"), false)
	saved, err := os.ReadFile(filepath.Join(d.Game.Dir, "my-words.txt"))
	arcadetest.Must(t, err)
	arcadetest.Equal(t, "saved", string(saved), "ouj\n")
	arcadetest.Equal(t, "with the option off", open(t, newGame(t)).Press("down down right enter ouj enter").Offers("+"), false)
}

func TestAGuestEarnsNothingForTheirNamesake(t *testing.T) {
	game := newGame(t)
	d := open(t, game.As(game.ID("Ada"))).Press("down down Bo enter . court enter esc y")
	screentest.Current[*screen.Result](d)
	wantPoints(t, d, "Bo", 40)
}

func TestQuittingKeepsTheBoardsScoreOnce(t *testing.T) {
	for _, script := range []string{"", "esc y"} {
		d := open(t, newGame(t)).Press("enter court enter " + script)
		_, err := d.Screen.Leave()
		arcadetest.Must(t, err)
		wantPoints(t, d, "Ada", 77)
	}
}

func TestABoardWhoseSaveFailsIsKept(t *testing.T) {
	d := open(t, newGame(t)).Press("enter court enter")
	mend := arcadetest.BreakSaving(t, d.Game.Dir)
	if screentest.Current[*screen.Result](d.Press("esc y enter")).Retry == nil {
		t.Fatal("no retry is offered")
	}
	mend()
	screentest.Current[*screen.Result](d.Press("enter"))
	wantPoints(t, d, "Ada", 77)
	screentest.Current[*board.Model](d.Press("enter"))
}

func TestTypingOnAfterTheLastWordIsNoCommand(t *testing.T) {
	d := open(t, newGame(t)).Press("enter " + allWords)
	for key := range strings.FieldsSeq("enter q u a n d y enter") {
		result := screentest.Current[*screen.Result](d.Pass(500 * time.Millisecond).Press(key))
		arcadetest.Equal(t, "the input, where q must not quit", result.Chrome().Input, view.Words)
	}
	screentest.Current[*screen.Result](d.Pass(time.Second).Press("randy"))
	screentest.Current[*board.Model](d.Press("enter"))
}

func TestOnlyATimedBoardTicksAndEndsByItself(t *testing.T) {
	if _, ticks := screentest.Requested[view.Wake](open(t, newGame(t)).Press("enter")); ticks {
		t.Error("a board with no timer ticks")
	}
	d := open(t, newGame(t)).Press("right enter").Pass(time.Minute - time.Millisecond).Press("esc").Pass(time.Hour).Press("n")
	screentest.Current[*board.Model](d)
	screentest.Current[*screen.Result](d.Pass(time.Millisecond))
}
