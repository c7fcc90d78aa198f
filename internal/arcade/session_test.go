package arcade

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"roshambo/internal/game/daily"
	"roshambo/internal/game/dungeon"
	"roshambo/internal/store"
	"roshambo/roster"
	"roshambo/rps/opponent"
)

func TestEachActionIsRefusedToThoseWithoutTheRight(t *testing.T) {
	const host, self, other, visitor = "host", "self", "other", "visitor"
	ada := Player{ID: "Ada"}
	failure := func(_ any, err error) error { return err }
	date := daily.NewDate(time.Unix(0, 0).Date())
	unseeded := func(s *Session) *Session { // and at one moment, which is never midnight
		s.arcade.config.Seed, s.arcade.config.Now = nil, func() time.Time { return time.Unix(0, 0) }
		return s
	}
	for name, action := range map[string]struct {
		do  func(*Session) error
		may []string
	}{
		"add":      {func(s *Session) error { return failure(s.Add("Cy")) }, []string{host}},
		"import":   {func(s *Session) error { return failure(s.Import([]roster.Player{{Name: "Cy"}})) }, []string{host}},
		"remove":   {func(s *Session) error { return failure(s.Remove(ada.ID)) }, []string{host}},
		"add word": {func(s *Session) error { return s.addMyWord("ouj") }, []string{host}},
		"rename":   {func(s *Session) error { return failure(s.Rename(ada.ID, "Eve")) }, []string{host, self}},
		"sit":      {func(s *Session) error { return failure(s.Sit(ada.ID, opponent.Random)) }, []string{host, self}},
		"warm up":  {func(s *Session) error { return failure(s.Opponent(opponent.Oracle, ada.ID)) }, []string{host, self}},
		"board":    {func(s *Session) error { return failure(s.StartBoards([]Player{ada, {}}, BoardOptions{})) }, []string{host, self}},
		"share a board": {func(s *Session) error {
			return failure(s.StartBoards([]Player{ada, {ID: "Bo"}}, BoardOptions{}))
		}, []string{host}},
		"choose keys": {func(s *Session) error { return failure(s.SetDungeonKeys(ada.ID, dungeon.HJKL)) }, []string{host, self}},
		"climb":       {func(s *Session) error { return failure(s.Climb(ada.ID)) }, []string{host, self}},
		"start a run": {func(s *Session) error { return failure(s.StartRun(ada.ID, 1)) }, []string{host, self}},
		"finish a run": {func(s *Session) error {
			run := Run{Game: dungeon.NewGame(dungeon.Numbered(1)), Player: ada, Number: 1}
			run.Step(dungeon.Right)
			return failure(s.FinishRun(run))
		}, []string{host, self}},
		"versus": {func(s *Session) error {
			return failure(s.NewMatch([2]Contender{{Name: "ada"}, {Name: "Guest"}}, Length{Rounds: 1}))
		}, []string{host, self}},
		"challenge": {func(s *Session) error {
			latestOf(t, s)
			return s.CheckChallenge(ada.ID, "Bo")
		}, []string{self}},
		"seal a hand": {func(s *Session) error { return s.SealHand(ada.ID, "Bo", sevenRocks) }, []string{self}},
		"answer a hand": {func(s *Session) error {
			must(t, s.arcade.As("Bo").SealHand("Bo", ada.ID, sevenRocks))
			_, _, err := s.AnswerHand("Bo", ada.ID, sevenRocks[0])
			return err
		}, []string{self}},
		"drop a hand": {func(s *Session) error {
			cy, err := s.arcade.Host().Add("Cy")
			must(t, errors.Join(err, s.arcade.As(ada.ID).SealHand(ada.ID, cy.ID, sevenRocks)))
			return s.DropHand(ada.ID, cy.ID)
		}, []string{self}},
		"read results": {func(s *Session) error { return s.ReadHands(ada.ID, s.arcade.Latest()) }, []string{self}},
		"invite":       {func(s *Session) error { return failure(s.Invite(ada.ID)) }, []string{host}},
		"found":        {(*Session).FoundLeague, []string{host}},
		"host key": {func(s *Session) error {
			_, _, err := s.HostKey(func() ([]byte, error) { return []byte("key"), nil })
			return err
		}, []string{host}},
		"link":     {func(s *Session) error { return failure(s.Link(ada.ID)) }, []string{host, self}},
		"see keys": {func(s *Session) error { return failure(s.Account(ada.ID)) }, []string{host, self}},
		"theme":    {func(s *Session) error { return failure(s.RememberTheme(ada.ID, "dark")) }, []string{host, self}},
		"drop a key": {func(s *Session) error {
			must(t, s.update(func(c *store.Change) error {
				return errors.Join(addKey(c, ada.ID, Key{Fingerprint: "old"}), addKey(c, ada.ID, Key{Fingerprint: "new"}))
			}))
			return failure(s.DropKey(ada.ID, "old"))
		}, []string{host, self}},
		"today":       {func(s *Session) error { return failure(s.Today(ada.ID)) }, []string{host, self}},
		"daily bout":  {func(s *Session) error { return failure(unseeded(s).StartDailyBout(ada.ID, date)) }, []string{host, self}},
		"daily board": {func(s *Session) error { return failure(unseeded(s).StartDailyBoard(ada.ID, date)) }, []string{host, self}},
		"daily maze":  {func(s *Session) error { return failure(unseeded(s).StartDailyMaze(ada.ID, date)) }, []string{host, self}},
		"profile":     {func(s *Session) error { return failure(s.Profile(t.Context(), ada.ID)) }, []string{host, self, other, visitor}},
	} {
		for _, caller := range []string{host, self, other, visitor} {
			a := open(t, nil).arcade
			err := action.do(map[string]*Session{host: a.Host(), self: a.As("Ada"), other: a.As("Bo"), visitor: a.Visitor()}[caller])
			if may := slices.Contains(action.may, caller); may && err != nil || !may && !errors.Is(err, ErrForbidden) {
				t.Errorf("%s by %s: got %v", name, caller, err)
			}
		}
	}
}

func TestOnlyTheHostLearnsAPath(t *testing.T) {
	for _, broken := range []string{"output.txt", "progress.json", "quabble.cfg"} {
		host := open(t, files{broken: "broken"})
		for session, told := range map[*Session]bool{host: true, host.arcade.As("Ada"): false} {
			boards, err := session.StartBoards([]Player{{ID: "Ada"}}, BoardOptions{})
			if err == nil {
				_, err = boards.Deal()
			}
			if err == nil || strings.Contains(err.Error(), host.arcade.config.Dir) != told {
				t.Errorf("%s, host %v: got %v", broken, told, err)
			}
		}
	}
}

func TestNoticesReachOnlyWhoeverActed(t *testing.T) {
	first := open(t, nil)
	second := first.arcade.Host()
	must(t, os.Mkdir(filepath.Join(first.arcade.config.Dir, "history.jsonl"), 0o777))
	playRounds(t, first, "Ada", opponent.Random, 1)
	if theirs, others := first.Notices(), second.Notices(); len(theirs) != 1 || len(others) != 0 {
		t.Errorf("got %q and %q", theirs, others)
	}
}

func TestStandingsAreSharedAndAWatcherGetsTheLatest(t *testing.T) {
	a := open(t, nil)
	seen, err := a.Standings()
	must(t, err)
	if same, _ := a.arcade.Visitor().Standings(); same != seen {
		t.Error("the standings were built twice")
	}
	playRounds(t, a, "Ada", opponent.Random, 3) // which nobody reads
	<-seen.Replaced()
	if latest, err := a.Latest(); err != nil || latest.Players[0].Played != 3 || seen.Players[0].Played != 0 {
		t.Errorf("got %v, %v; the old standings have %v", latest.Players, err, seen.Players)
	}
}

func TestManyGoroutinesOnOneArcadeLoseNothing(t *testing.T) {
	const players, rounds = 40, 10
	host := open(t, league(players, 0))
	var wg sync.WaitGroup
	for i := range players {
		wg.Go(func() {
			id := ID(fmt.Sprint("Player ", i))
			s := host.arcade.As(id)
			sitting, err := s.Sit(id, opponent.Names()[i%3])
			for round := 0; round < rounds && err == nil; round++ {
				_, errRename := s.Rename(id, fmt.Sprint("Player ", i, " after ", round))
				standings, errStandings := s.Latest()
				standings.Ranking(Games()[round%len(Games())]).Leader()
				err = errors.Join(errRename, errStandings, playOne(sitting))
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	again, err := Open(host.arcade.config)
	must(t, err)
	for i := range players {
		if p := profile(t, again.Host(), fmt.Sprint("Player ", i, " after ", rounds-1)); p.Player.Played != rounds || p.Rounds != rounds {
			t.Errorf("%s has played %d, with %d in the history", p.Player.Name, p.Player.Played, p.Rounds)
		}
	}
}
