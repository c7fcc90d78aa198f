package hands

import (
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/rps"
)

// quiet is longer than the gap between the repeats of a held key.
const quiet = 150 * time.Millisecond

// Guard keeps a held key or pasted text from playing a run of rounds, where one key
// plays one. A letter throws only after a quiet moment without any of the three.
// So the guard must outlive a round, and see the keys that skip a shake too.
type Guard struct{ last time.Time }

// Throw notes a key, and returns the move that it throws, if any.
func (g *Guard) Throw(msg tea.KeyMsg, now time.Time) (rps.Move, bool) {
	move, isMove := moveOf(msg)
	return move, isMove && g.Allows(msg, now)
}

// Allows is Throw for a view with a Picker: it also lets every other key through.
func (g *Guard) Allows(msg tea.KeyMsg, now time.Time) bool {
	if _, isMove := moveOf(msg); !isMove {
		return true
	}
	paused := now.Sub(g.last).Abs() >= quiet // a clock set back must not lock the keys
	g.last = now
	return paused
}

// Restart begins the quiet moment anew. Call it when a throw's job ends: the keys
// that waited behind a slow save would seem to have come after a pause.
func (g *Guard) Restart(now time.Time) {
	if now.Sub(g.last) > quiet/2 { // after a quick save, the next throw need not wait any longer
		g.last = now
	}
}

// moveOf reads a letter. Pasted text matches no binding.
func moveOf(msg tea.KeyMsg) (rps.Move, bool) {
	for move, throw := range Throws {
		if throw.Matches(msg) {
			return rps.Move(move), true
		}
	}
	return 0, false
}
