package season

import (
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/assets"
	"roshambo/internal/arcade/dailies"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/game/season"
	"roshambo/internal/lobby/agenda"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
)

// contestWords says, for each contest, what it ranks by and what is counted.
var contestWords = [...]struct{ key, verb, caption, rule, unit, after string }{
	season.Daily: {"enter", "play", "play the daily", "your best 15 days", "point", " in the best 15 days"},
	season.Tower: {"t", "climb", "tower", "your best run", "floor", " in one run"},
	season.Duels: {"c", "challenge", "challenge", "different players beaten", "player", " beaten"},
	season.Cups:  {"u", "cups", "cups", "matches won", "win", ""},
}

// playerView is one player's season.
type playerView struct{ *model }

func (m *model) showPlayer() view.Request { return view.Show{View: &playerView{m}} }

// shownContests leaves duels and cups out of the local game, unless somebody has scored in them.
func (m *playerView) shownContests() []season.Contest {
	return slices.DeleteFunc(season.Contests(), func(c season.Contest) bool {
		scored := func(r season.Row) bool { return r.Contests[c].Place > 0 }
		return c >= season.Duels && m.env.Member == nil && !slices.ContainsFunc(m.book.Table, scored)
	})
}

// playKey returns the key that plays a contest, enabled if the player can now, and the selection to open it with.
func (m *playerView) playKey(contest season.Contest) (action.Action, screen.Selection) {
	player, err := m.standings.Player(m.player)
	words, selection := contestWords[contest], screen.Selection{Row: player, Player: player, Standings: m.standings}
	open := err == nil && m.book != nil && m.contests.opener(contest) != nil && m.env.Session.MayActFor(m.player)
	switch {
	case !open:
	case contest == season.Daily:
		open = len(dailies.PartsLeft(m.standings, m.player)) > 0 && !m.env.Session.Seeded()
	case contest == season.Duels:
		rival, exists := agenda.New(m.env.Session, m.env.Member, m.standings).Suggest("")
		selection.Row, open = rival.Player, exists && !rival.Beaten
		words.verb += " " + layout.Cut(selection.Row.Name, 10)
	case contest == season.Cups:
		if next, exists := m.env.NextOpenCup(); exists && !next.Has(m.player) {
			words.verb = "join " + layout.Cut(next.Name, 14)
		}
	}
	return view.If(open, view.Key(words.key, words.verb, words.key).Captioned(words.caption)), selection
}

// Update implements view.View.
func (m *playerView) Update(msg tea.Msg) view.Request {
	for _, contest := range season.Contests() {
		if play, selection := m.playKey(contest); play.Matches(msg) {
			return m.contests.opener(contest)(selection)
		}
	}
	switch {
	case earlierKey.Matches(msg):
		return m.showEarlier(view.Show{View: m})
	case backKey.Matches(msg):
		return view.Back{}
	case m.standings.Outdated(m.env.Now()):
		m.standings, _ = m.env.Session.Latest()
		return m.read()
	}
	return nil
}

// Chrome implements view.View.
func (m *playerView) Chrome() view.Chrome {
	player, _ := m.standings.Player(m.player)
	chrome := view.Chrome{Title: player.Name, Aside: "season", Guide: guide, Actions: action.List{backKey, earlierKey}}
	for _, contest := range season.Contests() {
		play, _ := m.playKey(contest)
		chrome.Actions = append(chrome.Actions, play)
	}
	if final, exists := m.book.Holders(); exists {
		chrome.Status = m.env.Gold.Render(crown+" ") + m.env.Strong.Render(names(final.Champions, 36)) + " won " + final.Month.Name() + "."
	}
	return chrome
}

// Body implements view.View.
func (m *playerView) Body(size layout.Size) layout.Block {
	t := m.env
	if m.book == nil {
		return layout.Page(size, layout.Text(t.Muted.Render(screen.Reading)))
	}
	row, width := m.book.Row(m.player), min(size.Width-2, 66)
	blocks := []layout.Block{
		layout.Text(t.Gold.Render(m.book.Month.InWords()) + t.Muted.Render(" · "+seasons.DaysLeft(m.standings.Made))),
		layout.Text(layout.Cut(m.standing(row), max(width, 56))),
	}
	for _, contest := range m.shownContests() {
		blocks = append(blocks, layout.Gap(), m.contest(contest, row.Contests[contest], width, size.Narrow()))
	}
	wordsHeight := 16 // with their gaps
	if size.Narrow() {
		wordsHeight += len(m.shownContests())
	}
	if waiting := m.waiting(width); len(waiting.Lines) > 0 {
		blocks, wordsHeight = append(blocks, layout.Gap(), waiting), wordsHeight+len(waiting.Lines)+1
	}
	if spare := size.Height - wordsHeight; spare > assets.FaceHeight {
		blocks = slices.Insert(blocks, 0, m.env.Picture(assets.Face("crown"), spare), layout.Gap())
	}
	return layout.Page(size, blocks...)
}

func (m *playerView) standing(row season.Row) string {
	t, table := m.env, m.book.Table
	if row.Rank == 0 {
		return t.Muted.Render("No points yet. Any score earns some.")
	}
	text := t.Strong.Render(wording.Ordinal(row.Rank)) + fmt.Sprintf(" of %d with ", len(table)) + t.Strong.Render(wording.Count(row.Total, "point"))
	switch behind := table[0].Total - row.Total; {
	case behind > 0:
		text += t.Muted.Render(fmt.Sprintf(" · %d behind %s", behind, table[0].Name))
	case row.Rank > 1:
		text += t.Muted.Render(" · fewer firsts than " + table[0].Name)
	case len(table) > 1 && table[1].Total < row.Total:
		text += t.Muted.Render(fmt.Sprintf(" · %d ahead of %s", row.Total-table[1].Total, table[1].Name))
	}
	return text
}

// contest draws the figure with its place and points and, below, what would gain a place and the key to play.
func (m *playerView) contest(contest season.Contest, entry season.Entry, width int, narrow bool) layout.Block {
	const indent = len("Tower  ")
	t, words := m.env, contestWords[contest]
	figure, place := t.Muted.Render(words.rule), t.Muted.Render("no place")
	if entry.Place > 0 {
		figure, place = wording.Count(entry.Figure, words.unit)+t.Muted.Render(words.after), t.Strong.Render(wording.Ordinal(entry.Place))
		if entry.Place == 1 {
			place = t.Gold.Render("★ 1st")
		}
		place += t.Muted.Render(" earns ") + t.Strong.Render(fmt.Sprintf("%2d", entry.Points))
	}
	if entry.Place > 0 && contest == season.Duels {
		figure += t.Muted.Render(fmt.Sprint(", rating ", entry.Rating) + m.ratingMark())
	}
	play, _ := m.playKey(contest)
	name, label := t.Accent.Render(layout.Fit(wording.Capital(contest.String()), indent)), play.Label
	if narrow { // a name would hide the place
		label, _, _ = strings.Cut(label, " ")
	}
	var button layout.Block
	if play.Enabled() {
		button = t.Button(play.Help.Keys, label).OnClick(play)
	}
	if narrow {
		head := layout.Text(layout.Fit(name+place, width-button.Width()))
		return layout.Stack(layout.Row(0, head, button), layout.Text(figure, t.Muted.Render(m.goal(contest, entry))).Shift(2, 0))
	}
	goal := layout.Fit(strings.Repeat(" ", indent)+t.Muted.Render(m.goal(contest, entry)), width-button.Width())
	return layout.Stack(
		layout.Text(layout.Spread(name+figure, place, width)),
		layout.Row(0, layout.Text(goal), button),
	)
}

// ratingMark returns the mark of a provisional rating, or nothing.
func (m *playerView) ratingMark() string {
	player := m.standings.Index(m.player)
	if player < 0 {
		return ""
	}
	return m.standings.Ranking(duels.Game).Mark(int32(player), duels.Game.RanksBy())
}

func (m *playerView) goal(contest season.Contest, entry season.Entry) string {
	goal, exists := m.book.Table.Next(contest, entry)
	if !exists {
		return "Nobody is ahead."
	}
	need := fmt.Sprint(goal.Figure-entry.Figure, " more")
	switch {
	case contest == season.Tower:
		need = "A run of " + wording.Count(goal.Figure, "floor")
	case entry.Place == 0 && contest == season.Daily:
		need = "Any score"
	case entry.Place == 0:
		need = "One win"
	}
	text := need + " takes " + wording.Ordinal(goal.Place)
	if gain := season.PointsFor(goal.Place) - entry.Points; gain > 0 { // the lower places all earn the same
		text += fmt.Sprint(": +", gain)
	}
	return text
}
