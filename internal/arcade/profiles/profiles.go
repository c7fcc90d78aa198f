// Package profiles reads a player's history into their record, their chart and their habits.
package profiles

import (
	"cmp"
	"context"
	"encoding/json"
	"sync"

	"github.com/tidwall/gjson"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/seating"
	"roshambo/roster"
	"roshambo/rps"
	"roshambo/rps/opponent"
)

// Profile is a player's record, and what their rounds in the history show.
type Profile struct {
	Player arcade.Player
	Rank   int
	Games  []arcade.Summary // of every game
	Form   duels.Form

	Rounds, Seeded int // in the history, and how many of those were seeded
	Against        map[opponent.Name]rps.Score
	Points         []int64 // for the chart: sampled evenly over the whole history
	BestStreak     int     // of wins
	Streak         Streak
	BiggestWin     int64

	Private bool   // Moves and Tells are withheld, since they would help an opponent
	Moves   [3]int // by rps.Move
	Tells   []rps.Tell
}

// Streak is a run of one outcome.
type Streak struct {
	Outcome rps.Outcome
	Length  int
}

// readLock lets only one profile be computed at a time, or a few players could use all of a
// server's cores.
var readLock = &arcade.PerArcade[chan struct{}]{New: func() chan struct{} { return make(chan struct{}, 1) }}

// Read reads a player's whole history, in bounded memory.
func Read(ctx context.Context, s *arcade.Session, id roster.ID) (Profile, error) {
	state, err := s.Read()
	if err != nil {
		return Profile{}, err
	}
	player, rank, err := state.Ranked(id)
	if err != nil {
		return Profile{}, err
	}
	p := profiler{
		Profile: Profile{Player: player, Rank: rank, Against: map[opponent.Name]rps.Score{}},
		chart:   pointSamples{before: player.Points, stride: 1},
	}
	var (
		games    []arcade.Summary
		errGames error
		ranking  sync.WaitGroup
	)
	ranking.Go(func() { games, errGames = summaries(ctx, s, id) }) // in a new process it takes as long as the rest
	err = p.read(ctx, s)
	form, errForm := duels.ReadForm(ctx, s, id)
	ranking.Wait()
	if err := cmp.Or(err, errForm, errGames); err != nil {
		return Profile{}, err
	}
	profile := p.finish()
	profile.Games, profile.Form = games, form
	if !s.MayActFor(id) {
		profile.Private, profile.Moves, profile.Tells = true, [3]int{}, nil
	}
	return profile, nil
}

func summaries(ctx context.Context, s *arcade.Session, id roster.ID) ([]arcade.Summary, error) {
	standings, err := s.CatchUp(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := standings.Player(id); err != nil {
		return nil, err
	}
	return standings.Summaries(int32(standings.Index(id))), nil
}

// profiler builds a profile from the newest event back.
type profiler struct {
	Profile
	habits rps.Habits
	later  seating.RoundEvent // the round after the one being added
	run    Streak
	chart  pointSamples
}

// read releases the lock every few lines, so that a long history does not block other readers.
func (p *profiler) read(ctx context.Context, s *arcade.Session) error {
	const linesATurn = 250
	turn, lines := readLock.Of(s), 0
	turn <- struct{}{}
	defer func() { <-turn }()
	for line, err := range s.History(ctx, arcade.Query{Player: p.Player.ID, NewestFirst: true}) {
		if err != nil || !p.visit(line) {
			return err
		}
		lines++
		if lines%linesATurn == 0 {
			<-turn
			turn <- struct{}{}
		}
	}
	return nil
}

// visit adds a line, and reports whether to go on to older ones. It stops after as many rounds as
// the roster credits the player with, and the earnings that led up to them. So nobody inherits
// the rounds of an earlier player with the same ID.
func (p *profiler) visit(line arcade.Line) bool {
	full := int64(p.Rounds) == p.Player.Played
	round, isRound := seating.ParseRound(line)
	var e arcade.Reward // of any game
	switch {
	case isRound && !full:
		p.add(round)
	case isRound:
		return false
	case gjson.GetBytes(line.JSON, "earned").Int() > 0 && json.Unmarshal(line.JSON, &e) == nil && arcade.Plausible(e.Earned, e.Points):
		if full && e.Points != p.chart.before {
			return false
		}
		p.chart.add(e.Earned, e.Points)
	}
	return true
}

func (p *profiler) add(e seating.RoundEvent) {
	outcome := e.Round().Outcome()
	if p.Rounds > 0 {
		p.habits.Observe(e.Round(), p.later.Move)
	}
	p.chart.add(e.Bid*int64(outcome), e.Points)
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
	p.run.Length++
	if p.run.Length == p.Rounds {
		p.Streak = p.run
	}
	if outcome == rps.Win {
		p.BestStreak, p.BiggestWin = max(p.BestStreak, p.run.Length), max(p.BiggestWin, e.Bid)
	}
}

func (p *profiler) finish() Profile {
	if p.Rounds > 0 {
		p.habits.ObserveFirst(p.later.Move)
	}
	p.Points, p.Tells = p.chart.upTo(p.Player.Points), p.habits.Tells()
	return p.Profile
}
