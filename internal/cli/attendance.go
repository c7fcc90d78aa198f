package cli

import (
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/attendance"
	"roshambo/internal/text/printable"
)

func (a *app) playersCommand() *cobra.Command {
	var as format
	command := &cobra.Command{
		Use:     "players",
		Short:   "Show who joined when and how often they play, to find second accounts",
		Example: "  roshambo players\n  roshambo players --format json",
		Args:    cobra.NoArgs,
		RunE: action(func(command *cobra.Command, _ []string) error {
			session, err := a.readFolder(command)
			if err != nil {
				return err
			}
			entries, err := attendance.Read(command.Context(), session)
			switch {
			case err != nil:
				return err
			case as == formatJSON:
				return writeJSON(command.OutOrStdout(), toAttendanceJSON(entries))
			}
			_, err = io.WriteString(command.OutOrStdout(), attendanceText(entries))
			return err
		}),
	}
	addChoice(command, &as, "format", "print in this format", formatTable, formatJSON)
	return command
}

func attendanceText(entries []attendance.Entry) string {
	dated := func(t time.Time, layout string) string {
		if t.IsZero() {
			return "-"
		}
		return t.Format(layout)
	}
	table, notes := [][]string{{"Name", "Joined", "How", "Days", "Devices", "Last visit", ""}}, [2]string{}
	for _, e := range entries {
		marks := ""
		if !e.Regular {
			marks, notes[0] = "new ", "new: not yet a regular, so wins over them wait.\n"
		}
		if e.Group > 0 {
			marks, notes[1] = fmt.Sprint(marks, "@", e.Group), "@N: joined from one address within an hour. A whole office may share one.\n"
		}
		table = append(table, []string{
			printable.Name(e.Name), dated(e.Joined, "2006-01-02 15:04"), string(e.Way),
			strconv.Itoa(e.Days), strconv.Itoa(e.Devices), dated(e.LastVisit, time.DateOnly), marks,
		})
	}
	text := alignColumns(table)
	if notes != [2]string{} {
		text += "\n" + notes[0] + notes[1]
	}
	return text
}

type attendanceJSON struct {
	Name      string       `json:"name"`
	Joined    time.Time    `json:"joined,omitzero"`
	Way       accounts.Way `json:"how"`
	Regular   bool         `json:"regular"`
	Days      int          `json:"days_played"`
	Devices   int          `json:"devices"`
	LastVisit time.Time    `json:"last_visit,omitzero"`
	Group     int          `json:"address_group,omitempty"`
}

func toAttendanceJSON(entries []attendance.Entry) []attendanceJSON {
	shown := make([]attendanceJSON, len(entries))
	for i, e := range entries {
		shown[i] = attendanceJSON{e.Name, e.Joined, e.Way, e.Regular, e.Days, e.Devices, e.LastVisit, e.Group}
	}
	return shown
}
