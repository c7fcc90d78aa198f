package daily

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade/dailies"
	"roshambo/internal/game/daily"
	"roshambo/internal/terminal/action"
	"roshambo/internal/text/wording"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/board"
)

var dayKeys = struct{ left, right, back action.Action }{
	left:  view.Key("←", "previous part", "left", "h", "shift+tab").Pointing(action.Left),
	right: view.Key("→", "next part", "right", "l", "tab").Pointing(action.Right),
	back:  view.Esc("back"),
}

var partKeys = action.Group("1 2 3", "choose", view.Key("1", "bout", "1"), view.Key("2", "board", "2"), view.Key("3", "maze", "3"))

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
			return d.press(view.Press("enter"))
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
	case dayKeys.back.Matches(msg):
		return view.Back{}
	case d.copyKey().Matches(msg): // copies the day on screen, even after midnight
		return d.copy()
	case d.state.Day.Date != daily.NewDate(d.env.Session.Now().Date()):
		return d.refused(dailies.ErrNewDay)
	case d.earlierKey().Matches(msg):
		return d.showEarlier()
	case dayKeys.left.Matches(msg):
		d.move(-1)
	case dayKeys.right.Matches(msg):
		d.move(1)
	case partKeys.Matches(msg):
		d.part, d.chosen = daily.Part(msg.Runes[0]-'1'), true
	case d.enterKey().Matches(msg):
		return d.enter()
	case msg.Type == tea.KeyEnter && !d.chosen && d.anyLeft():
		return view.Notice{Text: "Choose a part first" + d.env.IfKeys(", with the arrows or 1, 2 or 3") + ".", Style: d.env.Gold}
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

func (d *dayView) enterKey() action.Action {
	switch attempt := d.state.Result().Of(d.part); {
	case d.part == daily.Board && attempt.Ended:
		return view.If(d.chosen, view.Enter("see your words"))
	case d.part == daily.Board && attempt.Started:
		return view.If(d.chosen, view.Enter("go on").Captioned("go on with the board"))
	default:
		return view.If(d.chosen && d.refusal(d.part) == nil, view.Enter("start").Risking(action.Spends).Captioned("start the "+d.part.String()))
	}
}

func (d *dayView) copyKey() action.Action { return view.If(d.state.Result().Played(), copyKey) }

// Chrome implements view.View.
func (d *dayView) Chrome() view.Chrome {
	choose, other := action.Group("←→", "choose", dayKeys.left.WithoutButton(), dayKeys.right.WithoutButton()), partKeys
	if d.env.Pad { // a button can name its part
		choose, other = other, choose
	}
	share := d.copyKey()
	if !d.enterKey().Enabled() && !d.anyLeft() {
		share.Prominence = action.Primary
	}
	return view.Chrome{
		Player: d.state.Player.ID, Aside: d.aside(), Status: d.totals(), Guide: guide,
		Actions: slices.Concat(action.List{d.enterKey()}, choose.As(action.Primary).If(!d.chosen && d.anyLeft()), action.List{share, d.earlierKey(), dayKeys.back},
			choose.If(d.chosen || !d.anyLeft()), other.As(action.Minor)),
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
	const belowWords, widestWords = 4, 72
	wordsHeight := 2
	if size.Narrow() {
		wordsHeight = 4
	}
	words := theme.Paragraph(d.env.Plain, d.caption(), min(size.Width-2, widestWords))
	return layout.Page(size,
		d.cards(layout.Size{Width: size.Width, Height: size.Height - belowWords - wordsHeight}), layout.Gap(),
		words.Framed(layout.Size{Width: words.Width(), Height: wordsHeight}, "", ""), layout.Gap(),
		d.env.Buttons(d.enterKey(), d.copyKey(), view.If(!size.Narrow(), dayKeys.back)).Optional(),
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
		return "The same for everyone, with one attempt at each.\nChoose a part" + d.env.IfKeys(" with the arrows or its number") + "."
	case d.part == daily.Board && result.Board.Started && !result.Board.Ended:
		return "Put aside with " + d.wordsFound() + ".\nIt can be taken up again until the day is over."
	case d.refusal(d.part) != nil:
		return fmt.Sprintf("You have had your attempt at today's %v.\n%s", d.part, d.nextDaily())
	case d.part == daily.Bout:
		return fmt.Sprintf("%d rounds. Each round of lead at the end scores 4.\nHint: %s", daily.Rounds, d.hint())
	case d.part == daily.Board:
		return "Find the words; one of them uses every tile.\nThere is no clock, and you can put it aside for later."
	default:
		return "Take all the loot and get out in the fewest steps.\nThe clock waits for your first, so plan the route."
	}
}

// wordsFound counts the words of the saved board. The answer is cached, since it takes solving the board.
func (d *dayView) wordsFound() string {
	if d.found == "" {
		d.found = board.WordsFound(savedBoard(d.state))
	}
	return d.found
}
