package classic

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/quabbleplay"
	"roshambo/internal/game/quabble"
	"roshambo/internal/text/wording"
)

// The commands are numbers, since any word may be a guess.
const boardCommands = "Type a word, or 1 for the tiles, 2 for the words found, 3 for a hint, 4 for a clue, 5 to give up."

// Quabble plays boards until the player stops or the input ends. A board under
// way then keeps its score.
func (g Game) Quabble() error {
	d := newDialogue(g)
	if err := d.boards(); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	d.say(thanks)
	return nil
}

func (d *dialogue) boards() error {
	// Report a bad configuration before asking for a name.
	if _, err := quabbleplay.Rules(d.Session); err != nil {
		return err
	}
	d.Session.Notices() // discard them, since quabbleplay.Start gives them again
	player, err := d.askPlayer()
	if err != nil {
		return err
	}
	boards, err := quabbleplay.Start(d.Session, []arcade.Player{player}, quabbleplay.Options{Unique: true})
	if err != nil {
		return err
	}
	d.say("Find the words that the tiles can make. Each must use every quab.")
	for again := true; again && err == nil; {
		if err = d.board(boards); err == nil {
			again, err = d.askYesNo("Another board (y|n)? ")
		}
	}
	return err
}

func (d *dialogue) board(boards *quabbleplay.Series) error {
	board, err := boards.Deal()
	d.Report(d.Session.Notices()...)
	if err != nil {
		return err
	}
	d.say(fmt.Sprintf("\nBoard %d has %s, for a score of %d.", board.Number, wording.Count(len(board.Left()), "word"), board.Maximum()))
	if !board.Ranked {
		d.say("It is not ranked, and earns no points.")
	}
	d.say(tilesInWords(board.Round))
	d.say(boardCommands)
	errInput := d.guesses(board)
	result, err := boards.Finish()
	d.say("\n" + resultInWords(result))
	d.Report(d.Session.Notices()...)
	if err != nil {
		return err
	}
	return errInput
}

func (d *dialogue) guesses(board quabbleplay.Board) error {
	for !board.Cleared() {
		line, err := d.Ask("Word: ")
		if err != nil {
			return err
		}
		switch line = strings.TrimSpace(line); line {
		case "":
			d.say(boardCommands)
		case "1":
			d.say(tilesInWords(board.Round))
		case "2":
			d.say(foundInWords(board.Round))
		case "3":
			d.say(hintsInWords(board.Round))
		case "4":
			d.clue(board.Round)
		case "5":
			if yes, err := d.askYesNo("Give up this board (y|n)? "); yes || err != nil {
				return err
			}
		default:
			d.guess(board, line)
		}
	}
	return nil
}

func (d *dialogue) clue(round *quabble.Round) {
	if clue, ok := round.TakeClue(); ok {
		d.say(clueInWords(clue) + " It will add half as much to your share.")
	} else {
		d.say("Every word left has its clue. 3 repeats them.")
	}
}

func (d *dialogue) guess(board quabbleplay.Board, text string) {
	before := board.Share().Title()
	find, err := board.Guess(text)
	if refusal, refused := errors.AsType[*quabble.Refusal](err); refused {
		d.say(wording.Sentence(refusal))
		if refusal.Reason == quabble.NotLetters || meantAsCommand(text) {
			d.say(boardCommands)
		}
		return
	}
	answer := fmt.Sprintf("Yes, %s scores %d", find.Text, find.Points)
	switch {
	case find.Quiet:
		answer = fmt.Sprint("That scores ", find.Points)
	case find.Own && board.Ranked:
		answer += " as your own word, which is not ranked"
	case find.Extra:
		answer += " as an extra word"
	}
	answer += ". " + wording.Count(len(board.Left()), "word") + " left."
	if title := board.Share().Title(); title != before {
		answer += " You are now a " + title.Name + "."
	}
	d.say(answer)
}

func meantAsCommand(text string) bool {
	return slices.Contains([]string{"help", "quit", "exit", "tiles", "words", "hint", "clue"}, strings.ToLower(text))
}

// The functions below describe a board for a screen reader. Nothing is drawn, and
// letters are separate capitals, so that they are spelled out.

func tilesInWords(round *quabble.Round) string {
	var quabs, others, worths []string
	for _, tile := range round.Rack("") {
		name := strings.ToUpper(string(tile.Letter))
		if tile.Letter == quabble.Blank {
			name = "a blank"
		}
		if tile.Quab {
			quabs = append(quabs, name)
		} else {
			others = append(others, name)
		}
		if worth := fmt.Sprint(name, " ", tile.Points); !slices.Contains(worths, worth) {
			worths = append(worths, worth)
		}
	}
	return listed("Quabs", quabs) + "\n" + listed("Other tiles", others) + "\n" + listed("They score", worths)
}

func listed(name string, items []string) string {
	return name + ": " + cmp.Or(strings.Join(items, ", "), "none") + "."
}

func scored(word quabble.Word) string { return fmt.Sprint(word.Text, " ", word.Points) }

func foundInWords(round *quabble.Round) string {
	var found, extra []string
	for _, find := range round.Found() {
		switch {
		case find.Quiet:
		case find.Extra:
			extra = append(extra, scored(find.Word))
		default:
			found = append(found, scored(find.Word))
		}
	}
	lists := listed("Found", found)
	if len(extra) > 0 {
		lists += "\n" + listed("Extra", extra)
	}
	return fmt.Sprintf("%s\nScore %d.%s %s left, worth %d. %s.", lists, round.Scores()[0].Required(), extrasInWords(round),
		wording.Count(len(round.Left()), "word"), round.ScoreLeft(), shareInWords(round.Share()))
}

// extrasInWords returns the sentence that follows the score, or "" if there are no extra words.
func extrasInWords(round *quabble.Round) string {
	_, extra := round.Count()
	if extra == 0 {
		return ""
	}
	return fmt.Sprintf(" Beside that, %d for %s.", round.Scores()[0].Extra, wording.Count(extra, "extra word"))
}

func shareInWords(share quabble.Share) string {
	return fmt.Sprintf("%s, with a share of %d percent", share.Title().Name, share)
}

func hintsInWords(round *quabble.Round) string {
	var lines []string
	hints := round.Hints()
	for _, letter := range hints.Letters {
		var counts []string
		for _, length := range hints.Lengths {
			if count := hints.Count(letter, length); count > 0 {
				counts = append(counts, wording.Count(count, "word")+" of "+wording.Count(length, "letter"))
			}
		}
		lines = append(lines, listed("Starting with "+strings.ToUpper(string(letter)), counts))
	}
	for _, clue := range round.Clues() {
		lines = append(lines, clueInWords(clue))
	}
	return strings.Join(lines, "\n")
}

func clueInWords(clue quabble.Clue) string {
	spelled := strings.Join(strings.Split(strings.ToUpper(clue.Start), ""), ", ")
	return fmt.Sprintf("A word of %s starts with %s.", wording.Count(clue.Length, "letter"), spelled)
}

func resultInWords(board quabbleplay.Finished) string {
	score := board.Scores()[0]
	lines := []string{fmt.Sprintf("%s. You found %d of %s.", shareInWords(board.Share()), score.Words, wording.Count(board.Best().Words, "word"))}
	if board.Cleared() {
		lines = append(lines, fmt.Sprintf("Board cleared, for a bonus of %d.", score.Bonus))
	} else {
		var missed []string
		for _, word := range board.Left() {
			missed = append(missed, scored(word))
		}
		lines = append(lines, listed("Missed", missed))
	}
	lines = append(lines, fmt.Sprintf("Score %d, maximum %d.%s", score.Required(), board.Maximum(), extrasInWords(board.Round)))
	if totals := board.Totals; totals.Boards > 1 {
		line := fmt.Sprintf("Over %d boards: score %d, maximum %d.", totals.Boards, totals.Scores[0].Required(), totals.Maximum)
		if extra := totals.Scores[0].Extra; extra > 0 {
			line += fmt.Sprintf(" Beside that, %d for extra words.", extra)
		}
		lines = append(lines, line)
	}
	if board.Seeded && board.Ranked {
		lines = append(lines, wording.Seeded)
	}
	for _, reward := range board.Rewards {
		if board.HasShare {
			lines = append(lines, fmt.Sprintf("Your mean share is %.1f percent, with %d of its %d boards played.",
				board.Recent.Mean(), board.Recent.Played(), quabble.RecentBoards))
		}
		if reward.NewBest {
			lines = append(lines, "That is your best board.")
		}
		if reward.Earned > 0 {
			lines = append(lines, fmt.Sprintf("You earn %s, and now have %d.", wording.Count(reward.Earned, "point"), reward.Points))
		}
		if limit := wording.Limit(reward.Limit); limit != "" {
			lines = append(lines, limit)
		}
	}
	return strings.Join(lines, "\n")
}
