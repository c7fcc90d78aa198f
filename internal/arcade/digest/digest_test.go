package digest_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/exp/teatest"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/digest"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/news"
	"roshambo/internal/game/cup"
	"roshambo/internal/game/duel"
	"roshambo/internal/text/chat"
	"roshambo/roster"
	"roshambo/rps"
)

const day = 24 * time.Hour

type league struct {
	*arcadetest.Window
	t *testing.T
}

// newLeague has Ada, Bo, Cy and Di, on Monday 4 January 2027.
func newLeague(t *testing.T) league {
	l := league{arcadetest.OpenDir(t, t.TempDir()), t}
	arcadetest.Must(t, os.WriteFile(filepath.Join(l.Dir, "players.txt"), []byte("Ada\n0 0 0 0 9\nBo\n0 0 0 0 9\nCy\n0 0 0 0 9\nDi\n0 0 0 0 9\n"), 0o666))
	l.SetTime(time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC))
	arcadetest.Must(t, l.SetZone("UTC"))
	return l
}

func (l league) pass(d time.Duration) { l.SetTime(l.Now().Add(d)) }

func (l league) must(_ any, err error) {
	l.t.Helper()
	arcadetest.Must(l.t, err)
}

type partEvent struct {
	Date  string `json:"date"`
	Part  string `json:"part"`
	Score int    `json:"score"`
}

func (partEvent) Kind() arcade.Kind { return "daily" }

func (l league) daily(id roster.ID, part string, score int) {
	event := partEvent{l.Now().Format(time.DateOnly), part, score}
	arcadetest.Must(l.t, l.Write(arcade.AsHost(), func(tx *arcade.Tx) error { return tx.Log(arcade.Player{ID: id}, event) }))
}

// cup takes a minute, and is won by the first of two. With fewer it is called off.
func (l league) cup(name string, players ...roster.ID) {
	c, err := cups.Create(l.Session, name, l.Now().Add(time.Minute), false)
	arcadetest.Must(l.t, err)
	for _, id := range players {
		l.must(cups.Join(l.As(id).Session, id, name))
	}
	l.pass(time.Minute)
	c, err = cups.Draw(l.Referee().Session, c.Number, players)
	if arcadetest.Must(l.t, err); c.State == cups.Running {
		l.must(cups.Walkover(l.Referee().Session, c, cup.Slot{}, players[:1]))
	}
}

// climb gives a player a best in the tower, as the server then sees it.
func (l league) climb(id roster.ID, floors int) {
	arcadetest.SetRecord(l.t, l.Dir, id, "tower", fmt.Sprintf(`{"best":%d,"runs":1,"bouts":%[1]d}`, floors))
	l.note()
}

func (l league) ban(id roster.ID) {
	_, _, err := accounts.Ban(l.t.Context(), l.Session, id)
	arcadetest.Must(l.t, err)
}

func (l league) note() { arcadetest.Must(l.t, digest.NoteLeaders(l.t.Context(), l.Referee().Session)) }

func (l league) read(since time.Time) digest.Digest {
	d, err := digest.Read(l.t.Context(), l.Reopen().Visitor().Session, since)
	arcadetest.Must(l.t, err)
	return d
}

func (l league) missedByAda() string {
	items, err := digest.Missed(l.t.Context(), l.Reopen().As("Ada").Session, "Ada")
	arcadetest.Must(l.t, err)
	return strings.Join(news.WhileAway(items), "\n")
}

func TestDigest(t *testing.T) {
	l := newLeague(t)
	l.cup("Old cup", "Bo", "Ada")
	l.daily("Di", "bout", 99)
	l.pass(8 * day)
	l.daily("Ada", "bout", 40)
	l.daily("Ada", "maze", 30)
	l.daily("Bo", "bout", 80)
	l.cup("<!here> cup", "Ada", "Bo")
	l.pass(day)
	l.daily("Ada", "bout", 50)
	l.daily("Cy", "board", 10)
	l.cup("Lonely cup", "Cy")
	arcadetest.Duel(t, l.Window, "Cy", "Bo", "ppp", "rrr")
	l.must(cups.Create(l.Session, "www.a.b", l.Now().Add(2*day), true))
	for _, id := range []roster.ID{"Ada", "Bo"} {
		arcadetest.Must(t, duels.SealHand(l.As(id).Session, id, "Di", make([]rps.Move, duel.HandSize)))
	}
	for id, name := range map[roster.ID]string{"Ada": "@everyone", "Bo": "a|b", "Cy": "[a](b)", "Di": "<!channel>"} {
		l.must(l.Rename(id, name))
	}
	l.climb("Bo", 7)
	d := l.read(time.Time{})
	data, err := json.MarshalIndent(d, "", " ")
	arcadetest.Must(t, err)
	for format, text := range map[string]string{"text": d.Text(chat.Plain), "markdown": d.Markdown(), "json": string(data)} {
		t.Run(format, func(t *testing.T) { teatest.RequireEqualOutput(t, []byte(text+"\n")) })
	}

	l.pass(8 * day)
	arcadetest.Equal(t, "hands that have lapsed", len(l.read(time.Time{}).SealedHands), 0)
}

func TestADigestReachesBeyondTheCupsThatAreKeptAndStaysShort(t *testing.T) {
	l := newLeague(t)
	l.cup("Too old", "Ada", "Bo")
	l.pass(day)
	since := l.Now()
	for i := range 12 {
		l.cup(fmt.Sprint("Cup ", i), "Ada", "Bo")
	}
	d := l.read(since)
	arcadetest.Equal(t, "the cups", []any{len(d.PastCups), d.PastCups[0].Name, d.PastCups[11].Name}, []any{12, "Cup 11", "Cup 0"})
	if text := d.Text(chat.Plain); !strings.Contains(text, "Cup 4, Tue 5 Jan: won by Ada, of 2 players\n- and 4 more") {
		t.Error(text)
	}
}

func TestAPlayerWhoReturnsIsToldWhatTheyMissed(t *testing.T) {
	l := newLeague(t)
	l.cup("Seen cup", "Bo", "Cy")
	arcadetest.Duel(t, l.Window, "Cy", "Bo", "ppp", "rrr")
	arcadetest.Equal(t, "on a first visit", l.missedByAda(), "")
	l.pass(time.Minute)
	arcadetest.Must(t, digest.Leave(l.As("Ada").Session, "Ada"))
	arcadetest.Equal(t, "at once", l.missedByAda(), "")

	l.cup("Ada's cup", "Ada")
	l.cup("Bo's cup", "Bo")
	l.cup("Friday cup", "Cy", "Bo")
	for _, pair := range [][2]roster.ID{{"Cy", "Bo"}, {"Bo", "Cy"}, {"Ada", "Bo"}, {"Di", "Bo"}} {
		arcadetest.Duel(t, l.Window, pair[0], pair[1], "ppp", "rrr")
	}
	l.must(l.Remove("Di"))
	l.must(l.Rename("Cy", "Cyril"))
	arcadetest.Equal(t, "later", l.missedByAda(), `While you were away:
  Cyril won Friday cup.
  Ada's cup is called off: fewer than two were there.
  2 duels. The latest: Bo beat Cyril 3-0.`)
}

func TestOnlyANewSoleLeaderAndAHigherFloorAreNews(t *testing.T) {
	l := newLeague(t)
	for _, step := range []struct {
		do   func()
		want string
	}{
		{func() {}, ""},
		{func() { l.daily("Bo", "bout", 50) }, "Bo has taken the lead in the season."},
		{func() { l.daily("Bo", "maze", 10) }, ""},
		{func() { l.daily("Cy", "bout", 60) }, ""},
		{func() { l.daily("Cy", "maze", 1) }, "Cy has taken the lead in the season."},
		{func() { l.climb("Di", 5) }, "Di has set a tower record of 5 floors."},
		{func() { l.climb("Bo", 5) }, ""},
		{func() { l.climb("Di", 9); l.must(l.Remove("Di")) }, ""},
		{func() { l.climb("Cy", 6) }, "Cy has set a tower record of 6 floors."},
		{func() { l.pass(30 * day) }, "Cy is the champion of January 2027."},
		{func() { l.ban("Bo") }, "Corrected after a ban: Cy is the champion of January 2027."},
		{func() { l.daily("Cy", "bout", 1) }, "Cy has taken the lead in the season."},
		{func() { l.daily("Ada", "bout", 1); l.pass(30 * day) }, "Ada and Cy share the title of February 2027."},
		{func() { l.daily("Cy", "bout", 1); l.pass(30 * day) }, "Cy is the champion of March 2027."},
		{func() { l.ban("Cy") }, "Corrected after a ban: March 2027 has no champion."},
	} {
		l.pass(time.Minute)
		arcadetest.Must(t, digest.Leave(l.As("Ada").Session, "Ada"))
		step.do()
		l.note()
		arcadetest.Equal(t, "what was missed", strings.TrimPrefix(l.missedByAda(), "While you were away:\n  "), step.want)
	}
}

type wordEvent struct{ partEvent }

func (wordEvent) Kind() arcade.Kind { return "daily_word" }

func TestAServersBestDailiesFollowTheHistoryAsAFreshReadingDoes(t *testing.T) {
	l := newLeague(t)
	word := func(id roster.ID, score int) {
		event := wordEvent{partEvent{l.Now().Format(time.DateOnly), "board", score}}
		arcadetest.Must(t, l.Write(arcade.AsHost(), func(tx *arcade.Tx) error { return tx.Log(arcade.Player{ID: id}, event) }))
	}
	for _, step := range []struct {
		do   func()
		want string
	}{
		{func() { l.daily("Ada", "bout", 30); word("Bo", 10); word("Bo", 20) }, "[{Ada 2027-01-04 30} {Bo 2027-01-04 20}]"},
		{func() { l.daily("Bo", "board", 25); l.daily("Bo", "maze", 10) }, "[{Bo 2027-01-04 35} {Ada 2027-01-04 30}]"},
		{func() { l.pass(day); l.daily("Ada", "bout", 5) }, "[{Bo 2027-01-04 35} {Ada 2027-01-04 30}]"},
		{func() { l.pass(7 * day) }, "[{Ada 2027-01-05 5}]"},
		{func() { l.must(l.Fresh()); l.daily("Cy", "bout", 1) }, "[{Cy 2027-01-12 1}]"},
	} {
		step.do()
		d, err := digest.Read(t.Context(), l.Session, time.Time{})
		arcadetest.Must(t, err)
		arcadetest.Equal(t, "the server's", fmt.Sprint(d.Dailies), step.want)
		arcadetest.Equal(t, "a command's", fmt.Sprint(l.read(time.Time{}).Dailies), step.want)
	}
}
