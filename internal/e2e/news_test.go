//go:build unix

package e2e

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/tools/sshclient"
)

func TestTheServerPostsACupThatAnotherProgramAdds(t *testing.T) {
	t.Parallel()
	posts := make(chan string, 10)
	mock := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if body, _ := io.ReadAll(r.Body); strings.Contains(string(body), "A new cup") { // and not a Monday's digest
			posts <- string(body)
		}
	}))
	defer mock.Close()
	l := startLeague(t, t.TempDir(), "env", webhookVariable+"="+mock.URL+webhookPath)
	_, err := cups.Create(arcadetest.OpenDir(t, l.dir).Session, "<!here> cup", time.Now().Add(time.Hour), false)
	must(t, err)
	select {
	case post := <-posts:
		if !strings.HasPrefix(post, `{"text":"A new cup: ‹!here› cup starts on `) || !strings.Contains(post, `\n\nTo play: ssh -p `) {
			t.Errorf("got %s", post)
		}
	case <-time.After(sshclient.Patience):
		t.Error("nothing was posted")
	}
	if saved := arcadetest.SavedRecords(t, l.dir); !strings.Contains(saved, "cup 1 added") || strings.Contains(saved, "sesame") {
		t.Errorf("saved %s", saved)
	}
	if got := l.ssh("ada", "news --post", ""); got.Status != 2 {
		t.Errorf("a post over SSH: got %+v", got)
	}
	if got := l.ssh("ada", "news --format markdown", ""); !strings.Contains(got.Out, "- &lt;!here&gt; cup, ") {
		t.Errorf("the news over SSH: got %+v", got)
	}
}

func TestAPlayerSharesTheirOwnDailyOverSSH(t *testing.T) {
	t.Parallel()
	l := startLeague(t, t.TempDir())
	l.ssh("bo", "", "\n")
	l.ssh("ada", "", "\n")
	host := arcadetest.OpenDir(t, l.dir)
	_, err := dailies.StartMaze(host.Session, host.ID("ada"), dailies.Date(arcadetest.Standings(t, host)))
	must(t, err)
	for _, command := range []string{"daily --share", "daily --share ADA"} {
		if got, want := l.ssh("ada", command, ""), l.host("daily", "--share", "ada"); got != want || got.Status != 0 {
			t.Errorf("%s: got %+v, want %+v", command, got, want)
		}
	}
	for _, test := range []struct{ who, command, want string }{
		{"bo", "daily --share", "bo has not played"}, {"bo", "daily --share ada", "only your own"}, {"stranger", "daily --share", "you have not joined"},
	} {
		if got := l.ssh(test.who, test.command, ""); got.Status != 1 || !strings.Contains(got.Err, test.want) {
			t.Errorf("%+v: got %+v", test, got)
		}
	}
}
