package agenda_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/towerplay"
	"roshambo/internal/game/duel"
	"roshambo/internal/lobby"
	"roshambo/internal/lobby/agenda"
	"roshambo/roster"
	"roshambo/rps"
)

// office is six players, of whom nobody is connected at first.
type office struct {
	t       *testing.T
	host    *arcadetest.Window
	lobby   *lobby.Lobby
	members map[roster.ID]*lobby.Member
}

func inOffice(t *testing.T, test func(*office)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		players := strings.ReplaceAll("Ada,Bo,Cy,Di,Ed,Flo,", ",", "\n0 0 0 0 100\n")
		o := &office{t: t, host: arcadetest.Open(t, arcadetest.Files{"players.txt": players}, arcadetest.Unseeded), members: map[roster.ID]*lobby.Member{}}
		o.lobby = lobby.New(o.host.Arcade)
		defer o.lobby.Close()
		test(o)
	})
}

func (o *office) must(err error) {
	o.t.Helper()
	arcadetest.Must(o.t, err)
}

// window returns a player's or, for no ID, a visitor's.
func (o *office) window(id roster.ID) *arcadetest.Window {
	if id == "" {
		return o.host.Visitor()
	}
	return o.host.As(id)
}

// member connects a player, if they are not connected.
func (o *office) member(id roster.ID) *lobby.Member {
	if o.members[id] == nil {
		o.members[id] = o.lobby.Enter(o.window(id).Session)
	}
	return o.members[id]
}

func (o *office) agenda(id roster.ID) *agenda.Agenda {
	member := o.member(id)
	time.Sleep(time.Second) // the lobby reads the folder at a bounded rate
	synctest.Wait()
	standings, err := o.host.CatchUp(o.t.Context())
	o.must(err)
	return agenda.New(o.window(id).Session, member, standings)
}

func (o *office) seal(from, to roster.ID) {
	o.must(duels.SealHand(o.window(from).Session, from, to, make([]rps.Move, duel.HandSize)))
}

func (o *office) addCup(name string, in time.Duration, entrants ...roster.ID) {
	_, err := cups.Create(o.host.Session, name, time.Now().Add(in), false)
	o.must(err)
	for _, id := range entrants {
		_, err = cups.Join(o.window(id).Session, id, name)
		o.must(err)
	}
}

func (o *office) wantItems(id roster.ID, want string) {
	o.t.Helper()
	var got []string
	for _, item := range o.agenda(id).Items("") {
		got = append(got, describe(item))
	}
	arcadetest.Equal(o.t, "the agenda of "+string(id), strings.Join(got, ", "), want)
}

func describe(item agenda.Item) string {
	switch item := item.(type) {
	case agenda.Match:
		return "match " + item.Against
	case agenda.Challenge:
		return "challenge " + item.From.Name
	case agenda.Hand:
		return "hand " + item.Other.Name
	case agenda.Daily:
		return fmt.Sprint("daily ", item.Left)
	case agenda.Cup:
		return "cup " + item.Name
	case agenda.Tower:
		return fmt.Sprint("tower ", item.Run.Lives)
	case agenda.Rival:
		return "rival " + item.Name
	case agenda.Duel:
		return "duel " + item.Players[0].Name
	case agenda.Result:
		return "result " + item.Other.Name
	case agenda.Sent:
		return "sent " + item.Other.Name
	}
	return "unknown"
}

func (o *office) wantRivals(id roster.ID, want string) {
	o.t.Helper()
	a := o.agenda(id)
	var got []string
	for _, r := range a.Rivals() {
		got = append(got, r.Name)
	}
	arcadetest.Equal(o.t, "the rivals of "+string(id), strings.Join(got, " "), want)
	first, _ := a.Suggest("")
	arcadetest.Equal(o.t, "the suggestion", first.Name, strings.Split(want, " ")[0])
}

func TestTheMostUrgentComesFirst(t *testing.T) {
	inOffice(t, func(o *office) {
		o.member("Ada")
		o.member("Flo")
		o.addCup("Now", time.Minute, "Ada", "Flo")
		o.addCup("Later", 48*time.Hour)
		o.seal("Ada", "Cy")
		for range duel.HandSize {
			_, err := o.member("Cy").Answer("Ada", rps.Paper)
			o.must(err)
		}
		o.seal("Ada", "Di")
		o.seal("Ed", "Ada")
		time.Sleep(55 * time.Second)
		o.must(o.member("Bo").Challenge("Ada"))
		o.must(o.member("Di").Challenge("Ed"))
		o.must(o.member("Ed").Accept("Di"))
		time.Sleep(10 * time.Second)

		o.wantItems("Ada", "match Flo, challenge Bo, hand Ed, daily [bout board maze], cup Now, cup Later, tower 0, rival Cy, duel Di, result Cy, sent Di")
		arcadetest.Equal(o.t, "how many wait for an answer", len(o.agenda("Ada").ToAnswer()), 3)
		o.wantItems("", "cup Now, cup Later, duel Di")
	})
}

func TestTheDailyShrinksAndIsNewAtMidnight(t *testing.T) {
	inOffice(t, func(o *office) {
		ada, date := o.window("Ada").Session, dailies.Date(arcadetest.Standings(o.t, o.host))
		_, err := dailies.StartBout(ada, "Ada", date)
		o.must(err)
		board, err := dailies.StartBoard(ada, "Ada", date)
		o.must(err)
		o.wantItems("Ada", "daily [board maze], tower 0, rival Bo")

		_, err = dailies.StartMaze(ada, "Ada", date)
		o.must(err)
		_, err = board.Finish()
		o.must(err)
		o.wantItems("Ada", "tower 0, rival Bo, daily []")

		time.Sleep(24 * time.Hour)
		o.wantItems("Ada", "daily [bout board maze], tower 0, rival Bo")
	})
}

func TestARunThatIsPutAsideWaits(t *testing.T) {
	inOffice(t, func(o *office) {
		visit, err := towerplay.Start(o.window("Ada").Session, "Ada")
		o.must(err)
		_, err = visit.Begin()
		o.must(err)
		o.wantItems("Ada", "daily [bout board maze], tower 2, rival Bo")
	})
}

func TestCupsAreListedUpToTheFirstToJoin(t *testing.T) {
	inOffice(t, func(o *office) {
		o.addCup("A", time.Hour, "Ada")
		o.addCup("B", 2*time.Hour)
		o.addCup("C", 3*time.Hour)
		o.wantItems("Ada", "daily [bout board maze], cup A, cup B, tower 0, rival Bo")
		o.wantItems("Bo", "daily [bout board maze], cup A, tower 0, rival Ada")
	})
}

func TestEachResultWaitsUntilItIsRead(t *testing.T) {
	inOffice(t, func(o *office) {
		for _, other := range []roster.ID{"Bo", "Cy"} {
			o.seal("Ada", other)
			for range duel.HandSize {
				_, err := o.member(other).Answer("Ada", rps.Paper)
				o.must(err)
			}
		}
		o.wantItems("Ada", "daily [bout board maze], tower 0, rival Cy, result Cy, result Bo")
		o.must(duels.MarkHandRead(o.window("Ada").Session, "Ada", o.agenda("Ada").Items("")[3].(agenda.Result).SealedView))
		o.wantItems("Ada", "daily [bout board maze], tower 0, rival Cy, result Bo")
	})
}

func TestRivalsComeByWhatAWinIsWorth(t *testing.T) {
	inOffice(t, func(o *office) {
		o.wantRivals("Ada", "Bo Cy Di Ed Flo")
		arcadetest.Duel(o.t, o.host, "Ed", "Cy", "ppp", "rrr")
		o.wantRivals("Ada", "Ed Bo Cy Di Flo") // who plays this season
		o.member("Flo")
		o.wantRivals("Ada", "Flo Ed Bo Cy Di") // who is here
		arcadetest.Duel(o.t, o.host, "Ada", "Flo", "ppp", "rrr")
		o.wantRivals("Ada", "Ed Bo Cy Di Flo") // who is beaten already

		kept, _ := o.agenda("Ada").Suggest("Di")
		arcadetest.Equal(o.t, "the preferred one", kept.Name, "Di")
	})
}

func TestANewcomerComesAfterTheRegularsAndIsBeatenOnce(t *testing.T) {
	inOffice(t, func(o *office) {
		o.must(o.host.Write(arcade.AsHost(), func(tx *arcade.Tx) error { return tx.MarkNewcomer("Bo") }))
		o.wantRivals("Ada", "Cy Di Ed Flo Bo")
		arcadetest.Duel(o.t, o.host, "Ada", "Bo", "ppp", "rrr")
		bo, _ := o.agenda("Ada").Suggest("Bo")
		arcadetest.Equal(o.t, "Bo is new, and beaten", [2]bool{bo.Newcomer, bo.Beaten}, [2]bool{true, true})
	})
}

func TestNobodyIsARivalWhoCannotBeChallenged(t *testing.T) {
	inOffice(t, func(o *office) {
		o.seal("Ada", "Bo")
		o.seal("Cy", "Ada")
		o.must(o.member("Ada").SetMuted("Di", true))
		o.must(o.member("Ada").Challenge("Ed"))
		o.member("Ed").Decline("Ada")
		o.wantRivals("Ada", "Flo")
		o.wantRivals("", "")

		time.Sleep(10 * time.Minute)
		o.wantRivals("Ada", "Ed Flo")
		o.wantRivals("Di", "Ed Ada Flo Bo Cy") // who must not learn of being muted
	})
}
