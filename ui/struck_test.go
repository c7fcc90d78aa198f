package ui

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/rpsplay"
	"roshambo/roster"
	"roshambo/rps/opponent"
)

// wantNamesGone locks new names on all three players, and then bans all but the one at the screen.
// After each, no screen may show a name that has been struck, with no key pressed.
func (o *office) wantNamesGone(scene string, viewer *rig) {
	host, ids := o.games.Host(), []roster.ID{"Ada", "Bo", "Cy"}
	check := func(when, names string, rigs ...*rig) {
		o.play("1s; 1s")
		for _, r := range rigs {
			if regexp.MustCompile(`\b(` + names + `)\b`).MatchString(r.text()) {
				o.t.Errorf("%s, after %s:\n%s", scene, when, r.text())
			}
		}
	}
	renamed := func(id roster.ID) string {
		if id == viewer.env.Self() {
			return "Viewer"
		}
		return "Rude " + string(id[0]+3)
	}
	for _, id := range ids {
		_, err := host.RenameAndLock(id, renamed(id))
		viewer.must(err)
	}
	check("a lock", "Ada|Bo|Cy", o.rigs["ada"], o.rigs["bo"], o.rigs["cy"], o.rigs["visitor"])
	for _, id := range ids {
		if id != viewer.env.Self() {
			_, _, err := accounts.Ban(o.t.Context(), host, id)
			viewer.must(err)
		}
	}
	check("a ban", "Rude", viewer, o.rigs["visitor"])
}

func TestAStruckNameIsGoneFromEveryScreenAtOnce(t *testing.T) {
	t.Parallel()
	scenes := map[string]func(*office) *rig{
		"a result": func(o *office) *rig {
			o.playRound("Ada")
			return o.play("1s; bo:").shows("Ada ")
		},
		"a final table": func(o *office) *rig {
			return o.play(adaWinsDuel + "ada: esc; bo: esc; 800h; visitor: tab:season e enter").at("season.finalView")
		},
		"a champion": func(o *office) *rig {
			return o.play(adaWinsDuel + "ada: esc; bo: esc; 800h; visitor: tab:season e enter *").at("season.championView")
		},
	}
	for name, script := range duelScenes {
		scenes["duel "+name] = func(o *office) *rig { return o.play(script) }
	}
	for name, scene := range cupScenes {
		// The large ones are slow, and have the same views. Where saves fail, so does a rename.
		if scene.players < 64 && !strings.Contains(scene.script, "saves fail") {
			scenes["cup "+name] = scene.play
		}
	}
	for name, play := range scenes {
		inOffice(t, looks["dark"], 80, 24, threePlayers, func(o *office) { o.wantNamesGone(name, play(o)) })
	}
	for name, scene := range todayScenes {
		inOffice(t, looks["dark"], 80, 24, sixPlayers, func(o *office) { o.wantNamesGone("today "+name, scene.play(o)) })
	}
}

func TestAGameUnderWayShowsItsPlayersNewName(t *testing.T) {
	t.Parallel()
	for _, s := range slices.Concat(rpsScenes, versusScenes, ladderScenes, towerScenes, dailyScenes, quabbleScenes, dungeonScenes) {
		r := s.play(t, colourful, 80, 24)
		if r.screen == r.home {
			continue
		}
		host := r.games.Host()
		player := r.current.Chrome().Player
		if player == "" {
			player = "Lisa Smith"
		}
		old := host.LastRead().Name(player)
		if _, err := host.RenameAndLock(player, "Polite"); err != nil { // the scene's saves fail
			continue
		}
		r.handle(r.renewNames()) // on a server the lobby leads to this
		if r.screen != r.home && strings.Contains(r.text(), old) {
			t.Errorf("%s:\n%s", s.name, r.text())
		}
	}
}

// playRound bids a point until the player's points have changed.
func (o *office) playRound(id roster.ID) {
	sitting, err := rpsplay.Start(o.games.As(id), id, opponent.Random)
	for err == nil && len(o.games.Latest().Results) == 0 {
		err = arcadetest.PlayOne(sitting)
	}
	o.rigs["ada"].must(err)
}
