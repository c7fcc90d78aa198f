package server

import (
	"regexp"
	"strings"
	"testing"
)

var (
	// stroke is a move of the cursor, and all that is drawn before the next.
	stroke    = regexp.MustCompile(`\x1b\[(\d*)(?:;\d*)?H(?:[^\x1b]|\x1b\[[\d;]*[mK])*`)
	countdown = regexp.MustCompile(`\x1b\[(\d+);?\d*H[^H]*Round 1 `)
)

// sentSince returns the bytes that a window has got, up to a key's answer, less those
// of the countdown's line, which depend on how long the test has taken.
func (w window) sentSince(mark int) string {
	output := w.press("?", "esc/? close").Output()
	rows := countdown.FindAllStringSubmatch(output[:mark], -1)
	return stroke.ReplaceAllStringFunc(output[mark:], func(drawn string) string {
		if stroke.FindStringSubmatch(drawn)[1] == rows[len(rows)-1][1] {
			return ""
		}
		return drawn
	})
}

func TestTheBytesSentToOthersAreTheSameWhicheverHandWasThrown(t *testing.T) {
	t.Parallel()
	sent := func(throw string) (toOpponent, toWatcher string) {
		h := serveIn(t, t.TempDir())
		defer h.stop()
		bo, ada := h.join("bo"), h.join("ada")
		ada.press("", "● bo").press("gc", "Waiting for bo")
		bo.press("", "ada challenges you").press("C", "enter accept").press("\r", "Round 1 ")
		cy := h.open("").press("", onTheList).press("C", "enter watch").press("\r", "Round 1 ")
		ada.press("", "Round 1 ")
		bo.press("", "q quit")
		cy.press("", "esc back • ? more")

		markBo, markCy := len(bo.Output()), len(cy.Output())
		if throw != "" {
			ada.press(throw, "Your throw is in.")
		}
		return bo.sentSince(markBo), cy.sentSince(markCy)
	}
	opponent, watcher := sent("")
	if !strings.Contains(opponent, "How to play") || !strings.Contains(watcher, "How to play") {
		t.Fatalf("the bytes were not all kept: %q, %q", opponent, watcher)
	}
	for _, throw := range []string{"r", "p", "s"} {
		if toOpponent, toWatcher := sent(throw); toOpponent != opponent || toWatcher != watcher {
			t.Errorf("after %s the opponent got\n%q, not\n%q, or the watcher\n%q, not\n%q", throw, toOpponent, opponent, toWatcher, watcher)
		}
	}
}

func TestAPlayerInLineModeIsMarkedAndHearsOfChallenges(t *testing.T) {
	h := serve(t)
	h.join("bo").press("q", "").ends(0, "")
	ada := h.join("ada").press("", "● 1 here")
	bo := h.openOn(h.dial("bo"), "dumb").press("", "Please enter a command")
	ada.press("", "● bo").press("kc", "bo is playing in line mode.")
	if bo.press("win", "win"); strings.Contains(bo.Output(), "challenges") {
		t.Errorf("the news broke into a line: %q", bo.Output())
	}
	bo.press("ner\r", "ada challenges you! Connect with no command, and press C.")

	h.open("bo").press("", "ada challenges you!").press("C", "accept").press("\r", "Round 1")
	bo.ends(0, "Another connection took over.")
	ada.press("", "Round 1")
}

func TestLineModeTellsOfWhatWaitsOnStandardErrorAndIsLeft(t *testing.T) {
	h := serve(t)
	h.join("bo").press("q", "").ends(0, "")
	ada := h.join("ada").press("", "● 1 here").press("kc", "bo is away.").press("hrrrrrrr\r", onTheList)
	if got := h.run("bo", "whoami", ""); got.Err != "" {
		t.Errorf("a command that only reads was told %q", got.Err)
	}
	if got := h.run("bo", "", ""); !strings.HasPrefix(got.Err, "ada left you a sealed hand.") || strings.Contains(got.Out, "sealed") {
		t.Errorf("got %+v", got)
	}
	h.join("cy")
	ada.press("", "● cy").press("", "● 2 here")
}
