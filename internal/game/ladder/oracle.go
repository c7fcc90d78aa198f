package ladder

import "roshambo/rps"

// OracleConfession is what the oracle says of a bout, having no habit to own up
// to: the player's plainest tell in it, if they had one.
func OracleConfession(bout Bout) string {
	var habits rps.Habits
	for i, round := range bout.Rounds {
		if i == 0 {
			habits.ObserveFirst(round.Own)
		} else {
			habits.Observe(bout.Rounds[i-1], round.Own)
		}
	}
	switch tells := habits.Tells(); {
	case len(tells) > 0:
		return "I have no habit, but you do. " + tells[0].String() + "."
	case bout.Won():
		return "I have no habit. I played against what I expected of you, and you did something else."
	default:
		return "I have no habit. I played against what I expected of you. Nobody can expect anything of dice."
	}
}
