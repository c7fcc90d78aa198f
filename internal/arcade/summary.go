package arcade

// Summary is how one player stands in one game.
type Summary struct {
	Game   *Game
	Rank   int     // 0 in a game where they have nothing to show
	Leads  bool    // they are first, and have scored
	Values []int64 // by column
	Facts  []Fact  // what the game says of them beyond its columns
}

// Summaries returns how a player stands in every game, but for Duels until they
// have played one, as only a server has those. It reads nothing.
func (s *Standings) Summaries(player int32) []Summary {
	standing, summaries := s.standing(int(player)), make([]Summary, 0, len(games))
	for _, game := range games {
		if game == Duels && s.duels(standing.ID).Duels() == 0 {
			continue
		}
		summary := Summary{Game: game}
		if game.facts != nil {
			summary.Facts = game.facts(standing)
		}
		played := game == RPS || len(summary.Facts) > 0 // everybody has a place by points
		for _, column := range game.Columns {
			value := column.value(standing)
			summary.Values = append(summary.Values, value)
			played = played || value > 0 && column.Title != pointsColumn.Title
		}
		if played {
			summary.Rank = s.Ranking(game).Rank(player)
			summary.Leads = summary.Rank == 1 && game.leads(standing) != ""
		}
		summaries = append(summaries, summary)
	}
	return summaries
}

// Played reports whether the player has anything to show.
func (s Summary) Played() bool { return s.Rank > 0 }

// Figures returns the game's columns in words. The points are left out, being no one game's.
func (s Summary) Figures() (figures []Fact) {
	for i, column := range s.Game.Columns {
		if column.Title != pointsColumn.Title {
			figures = append(figures, Fact{column.Title, column.Format(s.Values[i])})
		}
	}
	return figures
}
