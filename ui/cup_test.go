package ui

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/exp/teatest"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/news"
	"roshambo/internal/game/cup"
	"roshambo/internal/game/duel"
	"roshambo/roster"
	"roshambo/rps"
)

// In the cup of three Ada has a bye, and Bo meets Cy.
const (
	cupDrawn    = "ada: u enter; bo: u enter; cy: u enter; visitor: u; 1h; "
	semiBegun   = cupDrawn + "bo: enter; cy: enter; "
	cyWinsRound = "cy: p; bo: r; 1s; "
	semiOver    = semiBegun + cyWinsRound + cyWinsRound + cyWinsRound
	finalBegun  = semiOver + "ada: enter; cy: enter; "
)

var (
	finalOver   = finalBegun + strings.Repeat("cy: p; ada: r; 1s; ", 5)
	fifteenTies = semiBegun + strings.Repeat("cy: r; bo: r; 1s; ", 15)
)

// addCup adds one that starts in an hour.
func (o *office) addCup() {
	_, err := cups.Create(o.games.Host(), "Friday cup", time.Now().Add(time.Hour), true)
	o.rigs["ada"].must(err)
	o.play("1s")
}

// fillCup has some more players join, and returns the cup with everybody's ID.
func (o *office) fillCup(players int) (c cups.Cup, ids []roster.ID) {
	names := strings.Fields("Di Grace Kenji Olu Margaret 李雷 Wolfeschlegelsteinhausen")
	for i := range players {
		id := []roster.ID{"Ada", "Bo", "Cy", ""}[min(i, 3)]
		if id == "" {
			player, err := o.games.Host().Add(strings.TrimSuffix(fmt.Sprint(names[(i-3)%len(names)], " ", (i-3)/len(names)), " 0"))
			o.rigs["ada"].must(err)
			id = player.ID
		}
		var err error
		c, err = cups.Join(o.games.As(id), id, "")
		o.rigs["ada"].must(err)
		ids = append(ids, id)
	}
	o.play("1s")
	return c, ids
}

// playCup draws a cup of some players, and decides its first matches as the referee would.
func (o *office) playCup(players, matches int) {
	c, ids := o.fillCup(players)
	referee, dice := o.games.Referee(), rand.New(rand.NewPCG(3, 0))
	c, err := cups.Draw(referee, c.Number, ids)
	for slot := range c.Bracket.All() {
		if err != nil || matches == 0 || !c.Bracket.At(slot).Ready() {
			continue
		}
		if matches--; dice.IntN(6) == 0 {
			c, err = cups.Walkover(referee, c, slot, nil)
			continue
		}
		live := duel.CupMatch.Start(0)
		for round := 1; !live.Watch().Result.Over(); round++ {
			o.rigs["ada"].must(live.Throw(duel.Challenger, round, rps.Move(dice.IntN(3)), 0))
			o.rigs["ada"].must(live.Throw(duel.Challenged, round, rps.Rock, 0))
		}
		c, _, err = cups.Finish(referee, c, slot, live.Watch())
	}
	o.rigs["ada"].must(err)
	o.play("1s")
}

// cupScene is a script in an office with a cup. With some players it has been drawn, or with matches -1 only joined.
type cupScene struct {
	script           string
	players, matches int
}

func (s cupScene) play(o *office) *rig {
	switch o.addCup(); {
	case s.matches < 0:
		o.fillCup(s.players)
	case s.players > 0:
		o.playCup(s.players, s.matches)
	}
	return o.play(s.script)
}

var cupScenes = map[string]cupScene{
	"season-tab":   {script: "ada: tab:season"},
	"season":       {script: "ada: tab:season enter"},
	"told":         {script: "bo: u enter esc; cy: u enter; 1h; bo:"},
	"walkover":     {script: cupDrawn + "cy: enter esc; 2m; visitor: left down"},
	"through":      {script: semiOver + "cy:"},
	"long-tie":     {script: fifteenTies + strings.Repeat("cy: r; bo: r; 1s; ", 15) + "visitor: left down enter G"},
	"open":         {script: "ada: u"},
	"joined":       {script: "bo: u enter; ada: u enter; 20m"},
	"every-week":   {script: "ada: u right"},
	"full":         {"visitor: u", 64, -1},
	"called-off":   {script: "ada: u enter; 1h"},
	"list":         {script: finalOver + "visitor: tab"},
	"called":       {script: cupDrawn + "bo: enter; 20s; cy:"},
	"taken":        {script: cupDrawn + "bo: enter; 20s"},
	"live":         {script: semiBegun + cyWinsRound + "visitor:"},
	"sudden-death": {script: fifteenTies + "cy: r; bo: r; 1s"},
	"out":          {script: semiOver + "bo: x"},
	"unsaved":      {script: semiBegun + "saves fail; " + cyWinsRound + cyWinsRound + cyWinsRound + "cy:"},
	"never-threw":  {script: semiBegun + "bo: esc y; 1s; cy:"},
	"cancelled":    {script: semiBegun + cyWinsRound + "cup cancelled; 1s; visitor: left down"},
	"champion":     {script: finalOver + "cy: enter"},
	"of-8":         {"visitor: u", 7, 4},
	"of-64":        {"visitor: u left pgdown pgdown", 64, 40},
	"of-64-won":    {"visitor: u tab down enter", 64, 63},
	"of-64-final":  {"visitor: u tab down enter enter", 64, 63},
}

func TestCupSnapshots(t *testing.T) {
	t.Parallel()
	snapshot := func(name string, s cupScene, look string, width, height int, draw func(*rig) string) {
		t.Run(name, func(t *testing.T) {
			var drawn string
			inOffice(t, looks[look], width, height, threePlayers, func(o *office) { drawn = draw(s.play(o)) })
			teatest.RequireEqualOutput(t, []byte(drawn+"\n"))
		})
	}
	for name, s := range cupScenes {
		snapshot(name+"-80x24", s, "dark", 80, 24, (*rig).text)
		snapshot(name+"-60x20", s, "dark", 60, 20, (*rig).text)
		snapshot(name+"-44x24", s, "dark", 44, 24, textThenEveryWidth)
	}
	for _, name := range []string{"joined", "of-8", "champion"} {
		for _, look := range []string{"dark", "light"} {
			snapshot(name+"-"+look, cupScenes[name], look, 80, 24, (*rig).styled)
		}
	}
}

func TestEveryCupViewIsASCIIInMono(t *testing.T) {
	t.Parallel()
	for name, s := range cupScenes {
		if s.players == cup.MaxPlayers { // some of whose names are not
			continue
		}
		inOffice(t, looks["mono"], 160, 45, threePlayers, func(o *office) {
			r := s.play(o)
			if r.wantFits(); strings.ContainsFunc(r.text(), func(c rune) bool { return c > '~' }) {
				t.Errorf("%s:\n%s", name, r.text())
			}
		})
	}
}

func TestACupsScreenAndItsMatchesLeadToEachOther(t *testing.T) {
	t.Parallel()
	following := semiOver + "bo: enter; ada: enter; cy: enter; 3s; "
	for name, c := range map[string]struct{ script, view string }{
		"nobody is torn out of a game":    {"bo: u enter esc enter; cy: u enter; 1h; bo:", "rps.bidView"},
		"the season leads to the cup":     {"ada: tab:season enter u", "cup.entryView"},
		"C and enter take the match":      {cupDrawn + "bo: enter; cy: esc C enter", "duel.liveView"},
		"a walkover leads to the bracket": {cupDrawn + "cy: enter; 2m", "cup.bracketView"},
		"one key follows the rest":        {following + "bo:", "duel.liveView"},
		"and ends at the champion":        {following + "ada: esc y; 5s; bo:", "cup.championView"},
		"esc stops following":             {semiBegun + "visitor: f esc; 10s", "cup.bracketView"},
		"a match is replayed":             {semiOver + "visitor: left down enter", "duel.replayView"},
		"a replay leads back":             {semiOver + "visitor: left down enter esc", "cup.bracketView"},
	} {
		t.Run(name, func(t *testing.T) {
			inOffice(t, colourful, 80, 24, threePlayers, func(o *office) { cupScene{script: c.script}.play(o).at(c.view) })
		})
	}
}

// The lobby's news and its snapshots reach a screen in either order.
func TestACupsScreensHaveNoNoticeOfWhatTheyShow(t *testing.T) {
	t.Parallel()
	begun, ready, off := news.CupBegun{Cup: "Friday cup"}, news.MatchReady{Cup: "Friday cup"}, news.CupCalledOff{Cup: "Friday cup"}
	for script, items := range map[string][]news.Item{
		cupDrawn + "bo:":       {begun, ready, off},
		"ada: u enter; 1h":     {off},
		cupDrawn + "cy: enter": {ready},
		semiOver + "cy:":       {ready},
	} {
		inOffice(t, colourful, 80, 24, threePlayers, func(o *office) {
			r := cupScene{script: script}.play(o)
			for _, item := range items {
				r.env.Member.News.Put(news.Walkover{Won: true})
				r.catchUp().tells(news.Walkover{Won: true})
				r.env.Member.News.Put(item)
				arcadetest.Equal(t, fmt.Sprintf("on %s, the notice of %#v", typeName(r.current), item), r.catchUp().notice.Text, "")
			}
		})
	}
}

func TestEveryMatchOfEverySizeOfBracketComesIntoSight(t *testing.T) {
	t.Parallel()
	for _, players := range []int{2, 3, 5, 9, 17, 33} {
		inOffice(t, colourful, 60, 20, threePlayers, func(o *office) {
			r := cupScene{"visitor: u tab down enter enter left left left left left", players, players}.play(o)
			c := r.env.Member.CupSnapshot().List[1]
			for slot, match := range c.Bracket.All() {
				if slot.Index == 0 {
					r.keys(strings.Repeat("right ", min(slot.Round, 1)) + "g")
				}
				r.wantFits()
				r.shows(fmt.Sprintf("%d %.2s", match.Seeds[0], c.Entrant(match.Seeds[0]).Name), fmt.Sprintf("%d %.2s", match.Winner, c.Entrant(match.Winner).Name)).keys("down")
			}
		})
	}
}
