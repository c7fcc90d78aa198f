package season

import (
	"cmp"
	"maps"
	"slices"
)

// TeamScorers is how many of a team's players count for it.
const TeamScorers = 3

// Team is a team's season.
type Team struct {
	Name  string
	Rank  int   // 0 with no points. Equals share the higher rank
	Total int   // of Best
	Best  []Row // the players who count, the best first
}

// Teams returns the teams of a table's rows, by total and then by name. It also has the given ones, even if they have no row.
func (t Table) Teams(also ...string) []Team {
	byName := map[string]Team{}
	for _, name := range also {
		byName[name] = Team{Name: name}
	}
	for _, row := range t {
		if team := byName[row.Team]; row.Team != "" && len(team.Best) < TeamScorers {
			byName[row.Team] = Team{Name: row.Team, Total: team.Total + row.Total, Best: append(team.Best, row)}
		}
	}
	teams := slices.SortedFunc(maps.Values(byName), func(a, b Team) int { return cmp.Or(b.Total-a.Total, cmp.Compare(a.Name, b.Name)) })
	for i, team := range teams {
		switch {
		case team.Total == 0:
		case i > 0 && team.Total == teams[i-1].Total:
			teams[i].Rank = teams[i-1].Rank
		default:
			teams[i].Rank = i + 1
		}
	}
	return teams
}
