package screentest

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"
	"time"

	"roshambo/internal/game/dungeon"
)

var shortSeal, proof = regexp.MustCompile(`[0-9a-f]{16}`), regexp.MustCompile(`printf '((\w+):\w+)'`)

// ProveRound throws rock, and checks as a player would that the proof opens the seal which
// was shown before. It returns the other side's move, as the proof has it.
func (d *Driver) ProveRound() (move string) {
	d.t.Helper()
	seal := shortSeal.FindString(d.Text())
	opened := proof.FindStringSubmatch(d.Press("r").Pass(time.Second).Hides("sha256sum").Press("v").Text())
	if seal == "" || opened == nil {
		d.t.Fatalf("the seal was %q, and the proof is:\n%s", seal, d.Text())
	}
	sum := fmt.Sprintf("%x", sha256.Sum256([]byte(opened[1])))
	if !strings.HasPrefix(sum, seal) {
		d.t.Errorf("%s hashes to %s, not %s", opened[1], sum, seal)
	}
	d.Shows(sum).Press("esc")
	return opened[2]
}

// ParKeys returns the script that makes par on a level.
func ParKeys(level *dungeon.Level, keys dungeon.Keys) (script string) {
	game := dungeon.NewGame(level)
	for _, step := range level.Route() {
		key := keys.For(step) + " "
		if script += key; game.Step(step) == dungeon.Enemy {
			game.Strike()
			game.Step(step)
			script += "space " + key
		}
	}
	return script
}
