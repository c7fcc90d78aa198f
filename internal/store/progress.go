package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"roshambo/internal/text/textfile"
)

const (
	progressVersion = 1
	maxProgressSize = 64 << 20
)

// Progress is what players have earned, by player and then by game.
type Progress map[string]Records

// Records are one player's, each in a form that only its game knows.
type Records map[string]json.RawMessage

type progressJSON struct {
	Version int      `json:"version"`
	Players Progress `json:"players"`
}

// Progress reads the current progress. With no file, nobody has any.
func (f *Folder) Progress() (Progress, error) {
	if !exists(f.path(progressFile)) {
		return Progress{}, nil
	}
	return ReadFile(f.path(progressFile), readProgress)
}

func readProgress(r io.Reader) (Progress, error) {
	text, err := textfile.Read(r, maxProgressSize)
	if err != nil {
		return nil, err
	}
	var file progressJSON
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields() // a save would drop them
	err = decoder.Decode(&file)
	syntax, isSyntax := errors.AsType[*json.SyntaxError](err)
	switch {
	case file.Version > progressVersion:
		return nil, fmt.Errorf("its version %d needs a newer roshambo", file.Version)
	case isSyntax:
		return nil, &textfile.Error{Line: strings.Count(text[:max(syntax.Offset-1, 0)], "\n") + 1, Err: err}
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errors.New("the file is cut short")
	case err != nil || file.Version < 1 || file.Players == nil || strings.TrimSpace(text[decoder.InputOffset():]) != "":
		return nil, errors.New(`expected one object with "version" and "players", and nothing else`)
	}
	return file.Players, nil
}

func (p Progress) encode() ([]byte, error) {
	data, err := json.MarshalIndent(progressJSON{progressVersion, p}, "", " ")
	if len(data) >= maxProgressSize {
		err = fmt.Errorf("it would pass the limit of %d MiB", maxProgressSize>>20)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot save %s: %w", progressFile, err)
	}
	return append(data, '\n'), nil
}

// progressEdit is the progress during one update.
type progressEdit struct {
	folder  *Folder
	players Progress // nil until it is asked for
	existed bool
	before  []byte
	saved   []byte
}

func (e *progressEdit) open() (_ Progress, err error) {
	if e.players != nil {
		return e.players, nil
	}
	if e.players, err = e.folder.Progress(); err == nil {
		e.before, err = e.players.encode()
	}
	e.existed, e.saved = exists(e.folder.path(progressFile)), e.before
	return e.players, err
}

// save writes the file, if anything in it has changed.
func (e *progressEdit) save() error {
	if e.players == nil {
		return nil
	}
	data, err := e.players.encode()
	if err != nil || bytes.Equal(data, e.saved) {
		return err
	}
	if err = e.folder.save(progressFile, data); err == nil {
		e.saved = data
	}
	return err
}

func (e *progressEdit) undo() error {
	switch {
	case bytes.Equal(e.saved, e.before):
		return nil
	case e.existed:
		return e.folder.save(progressFile, e.before)
	default:
		return os.Remove(e.folder.path(progressFile))
	}
}
