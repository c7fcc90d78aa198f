package ui

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/game/dungeon"
	"roshambo/internal/game/quabble"
	"roshambo/internal/game/season"
	"roshambo/ui/internal/screentest"
)

// novice is Ada, who outside a game knows only the arrows, enter and esc.
type novice struct {
	*rig
	o *office
}

// press presses some of those keys, a second apart.
func (n novice) press(script string) novice {
	n.t.Helper()
	for key := range strings.FieldsSeq(script) {
		if !slices.Contains([]string{"up", "down", "left", "right", "enter", "esc"}, key) {
			n.t.Fatalf("a novice does not know the key %s", key)
		}
		n.o.play("ada: " + key + "; 1s").wantFits()
	}
	return n
}

// open finds a row of the list in front, from its top, and opens it.
func (n novice) open(row string) novice {
	n.t.Helper()
	const mostRows = 15
	n.keys(strings.Repeat("up ", mostRows))
	for i := 0; i < mostRows && !strings.Contains(n.text(), "> "+row); i++ {
		n.keys("down")
	}
	n.shows("> " + row)
	return n.press("enter")
}

// play presses a game's own keys.
func (n novice) play(script string) novice {
	for key := range strings.FieldsSeq(script) {
		n.o.play("ada: " + key + "; 100ms")
	}
	n.o.play("1s; ada:").wantFits()
	return n
}

// throwUntilOver plays a bout against a habit with rock.
func (n novice) throwUntilOver() novice {
	for typeName(n.current) == "bout.Model" {
		n.play("r")
	}
	return n
}

func (n novice) wantHome() {
	n.t.Helper()
	n.at("list.model").shows("[Today]")
}

func (n novice) playTheDaily() {
	today, err := dailies.Today(n.env.Session, "Ada")
	n.must(err)
	n.open("Today's daily").press("right enter").at("bout.Model")
	n.throwUntilOver().press("esc esc").shows("Board and maze")
	n.open("Today's daily").press("right enter")
	n.play(typeWords(today.Day.NewRound(quabble.Progress{}, rand.New(rand.NewPCG(0, 0))).Left())).press("esc esc").shows("Maze to play")
	n.open("Today's daily").press("right enter")
	n.play(screentest.ParKeys(today.Day.Maze, dungeon.WASD)).press("esc esc").wantHome()
}

// win has Ada throw paper at another's rocks.
func (n novice) win(other string, rounds int) {
	for range rounds {
		n.o.play("ada: p; " + other + ": r; 1s")
	}
}

func TestANewPlayerPlaysAWeekWithTheArrowsEnterAndEsc(t *testing.T) {
	t.Parallel()
	inOffice(t, colourful, 44, 24, sixPlayers, func(o *office) {
		ada := novice{o.rigs["ada"], o}
		ada.reopen(Options{})
		_, err := cups.Create(o.games.Host(), "Friday cup", time.Date(2000, 1, 7, 16, 0, 0, 0, time.UTC).Local(), true)
		ada.must(err)

		// The first day: the daily, the cup for every week, and a hand for somebody who is away.
		o.play("9h")
		ada.playTheDaily()
		ada.open("Join Friday cup").press("right esc").shows("You are in")
		ada.open("Challenge somebody else").open("Kenji").play("rpsrpsr").press("enter").wantHome()

		// A hand for somebody who is here, and one to answer.
		o.play("24h")
		ada.open("Challenge Bo").press("right").play("ppppppp").press("enter").wantHome()
		o.play("bo: C enter;" + strings.Repeat("bo: r; 1s; ", 7) + "bo: esc; cy: up up c right rrrrrrr enter")
		ada.open("Answer Cy").play("p").play("p").play("p").play("p").play("p").play("p").play("p").press("esc").wantHome()
		ada.open("You beat Bo").press("esc").hides("You beat Bo")

		// A live duel each way, and the tower.
		o.play("24h; bo: tab:rps g c")
		ada.open("Bo challenges you").win("bo", 3)
		ada.press("esc").open("Challenge somebody else").open("Cy")
		o.play("bo: esc; cy: C enter")
		ada.win("cy", 3)
		ada.press("esc").open("Climb the tower").press("enter").at("bout.Model")
		ada.throwUntilOver().press("esc esc").wantHome()
		ada.open("Link another device").press("enter").shows("join:")
		ada.press("esc esc").wantHome()

		// The cup. The long wait ends before the draw, or the rigs would count a match's seconds all through it.
		wait := time.Until(ada.env.Member.CupSnapshot().List[0].Start) - time.Second
		o.play("cy: esc u enter; " + wait.String() + "; 1s; 1s")
		ada.open("Your final against Cy")
		o.play("cy: enter")
		ada.win("cy", 5)
		ada.press("enter").at("cup.championView")
		ada.press("esc").shows("You: 1st")
		ada.open("Your season").at("season.playerView")

		book, err := seasons.Read(o.t.Context(), o.games.Host())
		ada.must(err)
		row := book.Row("Ada")
		arcadetest.Equal(t, "the daily's board and maze are in full", row.Contests[season.Daily].Figure >= 200, true)
		arcadetest.Equal(t, "players beaten", row.Contests[season.Duels].Figure, 2)
		arcadetest.Equal(t, "matches won", row.Contests[season.Cups].Figure, 1)
		arcadetest.Equal(t, "she is in next week's cup", ada.env.Member.CupSnapshot().List[0].EveryWeek("Ada"), true)
	})
}
