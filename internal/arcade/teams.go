package arcade

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"roshambo/internal/text/linkcode"
	"roshambo/internal/text/lookalike"
	"roshambo/internal/text/printable"
	"roshambo/roster"
)

// MaxTeams is the most teams that a league can have.
const MaxTeams = 50

// members is the league's record of each player's team. An empty name means that they, or the host,
// have chosen none. It keeps removed players, since last month's table may still count them.
type members struct {
	Team map[roster.ID]string `json:"team"`
}

// teamOffer marks a player who joined by themselves, and so may pick their team.
type teamOffer struct {
	Made bool `json:"made"`
}

var (
	membersRecord   = Record[members]{Name: "teams", Version: 1}
	teamOfferRecord = Record[teamOffer]{Name: "team offer", Version: 1}

	// ErrTeam is wrapped by every refusal of a team's name.
	ErrTeam       = errors.New("cannot make the team")
	errTeamChosen = fmt.Errorf("%w: only the host can change your team", ErrForbidden)
)

// TeamEvent says that a player has changed teams. An empty name is no team.
type TeamEvent struct {
	Team string `json:"team"`
	Was  string `json:"was"`
}

// Kind implements Event.
func (TeamEvent) Kind() Kind { return "team" }

func (s State) members() map[roster.ID]string {
	record, _ := membersRecord.OfLeague(s) // a damaged one is empty
	return record.Team
}

// Team returns a player's team, which is empty if they have none.
func (s State) Team(id roster.ID) string { return s.members()[id] }

// Teams returns the teams that have a player, by name.
func (s State) Teams() []string { return s.teamsWithout("") }

func (s State) teamsWithout(player roster.ID) []string {
	names := map[string]bool{}
	for id, team := range s.members() {
		if team != "" && !names[team] && id != player && !s.Removed(id) {
			names[team] = true
		}
	}
	return slices.SortedFunc(maps.Keys(names), func(a, b string) int { return cmp.Compare(lookalike.Key(a), lookalike.Key(b)) })
}

// TeamsToPick returns the teams that a player is to be asked about: none, unless they joined by
// themselves and neither they nor the host have chosen.
func (s State) TeamsToPick(id roster.ID) []string {
	offer, _ := teamOfferRecord.Get(s, id) // a damaged one is empty
	if _, chosen := s.members()[id]; chosen || !offer.Made {
		return nil
	}
	return s.Teams()
}

// OfferTeam lets a player who has just joined pick their team, once the league has teams.
func (tx *Tx) OfferTeam(id roster.ID) error {
	_, err := teamOfferRecord.Edit(tx, id, func(o *teamOffer) error {
		o.Made = true
		return nil
	})
	return err
}

// PickTeam puts a player in one of their TeamsToPick, or in none if the name is empty.
func (s *Session) PickTeam(id roster.ID, team string) error {
	return s.Write(AsSelf(id), func(tx *Tx) error {
		switch teams := tx.TeamsToPick(id); {
		case len(teams) == 0:
			return errTeamChosen
		case team != "" && !slices.Contains(teams, team):
			return fmt.Errorf("there is no team %s", printable.Quote(team))
		}
		return tx.moveToTeam(id, team)
	})
}

// SetTeam puts a player in a team, which may be new, or in none if the name is empty. It is for the
// host, and returns the name as the league spells it.
func (s *Session) SetTeam(id roster.ID, name string) (team string, _ error) {
	if err := s.Check(AsHost()); err != nil {
		return "", err
	}
	if err := s.CheckNotCode(name); err != nil {
		return "", err
	}
	err := s.Write(AsHost(), func(tx *Tx) (err error) {
		teams := teamList(tx.teamsWithout(id))
		if team, err = teams.add(name); err != nil {
			return err
		}
		return tx.moveToTeam(id, team)
	})
	return team, err
}

func (tx *Tx) moveToTeam(id roster.ID, team string) error {
	player, err := tx.Player(id)
	if was := tx.Team(id); err == nil && was != team {
		err = tx.Log(player, TeamEvent{team, was})
	}
	return cmp.Or(err, tx.saveMembers(map[roster.ID]string{id: team}))
}

func (tx *Tx) saveMembers(changed map[roster.ID]string) error {
	_, err := membersRecord.EditLeague(tx, func(m *members) error {
		if m.Team == nil {
			m.Team = map[roster.ID]string{}
		}
		maps.Copy(m.Team, changed)
		return nil
	})
	return err
}

// teamList is the names of a league's teams.
type teamList []string

// add returns the team that a typed name stands for, in any letter case. If there is none, it adds
// one under the rules for a player's name.
func (l *teamList) add(typed string) (string, error) {
	if typed == "" || slices.Contains(*l, typed) {
		return typed, nil
	}
	name, err := roster.CleanName(typed)
	key := lookalike.Key(name)
	if same := slices.IndexFunc(*l, func(team string) bool { return lookalike.Key(team) == key }); same >= 0 {
		return (*l)[same], nil
	}
	switch alike := slices.IndexFunc(*l, lookalike.Confusable(name)); {
	case err != nil:
	case linkcode.HasPrefix(name):
		err = errCodePrefix
	case alike >= 0:
		err = tooMuchLike((*l)[alike])
	case len(*l) >= MaxTeams:
		err = fmt.Errorf("a league can have at most %d teams", MaxTeams)
	default:
		err = checkMarks(name)
	}
	if err != nil {
		return "", fmt.Errorf("%w %s: %w", ErrTeam, printable.Quote(typed), err)
	}
	*l = append(*l, name)
	return name, nil
}
