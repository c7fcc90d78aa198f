package action

import (
	"iter"
	"slices"

	tea "github.com/charmbracelet/bubbletea"
)

// List is some actions, the most needed first.
type List []Action

// Group returns actions that share one entry in the help, such as "r p s throw".
func Group(keys, does string, actions ...Action) List {
	group := slices.Clone(actions)
	for i := range group {
		group[i].Help = Help{keys, does}
	}
	return group
}

// And returns the list with more actions at its end.
func (l List) And(more ...Action) List { return slices.Concat(l, more) }

// If returns the list on a condition, and otherwise none.
func (l List) If(condition bool) List {
	if !condition {
		return nil
	}
	return l
}

// As returns the list with another prominence.
func (l List) As(prominence Prominence) List {
	changed := make(List, len(l))
	for i, a := range l {
		changed[i] = a.As(prominence)
	}
	return changed
}

// Matches reports whether msg is a key of any of the actions.
func (l List) Matches(msg tea.Msg) bool {
	return slices.ContainsFunc(l, func(a Action) bool { return a.Matches(msg) })
}

// Entries returns the actions that the help lists: those with keys, and only the first of each group.
func (l List) Entries() iter.Seq[Action] {
	return func(yield func(Action) bool) {
		var last *Help
		for i := range l {
			a := &l[i]
			if len(a.Keys) == 0 || last != nil && a.Help == *last {
				continue
			}
			if !yield(*a) {
				return
			}
			last = &a.Help
		}
	}
}
