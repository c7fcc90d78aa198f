// Package landmark names the short texts that tests and tools wait for on a real terminal:
// titles, labels, figures and key hints. None is part of a sentence, so rewording one stalls
// nothing. docs/pictures/make.sh reads the constants from this file.
package landmark

import (
	"fmt"
	"slices"
	"strings"
)

// Each of these is on one view, and not on the view that leads to it.
const (
	AnyView     = "ROSHAMBO"
	Footer      = "quit" // drawn last, so the whole frame has come
	Join        = "› Welcome"
	Today       = "[Today]"
	PadToday    = "Today" // on a phone, whose frame has no tabs
	Leaderboard = "Player Name"
	Help        = "› Help"
	HelpFooter  = "close"
	NoHelp      = "? more"
	Confirm     = "y yes"
	EnterButton = "[ enter "
	Profile     = "Overall"
	Failure     = "Error: "
	Keys        = "SHA256:"
	LinkCode    = "join:"

	Bid    = "(1-" // the range of bids
	Hand   = "at stake"
	Shake  = " vs "
	Rank   = "rank" // after the shake, even if too little is left for the next bid
	Result = "next bid"

	Rungs   = "of 27"
	Stairs  = "floor 1"
	Bout    = "v proof"
	Day     = "of 300"
	Board   = "Score left"
	Levels  = "Medal"
	Maze    = "Steps 0"
	Moved   = "Steps 1"
	Gauges  = "Loot left" // of the maze; one style, so it is whole in the raw output
	RunOver = "again"

	DailyBout       = "30 rounds left"
	DailyBoutPlayed = "29 rounds left"

	Challenge     = "› Challenge"
	Challenged    = "1 challenge" // the leaderboard's count
	Accept        = "enter accept"
	Watch         = "enter watch"
	Duel          = "Round 1 "
	Throw         = "[ r rock ]"
	PadThrow      = "rock paper scissors" // in a browser
	DuelFooter    = "q quit"
	WatcherFooter = "? more • q quit"

	CupEntry  = "tab all cups"
	Entered   = "d drop out"
	Bracket   = "←→ round"
	TakeMatch = "enter play"
	Follow    = "f follow"
	Champion  = "★ ★ ★"
)

// Line mode's landmarks. All but the last are fixed by the traditional rules.
const (
	CommandPrompt = "Please enter a command"
	MovePrompt    = "What is your choice"
	RoundPlayed   = "you chose"
	NotSaved      = "ERROR: Cannot save players info."
	WordPrompt    = "Word:"
)

// Winner returns how line mode names the winner, in the words of the traditional rules.
func Winner(name string, points int) string { return fmt.Sprintf("%s who has %d points", name, points) }

// Tab returns how the leaderboard marks the tab that is open.
func Tab(title string) string { return "[" + title + "]" }

// KeysToTab returns what to type to get from any tab of a server to a game's.
func KeysToTab(game string) string {
	tabs := []string{"today", "season", "daily", "duels", "ladder", "rps", "quabble", "dungeon"}
	return "C" + strings.Repeat("\t", slices.Index(tabs, game))
}

// Here returns the mark of a connected player before their name, or before the number of them.
func Here(name string) string { return "● " + name }

// Self returns the row of the player who is looking.
func Self(name string) string { return "(you) " + name }
