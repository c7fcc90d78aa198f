package oracle

import (
	"math"

	"roshambo/rps"
)

// memories are how much of a forecast's track record outlives a round. Each scale brings the
// z-scores of that memory to about 1.
var memories = [...]struct{ keep, scale float64 }{{0.7, 0.8}, {0.9, 0.6}, {0.97, 0.45}, {0.995, 0.3}}

const (
	// fixMemory is how much outlives a round of a forecast's agreement with the blend's errors.
	fixMemory = 0.99
	// unproven is added to what a forecast has claimed, so that a few faint claims prove little.
	unproven = 0.1
)

// Facts are what the critic is told of one rotation of a forecast: its z-score over each memory,
// and then the facts named below.
type Facts [factCount]float64

const (
	fastWeightFact = len(memories) + iota // its weight in each regression
	slowWeightFact
	fixFact      // how well it would have mended the blend's errors
	loudnessFact // how far it leans now
	factCount
)

// Mood is what the critic is told of the match: how young it is, and the blend's log score over
// about 10 rounds and 50.
type Mood [3]float64

// track is a forecast's record over one memory.
type track struct {
	score   Rotations // the sum of its leanings towards the moves that came
	claimed float64   // the sum of the squares of all its leanings
}

// Blend is the mixer whose weights come from a critic. The exported fields show a trainer how it
// reached its last forecast. Facts and Hidden are stale for a forecast that has no opinion.
type Blend struct {
	Heard  []Forecast
	Mood   Mood
	Facts  [blendMixer][3]Facts
	Hidden [blendMixer][3][criticUnits]float64
	Last   Forecast

	critic         *Critic
	tracks         [blendMixer][len(memories)]track
	fixes          [blendMixer]Rotations
	rounds         int
	lately, longer float64 // mean log scores, over chance's
}

func (b *Blend) forecast(r *regressions) Forecast {
	b.Mood = Mood{100/(50+float64(b.rounds)) - 0.5, b.lately, b.longer}
	shared := b.critic.shared(b.Mood)
	var weights [blendMixer]Rotations
	for i, f := range b.Heard {
		if f == (Forecast{}) {
			continue
		}
		b.describe(i, r)
		for turn := range 3 {
			weights[i][turn] = b.critic.weigh(&b.Facts[i][turn], &shared, &b.critic.Bias[i][turn], &b.Hidden[i][turn])
		}
	}
	b.Last = Regression(weights[:]).sum(b.Heard).softmax()
	return b.Last
}

// describe works out one forecast's facts, each scaled to about 1.
func (b *Blend) describe(i int, r *regressions) {
	facts := &b.Facts[i]
	var perClaim float64 // ends as that of the longest memory
	for m := range memories {
		t := &b.tracks[i][m]
		perClaim = 1 / math.Sqrt(t.claimed+unproven)
		scale := perClaim * memories[m].scale
		facts[0][m], facts[1][m], facts[2][m] = scale*t.score[0], scale*t.score[1], scale*t.score[2]
	}
	loudness := 2 * math.Sqrt(b.Heard[i].power())
	for turn := range facts {
		x := &facts[turn]
		x[fastWeightFact], x[slowWeightFact] = 3*r[0][i][turn], 8*r[1][i][turn]
		x[fixFact], x[loudnessFact] = 2*perClaim*b.fixes[i][turn], loudness
	}
}

func (b *Blend) learn(actual rps.Move) {
	once, twice := step(1, actual), step(2, actual)
	for i := range b.Heard {
		f, fix := &b.Heard[i], &b.fixes[i]
		x, y, z, power := f[actual]+floor, f[once]+floor, f[twice]+floor, f.power()+floor
		for m := range memories {
			t, keep := &b.tracks[i][m], memories[m].keep
			t.score[0], t.score[1], t.score[2] = keep*t.score[0]+x, keep*t.score[1]+y, keep*t.score[2]+z
			t.claimed = keep*t.claimed + power
		}
		fix[0], fix[1], fix[2] = fixMemory*fix[0]+floor, fixMemory*fix[1]+floor, fixMemory*fix[2]+floor
	}
	Regression(b.fixes[:]).Learn(b.Heard, b.Last.Miss(actual, 1))
	score := b.Last.logScore(actual)
	b.lately += (score - b.lately) / 10
	b.longer += (score - b.longer) / 50
	b.rounds++
}
