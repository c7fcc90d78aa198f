package daily

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/bubbles/key"
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade/dailies"
	"roshambo/internal/game/daily"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/board"
)

var dayKeys = struct{ left, right, number, back key.Binding }{
	left:   view.Key("←→", "choose", "left", "h", "shift+tab"),
	right:  view.Key("→", "next part", "right", "l", "tab"),
	number: view.Key("1 2 3", "choose", "1", "2", "3"),
	back:   view.Esc("back"),
}

// dayView is the view of the day's three parts.
type dayView struct {
	*game
	part   daily.Part
	chosen bool // none is at first, so that a held enter spends no attempt

	minute view.Timer // redraws the time left
	found  string     // the cache of wordsFound
}

// partClick is the message of a click on a part.
type partClick daily.Part

// Update implements view.View.
func (d *dayView) Update(msg tea.Msg) view.Request {
	d.minute.Fired(msg)
	switch msg := msg.(type) {
	case partClick:
		if d.chosen && d.part == daily.Part(msg) {
			return d.press(view.Press(view.Enter("")))
		}
		d.part, d.chosen = daily.Part(msg), true
	case tea.KeyMsg:
		return d.press(msg)
	}
	if d.minute.Running() || d.timeLeft() == 0 {
		return nil
	}
	return d.minute.Set(d.env.Now().Truncate(time.Minute).Add(time.Minute))
}

func (d *dayView) timeLeft() time.Duration { return d.state.TimeLeft(d.env.Session.Now()) }

func (d *dayView) aside() string {
	if left := d.timeLeft(); left > 0 {
		return d.state.Day.Date.InWords() + " · " + hoursAndMinutes(left) + " left"
	}
	return d.state.Day.Date.InWords() + " · over"
}

func (d *dayView) nextDaily() string {
	if left := d.timeLeft(); left > 0 {
		return "There is a new one in " + hoursAndMinutes(left) + "."
	}
	return "There is a new one now."
}

func (d *dayView) press(msg tea.KeyMsg) view.Request {
	switch {
	case key.Matches(msg, dayKeys.back):
		return view.Back{}
	case key.Matches(msg, d.copyKey()): // copies the day on screen, even after midnight
		return d.copy()
	case d.state.Day.Date != daily.NewDate(d.env.Session.Now().Date()):
		return d.refused(dailies.ErrNewDay)
	case key.Matches(msg, dayKeys.left):
		d.move(-1)
	case key.Matches(msg, dayKeys.right):
		d.move(1)
	case key.Matches(msg, dayKeys.number):
		d.part, d.chosen = daily.Part(msg.Runes[0]-'1'), true
	case key.Matches(msg, d.enterKey()):
		return d.enter()
	case msg.Type == tea.KeyEnter && !d.chosen && d.anyLeft():
		return view.Notice{Text: "Choose a part first, with the arrows or 1, 2 or 3.", Style: d.env.Gold}
	}
	return nil
}

// move moves the choice. The first move goes to the first part that is left to play.
func (d *dayView) move(by int) {
	if d.chosen {
		d.part = daily.Part(view.Cycle(int(d.part), by, len(daily.Parts())))
		return
	}
	d.part, _ = d.firstLeft()
	d.chosen = true
}

func (d *dayView) refusal(part daily.Part) error {
	return d.state.Record.CanStart(d.state.Day.Date, part)
}

func (d *dayView) firstLeft() (_ daily.Part, found bool) {
	for _, part := range daily.Parts() {
		if d.refusal(part) == nil {
			return part, true
		}
	}
	return daily.Bout, false
}

func (d *dayView) anyLeft() bool {
	_, found := d.firstLeft()
	return found
}

func (d *dayView) enter() view.Request {
	switch {
	case d.part == daily.Bout:
		return d.startBout()
	case d.part == daily.Maze:
		return d.startMaze()
	case d.state.Result().Board.Ended:
		return d.boardResult().show()
	default:
		return d.startBoard()
	}
}

func (d *dayView) enterKey() key.Binding {
	switch attempt := d.state.Result().Of(d.part); {
	case d.part == daily.Board && attempt.Ended:
		return view.If(d.chosen, view.Enter("see the words"))
	case d.part == daily.Board && attempt.Started:
		return view.If(d.chosen, view.Enter("go on"))
	default:
		return view.If(d.chosen && d.refusal(d.part) == nil, view.Enter("start"))
	}
}

func (d *dayView) copyKey() key.Binding { return view.If(d.state.Result().Played(), copyKey) }

// Chrome implements view.View.
func (d *dayView) Chrome() view.Chrome {
	return view.Chrome{
		Title: d.state.Player.Name, Aside: d.aside(), Status: d.totals(), Guide: guide,
		Keys: []key.Binding{d.enterKey(), view.If(!d.chosen && d.anyLeft(), dayKeys.left), d.copyKey(), dayKeys.back, view.If(d.chosen, dayKeys.left)},
		More: []key.Binding{dayKeys.number},
	}
}

// totals draws the day's total, the streak and the month's total.
func (g *game) totals() string {
	t, record, date := g.env, g.state.Record, g.state.Day.Date
	figures := []string{t.Counter("Total", g.state.Result().Total()) + t.Muted.Render(" of "+strconv.Itoa(daily.MaxTotal))}
	if streak := record.Streak(date); streak > 0 {
		figures = append(figures, t.Muted.Render("Streak ")+t.Gold.Render(wording.Count(streak, "day")))
	}
	return strings.Join(append(figures, t.Counter("Month", record.MonthTotal(date))), t.Line.Render(" · "))
}

// Body implements view.View.
func (d *dayView) Body(size layout.Size) layout.Block {
	const belowCards, wordsHeight, widestWords = 6, 2, 72
	words := theme.Paragraph(d.env.Plain, d.caption(), min(size.Width-2, widestWords))
	return layout.Page(size,
		d.cards(layout.Size{Width: size.Width, Height: size.Height - belowCards}), layout.Gap(),
		words.Framed(layout.Size{Width: words.Width(), Height: wordsHeight}, "", ""), layout.Gap(),
		d.env.Buttons(d.enterKey(), d.copyKey(), dayKeys.back),
	)
}

// caption says what the chosen part is, or else how the day stands.
func (d *dayView) caption() string {
	switch result := d.state.Result(); {
	case !result.Played() && !d.anyLeft():
		return wording.Sentence(d.refusal(daily.Bout))
	case !d.chosen && !d.anyLeft():
		return fmt.Sprintf("That was today's daily: %d of %d.\n%s", result.Total(), daily.MaxTotal, d.nextDaily())
	case !d.chosen:
		return "The same for everyone, with one attempt at each.\nChoose a part with the arrows or its number."
	case d.part == daily.Board && result.Board.Started && !result.Board.Ended:
		return "Put aside with " + d.wordsFound() + ".\nIt can be taken up again until the day is over."
	case d.refusal(d.part) != nil:
		return fmt.Sprintf("You have had your attempt at today's %v.\n%s", d.part, d.nextDaily())
	case d.part == daily.Bout:
		return fmt.Sprintf("%d rounds. Each round of lead at the end scores 4.\nHint: %s", daily.Rounds, d.hint())
	case d.part == daily.Board:
		return "Find the words; one of them uses every tile.\nThere is no clock: esc puts it aside, and ! gives it up."
	default:
		return "Take all the loot and get out in the fewest steps.\nThe clock waits for your first, so plan the route."
	}
}

// wordsFound counts the words of the saved board. The answer is cached, since it takes solving the board.
func (d *dayView) wordsFound() string {
	if d.found == "" {
		d.found = board.WordsFound(d.savedBoard())
	}
	return d.found
}
