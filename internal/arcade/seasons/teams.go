package seasons

import (
	"context"
	"slices"

	"roshambo/internal/arcade"
	"roshambo/internal/game/season"
	"roshambo/roster"
)

// teamChange is a line of the history in which a player left a team, or had none.
type teamChange struct {
	Month season.Month
	Was   string
}

func (c counter) changeTeam() {
	e, ok := arcade.Decode[arcade.TeamEvent](c.Line)
	if !ok {
		return
	}
	if c.TeamChanges == nil {
		c.TeamChanges = map[roster.ID][]teamChange{}
	}
	c.TeamChanges[c.Player] = append(c.TeamChanges[c.Player], teamChange{c.month, e.Was})
}

// setTeams gives each row of a month's table the team that its player had at that month's end, or has now.
func (m *months) setTeams(state arcade.State, table season.Table, month, now season.Month) {
	for i, row := range table {
		changes := m.TeamChanges[row.ID]
		// A change after the current month was made under a wrong clock, and holds already.
		if next := slices.IndexFunc(changes, func(c teamChange) bool { return month < c.Month && c.Month <= now }); next >= 0 {
			table[i].Team = changes[next].Was
		} else {
			table[i].Team = state.Team(row.ID)
		}
	}
}

var currentTeams = &arcade.PerStandings[[]season.Team]{Compute: func(s *arcade.Standings) []season.Team {
	if book := In(s); book != nil {
		return book.Table.Teams(s.Teams()...)
	}
	return nil
}}

// Teams returns this month's table of all the teams, which is shared and must not be modified. It is empty
// in a league with no teams, and while In is nil. For a month that has ended, use its table's Teams.
func Teams(standings *arcade.Standings) []season.Team { return currentTeams.Of(standings) }

// ReadTeams is ReadTable for the teams. A month that has ended has only those that scored.
func ReadTeams(ctx context.Context, s *arcade.Session, month season.Month) ([]season.Team, error) {
	table, err := ReadTable(ctx, s, month)
	if month == monthOf(s.Now()) {
		return table.Teams(s.LastRead().Teams()...), err
	}
	return table.Teams(), err
}
