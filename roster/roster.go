package roster

import (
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

// ExistsError refuses a name that a player has, but for letter case and
// invisible characters.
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

// Find returns the player with exactly this name, or else the only one whose
// name differs from it in letter case alone, or else in invisible characters too.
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

// freeName cleans name and checks that nobody but the player at owner has it.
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
