package sshd

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/arcade/dungeonplay"
	"roshambo/internal/arcade/ladderplay"
	"roshambo/internal/arcade/profiles"
	"roshambo/internal/arcade/quabbleplay"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/internal/e2e/landmark"
	"roshambo/rps"
	"roshambo/rps/opponent"
)

// deed is something that can be done to Ada, or as her.
type deed struct {
	keys   string                      // on the leaderboard, with her row selected
	asHost func(*arcade.Session) error // the same on the host's side; nil if it cannot be done there
	done   func(*testServer, window) bool
	may    []string
}

const byHost, bySelf, byAnother, withNoKey = "host", "ada", "bo", ""

func inHistory(kind string) func(*testServer, window) bool {
	return func(h *testServer, _ window) bool {
		return slices.ContainsFunc(strings.Split(h.history(), "\n"), func(line string) bool {
			return strings.Contains(line, `"type":"`+kind+`"`) && strings.Contains(line, `"id":"ada"`)
		})
	}
}

func inAccount(holds func(*arcade.Account) bool) func(*testServer, window) bool {
	return func(h *testServer, _ window) bool {
		account, err := accounts.Read(h.host, "ada")
		must(h.t, err)
		return holds(account)
	}
}

func hasBegun(game *arcade.Game) func(*testServer, window) bool {
	return func(h *testServer, _ window) bool {
		standings, err := h.host.Standings()
		must(h.t, err)
		summaries := standings.Summaries(int32(standings.Index("ada")))
		return slices.ContainsFunc(summaries, func(s arcade.Summary) bool { return s.Game == game && s.Rank > 0 })
	}
}

func showsHabits(_ *testServer, w window) bool {
	return strings.Contains(w.Output(), profiles.Profile{}.TellLines()[0])
}

func onTab(game *arcade.Game, keys string) string {
	return landmark.KeysToTab(game.Name) + keys
}

func errorOf[T any](_ T, err error) error { return err }

var deeds = map[string]deed{
	"add": {"aEve\r", func(s *arcade.Session) error { return errorOf(s.Add("Eve")) }, func(h *testServer, _ window) bool {
		return errorOf(h.host.Find("Eve")) == nil
	}, []string{byHost}},
	"remove": {"dy", func(s *arcade.Session) error { return errorOf(s.Remove("ada")) }, inHistory("remove"), []string{byHost}},
	"rename": {"rx\r", func(s *arcade.Session) error { return errorOf(s.Rename("ada", "adax")) }, inHistory("rename"), []string{byHost, bySelf}},
	"round": {"\r\rr", func(s *arcade.Session) error {
		sitting, err := rpsplay.Start(s, "ada", opponent.Random)
		return errors.Join(err, errorOf(sitting.Commit(1)), errorOf(sitting.Play(rps.Rock)))
	}, inHistory("round"), []string{byHost, bySelf}},
	"link a key": {"l\r", func(s *arcade.Session) error { return errorOf(accounts.Link(s, "ada")) }, inAccount(func(a *arcade.Account) bool {
		return a.Link.Hash != ""
	}), []string{byHost, bySelf}},
	"theme":      {"T", nil, inAccount(func(a *arcade.Account) bool { return a.Theme != "" }), []string{bySelf}},
	"bout":       {onTab(ladderplay.Game, "\r\r"), nil, hasBegun(ladderplay.Game), []string{bySelf}},
	"daily":      {onTab(dailies.Game, "\r1\r"), nil, hasBegun(dailies.Game), []string{bySelf}},
	"board":      {onTab(quabbleplay.Game, "\r"), nil, inHistory("board"), []string{bySelf}},
	"run":        {onTab(dungeonplay.Game, "\r\rd"), nil, inHistory("run"), []string{bySelf}},
	"see habits": {"i", nil, showsHabits, []string{bySelf}},
}

// TestEveryDeedByEveryCaller is the arcade's table of rights, as far as keys can ask for it.
func TestEveryDeedByEveryCaller(t *testing.T) {
	t.Parallel()
	for name, deed := range deeds {
		for _, caller := range []string{byHost, bySelf, byAnother, withNoKey} {
			if caller == byHost && deed.asHost == nil {
				continue
			}
			t.Run(name+" by "+caller, func(t *testing.T) {
				h := serve(t)
				w := h.join("ada")
				switch caller {
				case byHost:
					must(t, deed.asHost(h.host))
				case byAnother:
					w = h.join("bo")
				case withNoKey:
					w = h.open("").press("", landmark.Leaderboard)
				}
				if caller != byHost {
					ada := landmark.Here("ada")
					if caller == bySelf {
						ada = landmark.Self("ada")
					}
					w.press("g", "> 1 ").press("", ada).press(deed.keys, "")
					if deed.keys == "i" { // which keys do not wait for
						w.press("", landmark.Profile)
					}
					w.press(f1, landmark.HelpFooter).press("\x03", "").ends(0, "")
				}
				if done := deed.done(h, w); done != slices.Contains(deed.may, caller) {
					t.Errorf("done: %v", done)
				}
			})
		}
	}
}
