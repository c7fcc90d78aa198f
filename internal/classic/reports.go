package classic

import (
	"fmt"
	"io"

	"roshambo/internal/text/printable"
	"roshambo/roster"
)

// Added confirms a new player.
func Added(name string) string { return "Successfully added player " + name + "." }

// Removed confirms a removal.
func Removed(name string) string { return "Successfully removed player " + printable.Name(name) + "." }

// WriteWinner names the player with the most points.
func WriteWinner(w io.Writer, players *roster.Roster) error {
	text := "No players to decide the winner."
	if p, found := players.Winner(); found {
		text = fmt.Sprintf("The winner is:\n%s who has %d points and played %d times.", printable.Name(p.Name), p.Points, p.Played)
	}
	_, err := fmt.Fprintln(w, text)
	return err
}
