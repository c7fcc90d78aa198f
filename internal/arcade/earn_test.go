package arcade_test

import (
	"testing"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/refill"
	"roshambo/rps"
)

func TestGoingAllInIsRefilledOnceADay(t *testing.T) {
	a := arcadetest.Open(t, nil, arcadetest.Unseeded)
	bo, noon := a.ID("Bo"), time.Date(2027, 3, 9, 12, 0, 0, 0, time.UTC)
	loseAndEarn := func(when string, days int, points int64, limit refill.Limit) {
		t.Helper()
		window := a.Reopen()
		window.SetTime(noon.AddDate(0, 0, days))
		var got arcade.Reward
		arcadetest.Must(t, window.Write(arcade.AsPlayer(bo), func(tx *arcade.Tx) error {
			player, err := tx.Player(bo)
			if err == nil {
				err = tx.Settle(bo, player.Points, rps.Loss)
			}
			if err == nil {
				got, err = tx.Earn(bo, 500)
			}
			return err
		}))
		arcadetest.Equal(t, when, got, arcade.Reward{Earned: points, Points: points, Limit: limit})
	}
	loseAndEarn("at first", 0, 100, refill.Within)
	loseAndEarn("again", 0, 10, refill.Lifted)
	_, err := a.Rename(bo, "Cy")
	arcadetest.Must(t, err)
	loseAndEarn("under another name", 0, 10, refill.Lifted)
	loseAndEarn("on the next day", 1, 100, refill.Within)
	loseAndEarn("with the clock a year ahead", 366, 100, refill.Within)
	loseAndEarn("on the day after, with it put right", 2, 100, refill.Within)
	loseAndEarn("again on that day", 2, 10, refill.Lifted)
}
