package today

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/duels"
	"roshambo/internal/arcade/seasons"
	"roshambo/internal/game/season"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
)

const podium = 3

// league is what stands beside the rows.
type league struct {
	date   time.Time // the start of the day, so that two readings of a day are equal
	here   int       // how many players are connected
	latest string    // the result of the latest duel
	url    string

	beforeFirstDuel bool // of the player

	counted bool // the season has been read from the history
	top     season.Table
	own     season.Row
	ranked  int
	waiting bool // the player has wins over newcomers, which may count later
}

// seasonClick is a click on the season's table.
type seasonClick struct{}

func readLeague(env screen.Env, standings *arcade.Standings) league {
	snapshot := env.Member.Snapshot()
	year, month, day := standings.Made.Date()
	l := league{
		date: arcade.StartOfDay(year, month, day, standings.Made.Location()),
		here: snapshot.PlayerCount(), url: accounts.AddressOf(standings.State).URL, beforeFirstDuel: duels.BeforeFirstDuel(standings.State, env.Self()),
	}
	if len(snapshot.Results) > 0 {
		l.latest = snapshot.Results[0].String()
	}
	if book := seasons.In(standings); book != nil {
		l.counted, l.own, l.ranked = true, book.Row(env.Self()), len(book.Table)
		l.waiting = len(book.Waiting(env.Self())) > 0
		l.top = slices.Clone(book.Table[:min(podium, l.ranked)]) // a slice of it would keep the whole table
	}
	return l
}

func (l league) aside() string {
	return fmt.Sprintf("%s · %d here", l.date.Format("Monday 2 January"), l.here)
}

// heading draws a title, a rule, and a note at its end.
func (m *model) heading(title, note string, width int) string {
	if note != "" {
		note = " " + m.env.Muted.Render(note)
	}
	return m.env.Gold.Render(title) + " " + m.env.Line.Render(strings.Repeat("─", max(width-layout.Width(title+" "+note), 0))) + note
}

// season draws the top three and the player's place. If compact, the three share a line.
func (m *model) season(width int, compact bool) layout.Block {
	t, l := m.env, m.league
	lines := []string{m.heading(l.date.Month().String(), seasons.DaysLeft(l.date), width)}
	switch {
	case !l.counted:
		lines = append(lines, t.Muted.Render(screen.Reading))
	case l.ranked == 0:
		lines = append(lines, t.Muted.Render("Nobody has scored yet."))
	case compact:
		var places []string
		for _, row := range l.top {
			rank, total := fmt.Sprint(row.Rank, " "), fmt.Sprint(" ", row.Total)
			name := layout.Cut(printable.Name(row.Name), (width+len(" . "))/len(l.top)-len(rank+total+" . "))
			places = append(places, t.Muted.Render(rank)+name+t.Strong.Render(total))
		}
		lines = append(lines, strings.Join(places, t.Line.Render(" · ")))
	default:
		for _, row := range l.top {
			lines = append(lines, m.place(row, width))
		}
	}
	if l.counted && t.Self() != "" {
		lines = append(lines, m.ownPlace())
	}
	return layout.Text(lines...).Framed(layout.Size{Width: width, Height: len(lines)}, "", "").OnClick(seasonClick{})
}

func (m *model) place(row season.Row, width int) string {
	const widestName, shortestBar = 24, 10
	t := m.env
	mark, style, bar := " ", t.Plain, t.Line
	if row.Rank == 1 {
		mark, style, bar = "★", t.Gold, t.Gold
	}
	if row.ID == t.Self() {
		style, bar = t.Accent, t.Accent
	}
	left, room := style.Render(fmt.Sprintf("%s %d %s", mark, row.Rank, printable.Name(row.Name))), width-widestName-len(" 100")
	if room >= shortestBar {
		left = layout.Fit(left, widestName-1) + " " + bar.Render(strings.Repeat("━", room*row.Total/max(m.league.top[0].Total, 1)))
	}
	return layout.Spread(left, style.Render(fmt.Sprint(row.Total)), width)
}

func (m *model) ownPlace() string {
	t, l := m.env, m.league
	switch {
	case l.own.Rank > 0:
	case l.waiting:
		return t.Muted.Render("Wins over newcomers wait.")
	default:
		return t.Muted.Render("Any score gets you a place.")
	}
	return "You: " + t.Accent.Render(wording.Ordinal(l.own.Rank)) + fmt.Sprintf(" of %d, %s", l.ranked, wording.Count(l.own.Total, "point"))
}

// whileAway draws as many whole items of what the player missed as fit, or nothing.
func (m *model) whileAway(room layout.Size) layout.Block {
	lines := []string{m.heading("While you were away", "", room.Width)}
	for _, item := range m.missed {
		wrapped := layout.Wrap(printable.String(item.String()), room.Width-len("- "))
		if len(lines)+len(wrapped) > room.Height {
			break
		}
		lines = append(lines, m.env.Line.Render("• ")+strings.Join(wrapped, "\n  "))
		lines = layout.Text(lines...).Lines
	}
	if len(lines) == 1 {
		return layout.Block{}
	}
	return layout.Text(lines...)
}

// howToJoin is for a visitor. A page in a browser has a link of its own.
func (m *model) howToJoin(width int) layout.Block {
	t, url := m.env, m.league.url
	wrapped := func(text string) string { return strings.Join(layout.Wrap(text, width), "\n") }
	strong := func(text string) (styled layout.Block) {
		for _, line := range layout.Wrap(text, width) {
			styled.Lines = append(styled.Lines, t.Accent.Render(line))
		}
		return styled
	}
	heading := layout.Text(m.heading("How to join", "", width))
	if t.Pad {
		return layout.Stack(heading, layout.Text(wrapped(`To play, choose "Join the league" above. All it takes is a name.`)))
	}
	keygen := strong("ssh-keygen -t ed25519")
	if url == "" {
		return layout.Stack(heading, layout.Text(wrapped("To play, make a key and connect again:")), keygen)
	}
	return layout.Stack(heading, layout.Text("To play, open this in a browser:"), strong(url), layout.Text(wrapped("Or make a key and connect again:")), keygen)
}
