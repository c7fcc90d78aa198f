package arcade

import (
	"context"
	"slices"

	"roshambo/rps"
	"roshambo/rps/opponent"
)

// mostSamples bounds the points kept for the chart, however long the history.
const mostSamples = 400

// Profile is a player's record, and what their rounds in the history show.
type Profile struct {
	Player Player
	Rank   int

	Rounds, Seeded int // in the history, and how many of those were seeded
	Against        map[opponent.Name]rps.Score
	Points         []int64 // from the first round to the last, evenly thinned
	BestStreak     int     // of wins
	Streak         Streak
	BiggestWin     int64

	Private bool   // the two below are left out, since they would help an opponent
	Moves   [3]int // by rps.Move
	Tells   []rps.Tell
}

// Streak is a run of one outcome.
type Streak struct {
	Outcome rps.Outcome
	Length  int
}

// Profile reads a player's whole history, in bounded memory.
func (s *Session) Profile(ctx context.Context, id ID) (Profile, error) {
	state, err := s.load()
	if err != nil {
		return Profile{}, err
	}
	player, rank, err := findRanked(state, id)
	if err != nil {
		return Profile{}, err
	}
	p := profiler{Profile: Profile{Player: player, Rank: rank, Against: map[opponent.Name]rps.Score{}}, stride: 1}
	if err := s.pastRounds(ctx, state, player, player.Played, p.add); err != nil {
		return Profile{}, err
	}
	profile := p.finish()
	if !s.MayActFor(id) {
		profile.Private, profile.Moves, profile.Tells = true, [3]int{}, nil
	}
	return profile, nil
}

// profiler builds a profile from the newest round back.
type profiler struct {
	Profile
	habits rps.Habits
	later  roundEvent // the round after the one being added
	run    Streak
	stride int // rounds between samples of the points
}

func (p *profiler) add(e roundEvent) {
	outcome := e.round().Outcome()
	if p.Rounds > 0 {
		p.habits.Observe(e.round(), p.later.Move)
	}
	p.sample(e.Points)
	p.later = e
	p.Rounds++
	p.Moves[e.Move]++
	if e.Seeded {
		p.Seeded++
	}
	score := p.Against[e.Opponent]
	score.Add(outcome)
	p.Against[e.Opponent] = score

	if p.run.Outcome != outcome {
		p.run = Streak{Outcome: outcome}
	}
	if p.run.Length++; p.run.Length == p.Rounds {
		p.Streak = p.run
	}
	if outcome == rps.Win {
		p.BestStreak, p.BiggestWin = max(p.BestStreak, p.run.Length), max(p.BiggestWin, e.Bid)
	}
}

func (p *profiler) sample(points int64) {
	if p.Rounds%p.stride != 0 {
		return
	}
	if len(p.Points) == mostSamples {
		for i := range mostSamples / 2 {
			p.Points[i] = p.Points[2*i]
		}
		p.Points, p.stride = p.Points[:mostSamples/2], 2*p.stride
	}
	p.Points = append(p.Points, points)
}

func (p *profiler) finish() Profile {
	if first := p.later; p.Rounds > 0 {
		p.habits.ObserveFirst(first.Move)
		p.Points = append(p.Points, max(0, first.Points-first.Bid*int64(first.round().Outcome())))
	}
	slices.Reverse(p.Points)
	p.Tells = p.habits.Tells()
	return p.Profile
}
