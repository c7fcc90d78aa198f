package legacy

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"slices"
	"time"

	"roshambo/roster"

	"github.com/tidwall/gjson"
)

// Line is a line of the history, with the IDs of its players. One of nobody who is known has none.
type Line struct {
	Player, Other roster.ID
	Kind          string
	Time          time.Time
	JSON          []byte
	Number        int64 // from 1, as it will be in the database
}

// fields are those of a line that say whose it is.
type fields struct {
	Version          int64
	Kind, Player, To string
	ID, AgainstID    roster.ID // format 1 has none
	Time             time.Time
}

// parseFields is not ok for a line that is torn or has no type. It is several times as quick as encoding/json.
func parseFields(data []byte) (f fields, ok bool) {
	if !gjson.ValidBytes(data) {
		return f, false
	}
	for key, value := range gjson.ParseBytes(data).ForEach {
		switch key.Str {
		case "v":
			f.Version = value.Int()
		case "type":
			f.Kind = value.Str
		case "time":
			f.Time = value.Time()
		case "id":
			f.ID = roster.ID(value.Str)
		case "player":
			f.Player = value.Str
		case "to":
			f.To = value.Str
		case "against_id":
			f.AgainstID = roster.ID(value.Str)
		}
	}
	return f, f.Kind != ""
}

// readHistory hands visit the lines that picks accepts, oldest first, until it returns false.
// A line is the player's whose ID it has, if that is among ids. Any other goes by its
// name, which is followed through renames and removals. A torn line is skipped.
func readHistory(file io.ReadSeeker, ids map[roster.ID]bool, picks func(Line) bool, visit func(_ Line, percent int) bool) error {
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	names := holders{ids: ids, of: map[string]roster.ID{}}
	handovers, err := names.rewind(file, size)
	if err != nil {
		return err
	}
	var number int64
	return eachLine(file, size, func(data []byte, offset int64) bool {
		f, ok := parseFields(data)
		if ok {
			number++
		}
		line := Line{Player: f.ID, Other: f.AgainstID, Kind: f.Kind, Time: f.Time, Number: number}
		if !ids[f.ID] {
			line.Player = names.holder(f.Player)
		}
		if f.Version != 1 { // kept, but no release could read it
			line.Player, line.Other = "", ""
		}
		for _, h := range handovers[offset] {
			names.of[h.name] = h.id
		}
		if !ok || !picks(line) {
			return true
		}
		line.JSON = bytes.Clone(data)
		return visit(line, int(100*offset/size))
	})
}

// holders tells who has each name at some point of the history.
type holders struct {
	ids map[roster.ID]bool
	of  map[string]roster.ID // where that is not the player whose ID the name is
}

// handover is a name's new holder, or nobody.
type handover struct {
	name string
	id   roster.ID
}

func (h holders) holder(name string) roster.ID {
	if id, changed := h.of[name]; changed || !h.ids[roster.ID(name)] {
		return id
	}
	return roster.ID(name)
}

// rewind takes the holders back to the start of the file, and returns what the line at each offset changes.
func (h holders) rewind(file io.ReadSeeker, size int64) (map[int64][]handover, error) {
	type change struct {
		fields
		offset int64
	}
	var changes []change
	err := eachLine(file, size, func(data []byte, offset int64) bool {
		if !bytes.Contains(data, []byte(`"re`)) {
			return true
		}
		if f, _ := parseFields(data); !h.ids[f.ID] && (f.Kind == "rename" || f.Kind == "remove") {
			changes = append(changes, change{f, offset})
		}
		return true
	})
	handovers := map[int64][]handover{}
	for _, c := range slices.Backward(changes) {
		handovers[c.offset] = []handover{{c.Player, h.holder(c.Player)}}
		var player roster.ID
		if c.Kind == "rename" {
			player = h.holder(c.To)
			handovers[c.offset] = append(handovers[c.offset], handover{c.To, player})
			h.of[c.To] = ""
		}
		h.of[c.Player] = player
	}
	return handovers, err
}

// eachLine skips a line that is far longer than any that a release wrote.
func eachLine(file io.ReadSeeker, size int64, visit func(line []byte, offset int64) bool) error {
	if _, err := file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	lines := bufio.NewReaderSize(io.LimitReader(file, size), 64<<10)
	for offset, overlong := int64(0), false; ; {
		data, err := lines.ReadSlice('\n')
		full := errors.Is(err, bufio.ErrBufferFull)
		if !full && !overlong && !visit(bytes.TrimSpace(bytes.TrimPrefix(data, []byte("\ufeff"))), offset) || errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil && !full {
			return err
		}
		offset, overlong = offset+int64(len(data)), full
	}
}
