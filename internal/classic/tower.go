package classic

import (
	"errors"
	"fmt"
	"io"

	"roshambo/internal/arcade/towerplay"
	"roshambo/internal/game/ladder"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
	"roshambo/rps"
)

// towerGame is the tower in line mode. An error from one of its methods ends the game.
type towerGame struct {
	*dialogue
	visit *towerplay.Visit
}

// Tower plays floors until quit or the end of input. A floor that is under way then is given up.
func (g Game) Tower() error {
	c := &towerGame{dialogue: newDialogue(g)}
	c.say("The tower: floor after floor of masked rivals, each with a habit to read. You have three lives.")
	if c.Session.Seeded() {
		c.say("This game is seeded, so nothing is saved, and no run sets a best.")
	}
	err := c.enter()
	for err == nil {
		if err = c.askToGoOn(); err == nil {
			err = c.floor()
		}
		c.Report(c.Session.Notices()...)
	}
	if !errors.Is(err, io.EOF) {
		return err
	}
	c.say(thanks)
	return nil
}

func (c *towerGame) enter() error {
	player, err := c.askKnownPlayer()
	if err != nil {
		return err
	}
	if c.visit, err = towerplay.Start(c.Session, player); err != nil {
		return err
	}
	progress := c.visit.State().Progress
	if progress.Best > 0 {
		c.say(fmt.Sprintf("Your best run cleared %s.", wording.Count(progress.Best, "floor")))
	}
	if progress.Run.Open {
		c.say(fmt.Sprintf("Floor %d was left midway, which cost a life.", progress.Run.Floor()))
	}
	return nil
}

// askToGoOn returns io.EOF if the player quits. Their run is kept for next time.
func (c *towerGame) askToGoOn() error {
	state := c.visit.State()
	run := state.Progress.Next()
	for {
		line, err := c.Ask(fmt.Sprintf("\nFloor %d, with %s (enter to play, or quit)? ", run.Floor(), run.LivesLeft()))
		switch answer := keyword(line); {
		case err != nil:
			return err
		case isQuit(answer):
			return io.EOF
		case answer == "":
			return nil
		case answer == "why":
			c.explainAll(state.Mask.Name, state.Review)
		default:
			c.say("Invalid choice: " + printable.String(line))
		}
	}
}

func (c *towerGame) floor() error {
	state, err := c.visit.Begin()
	if err != nil {
		return err
	}
	c.say(fmt.Sprintf("Floor %d, %s. Hint: %s", state.Floor, state.Mask.Name, state.Floor.Hint()))
	c.say(fmt.Sprintf("%s says: %s", state.Mask.Name, state.Mask.Greeting))
	errInput := c.playBout(state.Mask.Name, state.Bout, func(move rps.Move) (ladder.Bout, string, error) {
		state, err := c.visit.Play(move)
		return state.Bout, "", err
	})
	if err := c.finish(); err != nil {
		return err
	}
	return errInput
}

// finish saves the floor and tells how it went.
func (c *towerGame) finish() error {
	state, err := c.visit.Finish()
	if state.GivenBack {
		return err
	}
	verdict, words := "You gave the floor up.", state.Mask.Boast
	switch {
	case state.Bout.Won():
		verdict, words = "You clear the floor!", state.Mask.Concession
	case state.Bout.OutOfReach():
		verdict = fmt.Sprintf("You lose the floor: %d ahead is out of reach.", state.Bout.Rule.Margin)
	case state.Bout.Over():
		verdict = "You lose the floor."
	}
	c.say(verdict)
	c.say(fmt.Sprintf("%s says: %s", state.Mask.Name, words))
	c.sayReview(state.Mask.Name, state.Review)
	if state.Unsaved {
		err = c.retry(err, func() (err error) {
			state, err = c.visit.Finish()
			return err
		})
	}
	switch run := state.Progress.Run; {
	case err != nil:
	case state.NewBest:
		c.say("That is a new best.")
	case run.Over():
		c.say(fmt.Sprintf("The run is over, with %s cleared. Your best is %d.", run.FloorsCleared(), state.Progress.Best))
	}
	return err
}
