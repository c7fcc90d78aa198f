package web

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/game/duel"
	"roshambo/internal/text/classlist"
	"roshambo/roster"
	"roshambo/rps"
)

// noon is the time in the pages' tests. The TV's turns are counted from 1970, and it begins one with any number of slides.
var noon = time.Date(2027, 1, 20, 12, 0, 0, 0, time.UTC)

const turn = 20 * time.Millisecond

const markup = `<img src=x onerror=alert(1)>`

var (
	oddNames = []string{
		"Ada", "Maximiliane Wolkenstein-Brandt", "שרה לוי־אברמוביץ׳", "王小明", markup, "🦊 Fox 🎉", "مريم أحمد", "Bo", strings.Repeat("W", 30), "Zoë O'Neil & co",
	}
	teamNames = []string{"Sales", "R&D <b>", "צוות תמיכה", "Customer Success and Support", "设计部", "Legal", "Kitchen"}
)

// nameOf returns a name that compresses as badly as a real one.
func nameOf(player int) string {
	if player < len(oddNames) {
		return oddNames[player]
	}
	dice := rand.New(rand.NewPCG(uint64(player), 0))
	word := func(syllables int) (word string) {
		for range syllables {
			word += string("bdfghklmnprstvz"[dice.IntN(15)]) + string("aeiou"[dice.IntN(5)])
		}
		return strings.ToUpper(word[:1]) + word[1:]
	}
	return word(2+dice.IntN(2)) + " " + word(3+dice.IntN(2))
}

// workplace is a league's folder that is being filled.
type workplace struct {
	*arcadetest.Window
	t   testing.TB
	ids []roster.ID
}

// newWorkplace has some players, in some teams, who have each played the daily and a duel on each of some days up to now.
func newWorkplace(t testing.TB, now time.Time, players, teams, days int) workplace {
	w := workplace{Window: arcadetest.Open(t, nil, arcadetest.NoStarter), t: t}
	w.SetTime(now.AddDate(0, 0, -days))
	must(t, w.SetZone("UTC"))
	list := classlist.List{Teams: map[int]string{}}
	for i := range players {
		list.Players = append(list.Players, roster.Player{Name: nameOf(i), Points: 100})
		if teams > 0 {
			list.Teams[i] = teamNames[i%teams]
		}
	}
	_, err := w.Import(list)
	must(t, err)
	for _, player := range arcadetest.Standings(t, w.Window).Players {
		w.ids = append(w.ids, player.ID)
	}
	w.SetTime(now)
	if days > 0 {
		ids, _ := json.Marshal(w.ids)
		arcadetest.RunSQL(t, w.Dir, strings.NewReplacer("IDS", strings.ReplaceAll(string(ids), "'", "''"),
			"PLAYERS", fmt.Sprint(players), "DAYS", fmt.Sprint(days), "NOW", fmt.Sprint(now.Unix())).Replace(playSQL))
		must(t, seasons.SaveFinals(t.Context(), w.Referee().Session))
		must(t, w.Referee().Checkpoint(t.Context()))
	}
	return w
}

const playSQL = `
	CREATE TEMP TABLE numbered (n INTEGER PRIMARY KEY, id);
	INSERT INTO numbered SELECT key, value FROM json_each('IDS');
	WITH RECURSIVE count(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM count WHERE i < DAYS * PLAYERS * 4 - 1),
	line AS (SELECT i, i / 4 % PLAYERS AS n, i / 4 / PLAYERS AS day, NOW + (i / 4 / PLAYERS - DAYS + 1) * 86400 AS time FROM count)
	INSERT INTO history (player, other, kind, time, line) SELECT who.id, iif(i % 4 = 3, other.id, NULL), iif(i % 4 = 3, 'duel', 'daily'), time,
		iif(i % 4 = 3,
			json_object('player', who.id, 'against', other.id, 'against_id', other.id, 'outcome', 'win', 'ending', 'played_out', 'won', 3, 'lost', 0,
				'duel', time || '-' || i, 'moves', 'rrr', 'opponent_moves', 'sss', 'ratings', json_array(1200 + i % 97, 1200 - i % 89)),
			json_object('player', who.id, 'date', date(time, 'unixepoch'), 'part', json_array('bout', 'board', 'maze') ->> (i % 4), 'score', i * 7 % 101))
	FROM line CROSS JOIN numbered who ON who.n = line.n CROSS JOIN numbered other ON other.n = (line.n + 1 + day % (PLAYERS - 1)) % PLAYERS;

	UPDATE league SET revision = revision + 1;
	WITH day AS (SELECT numbered.id, n, json_object('date', date(NOW, 'unixepoch', value || ' day'),
		'bout', json_object('started', json('true'), 'ended', json('true'), 'score', (n * 44 + 96 - value * 28) % 100),
		'board', json_object('started', json('true'), 'ended', json('true'), 'score', (n * n * 13 + 71 - value * 17) % 101)) AS result
		FROM numbered, json_each('[-1, 0]'))
	INSERT INTO records SELECT id, 'daily', 1, (SELECT revision FROM league), json_object('days', json_group_array(json(result)),
		'months', json_array(json_object('first', date(NOW, 'unixepoch', 'start of month'), 'total', 400 + n * 397 % 2500)),
		'played', json_array(json_object('from', date(NOW, 'unixepoch', '-20 day'), 'streak', date(NOW, 'unixepoch', (-1 - n % 19) || ' day'), 'to', date(NOW, 'unixepoch'))))
	FROM day GROUP BY id`

// from has a server run on the folder, with its clock, which stands still.
func (w workplace) from(c *setUp) {
	c.dir, c.now = w.Dir, w.Now
	c.web.limits.redraw, c.web.limits.turn = time.Millisecond, turn
}

// openCup adds a cup that some players have joined.
func openCup(t testing.TB, games *arcade.Arcade, name string, ids []roster.ID) cups.Cup {
	t.Helper()
	c, err := cups.Create(games.Host(), name, games.Host().Now().Add(26*time.Hour), false)
	must(t, err)
	for _, id := range ids {
		c, err = cups.Join(games.As(id), id, name)
		must(t, err)
	}
	return c
}

// drawCup is openCup, and then begins it.
func drawCup(t testing.TB, games *arcade.Arcade, name string, ids []roster.ID) cups.Cup {
	t.Helper()
	c, err := cups.Draw(games.Referee(), openCup(t, games, name, ids).Number, ids)
	must(t, err)
	return c
}

// decide has the referee save the results of a cup's next few matches, or of all that are left. Every third is an upset.
func decide(t testing.TB, games *arcade.Arcade, c cups.Cup, matches int) cups.Cup {
	t.Helper()
	for slot := range c.Bracket.All() {
		if matches == 0 || !c.Bracket.At(slot).Ready() {
			continue
		}
		matches--
		winner, live := duel.Side((slot.Round+slot.Index)%3/2), duel.CupMatch.Start(0)
		for round := 1; !live.Watch().Result.Over(); round++ {
			answer := rps.Rock
			if round <= slot.Index%2 {
				answer = rps.Scissors
			}
			must(t, live.Throw(winner, round, rps.Paper, 0))
			must(t, live.Throw(winner.Other(), round, answer, 0))
		}
		var err error
		c, _, err = cups.Finish(games.Referee(), c, slot, live.Watch())
		must(t, err)
	}
	return c
}

const allMatches = 63
