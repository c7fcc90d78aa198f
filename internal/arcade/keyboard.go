package arcade

import (
	"errors"

	"roshambo/rps"
)

// keyboard is the seat of a person whose front end hands their move in.
type keyboard struct {
	move rps.Move
	err  error
}

func newKeyboard() *keyboard {
	k := new(keyboard)
	k.Learn(rps.Round{})
	return k
}

func (k *keyboard) choose(move rps.Move) { k.move, k.err = move, nil }

func (k *keyboard) Move() (rps.Move, error) { return k.move, k.err }

func (k *keyboard) Learn(rps.Round) { k.err = errors.New("no move has been chosen") }

// Reject ends the round, as there is nobody here to ask again.
func (k *keyboard) Reject(cause error) { k.err = errors.New(cause.Error()) }
