package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"roshambo/internal/text/printable"
	"roshambo/internal/text/textfile"
)

const (
	progressVersion = 2
	maxProgressSize = 64 << 20
)

// progressContents is the progress as a file holds it.
type progressContents struct {
	data    []byte // nil if there is no file, or once a newer one is published; used under Folder.mu
	entries map[ID]*entry
	undo    undo
	err     error
}

// entry is all that is kept of a player beside the roster. It never changes: a
// change makes a new one, and the others keep their encoded form.
type entry struct {
	Name  string                 `json:"name,omitempty"` // empty once they are removed
	Games map[string]*recordData `json:"games,omitempty"`

	encoded json.RawMessage // nil until it is first saved, and then set under Folder.mu
}

// undo makes one save of two files. The progress file goes first, with its
// changed entries as they were; those stand for as long as the roster is still
// the one from before, as it is after a kill between the two.
type undo struct {
	roster  string // its hash
	entries map[ID]*entry
}

func hash(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

func (u undo) follows(roster []byte) bool { return u.roster != "" && u.roster == hash(roster) }

type progressJSON struct {
	Version int                    `json:"version"`
	Players map[ID]json.RawMessage `json:"players"`
	Undo    struct {
		Roster  string                 `json:"roster"`
		Players map[ID]json.RawMessage `json:"players"`
	} `json:"undo"`
}

var errProgressShape = errors.New(`expected one object with "version" and "players", and nothing else`)

// parseProgress reads either version. It takes the entries that have not changed from known.
func parseProgress(data []byte, known map[ID]*entry) (progressContents, error) {
	text, err := textfile.Read(bytes.NewReader(data), maxProgressSize)
	if err != nil {
		return progressContents{}, err
	}
	var file progressJSON
	decoder := strictDecoder(strings.NewReader(text))
	err = decoder.Decode(&file)
	syntax, isSyntax := errors.AsType[*json.SyntaxError](err)
	switch {
	case file.Version > progressVersion:
		return progressContents{}, fmt.Errorf("its version %d needs a newer roshambo", file.Version)
	case isSyntax:
		return progressContents{}, &textfile.Error{Line: strings.Count(text[:max(syntax.Offset-1, 0)], "\n") + 1, Err: err}
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return progressContents{}, errors.New("the file is cut short")
	case err != nil || file.Version < 1 || file.Players == nil || strings.TrimSpace(text[decoder.InputOffset():]) != "":
		return progressContents{}, errProgressShape
	}
	if _, err := hex.DecodeString(file.Undo.Roster); err != nil {
		return progressContents{}, errProgressShape
	}
	entries, err := parseEntries(file.Version, file.Players, known)
	before, undoErr := parseEntries(file.Version, file.Undo.Players, nil)
	if err := errors.Join(err, undoErr); err != nil {
		return progressContents{}, err
	}
	return progressContents{entries: entries, undo: undo{file.Undo.Roster, before}}, nil
}

// strictDecoder refuses unknown fields, which a save would drop.
func strictDecoder(r io.Reader) *json.Decoder {
	decoder := json.NewDecoder(r)
	decoder.DisallowUnknownFields()
	return decoder
}

func parseEntries(version int, players map[ID]json.RawMessage, known map[ID]*entry) (map[ID]*entry, error) {
	entries, names := make(map[ID]*entry, len(players)), make(map[string]bool, len(players))
	for id, data := range players {
		var err error
		e := known[id]
		switch {
		case version == 1: // which kept only the games, under the player's name
			e = &entry{Name: string(id)}
			err = json.Unmarshal(data, &e.Games)
		case e == nil || !bytes.Equal(e.encoded, data):
			e = &entry{encoded: data}
			err = strictDecoder(bytes.NewReader(data)).Decode(&e)
		}
		if err != nil {
			return nil, errProgressShape
		}
		if entries[id] = e; e == nil || e.Name == "" {
			continue
		}
		if names[e.Name] {
			return nil, fmt.Errorf("two players are called %s", printable.Quote(e.Name))
		}
		names[e.Name] = true
	}
	return entries, nil
}

// encode writes a line for each player, in a buffer of about the given size.
func (p *progressContents) encode(size int) (err error) {
	data := fmt.Appendf(make([]byte, 0, size+size/4), `{"version":%d,"players":`, progressVersion)
	if data, err = appendEntries(data, p.entries); err == nil && p.undo.roster != "" {
		data = fmt.Appendf(data, `,"undo":{"roster":"%s","players":`, p.undo.roster)
		data, err = appendEntries(data, p.undo.entries)
		data = append(data, '}')
	}
	data = append(data, "}\n"...)
	if p.data = data; len(data) > maxProgressSize {
		err = fmt.Errorf("it would pass the limit of %d MiB", maxProgressSize>>20)
	}
	if err != nil {
		return fault("cannot save %s: %w", progressFile, err)
	}
	return nil
}

func appendEntries(data []byte, entries map[ID]*entry) ([]byte, error) {
	data = append(data, '{')
	for i, id := range slices.Sorted(maps.Keys(entries)) {
		key, _ := json.Marshal(id) // a string always can be
		value, err := entries[id].encode()
		if err != nil {
			return nil, err
		}
		if i > 0 {
			data = append(data, ',')
		}
		data = append(append(append(append(data, '\n'), key...), ':'), value...)
	}
	return append(data, "\n}"...), nil
}

func (e *entry) encode() (_ []byte, err error) {
	if e == nil {
		return []byte("null"), nil
	}
	if e.encoded == nil {
		e.encoded, err = json.Marshal(e)
	}
	return e.encoded, err
}
