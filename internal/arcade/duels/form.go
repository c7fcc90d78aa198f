package duels

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"roshambo/internal/arcade"
	"roshambo/internal/game/duel"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/rps"
)

// How many recent duels a form lists, and how many it searches for tells.
const formListed, formStudied = 5, 200

// Form is the public summary of how a player duels. It uses only their duels, so their rounds
// against the computer stay private.
type Form struct {
	Rating      int
	Provisional bool
	Met         *duel.Tally // the reader's record against them; nil unless the reader is another player
	Latest      []PastDuel  // newest first
	Throws      int         // how many were searched for Tells
	Moves       MoveCounts  // of those throws
	Openings    MoveCounts  // of the first throw of each duel
	Tells       []rps.Tell
}

// MoveCounts is how often each rps.Move was thrown.
type MoveCounts [3]int

// String returns the moves that were thrown, the most frequent first, as in "paper 5, rock 2".
func (c MoveCounts) String() string {
	moves := []rps.Move{rps.Rock, rps.Paper, rps.Scissors}
	slices.SortStableFunc(moves, func(a, b rps.Move) int { return c[b] - c[a] })
	var thrown []string
	for _, move := range moves {
		if c[move] > 0 {
			thrown = append(thrown, fmt.Sprint(move, " ", c[move]))
		}
	}
	return strings.Join(thrown, ", ")
}

// PastDuel is one of a player's duels, from their side.
type PastDuel struct {
	Against string
	Result  duel.Result
	Score   rps.Score
}

// ReadForm reads a player's form.
func ReadForm(ctx context.Context, s *arcade.Session, id roster.ID) (Form, error) {
	state, err := s.Read()
	if err != nil {
		return Form{}, err
	}
	record := recordIn(state, id)
	form := Form{Rating: record.Rating(), Provisional: record.Provisional()}
	self, plays := s.Self()
	if plays && self != id {
		form.Met = new(meetingsOf(state, self)[id].Tally)
	}
	if record.Duels() == 0 && !record.Kept { // no need to read the history
		return form, nil
	}
	latest, err := Latest(ctx, s, id, formStudied)
	var habits rps.Habits
	for _, d := range latest {
		if slices.ContainsFunc(d.Players[:], state.Removed) {
			continue
		}
		if d.Players[duel.Challenger] != id {
			d = d.swap()
		}
		if other, _ := state.Player(d.Players[1]); len(form.Latest) < formListed {
			form.Latest = append(form.Latest, PastDuel{printable.Name(other.Name), d.Result, d.Score})
		}
		form.observe(&habits, d.Rounds)
	}
	for _, tell := range habits.Tells() {
		if self != id {
			tell.Habit = thirdPerson.Replace(tell.Habit)
		}
		form.Tells = append(form.Tells, tell)
	}
	return form, err
}

// thirdPerson rewords a habit from "you" to "they".
var thirdPerson = strings.NewReplacer("You ", "They ", " you ", " they ", " your ", " their ", " their ", " the other's ")

// swap returns the duel with its sides exchanged.
func (d Saved) swap() Saved {
	rounds := make([]duel.Round, len(d.Rounds))
	for i, round := range d.Rounds {
		rounds[i] = round.Swap()
	}
	d.Rounds, d.Result = rounds, d.Result.Swap()
	d.Score.Wins, d.Score.Losses = d.Score.Losses, d.Score.Wins
	d.Players[0], d.Players[1] = d.Players[1], d.Players[0]
	d.Moved[0], d.Moved[1] = d.Moved[1], d.Moved[0]
	return d
}

// observe adds one duel's throws to the form and to habits. For habits a throw after a miss is an
// opening, since it has no full round to react to.
func (f *Form) observe(habits *rps.Habits, rounds []duel.Round) {
	for i, round := range rounds {
		switch {
		case round.OwnMissed:
			continue
		case i == 0 || rounds[i-1].OwnMissed || rounds[i-1].OtherMissed:
			habits.ObserveFirst(round.Moves.Own)
		default:
			habits.Observe(rounds[i-1].Moves, round.Moves.Own)
		}
		f.Throws++
		f.Moves[round.Moves.Own]++
		if i == 0 {
			f.Openings[round.Moves.Own]++
		}
	}
}

// String returns the result as in "beat Bo 3-1".
func (p PastDuel) String() string {
	verb := map[rps.Outcome]string{rps.Win: "beat", rps.Loss: "lost to", rps.Tie: "drew with"}[p.Result.Outcome]
	if p.Result.Ending != duel.PlayedOut && p.Result.Outcome != rps.Tie {
		return fmt.Sprintf("%s %s by forfeit", verb, p.Against)
	}
	return fmt.Sprintf("%s %s %d-%d", verb, p.Against, p.Score.Wins, p.Score.Losses)
}

// Word returns the outcome as the history has it: win, loss or draw.
func (p PastDuel) Word() string { return duelOutcomes[p.Result.Outcome+1] }

// HeadToHead returns Met as text, which is empty if Met is nil.
func (f Form) HeadToHead() string {
	switch {
	case f.Met == nil:
		return ""
	case f.Met.Duels() == 0:
		return "you have not met"
	}
	return fmt.Sprintf("you won %d, lost %d, drew %d", f.Met.Wins, f.Met.Losses, f.Met.Draws)
}

// TellLines returns a line for each tell, or one that says why there are none.
func (f Form) TellLines() (lines []string) {
	for _, tell := range f.Tells {
		lines = append(lines, tell.String()+".")
	}
	switch {
	case f.Throws < rps.RoundsForHabits:
		return []string{fmt.Sprintf("too few throws: %d, and it takes %d", f.Throws, rps.RoundsForHabits)}
	case len(lines) == 0:
		return []string{"none found in " + wording.Count(f.Throws, "throw")}
	}
	return lines
}

// Facts returns the form as a profile shows it.
func (f Form) Facts() (facts []arcade.Fact) {
	list := func(label string, lines ...string) {
		for _, line := range lines {
			if line != "" {
				facts, label = append(facts, arcade.Fact{Label: label, Text: line}), ""
			}
		}
	}
	var latest []string
	for _, d := range f.Latest {
		latest = append(latest, d.String())
	}
	list("Head to head", f.HeadToHead())
	list("Latest", latest...)
	list("Throws", f.Moves.String())
	list("Opened with", f.Openings.String())
	list("Tells", f.TellLines()...)
	return facts
}

// BeforeFirstDuel reports whether none of a player's throws have been saved yet. The game then
// warns them that duels can be replayed.
func BeforeFirstDuel(state arcade.State, id roster.ID) bool {
	return id != "" && !recordIn(state, id).Kept
}
