package arcade

import (
	"cmp"
	"slices"
	"time"

	"roshambo/roster"
)

// RegularDays is on how many different days a newcomer must play to become a regular.
const RegularDays = 3

// newcomer marks a player who joined a server uninvited. Anybody without it is a regular, so players
// whom the host adds, and those of earlier releases, need no record.
type newcomer struct {
	New  bool     `json:"new,omitempty"`
	Days []string `json:"days,omitempty"` // the dates on which they have played
}

var newcomerRecord = Record[newcomer]{Name: "newcomer", Version: 1}

// RegularEvent says that a newcomer has become a regular.
type RegularEvent struct{}

// Kind implements Event.
func (RegularEvent) Kind() Kind { return "regular" }

// Regular reports whether the host added or invited a player, or they have played on RegularDays
// different days.
func (s State) Regular(id roster.ID) bool {
	record, _ := newcomerRecord.Get(s, id) // a damaged one is empty
	return !record.New
}

// Newcomers returns those of some players who are not regulars.
func (s State) Newcomers(players ...roster.ID) []roster.ID {
	return slices.DeleteFunc(slices.Clone(players), s.Regular)
}

// MarkNewcomer notes that a player who has just joined is not a regular.
func (tx *Tx) MarkNewcomer(id roster.ID) error { return tx.setNewcomer(id, newcomer{New: true}) }

// MakeRegular makes a newcomer a regular. For anybody else it does nothing.
func (tx *Tx) MakeRegular(id roster.ID) error {
	if tx.Regular(id) {
		return nil
	}
	return cmp.Or(tx.setNewcomer(id, newcomer{}), tx.Log(Player{ID: id}, RegularEvent{}))
}

// countDay notes that a player has played today, if they are a newcomer.
func (tx *Tx) countDay(id roster.ID) error {
	record, _ := newcomerRecord.Get(tx.State, id) // a damaged one is empty
	if !record.New {
		return nil
	}
	today := tx.InZone(tx.session.arcade.config.Now()).Format(time.DateOnly)
	switch {
	case slices.Contains(record.Days, today):
		return nil
	case len(record.Days)+1 >= RegularDays:
		return tx.MakeRegular(id)
	}
	return tx.setNewcomer(id, newcomer{New: true, Days: append(slices.Clip(record.Days), today)})
}

func (tx *Tx) setNewcomer(id roster.ID, to newcomer) error {
	_, err := newcomerRecord.Edit(tx, id, func(n *newcomer) error {
		*n = to
		return nil
	})
	return err
}
