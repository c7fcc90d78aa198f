// Package classic is line mode: the game as questions and answers. People's scripts
// depend on its wording, which must not change.
package classic

import (
	"cmp"
	"errors"
	"io"

	"roshambo/internal/arcade"
	"roshambo/internal/text/printable"
	"roshambo/roster"
	"roshambo/rps/opponent"
)

const (
	cannotLoad = "ERROR: Cannot load players info."
	cannotSave = "ERROR: Cannot save players info."
	noPlayer   = "No such player found."
)

// Game is one run of line mode.
type Game struct {
	Session  *arcade.Session
	Opponent opponent.Name
	Version  string
	In       io.Reader
	Out      io.Writer
	Report   func(messages ...string) // takes notices and the causes of errors
}

// Run plays until quit or the end of input. It fails if the roster could not
// be loaded at the start or saved at the end.
func (g Game) Run() error {
	d := newDialogue(g)
	d.say("roshambo " + g.Version)
	if _, err := d.Session.Read(); err != nil {
		d.fail(cannotLoad, err)
		d.say("Going on with an empty roster. Nothing will be saved.")
		d.Session = d.Session.Unsaved()
	} else {
		d.say("Players info successfully loaded.")
		d.Report(d.Session.RosterNotices()...)
	}
	if d.Session.Seeded() {
		d.Report("this game is seeded, so its moves can be foreseen")
	}

	err := d.commands()
	if errors.Is(err, io.EOF) {
		err = nil
	}
	d.say(thanks)
	saveErr := cmp.Or(d.Session.Save(), d.Session.RosterFileError())
	if saveErr == nil && !d.Session.IsHost() { // for a player on a server, Save writes nothing
		saveErr = d.roundErr
	}
	if saveErr != nil {
		d.say(cannotSave)
		return errors.Join(err, saveErr)
	}
	d.say("Players info successfully saved.")
	return err
}

// commands is the main loop. It and the methods that it calls print other failures,
// and return only errors of input and output.
func (d *dialogue) commands() error {
	for {
		line, err := d.Ask("\nPlease enter a command [list, winner, add, remove, play, quit]: ")
		if err != nil {
			return err
		}
		switch keyword(line) {
		case "":
		case "list":
			err = d.withRoster(func(r *roster.Roster) error { return WriteTable(d.Out, r.Players()) })
		case "winner":
			err = d.withRoster(func(r *roster.Roster) error { return WriteWinner(d.Out, r) })
		case "add":
			err = d.asHost("add", func() error { return d.withRoster(d.add) })
		case "remove":
			err = d.asHost("remove", d.remove)
		case "play":
			err = d.play()
		case "quit":
			return nil
		default:
			d.say("Invalid command: " + printable.String(line))
		}
		d.Report(d.Session.Notices()...)
		if err != nil {
			return err
		}
	}
}

// asHost runs a command only for the host, so that others are refused before they type a name.
func (d *dialogue) asHost(verb string, command func() error) error {
	if !d.Session.IsHost() {
		d.say("Only the host can " + verb + " players.")
		return nil
	}
	return command()
}

func (d *dialogue) withRoster(use func(*roster.Roster) error) error {
	state, err := d.Session.Read()
	if err != nil {
		d.fail(cannotLoad, err)
		return nil
	}
	return use(state.Roster())
}

func (d *dialogue) add(players *roster.Roster) error {
	const full = "Cannot add more. Maximum number of users."
	if d.Session.CheckRoom(players.Len()) != nil {
		d.say(full)
		return nil
	}
	name, err := d.Ask("Player's name to add: ")
	if err != nil {
		return err
	}
	added, err := d.Session.Add(name)
	switch taken, isTaken := errors.AsType[*roster.ExistsError](err); {
	case err == nil:
		d.say(Added(added.Name))
	case isTaken:
		d.say("Player " + printable.Name(taken.Name) + " already exists.")
	case errors.Is(err, roster.ErrFull):
		d.say(full)
	default:
		d.fail("Failed to add a new player.", err)
	}
	return nil
}

func (d *dialogue) remove() error {
	name, err := d.Ask("Player's name to remove: ")
	if err != nil {
		return err
	}
	removed, err := d.Session.Find(name)
	if err == nil {
		removed, err = d.Session.Remove(removed.ID)
	}
	switch {
	case err == nil:
		d.say(Removed(removed.Name))
	case errors.Is(err, roster.ErrNotFound):
		d.say(noPlayer)
	default:
		d.fail(cannotSave, err)
	}
	return nil
}
