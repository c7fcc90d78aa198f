package legacy

import (
	"testing"
	"time"
)

func TestAnOldLineIsRenewed(t *testing.T) {
	for _, c := range []struct{ kind, line, added string }{
		{matchKind, `{"by":"played"`, `,"threw":["ada"]`},
		{matchKind, `{"by":"played","threw":["ada","bo"]`, ""},
		{matchKind, `{"by":"walkover"`, ""},
		{DuelKind, `{"outcome":"win","ending":"left","won":0,"lost":0`, `,"never_threw":true`},
		{DuelKind, `{"outcome":"loss","ending":"missed","won":0,"lost":2`, `,"never_threw":true`},
		{DuelKind, `{"outcome":"loss","ending":"missed","won":1,"lost":2`, ""},
		{DuelKind, `{"outcome":"win","ending":"left","won":0,"lost":0,"sealed":true`, ""},
		{DuelKind, `{"outcome":"win","ending":"left","won":0,"lost":0,"duel":"1-1"`, ""},
	} {
		got := Line{Player: "ada", Kind: c.kind, JSON: []byte(c.line + "}")}.Renew()
		if string(got.JSON) != c.line+c.added+"}" {
			t.Errorf("%s} became %s", c.line, got.JSON)
		}
	}
	if got := (Line{Kind: lastLifeKind}).Renew().Kind; got != floorKind {
		t.Errorf("a last life became a %s", got)
	}
}

func TestOnlyThreeOldDuelsADayMovedARating(t *testing.T) {
	east, evening := time.FixedZone("", 2*60*60), time.Date(2026, 3, 1, 21, 0, 0, 0, time.UTC)
	gains, err := SettleAgain(func(yield func(Line, error) bool) {
		for i := range int64(5) { // the last is after midnight in the east
			line := Line{Player: "ada", Kind: DuelKind, Number: i, Time: evening.Add(time.Duration(i) * 15 * time.Minute)}
			line.JSON = []byte(`{"against_id":"bo","outcome":"win"}`)
			yield(line, nil)
		}
	}, east)
	if err != nil || gains[0] != 16 || gains[2] <= 0 || gains[3] != 0 || gains[4] <= 0 {
		t.Errorf("the gains are %v, %v", gains, err)
	}
}
