package oracle

// wholeMatch is the context that tells no situations apart.
const wholeMatch = 0

// rarestContexts are the places in contexts of the whole match, and of a
// side's last 1, 2, 3, 4 and 6 moves.
var rarestContexts = [...]int{wholeMatch, 2, 3, 4, 5, 6}

// extremeStrength puts a commonest or rarest move on the scale of the other signals.
const extremeStrength = 0.5

// favourites forecasts the commonest move in each situation, however narrow
// its lead, since that is the one that a simple predictor answers.
func (t *tables) favourites(into []Forecast) {
	for context := range contexts {
		into[context] = t.extreme(context, 1)
	}
}

// rarest forecasts the move that has least often followed the situation. It
// reads a side that evens out its moves, or avoids repeating itself.
func (t *tables) rarest(context int) Forecast { return t.extreme(context, -1) }

// extreme forecasts the moves whose count, times sign, is the highest.
func (t *tables) extreme(context int, sign float64) (f Forecast) {
	current := &t.current[context]
	if current.tally == nil {
		return f
	}
	counts := &current.tally[0]
	top := max(sign*counts[0], sign*counts[1], sign*counts[2])
	for move, count := range counts {
		if sign*count > top-0.5 {
			f[move] = extremeStrength
		}
	}
	mean := (f[0] + f[1] + f[2]) / 3
	return Forecast{f[0] - mean, f[1] - mean, f[2] - mean}.from(current.origin)
}
