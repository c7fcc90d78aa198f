package web

import (
	"testing"

	"roshambo/internal/e2e/landmark"
)

func TestJoiningAndARoundInChromium(t *testing.T) {
	browser, h := startChromium(t), serve(t, inTheOffice)
	browser.open(laptop).join(h, "Ada").press("\r", landmark.Bid).press("\r", "Scissors").press("r", landmark.Rank)
}
