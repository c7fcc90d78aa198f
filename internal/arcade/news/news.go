// Package news holds the events that a person is told of, such as a challenge or a cup's result.
// Each kind is a struct, with the players' names at the time.
package news

import (
	"fmt"
	"strings"
	"time"

	"roshambo/internal/game/duel"
	"roshambo/internal/text/wording"
	"roshambo/rps"
)

// Item is one piece of news. All front ends share its String, so that must name no key or command.
type Item interface{ String() string }

// Challenge is the offer of a live duel.
type Challenge struct{ From string }

// Rematch is a Challenge from the other player of a duel that has just ended.
type Rematch struct{ From string }

// Accepted says that a challenge has become a duel.
type Accepted struct{ By string }

// HandSealed says that a sealed hand waits for an answer.
type HandSealed struct{ From string }

// HandDeclined says that a sealed hand will get no answer.
type HandDeclined struct{ By string }

// HandEnded is the result of a sealed hand, from the reader's side.
type HandEnded struct {
	Other  string
	Result duel.Result
}

// Several replaces a list of items that came while a player was away.
type Several struct{ Count int }

// DuelResult is a duel between any two players, from the side of the first.
type DuelResult struct {
	First, Second string
	Score         rps.Score
	Result        duel.Result
}

// NeedsDirections reports whether an item refers to something elsewhere in the game. The front end
// then adds the key or command that leads there.
func NeedsDirections(item Item) bool {
	switch item.(type) {
	case Challenge, HandSealed, Several, CupBegun, MatchReady:
		return true
	}
	return false
}

// Urgent reports whether an item needs the player at once, and so should ring the bell.
func Urgent(item Item) bool {
	switch item.(type) {
	case Challenge, Rematch, CupBegun, MatchReady:
		return true
	}
	return false
}

// NameIn returns the name that could push the rest of an item out of a narrow window.
func NameIn(item Item) string {
	switch item := item.(type) {
	case Challenge:
		return item.From
	case Rematch:
		return item.From
	case Accepted:
		return item.By
	case HandSealed:
		return item.From
	case HandDeclined:
		return item.By
	case HandEnded:
		return item.Other
	case MatchReady:
		return item.Against
	case CupBegun:
		return item.Cup
	case CupCalledOff:
		return item.Cup
	case CupMoved:
		return item.Cup
	case CupReopened:
		return item.Cup
	case CupFull:
		return item.Cup
	}
	return ""
}

func (c Challenge) String() string { return c.From + " challenges you!" }

func (r Rematch) String() string { return r.From + " wants a rematch!" }

func (a Accepted) String() string { return a.By + " is ready. The duel is on!" }

func (h HandSealed) String() string { return h.From + " left you a sealed hand." }

func (h HandDeclined) String() string { return h.By + " has declined your sealed hand." }

func (s Several) String() string { return fmt.Sprintf("%d challenges and results wait.", s.Count) }

func (h HandEnded) String() string {
	if !h.Result.Counts() {
		return "The sealed hand with " + h.Other + " has lapsed."
	}
	verb := map[rps.Outcome]string{rps.Win: "won", rps.Loss: "lost", rps.Tie: "drew"}[h.Result.Outcome]
	return fmt.Sprintf("You %s the sealed hand against %s.", verb, h.Other)
}

func (d DuelResult) String() string {
	winner, loser, won, lost := d.First, d.Second, d.Score.Wins, d.Score.Losses
	if d.Result.Outcome == rps.Loss {
		winner, loser, won, lost = loser, winner, lost, won
	}
	switch {
	case d.Result.Outcome == rps.Tie:
		return fmt.Sprintf("%s and %s drew.", d.First, d.Second)
	case d.Result.Ending == duel.Left:
		return fmt.Sprintf("%s beat %s, who left.", winner, loser)
	case d.Result.Ending == duel.Missed:
		return fmt.Sprintf("%s beat %s, who ran out of time.", winner, loser)
	}
	return fmt.Sprintf("%s beat %s %d-%d.", winner, loser, won, lost)
}

// CupBegun tells a player that they are in a cup's draw.
type CupBegun struct{ Cup string }

// MatchReady says that a cup's match waits to be taken.
type MatchReady struct{ Cup, Stage, Against string }

// Walkover is the result of a cup match that was not played, from the reader's side.
type Walkover struct {
	Cup, Stage string
	Won        bool
}

// CupCalledOff tells a cup's entrants that it will have no winner.
type CupCalledOff struct{ Cup, Why string }

// CupMoved tells a cup's entrants of its new start.
type CupMoved struct {
	Cup   string
	Start time.Time
}

// CupReopened takes back a cup's end, which a wrong clock had brought about.
type CupReopened struct{ Cup string }

// CupFull tells an entrant who was there that the draw had no room for them.
type CupFull struct{ Cup string }

func (c CupMoved) String() string {
	return c.Cup + " has moved to " + c.Start.Format("Mon 2 Jan 15:04") + "."
}

func (c CupReopened) String() string { return c.Cup + " is on again: the clock was wrong." }

func (c CupFull) String() string { return c.Cup + " is full, and you are not drawn." }

func (c CupBegun) String() string {
	return c.Cup + " has begun."
}

func (m MatchReady) String() string { return "Cup match against " + m.Against + "!" }

func (w Walkover) String() string {
	if w.Won {
		return fmt.Sprintf("You win your %s by walkover.", w.Stage)
	}
	return fmt.Sprintf("You lose your %s by walkover.", w.Stage)
}

func (c CupCalledOff) String() string { return fmt.Sprintf("%s is called off: %s.", c.Cup, c.Why) }

// SeasonEnded names those who share the first place of a final table.
type SeasonEnded struct {
	Season    string
	Champions []string
	Corrected bool // by a ban
}

// NewLeader says who has taken the sole lead in the season.
type NewLeader struct{ Name string }

// TowerRecord says that a player has cleared more floors than anybody before.
type TowerRecord struct {
	Name   string
	Floors int
}

// CupWon is the end of a cup.
type CupWon struct{ Cup, Winner string }

// MaxDuelsCounted is the highest Duels.Count that is exact.
const MaxDuelsCounted = 100

// Duels sums up the duels that ended while a player was away.
type Duels struct {
	Count  int
	Latest DuelResult
}

func (s SeasonEnded) String() string {
	if s.Corrected {
		return "Corrected after a ban: " + SeasonEnded{Season: s.Season, Champions: s.Champions}.String()
	}
	switch last := len(s.Champions) - 1; {
	case last < 0:
		return s.Season + " has no champion."
	case last == 0:
		return fmt.Sprintf("%s is the champion of %s.", s.Champions[0], s.Season)
	case last < 3:
		return fmt.Sprintf("%s and %s share the title of %s.", strings.Join(s.Champions[:last], ", "), s.Champions[last], s.Season)
	}
	return fmt.Sprintf("%d players share the title of %s.", len(s.Champions), s.Season)
}

func (n NewLeader) String() string { return n.Name + " has taken the lead in the season." }

func (t TowerRecord) String() string {
	return fmt.Sprintf("%s has set a tower record of %s.", t.Name, wording.Count(t.Floors, "floor"))
}

func (c CupWon) String() string { return fmt.Sprintf("%s won %s.", c.Winner, c.Cup) }

func (d Duels) String() string {
	switch {
	case d.Count == 1:
		return d.Latest.String()
	case d.Count > MaxDuelsCounted:
		return fmt.Sprintf("Over %d duels. The latest: %s", MaxDuelsCounted, d.Latest)
	}
	return fmt.Sprintf("%d duels. The latest: %s", d.Count, d.Latest)
}

// WhileAway returns the lines that tell a player what they missed, or none.
func WhileAway(items []Item) (lines []string) {
	if len(items) > 0 {
		lines = []string{"While you were away:"}
	}
	for _, item := range items {
		lines = append(lines, "  "+item.String())
	}
	return lines
}
