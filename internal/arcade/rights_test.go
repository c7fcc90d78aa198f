package arcade_test

import (
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/attendance"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/arcade/digest"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/dungeonplay"
	"roshambo/internal/arcade/ladderplay"
	"roshambo/internal/arcade/matches"
	"roshambo/internal/arcade/outbox"
	"roshambo/internal/arcade/preferences"
	"roshambo/internal/arcade/profiles"
	"roshambo/internal/arcade/quabbleplay"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/arcade/seating"
	"roshambo/internal/arcade/towerplay"
	"roshambo/internal/game/cup"
	"roshambo/internal/game/daily"
	"roshambo/internal/game/duel"
	"roshambo/internal/game/dungeon"
	"roshambo/internal/game/tournament"
	"roshambo/internal/text/classlist"
	"roshambo/roster"
	"roshambo/rps"
	"roshambo/rps/opponent"
)

type caller string

const (
	host    caller = "host"
	self    caller = "self" // Ada, whom each action is about
	other   caller = "other"
	visitor caller = "visitor"
	referee caller = "referee"
)

var (
	everybody   = []caller{host, self, other, visitor, referee}
	hostOnly    = []caller{host}
	selfOnly    = []caller{self}
	hostAndSelf = []caller{host, self}
)

// trial is a new folder in which one caller tries one action. Its Window is the host's, for setting up.
type trial struct {
	*arcadetest.Window
	t      *testing.T
	caller *arcade.Session
}

var (
	noon       = time.Date(2026, 1, 2, 12, 0, 0, 0, time.UTC)
	today      = daily.NewDate(noon.Date())
	sevenRocks = make([]rps.Move, duel.HandSize)
)

func newTrial(t *testing.T, who caller) trial {
	w := arcadetest.Open(t, nil, arcadetest.Unseeded)
	w.SetTime(noon)
	arcadetest.Standings(t, w)
	windows := map[caller]*arcadetest.Window{host: w, self: w.As("Ada"), other: w.As("Bo"), visitor: w.Visitor(), referee: w.Referee()}
	return trial{w, t, windows[who].Session}
}

func (x trial) seal(from, to roster.ID) {
	arcadetest.Must(x.t, duels.SealHand(x.As(from).Session, from, to, sevenRocks))
}

// openCup returns a cup that Ada and Bo have joined.
func (x trial) openCup() cups.Cup {
	c, err := cups.Create(x.Session, "Cup", noon.Add(time.Hour), true)
	arcadetest.Must(x.t, errors.Join(err, failure(cups.Join(x.As("Ada").Session, "Ada", "")), failure(cups.Join(x.As("Bo").Session, "Bo", ""))))
	return c
}

func (x trial) runningCup() cups.Cup {
	c, err := cups.Draw(x.Referee().Session, x.openCup().Number, []roster.ID{"Ada", "Bo"})
	arcadetest.Must(x.t, err)
	return c
}

func ban(x trial, by *arcade.Session) error {
	_, _, err := accounts.Ban(x.t.Context(), by, "Ada")
	return err
}

func failure[T any](_ T, err error) error { return err }

// with goes on with a game, if the caller may start it.
func with[G any](game G, err error) func(func(G) error) error {
	return func(next func(G) error) error {
		if err != nil {
			return err
		}
		return next(game)
	}
}

func (x trial) series() (*quabbleplay.Series, error) {
	return quabbleplay.Start(x.caller, []arcade.Player{{ID: "Ada"}, {}}, quabbleplay.Options{})
}

// rights has a row for each action that findActions finds. A name may go on after a comma, for a further row.
var rights = map[string]struct {
	may []caller
	do  func(trial) error
}{
	"arcade.Session.Add": {hostOnly, func(x trial) error { return failure(x.caller.Add("Cy")) }},
	"arcade.Session.Import": {hostOnly, func(x trial) error {
		return failure(x.caller.Import(classlist.List{Players: []roster.Player{{Name: "Cy"}}}))
	}},
	"arcade.Session.Remove":        {hostOnly, func(x trial) error { return failure(x.caller.Remove("Ada")) }},
	"arcade.Session.RemoveStarter": {hostOnly, func(x trial) error { return x.caller.RemoveStarter() }},
	"arcade.Session.Backup":        {hostOnly, func(x trial) error { return x.caller.Backup(filepath.Join(x.Dir, "copy")) }},
	"arcade.Session.NoteUse":       {[]caller{referee}, func(x trial) error { return x.caller.NoteUse(noon) }},
	"arcade.Session.SetZone":       {hostOnly, func(x trial) error { return x.caller.SetZone("UTC") }},
	"arcade.Session.Fresh":         {hostOnly, func(x trial) error { return failure(x.caller.Fresh()) }},
	"arcade.Session.Restore": {hostOnly, func(x trial) error {
		backup := filepath.Join(x.t.TempDir(), "copy")
		arcadetest.Must(x.t, x.Backup(backup))
		return failure(x.caller.Restore(backup))
	}},
	"arcade.Session.SetFigures": {hostOnly, func(x trial) error {
		return failure(x.caller.SetFigures("Ada", func(p *roster.Player) { p.Points++ }))
	}},
	"arcade.Session.LockServer": {hostOnly, func(x trial) error {
		unlock, err := x.caller.LockServer()
		if err == nil {
			unlock()
		}
		return err
	}},
	"arcade.Session.WriteHistory":  {hostOnly, func(x trial) error { return x.caller.WriteHistory(x.t.Context(), io.Discard, arcade.Query{}) }},
	"quabbleplay.Seen":             {hostAndSelf, func(x trial) error { return failure(quabbleplay.Seen(x.caller, "Ada")) }},
	"arcade.Session.Rename":        {hostAndSelf, func(x trial) error { return failure(x.caller.Rename("Ada", "Eve")) }},
	"arcade.Session.RenameAndLock": {hostOnly, func(x trial) error { return failure(x.caller.RenameAndLock("Ada", "Eve")) }},
	"arcade.Session.Save":          {everybody, func(x trial) error { return x.caller.Save() }}, // and only the host's writes

	"arcade.Session.SetTeam": {hostOnly, func(x trial) error { return failure(x.caller.SetTeam("Ada", "Sales")) }},
	"arcade.Session.PickTeam": {selfOnly, func(x trial) error {
		arcadetest.Must(x.t, errors.Join(setTeam(x.Window, "Bo", "Sales"), x.Write(arcade.AsHost(), func(tx *arcade.Tx) error { return tx.OfferTeam("Ada") })))
		return x.caller.PickTeam("Ada", "Sales")
	}},

	"accounts.Read":            {hostAndSelf, func(x trial) error { return failure(accounts.Read(x.caller, "Ada")) }},
	"accounts.Link":            {hostAndSelf, func(x trial) error { return failure(accounts.Link(x.caller, "Ada")) }},
	"accounts.Invite":          {hostOnly, func(x trial) error { return failure(accounts.Invite(x.caller, "Ada")) }},
	"accounts.RememberTheme":   {hostAndSelf, func(x trial) error { return failure(accounts.RememberTheme(x.caller, "Ada", "dark")) }},
	"accounts.RememberMouse":   {hostAndSelf, func(x trial) error { return accounts.RememberMouse(x.caller, "Ada", false) }},
	"accounts.Join":            {[]caller{visitor}, func(x trial) error { return failure(accounts.Join(x.caller, arcadetest.Applicant("key"), "Cy")) }},
	"accounts.InviteToReplace": {hostOnly, func(x trial) error { return failure(accounts.InviteToReplace(x.caller, "Ada")) }},
	"accounts.SetAddress":      {hostOnly, func(x trial) error { return failure(accounts.SetAddress(x.caller, accounts.Address{})) }},
	"accounts.InviteAll":       {hostOnly, func(x trial) error { return failure(accounts.InviteAll(x.caller)) }},
	"accounts.InviteTV":        {hostOnly, func(x trial) error { return failure(accounts.InviteTV(x.caller, true)) }},
	"accounts.MayLook": {everybody, func(x trial) error {
		arcadetest.Equal(x.t, "an unknown device", accounts.MayLook(x.caller, "key"), false)
		return nil
	}},
	"accounts.Join, as a TV": {[]caller{visitor}, func(x trial) error {
		code, err := accounts.InviteTV(x.Session, false)
		arcadetest.Must(x.t, err)
		return failure(accounts.Join(x.caller, arcadetest.Applicant(arcade.BrowserID("secret")), code))
	}},
	"accounts.NoteUse": {hostAndSelf, func(x trial) error { return accounts.NoteUse(x.caller, "Ada", "key") }},
	"accounts.Bans":    {hostOnly, func(x trial) error { return failure(accounts.Bans(x.caller)) }},
	"accounts.Ban":     {hostOnly, func(x trial) error { return ban(x, x.caller) }},
	"accounts.Unban": {hostOnly, func(x trial) error {
		arcadetest.Must(x.t, ban(x, x.Session))
		return failure(accounts.Unban(x.caller, "Ada"))
	}},
	"accounts.FindByDevice": {everybody, func(x trial) error {
		_, _, err := accounts.FindByDevice(x.caller, "key")
		return err
	}},
	"accounts.HostKey": {hostOnly, func(x trial) error {
		_, _, err := accounts.HostKey(x.caller, func() ([]byte, error) { return []byte("key"), nil })
		return err
	}},
	"accounts.DropDevice": {hostAndSelf, func(x trial) error {
		for _, key := range []arcade.DeviceID{"old", "new"} {
			code, err := accounts.Invite(x.Session, "Ada")
			arcadetest.Must(x.t, errors.Join(err, failure(accounts.Join(x.Visitor().Session, arcadetest.Applicant(key), code))))
		}
		return failure(accounts.DropDevice(x.caller, "Ada", "old"))
	}},

	"quabbleplay.Rules": {everybody, func(x trial) error { return failure(quabbleplay.Rules(x.caller)) }},
	"quabbleplay.Start": {hostAndSelf, func(x trial) error { return failure(x.series()) }},
	"quabbleplay.Start, with another player": {hostOnly, func(x trial) error {
		return failure(quabbleplay.Start(x.caller, []arcade.Player{{ID: "Ada"}, {ID: "Bo"}}, quabbleplay.Options{}))
	}},
	"quabbleplay.Series.AddWord": {hostOnly, func(x trial) error {
		return with(x.series())(func(s *quabbleplay.Series) error { return s.AddWord("ouj") })
	}},
	"quabbleplay.Series.Deal": {hostAndSelf, func(x trial) error {
		return with(x.series())(func(s *quabbleplay.Series) error { return failure(s.Deal()) })
	}},
	"quabbleplay.Series.Finish": {hostAndSelf, func(x trial) error {
		return with(x.series())(func(s *quabbleplay.Series) error { return errors.Join(failure(s.Deal()), failure(s.Finish())) })
	}},

	"ladderplay.Start": {hostAndSelf, func(x trial) error { return failure(ladderplay.Start(x.caller, "Ada")) }},
	"ladderplay.Climb.Begin": {hostAndSelf, func(x trial) error {
		return with(ladderplay.Start(x.caller, "Ada"))(func(c *ladderplay.Climb) error { return failure(c.Begin(1)) })
	}},
	"ladderplay.Climb.Finish": {hostAndSelf, func(x trial) error {
		return with(ladderplay.Start(x.caller, "Ada"))(func(c *ladderplay.Climb) error { return errors.Join(failure(c.Begin(1)), failure(c.Finish())) })
	}},

	"cups.Create":  {hostOnly, func(x trial) error { return failure(cups.Create(x.caller, "Cup", noon.Add(time.Hour), true)) }},
	"cups.Cancel":  {hostOnly, func(x trial) error { return failure(cups.Cancel(x.caller, x.openCup().Name)) }},
	"cups.Join":    {selfOnly, func(x trial) error { return failure(cups.Join(x.caller, "Ada", x.openCup().Name)) }},
	"cups.Leave":   {selfOnly, func(x trial) error { return failure(cups.Leave(x.caller, "Ada", x.openCup().Name)) }},
	"cups.Draw":    {[]caller{referee}, func(x trial) error { return failure(cups.Draw(x.caller, x.openCup().Number, nil)) }},
	"cups.CatchUp": {[]caller{referee}, func(x trial) error { return cups.CatchUp(x.caller) }},
	"cups.Reschedule": {hostOnly, func(x trial) error {
		return failure(cups.Reschedule(x.caller, x.openCup().Name, noon.Add(time.Minute), true))
	}},
	"cups.JoinEveryWeek": {selfOnly, func(x trial) error { return failure(cups.JoinEveryWeek(x.caller, "Ada", x.openCup().Name)) }},
	"cups.Walkover":      {[]caller{referee}, func(x trial) error { return failure(cups.Walkover(x.caller, x.runningCup(), cup.Slot{}, nil)) }},
	"cups.Finish": {[]caller{referee}, func(x trial) error {
		_, _, err := cups.Finish(x.caller, x.runningCup(), cup.Slot{}, duel.View{Result: duel.Result{Ending: duel.Left, Outcome: rps.Win}})
		return err
	}},
	"cups.List": {everybody, func(x trial) error { return failure(cups.List(x.caller)) }},
	"cups.Find": {everybody, func(x trial) error { return failure(cups.Find(x.t.Context(), x.caller, x.openCup().Name, "")) }},
	"cups.EndedWhere": {everybody, func(x trial) error {
		for _, err := range cups.EndedWhere(x.t.Context(), x.caller, func(cups.Number) bool { return true }) {
			return err
		}
		return nil
	}},
	"cups.EndedSince": {everybody, func(x trial) (err error) {
		arcadetest.Must(x.t, failure(cups.Cancel(x.Session, x.openCup().Name)))
		for _, failed := range cups.EndedSince(x.t.Context(), x.caller, noon) {
			err = errors.Join(err, failed)
		}
		return err
	}},

	"dailies.SetSecret":     {hostOnly, func(x trial) error { return dailies.SetSecret(x.caller, []byte("secret")) }},
	"dailies.KeepBegunDays": {hostOnly, func(x trial) error { return dailies.KeepBegunDays(x.caller) }},
	"dailies.Earlier": {hostAndSelf, func(x trial) error {
		arcadetest.Must(x.t, failure(dailies.StartMaze(x.Session, "Ada", today)))
		x.SetTime(noon.AddDate(0, 0, 1))
		return failure(dailies.Earlier(x.caller, "Ada"))
	}},
	"dailies.Today":      {hostAndSelf, func(x trial) error { return failure(dailies.Today(x.caller, "Ada")) }},
	"dailies.StartBout":  {hostAndSelf, func(x trial) error { return failure(dailies.StartBout(x.caller, "Ada", today)) }},
	"dailies.StartBoard": {hostAndSelf, func(x trial) error { return failure(dailies.StartBoard(x.caller, "Ada", today)) }},
	"dailies.StartMaze":  {hostAndSelf, func(x trial) error { return failure(dailies.StartMaze(x.caller, "Ada", today)) }},
	"dailies.Bout.Finish": {hostAndSelf, func(x trial) error {
		return with(dailies.StartBout(x.caller, "Ada", today))(func(b *dailies.Bout) error { return failure(b.Finish()) })
	}},
	"dailies.Board.Save": {hostAndSelf, func(x trial) error {
		return with(dailies.StartBoard(x.caller, "Ada", today))(func(b *dailies.Board) error { return failure(b.Save()) })
	}},
	"dailies.Board.Finish": {hostAndSelf, func(x trial) error {
		return with(dailies.StartBoard(x.caller, "Ada", today))(func(b *dailies.Board) error { return failure(b.Finish()) })
	}},
	"dailies.Maze.Finish": {hostAndSelf, func(x trial) error {
		return with(dailies.StartMaze(x.caller, "Ada", today))(func(m *dailies.Maze) error { return failure(m.Finish()) })
	}},

	"accounts.RememberBell":     {hostAndSelf, func(x trial) error { return failure(accounts.RememberBell(x.caller, "Ada", false)) }},
	"attendance.Read":           {hostOnly, func(x trial) error { return failure(attendance.Read(x.t.Context(), x.caller)) }},
	"seasons.ReadTeams":         {everybody, func(x trial) error { return failure(seasons.ReadTeams(x.t.Context(), x.caller, 0)) }},
	"digest.Morning":            {everybody, func(x trial) error { return failure(digest.Morning(x.t.Context(), x.caller, strings.TrimSpace)) }},
	"digest.Read":               {everybody, func(x trial) error { return failure(digest.Read(x.t.Context(), x.caller, noon)) }},
	"digest.Missed":             {hostAndSelf, func(x trial) error { return failure(digest.Missed(x.t.Context(), x.caller, "Ada")) }},
	"digest.Leave":              {selfOnly, func(x trial) error { return digest.Leave(x.caller, "Ada") }},
	"digest.NoteLeaders":        {[]caller{referee}, func(x trial) error { return digest.NoteLeaders(x.t.Context(), x.caller) }},
	"arcade.Session.Checkpoint": {[]caller{referee}, func(x trial) error { return x.caller.Checkpoint(x.t.Context()) }},
	"digest.FinalTable":         {everybody, func(x trial) error { return failure(digest.FinalTable(x.t.Context(), x.caller, strings.TrimSpace)) }},
	"outbox.Edit":               {[]caller{referee}, func(x trial) error { return outbox.Edit(x.caller, func(*outbox.Box) {}) }},

	"duels.CheckChallenge": {selfOnly, func(x trial) error { return duels.CheckChallenge(x.caller, "Ada", "Bo") }},
	"duels.SealHand":       {selfOnly, func(x trial) error { return duels.SealHand(x.caller, "Ada", "Bo", sevenRocks) }},
	"duels.MarkHandRead":   {selfOnly, func(x trial) error { return duels.MarkHandRead(x.caller, "Ada", duels.SealedView{}) }},
	"duels.AnswerHand": {selfOnly, func(x trial) error {
		x.seal("Bo", "Ada")
		_, _, err := duels.AnswerHand(x.caller, "Bo", "Ada", rps.Rock)
		return err
	}},
	"duels.DropHand": {selfOnly, func(x trial) error {
		arcadetest.Must(x.t, failure(x.Add("Cy")))
		x.seal("Ada", "Cy")
		return duels.DropHand(x.caller, "Ada", "Cy")
	}},
	"duels.DropHand, by either side": {[]caller{self, other}, func(x trial) error {
		x.seal("Ada", "Bo")
		return duels.DropHand(x.caller, "Ada", "Bo")
	}},
	"duels.SealedHands": {selfOnly, func(x trial) error {
		arcadetest.Must(x.t, failure(x.Add("Cy")))
		x.seal("Ada", "Cy")
		if len(duels.SealedHands(x.caller, x.Arcade.Latest())) == 0 {
			return arcade.ErrForbidden // it refuses by showing nothing
		}
		return nil
	}},
	"duels.ReadForm": {everybody, func(x trial) error { return failure(duels.ReadForm(x.t.Context(), x.caller, "Ada")) }},
	"duels.Latest":   {everybody, func(x trial) error { return failure(duels.Latest(x.t.Context(), x.caller, "Ada", 1)) }},
	"duels.Read": {everybody, func(x trial) error {
		return failure(duels.Read(x.t.Context(), x.caller, arcadetest.Duel(x.t, x.Window, "Ada", "Bo", "ppp", "rrr").Ref))
	}},
	"duels.Void": {hostOnly, func(x trial) error {
		return duels.Void(x.t.Context(), x.caller, "Ada", func(*arcade.Tx, duels.Voided) error { return nil })
	}},
	"duels.Finish": {[]caller{referee}, func(x trial) error {
		return failure(duels.Finish(x.caller, "Ada", "Bo", duel.View{Result: duel.Result{Ending: duel.Left, Outcome: rps.Win}}, ""))
	}},
	"duels.EndExpiredHands": {[]caller{referee}, func(x trial) error {
		x.seal("Ada", "Bo")
		return failure(duels.EndExpiredHands(x.caller, x.Arcade.Latest(), noon.AddDate(0, 1, 0)))
	}},
	"duels.ExtendHands": {[]caller{referee}, func(x trial) error { return duels.ExtendHands(x.caller) }},
	"duels.RedateHands": {[]caller{referee}, func(x trial) error { return duels.RedateHands(x.caller, x.Arcade.Latest()) }},
	"duels.SetMuted":    {selfOnly, func(x trial) error { return duels.SetMuted(x.caller, "Ada", "Bo", true) }},

	"towerplay.Start": {hostAndSelf, func(x trial) error { return failure(towerplay.Start(x.caller, "Ada")) }},
	"towerplay.Visit.Begin": {hostAndSelf, func(x trial) error {
		return with(towerplay.Start(x.caller, "Ada"))(func(v *towerplay.Visit) error { return failure(v.Begin()) })
	}},
	"towerplay.Visit.Finish": {hostAndSelf, func(x trial) error {
		return with(towerplay.Start(x.caller, "Ada"))(func(v *towerplay.Visit) error { return errors.Join(failure(v.Begin()), failure(v.Finish())) })
	}},

	"matches.Program": {hostAndSelf, func(x trial) error { return failure(matches.Program(x.caller, "oracle", "Ada")) }},
	"matches.Start": {hostAndSelf, func(x trial) error {
		return failure(matches.Start(x.caller, [2]matches.Contender{{Name: "ada"}, {Name: "Guest"}}, matches.Length{Rounds: 1}))
	}},
	"matches.SeedTournament": {everybody, func(x trial) error {
		matches.SeedTournament(x.caller, tournament.Tournament{})
		return nil
	}},

	"preferences.MouseOff":      {everybody, func(x trial) error { preferences.MouseOff(x.caller); return nil }},
	"preferences.RememberMouse": {everybody, func(x trial) error { return preferences.RememberMouse(x.caller, false) }}, // each their own
	"preferences.New":           {everybody, func(x trial) error { preferences.New(x.caller); return nil }},
	"preferences.Memory.Save": {[]caller{self}, func(x trial) error {
		memory := preferences.New(x.caller)
		memory.SetOpponent("Ada", opponent.Oracle)
		memory.Keep("Ada")
		memory.Save()
		if arcadetest.SavedRecords(x.t, x.Dir) == "" {
			return arcade.ErrForbidden // it refuses by saving nothing, as the host's does for somebody who has not played
		}
		return nil
	}},

	"profiles.Read": {everybody, func(x trial) error { return failure(profiles.Read(x.t.Context(), x.caller, "Ada")) }},

	"rpsplay.Start":        {hostAndSelf, func(x trial) error { return failure(rpsplay.Start(x.caller, "Ada", opponent.Random)) }},
	"rpsplay.Sitting.Play": {hostAndSelf, func(x trial) error { return with(rpsplay.Start(x.caller, "Ada", opponent.Random))(arcadetest.PlayOne) }},

	"dungeonplay.ReadRecord": {hostAndSelf, func(x trial) error { return failure(dungeonplay.ReadRecord(x.caller, "Ada")) }},
	"dungeonplay.SetKeys":    {hostAndSelf, func(x trial) error { return failure(dungeonplay.SetKeys(x.caller, "Ada", dungeon.HJKL)) }},
	"dungeonplay.Start":      {hostAndSelf, func(x trial) error { return failure(dungeonplay.Start(x.caller, "Ada", 1)) }},
	"dungeonplay.Finish": {hostAndSelf, func(x trial) error {
		run, err := dungeonplay.Start(x.Session, "Ada", 1)
		arcadetest.Must(x.t, err)
		run.Step(dungeon.Right)
		return failure(dungeonplay.Finish(x.caller, run))
	}},

	"seasons.Read":             {everybody, func(x trial) error { return failure(seasons.Read(x.t.Context(), x.caller)) }},
	"seasons.ReadTable":        {everybody, func(x trial) error { return failure(seasons.ReadTable(x.t.Context(), x.caller, 1)) }},
	"seasons.MarkSeen":         {hostAndSelf, func(x trial) error { return seasons.MarkSeen(x.t.Context(), x.caller, "Ada", seasons.Final{Month: 12}) }},
	"seasons.SaveFinals":       {[]caller{referee}, func(x trial) error { return seasons.SaveFinals(x.t.Context(), x.caller) }},
	"seasons.Book.BestDailies": {everybody, func(x trial) error { return failure(new(seasons.Book).BestDailies(x.t.Context(), x.caller, noon)) }},
	"cups.PlayedBy":            {everybody, func(x trial) error { return failure(cups.PlayedBy(x.t.Context(), x.caller, "Ada")) }},

	"seating.WarmUp": {hostAndSelf, func(x trial) error { return seating.WarmUp(x.caller, new(arcadetest.Learner), "Ada") }},
}

func TestEachActionIsRefusedToThoseWithoutTheRight(t *testing.T) {
	for name, row := range rights {
		for _, who := range everybody {
			err := row.do(newTrial(t, who))
			if may := slices.Contains(row.may, who); may && err != nil || !may && !errors.Is(err, arcade.ErrForbidden) {
				t.Errorf("%s by %s: got %v", name, who, err)
			}
		}
	}
}

func TestEachActionHasARowInTheTableOfRights(t *testing.T) {
	actions := findActions(t)
	for _, action := range actions {
		if _, listed := rights[action]; !listed {
			t.Errorf("%s has no row in the table of rights", action)
		}
	}
	for name := range rights {
		if action, _, _ := strings.Cut(name, ","); !slices.Contains(actions, action) {
			t.Errorf("the row %q is for no action", name)
		}
	}
}

func TestATransactionChangesOnlyThePlayersItWasOpenedFor(t *testing.T) {
	notes := arcade.Record[struct{ Text string }]{Name: "notes", Version: 1}
	changes := map[string]func(*arcade.Tx, roster.ID) error{
		"edit": func(tx *arcade.Tx, id roster.ID) error {
			return failure(notes.Edit(tx, id, func(*struct{ Text string }) error { return nil }))
		},
		"settle": func(tx *arcade.Tx, id roster.ID) error { return tx.Settle(id, 1, rps.Win) },
		"earn":   func(tx *arcade.Tx, id roster.ID) error { return failure(tx.Earn(id, 1)) },
		"log":    func(tx *arcade.Tx, id roster.ID) error { return tx.Log(arcade.Player{ID: id}, seating.RoundEvent{}) },
	}
	for name, test := range map[string]struct {
		who     caller
		right   arcade.Right
		changes []roster.ID
	}{
		"as a player":       {host, arcade.AsPlayer("Ada"), []roster.ID{"Ada"}},
		"as nobody":         {host, arcade.AsPlayer(), nil},
		"in person":         {self, arcade.AsSelf("Ada"), []roster.ID{"Ada"}},
		"with an opponent":  {self, arcade.AsSelf("Ada", "Bo"), []roster.ID{"Ada", "Bo"}},
		"as the host":       {host, arcade.AsHost(), []roster.ID{"Ada", "Bo"}},
		"as host of files":  {host, arcade.AsHostOfFiles(), nil},
		"as the referee":    {referee, arcade.AsReferee("Bo"), []roster.ID{"Bo"}},
		"as a newcomer":     {visitor, arcade.AsNewcomer(), nil},
		"with a zero right": {host, arcade.Right{}, nil},
	} {
		x := newTrial(t, test.who)
		for what, change := range changes {
			for _, id := range []roster.ID{"Ada", "Bo"} {
				err := x.caller.Write(test.right, func(tx *arcade.Tx) error { return change(tx, id) })
				if may := slices.Contains(test.changes, id); may && err != nil || !may && !errors.Is(err, arcade.ErrForbidden) {
					t.Errorf("%s, %s %s: got %v", name, what, id, err)
				}
			}
		}
	}
}

func TestOnlyTheRightTransactionAddsClaimsOrWritesAFile(t *testing.T) {
	add := func(tx *arcade.Tx) error { return failure(tx.Add("Cy")) }
	remove := func(tx *arcade.Tx) error { return failure(tx.Remove("Ada")) }
	claim := func(tx *arcade.Tx) error { return failure(tx.Claim("Bo")) }
	rewrite := func(tx *arcade.Tx) error {
		return tx.Rewrite("file", 1, func(old []byte) ([]byte, error) { return old, nil })
	}
	secret := func(tx *arcade.Tx) error {
		return failure(tx.Secret("file", func() ([]byte, error) { return nil, nil }))
	}
	for name, change := range map[string]func(*arcade.Tx) error{"add": add, "remove": remove, "claim": claim, "rewrite": rewrite, "secret": secret} {
		if err := newTrial(t, self).caller.Write(arcade.AsPlayer("Ada"), change); !errors.Is(err, arcade.ErrForbidden) {
			t.Errorf("%s by a player: got %v", name, err)
		}
		err := newTrial(t, visitor).caller.Write(arcade.AsNewcomer(), func(tx *arcade.Tx) error {
			return cmp.Or(failure(tx.Claim("Ada")), change(tx))
		})
		if !errors.Is(err, arcade.ErrForbidden) {
			t.Errorf("%s by a newcomer who is somebody already: got %v", name, err)
		}
	}
}
