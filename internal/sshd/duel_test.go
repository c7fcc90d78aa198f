package sshd

import (
	"regexp"
	"strings"
	"testing"

	"roshambo/internal/arcade/news"
	"roshambo/internal/e2e/landmark"
	"roshambo/internal/terminal/remote"
)

// setTitle starts the sequence that a challenge rings with. The next key takes the title back.
const setTitle = "\x1b]2;"

var (
	// stroke is a move of the cursor, and all that is drawn before the next.
	stroke    = regexp.MustCompile(`\x1b\[(\d*)(?:;\d*)?H(?:[^\x1b]|\x1b\[[\d;]*[mK])*`)
	countdown = regexp.MustCompile(`\x1b\[(\d+);?\d*H[^H]*Round 1 `)
)

// sentSince returns the bytes that a window has got, up to a key's answer, less those
// of the countdown's line, which depend on how long the test has taken.
func (w window) sentSince(mark int) string {
	output := w.press("?", landmark.HelpFooter).Output()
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
		ada.press("", landmark.Here("bo")).press("gc", landmark.Challenge)
		bo.press("", landmark.Challenged).awaitOutput(setTitle).press("C", landmark.Accept).press("\r", landmark.Duel)
		cy := h.open("").press("", landmark.Leaderboard).press("C", landmark.Watch).press("\r", landmark.Duel)
		ada.press("", landmark.Duel)
		bo.press("", landmark.DuelFooter)
		cy.press("", landmark.WatcherFooter)

		markBo, markCy := len(bo.Output()), len(cy.Output())
		if throw != "" {
			ada.press(throw[:1], "You: "+throw)
		}
		return bo.sentSince(markBo), cy.sentSince(markCy)
	}
	opponent, watcher := sent("")
	if !strings.Contains(opponent, landmark.HelpFooter) || !strings.Contains(watcher, landmark.HelpFooter) {
		t.Fatalf("the bytes were not all kept: %q, %q", opponent, watcher)
	}
	for _, throw := range []string{"rock", "paper", "scissors"} {
		if toOpponent, toWatcher := sent(throw); toOpponent != opponent || toWatcher != watcher {
			t.Errorf("after %s the opponent got\n%q, not\n%q, or the watcher\n%q, not\n%q", throw, toOpponent, opponent, toWatcher, watcher)
		}
	}
}

func TestAPlayerInLineModeIsMarkedAndHearsOfChallenges(t *testing.T) {
	h := serve(t)
	h.join("bo").press("q", "").ends(0, "")
	ada := h.join("ada").press("", landmark.Here("1"))
	bo := h.openOn(h.dial("bo"), "dumb").press("", landmark.CommandPrompt)
	ada.press("", landmark.Here("bo")).press("kc", landmark.EnterButton) // offered at once only if he cannot answer
	if bo.press("win", "win"); strings.Contains(bo.Output(), "challenges") {
		t.Errorf("the news broke into a line: %q", bo.Output())
	}
	bo.press("ner\r", landmark.Winner("bo", 100)).shows(news.Challenge{From: "ada"}.String() + challengeDirections)

	h.open("bo").toldOfChallenge("ada").press("C", landmark.Accept).press("\r", landmark.Duel)
	bo.ends(0, sentence(remote.ErrReplaced))
	ada.press("", landmark.Duel)
}

func TestLineModeTellsOfWhatWaitsOnStandardErrorAndIsLeft(t *testing.T) {
	h := serve(t)
	h.join("bo").press("q", "").ends(0, "")
	ada := h.join("ada").press("", landmark.Here("1")).press("kc", landmark.EnterButton).press("hrrrrrrr\r", landmark.Leaderboard)
	if got := h.run("bo", "whoami", ""); got.Err != "" {
		t.Errorf("a command that only reads was told %q", got.Err)
	}
	if got := h.run("bo", "", ""); !strings.HasPrefix(got.Err, "ada left you a sealed hand.") || strings.Contains(got.Out, "sealed") {
		t.Errorf("got %+v", got)
	}
	h.join("cy")
	ada.press("", landmark.Here("cy")).press("", landmark.Here("2"))
}
