package oracle

import "math"

const criticUnits = 8

// Units holds a number for each of the critic's rectified units, and last for its direct linear term.
type Units [criticUnits + 1]float64

// Critic is the network that gives one rotation of one forecast its weight in the blend. It sees
// only how that forecast has done, so what it has learnt holds against opponents that it never met.
type Critic struct {
	Facts  [len(Facts{})]Units
	Mood   [len(Mood{})]Units
	Bias   [blendMixer][3]Units // all else is shared by every forecast
	Output [criticUnits]float64
}

// WeightScale keeps the sum of some hundreds of weighted forecasts in the range of log odds.
const WeightScale = 0.05

// shared returns the part of each unit's sum that is the same for every forecast.
func (c *Critic) shared(mood Mood) (sums Units) {
	for i, x := range mood {
		for u := range sums {
			sums[u] += x * c.Mood[i][u]
		}
	}
	return sums
}

// weigh returns a weight, and leaves the rectified units' sums in hidden. It takes half of a
// move's time, so it names each sum to keep it in a register.
func (c *Critic) weigh(facts *Facts, shared, bias *Units, hidden *[criticUnits]float64) float64 {
	u0, u1, u2 := shared[0]+bias[0], shared[1]+bias[1], shared[2]+bias[2]
	u3, u4, u5 := shared[3]+bias[3], shared[4]+bias[4], shared[5]+bias[5]
	u6, u7, direct := shared[6]+bias[6], shared[7]+bias[7], shared[8]+bias[8]
	for i, x := range facts {
		w := &c.Facts[i]
		u0, u1, u2 = u0+x*w[0], u1+x*w[1], u2+x*w[2]
		u3, u4, u5 = u3+x*w[3], u4+x*w[4], u5+x*w[5]
		u6, u7, direct = u6+x*w[6], u7+x*w[7], direct+x*w[8]
	}
	hidden[0], hidden[1], hidden[2], hidden[3] = u0, u1, u2, u3
	hidden[4], hidden[5], hidden[6], hidden[7] = u4, u5, u6, u7
	for u, w := range &c.Output {
		direct += w * rectify(hidden[u])
	}
	return WeightScale * direct
}

// rectify is max(x, 0) without the built-in's care for NaN, which is slow.
func rectify(x float64) float64 {
	bits := math.Float64bits(x)
	return math.Float64frombits(bits &^ uint64(int64(bits)>>63))
}
