package web

import (
	"fmt"
	"testing"
	"time"

	"roshambo/internal/arcade/accounts"
	"roshambo/internal/e2e/landmark"
)

// TestTheReadmesPictures is run by docs/pictures/make.sh. It shows one match of a cup on a phone and on the TV.
func TestTheReadmesPictures(t *testing.T) {
	if *pictures == "" {
		t.Skip("it needs -pictures")
	}
	names := []string{"Ada", "Bea", "Chen", "Dara", "Emeka", "Freya", "Gus", "Hana"}
	w := newWorkplace(t, noon, len(names), 0, 0)
	for i, name := range names {
		_, err := w.Rename(w.ids[i], name)
		must(t, err)
	}
	c := decide(t, w.Arcade, drawCup(t, w.Arcade, "Friday cup", w.ids), 5)
	browser, h := startChromium(t), serve(t, w.from, at("http://office.test:PORT/"))
	h.awaitCup(c)
	var players []string
	for slot := range c.Bracket.All() {
		if players == nil && c.Bracket.At(slot).Ready() {
			for _, player := range c.Players(slot) {
				players = append(players, player.Name)
			}
		}
	}

	small := television
	small.scale = 0.5
	tv := browser.open(small).goTo(h.home + "tv")
	small = phone
	small.scale = 1
	ours := browser.open(small).goTo(accounts.AddressOf(h.host.LastRead()).Link(h.invite(players[0]))).tap("Play as").until(inGame)
	ours.goTo(h.home+"#/cup-1").await("Friday cup").press("\r", "")
	theirs := h.as(players[1]).takeMatch(1)
	for i, throws := range []string{"ps", "rs", "pr"} {
		<-time.After(500 * time.Millisecond) // at a person's pace
		round := fmt.Sprintf("Round %d ", i+1)
		theirs.press("", round).press("", landmark.PadThrow).press(throws[1:], "")
		ours.await(round).press(throws[:1], "")
	}
	ours.await("Round 4 ").picture("phone")
	tv.await("Round 3").until(`document.getAnimations().every(a => a.playState !== "running" || a.effect.getTiming().iterations === Infinity)`).picture("tv")
}
