// Package duel is where the people on a server play each other: challenges, live duels, cup
// matches, sealed hands and replays. Each view is a screen of its own, so that leaving it
// cancels whatever it was waiting for.
package duel

import (
	"roshambo/internal/text/printable"
	"roshambo/roster"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/hands"
)

const (
	liveAside, sealedAside = "first to 3", "most wins of 7"

	liveGuide = "A live duel is first to 3 wins, and a draw after 15 rounds. A throw has 20 seconds. " +
		"Missing one loses the round; missing two running, or leaving, loses the duel. Nobody learns of a throw until both are in."
	sealedGuide = "A sealed hand is seven throws, left for somebody to answer whenever they come. Most wins of the seven takes it. " +
		"After a week an untouched hand lapses, and one left midway is lost by whoever left it."
	ratingGuide = "No points change hands. Everybody's rating starts at 1200, and a pair's first three duels of a day change it. " +
		"Until five rated duels it is provisional, which a ? marks. A duel whose loser never threw costs the loser, and earns the winner nothing."
	guide = liveGuide + "\n" + sealedGuide + "\n" + ratingGuide + "\n" + replayGuide
)

var backKey = view.Esc("back")

// base is embedded in every view.
type base struct{ env screen.Env }

// Leave implements view.Screen. A sealed hand is saved already, and the lobby ends a live duel.
func (base) Leave() (string, error) { return "", nil }

func emblem(t *theme.Theme, room layout.Size) layout.Block {
	scale := min(hands.Scale(t, layout.Size{Width: room.Width - 14, Height: room.Height}, 2), 2)
	fist := func(rival bool) layout.Block { return hands.Hand{Move: rps.Rock, Rival: rival, Scale: scale}.Draw(t) }
	return layout.Row(3*scale, fist(false), layout.Text(t.Muted.Render("vs")).Shift(0, hands.Height*scale/2), fist(true))
}

// aboveEmblem puts a list at the top of a page, and the emblem in what is left if it fits.
func aboveEmblem(t *theme.Theme, list layout.Block, size layout.Size) layout.Block {
	list = layout.Column(size.Width, list)
	rest := layout.Size{Width: size.Width, Height: size.Height - len(list.Lines) - 2}
	if rest.Height < hands.Height {
		return list
	}
	room := layout.Size{Width: rest.Width, Height: min(rest.Height, size.Height/2)} // or it dwarfs a short list
	return layout.Stack(list, layout.Page(rest, emblem(t, room)).Shift(0, 1))
}

const you = "You"

// short cuts a name, to leave room for words beside it.
func short(name string) string { return layout.Cut(printable.Name(name), 20) }

// long cuts only a name of wide letters, where there is room for any other.
func long(name string) string { return layout.Cut(printable.Name(name), roster.MaxNameLength) }
