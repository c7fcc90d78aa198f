package legacy

import (
	"encoding/json"
	"slices"

	"roshambo/internal/files"
)

// Renewed returns a record of format 3 or earlier in today's form. One that is damaged stays as it
// is, for its game to report.
func Renewed(name string, data json.RawMessage) json.RawMessage {
	var fields entries
	if json.Unmarshal(data, &fields) != nil {
		return data
	}
	if name == "dungeon" && addMedals(fields) || name == "clock" && replaceZonePath(fields) {
		data, _ = json.Marshal(fields) // they have just been read as JSON
	}
	return data
}

// addMedals gives bronze to the levels that were won under release 1, which had no medals.
func addMedals(fields entries) (changed bool) {
	const bronze = 1
	var best, medals []int64
	if json.Unmarshal(fields["best"], &best) != nil {
		return false
	}
	if fields["medals"] != nil && json.Unmarshal(fields["medals"], &medals) != nil || len(medals) >= len(best) {
		return false
	}
	fields["medals"], _ = json.Marshal(append(medals, slices.Repeat([]int64{bronze}, len(best)-len(medals))...))
	return true
}

// replaceZonePath stores the machine's zone as the contents of its file. Release 3 stored the
// file's path, if it knew no name for the zone. Without that file the folder has no zone.
func replaceZonePath(fields entries) (changed bool) {
	const path, maxSize = "/etc/localtime", 64 << 10
	var zone string
	if json.Unmarshal(fields["zone"], &zone) != nil || zone != path {
		return false
	}
	rules, _ := files.ReadIfThere(path, maxSize)
	delete(fields, "zone")
	fields["rules"], _ = json.Marshal(rules)
	return true
}
