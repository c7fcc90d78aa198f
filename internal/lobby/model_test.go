package lobby

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/game/cup"
	"roshambo/internal/game/duel"
	"roshambo/roster"
	"roshambo/rps"
)

var modelSeeds = flag.Int("model.seeds", 2, "how many leagues the model test plays")

// model plays a league at random, through faults, and notes what its players were shown and did.
// The players and the host are in model_play_test.go, and the faults in model_faults_test.go.
type model struct {
	*league
	faults
	dice    *rand.Rand
	ids     []roster.ID
	members map[roster.ID]*Member
	away    map[roster.ID]bool

	figures map[roster.ID]roster.Player
	results []string // the duels that were confirmed, as playedOut puts them
	live    map[*Duel]*duel.Live
	unsaved map[*Duel]duel.View
	winners map[matchKey]roster.ID // of the cup matches among them
	hands   map[duel.Challenge]*modelHand
	overdue map[duel.Challenge]int // begun hands that were left for their whole week

	calls   map[matchKey]*call
	absent  map[matchKey][]roster.ID // who stayed away for a whole call
	pending map[string]*modelCup     // by name
	story   []string
	seen    map[string]int
}

type matchKey struct {
	cup      cups.Number
	reopened int
	slot     cup.Slot
}

func TestNoFaultCostsAResultOrAMatch(t *testing.T) {
	for seed := range *modelSeeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			inLeague(t, func(l *league) {
				m := newModel(l, uint64(seed))
				defer func() {
					if t.Failed() {
						for _, line := range m.story {
							t.Log(line)
						}
					}
					t.Log(m.seen)
				}()
				steps := []func(){
					m.bid, m.bid, m.liveDuel, m.seal, m.answer, m.answer, m.comeOrGo, m.setPoints,
					m.addCup, m.joinCup, m.joinCup, m.moveCup, m.awaitCup, m.awaitCup, m.idle, m.fault, m.fault, m.aimFault,
				}
				for i := 0; i < 120 && !t.Failed(); i++ {
					steps[m.dice.IntN(len(steps))]()
					m.pass(debounce)
				}
				m.endFaults()
				m.spend(time.Hour)
				m.restart()
				m.checkDisk()
			})
		})
	}
}

func newModel(l *league, seed uint64) *model {
	m := &model{
		league: l, dice: rand.New(rand.NewPCG(seed, 0)), ids: []roster.ID{"Ada", "Bo", "Cy", "Di", "Eve"},
		away: map[roster.ID]bool{}, figures: map[roster.ID]roster.Player{}, live: map[*Duel]*duel.Live{}, unsaved: map[*Duel]duel.View{},
		winners: map[matchKey]roster.ID{}, hands: map[duel.Challenge]*modelHand{}, overdue: map[duel.Challenge]int{},
		absent: map[matchKey][]roster.ID{}, pending: map[string]*modelCup{}, seen: map[string]int{},
	}
	l.must(failure(l.games.Host().Add("Di")))
	l.must(failure(l.games.Host().Add("Eve")))
	for _, id := range m.ids {
		m.figures[id] = roster.Player{Name: string(id), Points: roster.StartingPoints}
	}
	m.restart()
	m.spend(3 * day)
	return m
}

// note adds to the story that a failure prints, and counts what the run has covered.
func (m *model) note(what string, details ...any) {
	m.seen[what]++
	m.story = append(m.story, fmt.Sprint(time.Now().Format(time.StampMilli), " ", what, " ", details))
}

func playedOut(players [2]roster.ID, rounds []duel.Round) string {
	own, other := duel.Throws(rounds)
	return fmt.Sprint(players, own, "-", other)
}

// checkDisk reads the folder as a new process, and compares it with the model.
func (m *model) checkDisk() {
	host := m.openArcade().Host()
	standings, err := host.Standings()
	m.must(err)
	for _, player := range standings.Players {
		arcadetest.Equal(m.t, "the figures", player.Player, m.figures[player.ID])
	}
	want(m.league, len(standings.Players), len(m.ids))

	saved, err := duels.Latest(m.t.Context(), host, "", -1)
	m.must(err)
	var results []string
	for _, d := range saved {
		if pair := (duel.Challenge{From: d.Players[0], To: d.Players[1]}); d.Result.Ending == duel.PlayedOut {
			results = append(results, playedOut(d.Players, d.Rounds))
		} else if m.overdue[pair]--; !d.Sealed || m.overdue[pair] < 0 {
			m.t.Errorf("a duel was lost by neither play nor absence: %+v", d)
		}
	}
	arcadetest.Equal(m.t, "the duels", slices.Sorted(slices.Values(results)), slices.Sorted(slices.Values(m.results)))

	trophies, unchecked := map[roster.ID]int{}, maps.Clone(m.winners)
	for c, err := range cups.EndedSince(m.t.Context(), host, time.Time{}) {
		m.must(err)
		trophies[c.Winner().ID]++
		for slot, match := range c.Bracket.All() {
			key, loser := matchKey{c.Number, c.Reopened, slot}, c.Entrant(match.Against(match.Winner)).ID
			m.seen["match by "+string(match.By)]++
			if match.By == cup.Walkover && !slices.Contains(m.absent[key], loser) {
				m.t.Errorf("%s came, and lost %+v by walkover", loser, key)
			}
			if match.By == cup.Played && c.Entrant(match.Winner).ID == m.winners[key] {
				delete(unchecked, key)
			}
		}
	}
	arcadetest.Equal(m.t, "the wins that no bracket has", unchecked, map[matchKey]roster.ID{})
	for _, id := range m.ids {
		arcadetest.Equal(m.t, string(id)+"'s trophies", cups.Won(standings.State, id), trophies[id])
	}
}

// collectResults confirms the duels whose players have been shown a saved result, or one that a stop leaves to the next server.
func (m *model) collectResults(stopping bool) {
	for d, played := range m.unsaved {
		switch shown := d.seats[0].View(d); {
		case shown.Unsaved && m.mend == nil && time.Since(m.mended) > saveRetry:
			m.t.Errorf("a result is still not saved, %v after that became possible", time.Since(m.mended))
		case shown.Unsaved && !stopping:
			m.seen["unsaved result"]++
			continue
		case shown.Err != nil:
			m.t.Errorf("a duel that was played out is void: %v", shown.Err)
		default:
			players := [2]roster.ID{d.Players[0].ID, d.Players[1].ID}
			m.results = append(m.results, playedOut(players, played.Rounds))
			if d.match != nil {
				m.winners[matchKey{d.Match.Cup, d.match.cup.Reopened, d.Match.Slot}] = players[map[rps.Outcome]int{rps.Loss: 1}[played.Result.Outcome]]
			}
		}
		delete(m.unsaved, d)
	}
}
