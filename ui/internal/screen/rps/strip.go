package rps

import (
	"fmt"
	"strings"

	"roshambo/rps"
	"roshambo/ui/internal/theme"
)

// strip draws as many of the latest outcomes as fit in width, a letter each.
func strip(t *theme.Theme, outcomes []rps.Outcome, width int) string {
	var letters []string
	for _, outcome := range outcomes[max(0, len(outcomes)-max(width, 0)/2):] {
		letters = append(letters, t.Outcome(outcome).Render(strings.ToUpper(outcome.String()[:1])))
	}
	return strings.Join(letters, " ")
}

// summary sums up a run of rounds in one line; with none it is empty.
func summary(t *theme.Theme, outcomes []rps.Outcome, net int64, width int) string {
	if len(outcomes) == 0 {
		return ""
	}
	const label = "This sitting  "
	sum := fmt.Sprintf("  %+d", net)
	return t.Muted.Render(label) + strip(t, outcomes, width-len(label)-len(sum)) + t.Muted.Render(sum)
}
