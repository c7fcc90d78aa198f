package roster

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"roshambo/internal/text/caseless"
	"roshambo/internal/text/lookalike"
	"roshambo/internal/text/printable"
)

// Reasons why a roster refuses a look-up or a change.
var (
	ErrNotFound = errors.New("no such player")
	ErrFull     = errors.New("the roster is full")
)

// ExistsError refuses a name that a player already has, ignoring letter case and invisible
// characters.
type ExistsError struct {
	Name string // as the existing player spells it
}

func (e *ExistsError) Error() string {
	return fmt.Sprintf("player %s already exists", printable.Name(e.Name))
}

// Roster is a list of players in the order in which they joined. The zero
// value is an empty roster.
type Roster struct {
	players []Player
}

// Len returns the number of players.
func (r *Roster) Len() int { return len(r.players) }

// Players returns a copy of the list.
func (r *Roster) Players() []Player { return slices.Clone(r.players) }

// Clone returns a roster that changes independently of r.
func (r *Roster) Clone() *Roster { return &Roster{players: r.Players()} }

// CopyFrom makes r a clone of other, in the memory that r already has.
func (r *Roster) CopyFrom(other *Roster) { r.players = append(r.players[:0], other.players...) }

// Find returns the player with exactly this name. Failing that it ignores letter case, and then
// invisible characters too, provided that only one player matches.
func (r *Roster) Find(name string) (Player, error) {
	i, err := r.index(name)
	if err != nil {
		return Player{}, err
	}
	return r.players[i], nil
}

// Add appends a player with the starting points. The name must pass CleanName,
// and differ from the others in more than letter case and invisible characters.
func (r *Roster) Add(name string) (Player, error) {
	if r.Len() >= MaxPlayers {
		return Player{}, fmt.Errorf("%w: the limit is %d players", ErrFull, MaxPlayers)
	}
	name, err := r.freeName(name, -1)
	if err != nil {
		return Player{}, err
	}
	player := Player{Name: name, Points: StartingPoints}
	r.players = append(r.players, player)
	return player, nil
}

// Rename gives a player a name that Add would take, or their own in another
// letter case, and returns the renamed player.
func (r *Roster) Rename(name, newName string) (Player, error) {
	i, err := r.index(name)
	if err != nil {
		return Player{}, err
	}
	if newName, err = r.freeName(newName, i); err != nil {
		return Player{}, err
	}
	r.players[i].Name = newName
	return r.players[i], nil
}

// SetFigures gives the player of that name the counts and points of p.
func (r *Roster) SetFigures(p Player) error {
	i, err := r.index(p.Name)
	if err := cmp.Or(err, p.checkFigures()); err != nil {
		return err
	}
	p.Name = r.players[i].Name
	r.players[i] = p
	return nil
}

func (p Player) checkFigures() error {
	if numbers := []int64{p.Played, p.Won, p.Lost, p.Tied, p.Points}; slices.Min(numbers) < 0 || slices.Max(numbers) > MaxNumber {
		return errors.New("a player's numbers go from 0 to 10^15")
	}
	return nil
}

// Remove takes a player off the roster and returns them. The others keep
// their order.
func (r *Roster) Remove(name string) (Player, error) {
	i, err := r.index(name)
	if err != nil {
		return Player{}, err
	}
	player := r.players[i]
	r.players = slices.Delete(r.players, i, i+1)
	return player, nil
}

func (r *Roster) index(name string) (int, error) {
	name = normalize(name)
	if i := slices.IndexFunc(r.players, func(p Player) bool { return p.Name == name }); i >= 0 {
		return i, nil
	}
	alike := r.alike(name, caseless.Key)
	if len(alike) == 0 && !lookalike.Blank(name) {
		alike = r.alike(name, lookalike.Key)
	}
	switch len(alike) {
	case 0:
		return 0, fmt.Errorf("%w: %s", ErrNotFound, printable.Quote(name))
	case 1:
		return alike[0], nil
	default:
		return 0, fmt.Errorf("%w: %s could be %s or %s", ErrNotFound, printable.Quote(name),
			printable.String(r.players[alike[0]].Name), printable.String(r.players[alike[1]].Name))
	}
}

// alike returns the index of each player whose name has the same key as name.
func (r *Roster) alike(name string, key func(string) string) (found []int) {
	wanted := key(name)
	for i, p := range r.players {
		if key(p.Name) == wanted {
			found = append(found, i)
		}
	}
	return found
}

// freeName cleans a name, and checks that no player has it except the one at index owner.
func (r *Roster) freeName(name string, owner int) (string, error) {
	name, err := CleanName(name)
	if err != nil {
		return "", err
	}
	for _, i := range r.alike(name, lookalike.Key) {
		if i != owner {
			return "", &ExistsError{Name: r.players[i].Name}
		}
	}
	return name, nil
}

// AddAll appends players with their figures. It skips and returns the names
// that exist, by the rule of Add, in the roster or earlier in the list. It adds
// all the others or, with an error, none: ErrFull if they would take the roster
// past limit or MaxPlayers.
func (r *Roster) AddAll(players []Player, limit int) (skipped []string, err error) {
	limit = min(limit, MaxPlayers)
	taken := make(map[string]bool, min(r.Len()+len(players), MaxPlayers))
	for _, p := range r.players {
		taken[lookalike.Key(p.Name)] = true
	}
	all := slices.Grow(r.players, min(len(players), MaxPlayers))
	for _, p := range players {
		name, err := CleanName(p.Name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", printable.Quote(p.Name), err)
		}
		if err := p.checkFigures(); err != nil {
			return nil, fmt.Errorf("%s: %w", printable.Quote(name), err)
		}
		switch key := lookalike.Key(name); {
		case taken[key]:
			skipped = append(skipped, name)
		case len(all) >= limit:
			return nil, fmt.Errorf("%w: the limit is %d players", ErrFull, limit)
		default:
			p.Name, taken[key] = name, true
			all = append(all, p)
		}
	}
	r.players = all
	return skipped, nil
}
