package cli

import (
	"os"
	"time"

	"github.com/spf13/cobra"

	"roshambo/internal/arcade"
)

// adoptZone records the server's time zone, and returns the line that names it. A failure does not
// stop the server, which then keeps to the zone that it had.
func adoptZone(command *cobra.Command, host *arcade.Session) string {
	before := host.LastRead().Zone()
	if err := host.SetZone(os.Getenv("TZ")); err != nil {
		report(command.ErrOrStderr(), err.Error())
	}
	now := host.Now()
	line := "Time zone: " + zoneName(now)
	if before != nil && zoneName(now.In(before)) != zoneName(now) {
		line += ", changed from " + zoneName(now.In(before))
	}
	return line + ". It is now " + now.Format("Mon 2 Jan 2006 15:04") + "."
}

func zoneName(t time.Time) string {
	if name := t.Location().String(); name != "Local" {
		return name
	}
	return t.Format("MST (UTC-07:00)")
}
