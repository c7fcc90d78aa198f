package legacy

import (
	"encoding/json"
	"slices"

	"roshambo/internal/files"
)

// Renewed returns the records, by name, that one of format 3 or earlier is today. One that is
// damaged stays as it is, for its game to report.
func Renewed(name string, old Record) map[string]Record {
	renewed := map[string]Record{name: old}
	renew, outdated := renewals[name]
	var fields entries
	if !outdated || json.Unmarshal(old.JSON, &fields) != nil {
		return renewed
	}
	renew(fields, renewed)
	data, _ := json.Marshal(fields) // they have just been read as JSON
	renewed[name] = Record{old.Version, data}
	return renewed
}

// renewals change a record's fields, and may add other records.
var renewals = map[string]func(entries, map[string]Record){"dungeon": addMedals, "clock": replaceZonePath, "duels": splitMeetings}

// splitMeetings makes a record of its own of a player's results against each opponent.
func splitMeetings(fields entries, records map[string]Record) {
	if against := fields["against"]; against != nil {
		records["head to head"] = Record{1, against}
		delete(fields, "against")
	}
}

// addMedals gives bronze to the levels that were won under release 1, which had no medals.
func addMedals(fields entries, _ map[string]Record) {
	const bronze = 1
	var best, medals []int64
	if json.Unmarshal(fields["best"], &best) != nil {
		return
	}
	if fields["medals"] != nil && json.Unmarshal(fields["medals"], &medals) != nil || len(medals) >= len(best) {
		return
	}
	fields["medals"], _ = json.Marshal(append(medals, slices.Repeat([]int64{bronze}, len(best)-len(medals))...))
}

// replaceZonePath stores the machine's zone as the contents of its file. Release 3 stored the
// file's path, if it knew no name for the zone. Without that file the folder has no zone.
func replaceZonePath(fields entries, _ map[string]Record) {
	const path, maxSize = "/etc/localtime", 64 << 10
	var zone string
	if json.Unmarshal(fields["zone"], &zone) != nil || zone != path {
		return
	}
	rules, _ := files.ReadIfThere(path, maxSize)
	delete(fields, "zone")
	fields["rules"], _ = json.Marshal(rules)
}
