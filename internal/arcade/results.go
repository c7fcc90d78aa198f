package arcade

import "fmt"

// keptResults is more than a leaderboard has room for.
const keptResults = 5

// resultsSince tells whose points have changed since some earlier standings,
// whichever program changed them, and then what those standings told.
func (s *Standings) resultsSince(earlier *Standings) (results []string) {
	if earlier == nil {
		return nil
	}
	for i, now := range s.Players[:min(len(s.Players), len(earlier.Players))] {
		before, verb := earlier.Players[i], "won"
		change := now.Points - before.Points
		switch {
		case before.ID != now.ID || change == 0 || len(results) == keptResults:
			continue
		case change < 0:
			verb, change = "lost", -change
		case now.Played == before.Played:
			verb = "earned"
		}
		results = append(results, fmt.Sprint(now.Name, " ", verb, " ", change))
	}
	return append(results, earlier.Results[:min(len(earlier.Results), keptResults-len(results))]...)
}
