package duel

import (
	"fmt"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/cups"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
)

// Tab returns the ranking's tab.
func Tab(env screen.Env) screen.Tab {
	b := base{env}
	return screen.Tab{
		Game: duels.Game, Guide: guide, Emblem: emblem,
		Waiting: func(s screen.Selection) []string {
			if challenges, _ := unanswered(env, s.Standings); challenges > 0 {
				return []string{wording.Count(challenges, "challenge")}
			}
			return nil
		},
		Play: func(s screen.Selection) view.Request {
			switch {
			case env.Member == nil:
				return view.Notice{Text: "Duels are played on a server: see roshambo serve --help.", Style: env.Plain}
			case s.Row.ID == s.Player.ID:
				return b.openChallenges()
			}
			return b.challenge(s.Row)
		},
		Invitation: func(screen.Selection) string {
			if env.Member == nil {
				return env.Muted.Render("Duels are played on a server: ") + env.Accent.Render("roshambo serve")
			}
			return env.Muted.Render("Pick somebody to challenge and press ") + env.Accent.Render("enter")
		},
	}
}

// Actions returns the keys that every tab has on a server.
func Actions(env screen.Env) []screen.TabAction {
	b, listKey := base{env}, view.Key("C", "challenges", "C")
	if b.env.Self() == "" {
		listKey = view.Key("C", "watch", "C")
	}
	return []screen.TabAction{{
		Key: view.Key("c", "challenge", "c"), NeedsPlayer: true,
		Do: func(s screen.Selection) view.Request {
			if s.Row.ID == s.Player.ID {
				return view.Notice{Text: "Select another player, and then c challenges them.", Style: env.Plain}
			}
			return b.challenge(s.Row)
		},
	}, {
		Key: listKey, ForVisitors: true,
		Do: func(screen.Selection) view.Request { return b.openChallenges() },
	}}
}

// Aside puts a reminder of what the key C leads to before a tab's own aside, which may
// be nil. Unlike a notice, it outlasts the next key.
func Aside(env screen.Env, own func(screen.Selection) string) func(screen.Selection) string {
	return func(s screen.Selection) string {
		waiting, aside := reminder(env, s.Standings), ""
		if own != nil {
			aside = own(s)
		}
		if waiting == "" || aside == "" {
			return waiting + aside
		}
		return waiting + env.Muted.Render(" · "+aside)
	}
}

// unanswered counts the challenges that wait for the player, and the results not yet read.
func unanswered(env screen.Env, standings *arcade.Standings) (challenges, results int) {
	if env.Member == nil {
		return 0, 0
	}
	challenges = len(env.Member.Challengers(env.Member.Snapshot()))
	for _, hand := range duels.SealedHands(env.Session, standings) {
		if hand.NeedsAnswer() {
			challenges++
		} else if hand.Unread {
			results++
		}
	}
	return challenges, results
}

func reminder(env screen.Env, standings *arcade.Standings) string {
	snapshot, cupSnapshot := env.Member.Snapshot(), env.Member.CupSnapshot()
	_, called := cupSnapshot.OpenMatch(env.Self())
	switch challenges, results := unanswered(env, standings); {
	case called:
		return env.Gold.Render("C: your cup match")
	case challenges > 0:
		return env.Gold.Render("C: " + wording.Count(challenges, "challenge"))
	case results > 0:
		return env.Gold.Render("C: " + wording.Count(results, "new result"))
	case len(cupSnapshot.List) > 0 && cupSnapshot.List[0].State == cups.Running:
		return "C: " + short(cupSnapshot.List[0].Name) + " is on"
	case len(snapshot.Duels) > 0:
		return fmt.Sprintf("C: %s to watch", wording.Count(len(snapshot.Duels), "duel"))
	}
	return ""
}
