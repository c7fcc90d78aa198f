package legacy

import (
	"bytes"
	"cmp"
	"database/sql"
	"encoding/json"
	"fmt"
	"strings"

	"roshambo/internal/text/printable"
	"roshambo/roster"
)

// FirstDatabase is the format of release 3. It took in edits to the roster file, and "set aside" a
// player whose lines had gone: they kept their figures and records, but could not play.
const FirstDatabase = 3

// ReturnSetAside adds the players who are set aside in a database of that format to its roster.
func ReturnSetAside(db *sql.DB, players *roster.Roster) (whole *roster.Roster, returned []roster.ID, _ error) {
	rows, err := db.Query(`SELECT id, name, figures FROM players WHERE status = 'set aside' ORDER BY id`)
	if err != nil {
		return nil, nil, err
	}
	defer rows.Close()
	var missing []roster.Player
	for rows.Next() {
		var (
			id      roster.ID
			player  roster.Player
			figures []byte
		)
		if err := cmp.Or(rows.Scan(&id, &player.Name, &figures), json.Unmarshal(figures, &player)); err != nil {
			return nil, nil, fmt.Errorf("a player who is set aside cannot be read: %w", err)
		}
		missing, returned = append(missing, player), append(returned, id)
	}
	whole, err = withLines(players, missing)
	return whole, returned, cmp.Or(rows.Err(), err)
}

// withLines goes through the roster's text, since a file may hold names that Roster.AddAll would skip or refuse.
func withLines(players *roster.Roster, more []roster.Player) (*roster.Roster, error) {
	if len(more) == 0 {
		return players, nil
	}
	var text bytes.Buffer
	err := players.Write(&text)
	for _, p := range more {
		fmt.Fprintf(&text, "%s\n%d %d %d %d %d\n", p.Name, p.Played, p.Won, p.Lost, p.Tied, p.Points)
	}
	if err == nil {
		players, _, err = roster.Read(&text)
	}
	if err != nil {
		return nil, fmt.Errorf("the players who were edited out of the roster cannot return: %w", err)
	}
	return players, nil
}

// ReturnNotice names the players whom the upgrade has returned.
func ReturnNotice(names []string) string {
	const most = 50
	var listed []string
	for _, name := range names[:min(len(names), most)] {
		listed = append(listed, printable.Name(name))
	}
	if len(names) > most {
		listed = append(listed, fmt.Sprintf("and the %d after them in the roster", len(names)-most))
	}
	return "back on the roster, from which an edit had taken them: " + strings.Join(listed, ", ")
}
