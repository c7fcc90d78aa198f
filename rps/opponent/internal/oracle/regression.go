package oracle

var learningRates = [...]float64{0.06, 0.012}

// regressions holds the weights for each learning rate. Those of the regressions' own forecasts
// stay 0, and are there so that the blend can describe every forecast alike.
type regressions [len(learningRates)][blendMixer]Rotations

// Regression is a softmax regression's weight for each rotation of each input.
type Regression []Rotations

// sum adds up each rotation of each input, by its weight. This loop and the next are hot, so
// they keep their sums in registers.
func (r Regression) sum(inputs []Forecast) Forecast {
	var rock, paper, scissors float64
	for i := range inputs {
		g, w := &inputs[i], &r[i]
		rock += w[0]*g[0] + w[1]*g[2] + w[2]*g[1]
		paper += w[0]*g[1] + w[1]*g[0] + w[2]*g[2]
		scissors += w[0]*g[2] + w[1]*g[1] + w[2]*g[0]
	}
	return Forecast{rock, paper, scissors}
}

// Learn takes one step of gradient descent.
func (r Regression) Learn(inputs []Forecast, miss Forecast) {
	rock, paper, scissors := miss[0], miss[1], miss[2]
	for i := range inputs {
		a, b, c, w := inputs[i][0], inputs[i][1], inputs[i][2], &r[i]
		w[0] += rock*a + paper*b + scissors*c
		w[1] += rock*c + paper*a + scissors*b
		w[2] += rock*b + paper*c + scissors*a
	}
}
