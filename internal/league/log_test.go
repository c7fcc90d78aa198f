package league

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestOneKindOfLineCannotFloodTheLog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var text strings.Builder
		log := NewLog(&text)
		for range logBurst + 1000 {
			log.With("from", "eve").Warn("refused")
		}
		log.Info("joined")
		time.Sleep(time.Second) // of the bubble's own clock
		log.Warn("refused")
		if got := text.String(); strings.Count(got, "refused") != logBurst+1 || !strings.Contains(got, "joined") || !strings.HasSuffix(got, "skipped=1000\n") {
			t.Errorf("the log has %d lines, and ends %q", strings.Count(got, "\n"), got[len(got)-200:])
		}
	})
}

func TestTheLogsLimitIsThatInTheManual(t *testing.T) {
	page, err := os.ReadFile(filepath.Join("..", "..", "docs", "limits.md"))
	if limit := fmt.Sprintf("%d lines of one kind", logBurst); err != nil || !strings.Contains(string(page), limit) {
		t.Errorf("the manual does not say %q: %v", limit, err)
	}
}
