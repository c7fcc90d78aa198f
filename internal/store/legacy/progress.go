package legacy

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"strings"

	"roshambo/internal/text/printable"
	"roshambo/internal/text/textfile"
	"roshambo/roster"
)

const (
	lastVersion = 2
	maxSize     = 64 << 20 // past which neither release saved or read
)

// Player is what the progress file holds of one player.
type Player struct {
	Name    string // empty if they have been removed
	Records map[string]Record
	Lists   map[string]string // what grew without end, taken out of the records; an item on each line
}

// Record is one game's progress. Its version is 0 if it is damaged.
type Record struct {
	Version int
	JSON    json.RawMessage
}

type entries map[string]json.RawMessage

type progressFile struct {
	Version int     `json:"version"`
	Players entries `json:"players"`
	// The changed entries as they were before the last save. They stand for as long as
	// the roster has this hash, as it does after a kill between the two files.
	Undo struct {
		Roster  string  `json:"roster"`
		Players entries `json:"players"`
	} `json:"undo"`
}

var errShape = errors.New(`expected one object with "version" and "players", and nothing else`)

// readProgress returns the players by their IDs. It needs the bytes of the roster file beside it.
func readProgress(r io.Reader, rosterText []byte) (map[roster.ID]Player, error) {
	file, err := parseFile(r)
	if err != nil {
		return nil, err
	}
	if sum := sha256.Sum256(rosterText); file.Undo.Roster == hex.EncodeToString(sum[:]) {
		for id, data := range file.Undo.Players {
			file.Players[id] = data
		}
	}
	players, names := make(map[roster.ID]Player, len(file.Players)), map[string]bool{}
	for id, data := range file.Players {
		if string(data) == "null" && file.Version > 1 {
			continue
		}
		player, err := parsePlayer(file.Version, id, data)
		if err != nil {
			return nil, err
		}
		if player.Name != "" && names[player.Name] {
			return nil, fmt.Errorf("two players are called %s", printable.Quote(player.Name))
		}
		players[roster.ID(id)], names[player.Name] = player, true
	}
	return players, nil
}

func parseFile(r io.Reader) (file progressFile, _ error) {
	text, err := textfile.Read(r, maxSize)
	if err != nil {
		return file, err
	}
	decoder := strictDecoder(text)
	err = decoder.Decode(&file)
	syntax, isSyntax := errors.AsType[*json.SyntaxError](err)
	switch {
	case file.Version > lastVersion:
		return file, fmt.Errorf("its version %d needs a newer roshambo", file.Version)
	case isSyntax:
		return file, &textfile.Error{Line: strings.Count(text[:max(syntax.Offset-1, 0)], "\n") + 1, Err: err}
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return file, errors.New("the file is cut short")
	case err != nil || file.Version < 1 || file.Players == nil || strings.TrimSpace(text[decoder.InputOffset():]) != "":
		return file, errShape
	}
	return file, nil
}

// strictDecoder refuses unknown fields, which the migration would drop.
func strictDecoder(text string) *json.Decoder {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	return decoder
}

func parsePlayer(version int, id string, data json.RawMessage) (_ Player, err error) {
	var entry struct {
		Name  string  `json:"name"`
		Games entries `json:"games"`
	}
	if version == 1 { // which kept only the games, under the player's name
		entry.Name = id
		err = json.Unmarshal(data, &entry.Games)
	} else {
		err = strictDecoder(string(data)).Decode(&entry)
	}
	if err != nil || id == "" {
		return Player{}, errShape
	}
	player := Player{Name: entry.Name, Records: map[string]Record{}, Lists: map[string]string{}}
	for game, data := range entry.Games {
		if entry.Name != "" && string(data) != "null" {
			player.add(game, data)
		}
	}
	return player, nil
}

// add takes a record's version out of it, and Quabble's boards seen.
func (p Player) add(game string, data json.RawMessage) {
	var (
		fields  entries
		version int
		seen    []string
	)
	if json.Unmarshal(data, &fields) != nil || json.Unmarshal(fields["v"], &version) != nil {
		p.Records[game] = Record{JSON: data}
		return
	}
	delete(fields, "v")
	if boards := fields["seen"]; game == "quabble" && boards != nil {
		if json.Unmarshal(boards, &seen) != nil {
			version = 0
		}
		delete(fields, "seen")
	}
	if len(seen) > 0 {
		p.Lists["quabble seen"] = strings.Join(seen, "\n")
	}
	data, _ = json.Marshal(fields) // they have just been read as JSON
	maps.Copy(p.Records, Renewed(game, Record{version, data}))
}
