// Package screen holds what all screens share: their environment, the leaderboard's
// tabs, and a game's result view. Each screen is a package below it, and imports no other.
package screen

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/news"
	"roshambo/internal/arcade/preferences"
	"roshambo/internal/lobby"
	"roshambo/internal/terminal/action"
	"roshambo/roster"
	"roshambo/rps"
	"roshambo/ui/internal/view"
)

// Env is what every screen is given.
type Env struct {
	view.Env
	Session *arcade.Session
	Memory  *preferences.Memory
	Member  *lobby.Member          // nil in the local game
	OpenCup OpenCup                // likewise
	Device  func() arcade.DeviceID // that the player is connected with now; empty in the local game
}

// Replay opens the replay of a duel. Leaving the replay carries out back.
type Replay func(duel duels.Ref, back view.Request) view.Request

// Replays is Replay for the list of a player's duels.
type Replays func(player roster.ID, back view.Request) view.Request

// ReplaysKey leads to a list of duels to replay.
var ReplaysKey = view.Key("R", "replays", "R")

// ReplayNotice tells a player before their first duel that it can be replayed. Afterwards it is empty.
func (e Env) ReplayNotice() string {
	if !duels.BeforeFirstDuel(e.Session.LastRead(), e.Self()) {
		return ""
	}
	return e.Gold.Render("Your throws are kept: anybody can replay a duel.")
}

// NewsShower is a screen that shows some news itself. The root makes no notice of those items.
type NewsShower interface{ ShowsNews(news.Item) bool }

// Placed is a screen that a player comes back to after the server has restarted. From any other they come back to its tab.
type Placed interface{ Place() action.Place }

// NameKeeper is a screen that holds other players' names, and does not follow the standings.
type NameKeeper interface {
	// RenewNames is called when the host has banned a player or locked a name, which must then go at once.
	RenewNames() view.Request
}

// Self returns the player at this screen on a server. It is empty for a visitor, and in the local game.
func (e Env) Self() roster.ID {
	id, _ := e.Session.Self()
	return id
}

// Name returns a player's name as it is now, which may not be the one that their game began with.
func (e Env) Name(id roster.ID) string { return e.Session.LastRead().Name(id) }

// Playable returns the players whom the person at this keyboard may seat.
func (e Env) Playable(standings *arcade.Standings) []arcade.Player {
	return slices.DeleteFunc(slices.Clone(standings.Players), func(p arcade.Player) bool { return !e.Session.MayActFor(p.ID) })
}

// OnChange runs then once something that other people change has changed, as a closed channel says.
// A screen redraws a few times a second at most, and a server about 700 screens a second in all.
// The waits are random, since a key would have to queue behind a crowd that is drawn at once.
func (e Env) OnChange(changed <-chan struct{}, then view.Then) view.When {
	const shortest, perPlayer = 200 * time.Millisecond, 2 * time.Millisecond
	var spread time.Duration
	if e.Member != nil {
		spread = time.Duration(e.Member.Snapshot().PlayerCount()) * perPlayer
	}
	interval := max(shortest, spread)
	return view.When{Ready: changed, NotBefore: e.Now().Add(interval - rand.N(interval/2)), Delay: rand.N(spread/2 + 1), Then: then}
}

// Remember saves a player's preferences in the background.
func (e Env) Remember(id roster.ID) view.Request {
	e.Memory.Keep(id)
	return view.Background(func(context.Context) view.Then {
		e.Memory.Save()
		return func() view.Request { return nil }
	})
}

// Copy puts a text on the clipboard, or into a phone's share sheet.
func (e Env) Copy(text string) view.Request {
	if e.Pad {
		return view.All{view.Copy(text), e.Announce("Ready to paste.")}
	}
	return view.All{view.Copy(text), e.Announce("Copied, if your terminal allows.")}
}

// EarningGuide ends the guide of a game that earns points.
const EarningGuide = "A player below 100 points earns the score as points, up to 100, and at most 100 a day. " +
	"Past that, a score still lifts them to 10."

// Reward puts what a board or a run has earned into words. It is empty if that is nothing.
func (e Env) Reward(reward arcade.Reward) string {
	var parts []string
	if reward.NewBest {
		parts = append(parts, e.Gold.Render("★ new best"))
	}
	if reward.Earned > 0 {
		parts = append(parts, e.Gain(rps.Win, reward.Earned, reward.Points))
	}
	return strings.Join(parts, e.Muted.Render(" · "))
}

// Reading stands in for what a view reads from the history in the background.
const Reading = "Reading the history…"

// RetryKey saves a result whose save has failed.
var RetryKey = view.Enter("save again")

// Retryable reports whether a save failed and is worth trying again.
func Retryable(err error) bool { return err != nil && !errors.Is(err, roster.ErrNotFound) }

// Unsaved is the status of a result whose save has failed.
func (e Env) Unsaved() string {
	return e.Bad.Render("Not saved.") + e.IfKeys(" Enter tries again; esc throws it away.")
}
