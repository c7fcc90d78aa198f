package arcade

import (
	"encoding/json"
	"fmt"
	"regexp"
	"testing"
)

func earningLine(kind eventKind, earned, points int) string {
	return fmt.Sprintf(`{"v":1,"type":%q,"player":"Ada","earned":%d,"points":%d}`+"\n", kind, earned, points)
}

func TestTheChartHasPointsEarnedBackAndEndsAtThePointsNow(t *testing.T) {
	broke := roundLine("Ada", "rock", "paper", 100, 0)
	for name, test := range map[string]struct {
		record, history string
		want            []int64
	}{
		"after the last round": {"1 0 1 0 100", broke + earningLine("board", 40, 40) + earningLine("run", 60, 100), []int64{100, 0, 40, 100}},
		"between rounds": {
			"2 1 1 0 45", broke + earningLine("board", 40, 40) + earningLine("board", 0, 40) + roundLine("Ada", "paper", "rock", 5, 45),
			[]int64{100, 0, 40, 45},
		},
		"with no round":          {"0 0 0 0 70", earningLine("run", 30, 70), []int64{40, 70}},
		"changed in an editor":   {"1 0 1 0 500", broke, []int64{100, 0, 500}},
		"an earlier Ada's":       {"0 0 0 0 100", broke + earningLine("run", 30, 30), nil},
		"a figure beyond reason": {"1 0 1 0 0", broke + earningLine("run", 1<<62, -5), []int64{100, 0}},
	} {
		a := open(t, files{"players.txt": "Ada\n" + test.record + "\n", "history.jsonl": test.history})
		wantEqual(t, name, profile(t, a, "Ada").Points, test.want)
	}
}

func TestAProfileCoversEveryGame(t *testing.T) {
	a := openFixture(t, "format-1")
	summaries := profile(t, a, "Andrew Whittaker").Games
	wantEqual(t, "games", len(summaries), len(Games())-1) // Duels shows only once played
	for _, summary := range summaries {
		wantEqual(t, summary.Game.Name+" played", summary.Played(), summary.Game == RPS || summary.Game == Dungeon)
		if summary.Game == Dungeon {
			wantEqual(t, "rank", summary.Rank, 1)
			wantEqual(t, "level", summary.Figures()[len(summary.Figures())-1], Fact{"Level", "1"})
		}
	}
}

func TestEveryColumnHasAPlainKeyOfItsOwn(t *testing.T) {
	plain := regexp.MustCompile(`^[a-z]+(_[a-z0-9]+)*$`)
	for _, game := range Games() {
		taken := map[string]bool{"name": true, "rank": true}
		for _, column := range game.Columns {
			if key := column.Key(); taken[key] || !plain.MatchString(key) {
				t.Errorf("%s has the key %q", game.Name, key)
			}
			taken[column.Key()] = true
			if _, err := json.Marshal(column.Number(813)); err != nil {
				t.Errorf("%s: %v", game.Name, err)
			}
		}
	}
}
