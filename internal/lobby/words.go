package lobby

import (
	"fmt"

	"roshambo/internal/game/duel"
	"roshambo/rps"
)

// These end news that may reach a player in any game.
const (
	whereToLook           = " Press C on the leaderboard."
	whereToLookInLineMode = " Connect with no command, and press C."
)

func challengeNews(from string) string { return from + " challenges you!" + whereToLook }

func rematchNews(from string) string { return from + " wants a rematch!" }

func acceptedNews(by string) string { return by + " accepts. The duel is on!" }

func sealedNews(from string) string { return from + " left you a sealed hand." + whereToLook }

func declinedNews(by string) string { return by + " has declined your sealed hand." }

func endedNews(other string, result duel.Result) string {
	if !result.Counts() {
		return "The sealed hand with " + other + " has lapsed."
	}
	verb := map[rps.Outcome]string{rps.Win: "won", rps.Loss: "lost", rps.Tie: "drew"}[result.Outcome]
	return fmt.Sprintf("You %s the sealed hand against %s.", verb, other)
}

// summary makes one line of any amount of news.
func summary(news []string) string {
	switch len(news) {
	case 0:
		return ""
	case 1:
		return news[0]
	}
	return fmt.Sprintf("%d challenges and results wait.%s", len(news), whereToLook)
}

// resultSentence tells of a duel, given the first player's view of it.
func resultSentence(first, second string, end duel.View) string {
	won, lost := end.Score().Wins, end.Score().Losses
	if end.Result.Outcome == rps.Loss {
		first, second, won, lost = second, first, lost, won
	}
	switch {
	case end.Result.Outcome == rps.Tie:
		return fmt.Sprintf("%s and %s drew.", first, second)
	case end.Result.Ending == duel.Left:
		return fmt.Sprintf("%s beat %s, who left.", first, second)
	case end.Result.Ending == duel.Missed:
		return fmt.Sprintf("%s beat %s, who ran out of time.", first, second)
	}
	return fmt.Sprintf("%s beat %s %d-%d.", first, second, won, lost)
}
