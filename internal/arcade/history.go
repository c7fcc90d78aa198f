package arcade

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"

	"roshambo/internal/store"
	"roshambo/roster"
	"roshambo/rps"
	"roshambo/rps/opponent"
)

// anyEvent has room for each line that bears on a player's rounds and points.
type anyEvent struct {
	roundEvent
	boutMoves
	To     string `json:"to"`
	Earned int64  `json:"earned"`
}

func (e roundEvent) round() rps.Round { return rps.Round{Own: e.Move, Other: e.OpponentMove} }

// parseEvent is not ok for a line that is torn, unknown or incomplete.
func parseEvent(line []byte) (e anyEvent, ok bool) {
	const missing = rps.Scissors + 1
	e.Move, e.OpponentMove = missing, missing
	if json.Unmarshal(line, &e) != nil || e.Version != historyVersion {
		return e, false
	}
	if e.Kind != kindRound {
		return e, e.Player != ""
	}
	return e, e.Move != missing && e.OpponentMove != missing && slices.Contains(opponent.Names(), e.Opponent) &&
		e.Bid >= 1 && e.Points >= 0 && max(e.Bid, e.Points) <= roster.MaxNumber
}

// past visits a player's events, the newest first, until visit returns false.
// A line goes by its ID. One without, or from before the progress file was lost,
// goes by its name, which is followed back through renames.
func (s *Session) past(ctx context.Context, state *store.State, id ID, visit func(anyEvent) bool) error {
	name, sieve := string(id), sieve{}
	err := s.arcade.folder.History(func(line []byte) bool {
		if !sieve.passes(line, name) && (name == string(id) || !sieve.passes(line, string(id))) {
			return ctx.Err() == nil
		}
		switch e, ok := parseEvent(line); {
		case !ok:
		case e.ID == id:
			return e.Kind != kindRemove && visit(e) && ctx.Err() == nil
		case state.Knows(e.ID):
		case e.Kind == kindRename && e.To == name:
			name = e.Player
		case e.Player == name: // before a rename or a removal, the name was somebody else's
			return e.Kind != kindRename && e.Kind != kindRemove && visit(e) && ctx.Err() == nil
		}
		return ctx.Err() == nil
	})
	if err != nil {
		return s.screen(err)
	}
	return ctx.Err()
}

// sieve spares the parsing of most lines, which are other people's. It holds
// what each JSON string with an escape stands for, since only those hide a name.
type sieve map[string]string

func (s sieve) passes(line []byte, name string) bool {
	if bytes.Contains(line, []byte(name)) {
		return true
	}
	for escape := bytes.IndexByte(line, '\\'); escape >= 0; escape = bytes.IndexByte(line, '\\') {
		start, end := max(bytes.LastIndexByte(line[:escape], '"'), 0), escape
		for ; end < len(line) && line[end] != '"'; end++ {
			if line[end] == '\\' {
				end++
			}
		}
		end = min(end+1, len(line))
		if s.unquote(line[start:end]) == name {
			return true
		}
		line = line[end:]
	}
	return false
}

func (s sieve) unquote(quoted []byte) string {
	if text, known := s[string(quoted)]; known {
		return text
	}
	var text string
	_ = json.Unmarshal(quoted, &text) // a torn one is no name
	if len(s) < roster.MaxPlayers {
		s[string(quoted)] = text
	}
	return text
}
