package sshd

import (
	"strings"
	"testing"

	"roshambo/internal/arcade/arcadetest"
	"roshambo/internal/arcade/news"
	"roshambo/internal/e2e/landmark"
)

func TestAChallengeRingsUnlessThePlayerHasTurnedThatOff(t *testing.T) {
	h := serve(t)
	title := setTitle + "roshambo: " + news.Challenge{From: "cy"}.String() + "\a\a"
	ada := h.join("ada")
	h.join("bo").press("bq", "").ends(0, "")
	bo := h.open("bo").press("", landmark.Leaderboard)
	cy := h.join("cy")
	cy.press("gc", "ada")
	ada.toldOfChallenge("cy").awaitOutput(setTitle).press("q", "").ends(0, "\x1b[23;2t")
	if !strings.Contains(ada.Output(), title) {
		t.Errorf("%q is not in %q", title, ada.Output())
	}
	h.join("di").press("gjc", "bo")
	bo.toldOfChallenge("di").press("q", "").ends(0, "")
	if strings.Contains(bo.Output(), setTitle) {
		t.Error("the title was set")
	}
}

func TestAPlayerWhoReturnsAfterARestartIsToldWhatTheyMissed(t *testing.T) {
	h := serve(t)
	h.join("ada").press("q", "").ends(0, "")
	h.run("bo", "", "\n")
	h.run("cy", "", "\n")
	h.run("di", "", "\n")
	arcadetest.Duel(t, arcadetest.OpenDir(t, h.dir), "bo", "cy", "ppp", "rrr")
	h.stop()

	h = serveIn(t, h.dir)
	h.open("ada").press("", landmark.Leaderboard).shows("bo beat cy")
	if got := h.run("di", "", ""); !strings.Contains(got.Err, news.WhileAway([]news.Item{news.Challenge{}})[0]+"\n") || !strings.Contains(got.Err, "  bo beat cy 3-0.\n") {
		t.Errorf("in line mode: got %+v", got)
	}
}
