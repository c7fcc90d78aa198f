// Package agenda works out what waits for a player on a server, and in which order. It does no I/O.
package agenda

import (
	"slices"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/arcade/towerplay"
	"roshambo/internal/game/daily"
	"roshambo/internal/game/season"
	"roshambo/internal/game/tower"
	"roshambo/internal/lobby"
	"roshambo/roster"
)

// Item is one thing that a person can do or look at now.
type Item interface{ item() }

// The items, the most urgent first. Rival comes after Tower.
type (
	// Match is a cup's match that the player is called to.
	Match struct {
		lobby.Match
		Against string
	}
	// Challenge is the offer of a live duel.
	Challenge struct{ From arcade.Player }
	// Hand is a sealed hand for the player to answer.
	Hand struct{ duels.SealedView }
	// Daily is today's. Once no part is left it comes after the results.
	Daily struct {
		Left  []daily.Part
		Score int
	}
	// Cup is running, or open.
	Cup struct {
		cups.Cup
		Step lobby.Step
	}
	// Tower is the player's run, which is over if none is put aside.
	Tower struct {
		Run  tower.Run
		Best int // floors, this season
	}
	// Duel is under way, and can be watched.
	Duel struct {
		*lobby.Duel
		Names [2]string // of its players, as they are now
	}
	// Result is a sealed hand that has ended, and that the player has yet to look at.
	Result struct{ duels.SealedView }
	// Sent is the player's own sealed hand, which waits for its answer.
	Sent struct{ duels.SealedView }
)

func (Match) item()     {}
func (Challenge) item() {}
func (Hand) item()      {}
func (Daily) item()     {}
func (Cup) item()       {}
func (Tower) item()     {}
func (Rival) item()     {}
func (Duel) item()      {}
func (Result) item()    {}
func (Sent) item()      {}

// Agenda is one person's league at one moment. Do not keep it, since it holds the standings.
type Agenda struct {
	self      roster.ID // empty for a visitor
	member    *lobby.Member
	standings *arcade.Standings
	snapshot  *lobby.Snapshot
	book      *seasons.Book

	toAnswer, results, sent []Item
	met                     []roster.ID // those with whom a challenge is open, either way
}

// New reads a member's agenda.
func New(s *arcade.Session, member *lobby.Member, standings *arcade.Standings) *Agenda {
	self, _ := s.Self()
	a := &Agenda{self: self, member: member, standings: standings, snapshot: member.Snapshot(), book: seasons.In(standings)}
	if match, called := member.CupSnapshot().OpenMatch(self); called {
		side, _ := match.Side(self)
		a.toAnswer = append(a.toAnswer, Match{match, standings.Name(match.Players[side.Other()].ID)})
	}
	for _, id := range member.Challengers(a.snapshot) {
		if from, err := standings.Player(id); err == nil {
			a.toAnswer, a.met = append(a.toAnswer, Challenge{from}), append(a.met, id)
		}
	}
	for _, hand := range duels.SealedHands(s, standings) {
		switch {
		case hand.NeedsAnswer():
			a.toAnswer, a.met = append(a.toAnswer, Hand{hand}), append(a.met, hand.Other.ID)
		case !hand.Result.Over():
			a.sent, a.met = append(a.sent, Sent{hand}), append(a.met, hand.Other.ID)
		case hand.Unread:
			a.results = append(a.results, Result{hand})
		}
	}
	return a
}

// ToAnswer returns the items for which somebody waits: a Match, then each Challenge, then each Hand.
func (a *Agenda) ToAnswer() []Item { return a.toAnswer }

// Items returns all of them. Its Rival is the given player, for as long as they can be challenged.
// A visitor has only cups and duels.
func (a *Agenda) Items(rival roster.ID) []Item {
	if a.self == "" {
		return slices.Concat(a.cups(), a.duels())
	}
	var toPlay, played, suggested []Item
	today := Daily{dailies.PartsLeft(a.standings, a.self), dailies.Total(a.standings, a.self)}
	if len(today.Left) > 0 {
		toPlay = []Item{today}
	} else {
		played = []Item{today}
	}
	run, _ := towerplay.Waiting(a.standings.State, a.self)
	climb := []Item{Tower{run, a.book.Row(a.self).Contests[season.Tower].Figure}}
	if r, exists := a.Suggest(rival); exists {
		suggested = []Item{r}
	}
	return slices.Concat(a.toAnswer, toPlay, a.cups(), climb, suggested, a.duels(), a.results, played, a.sent)
}

// cups returns those that are running, and the open ones up to the first that the player could join.
func (a *Agenda) cups() (items []Item) {
	for _, c := range cups.FromStandings(a.standings) {
		if c.Over() {
			break
		}
		items = append(items, Cup{c, a.member.CupSnapshot().NextStep(c, a.self)})
		if c.State == cups.Open && !c.Has(a.self) {
			break
		}
	}
	return items
}

func (a *Agenda) duels() (items []Item) {
	for _, d := range a.snapshot.Duels {
		items = append(items, Duel{d, [2]string{a.standings.Name(d.Players[0].ID), a.standings.Name(d.Players[1].ID)}})
	}
	return items
}
