package classic

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"roshambo/internal/arcade/ladderplay"
	"roshambo/internal/game/ladder"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
	"roshambo/rps"
)

// ladderGame is the ladder in line mode. An error from one of its methods ends the game.
type ladderGame struct {
	*dialogue
	climb *ladderplay.Climb
}

// Ladder plays bouts until quit or the end of input. A bout that is under way then is given up.
func (g Game) Ladder() error {
	c := &ladderGame{dialogue: newDialogue(g)}
	c.say("The ladder: eight rivals, each with a habit to read, and then the oracle.")
	if c.Session.Seeded() {
		c.say("This game is seeded, so nothing is saved. Wins unlock rungs until you quit.")
	}
	err := c.enter()
	for err == nil {
		var rung ladder.Rung
		if rung, err = c.askRung(); err == nil {
			err = c.bout(rung)
		}
		c.Report(c.Session.Notices()...)
	}
	if !errors.Is(err, io.EOF) {
		return err
	}
	c.say(thanks)
	return nil
}

func (c *ladderGame) enter() error {
	player, err := c.askKnownPlayer()
	if err != nil {
		return err
	}
	if c.climb, err = ladderplay.Start(c.Session, player); err == nil {
		c.list()
	}
	return err
}

func (c *ladderGame) list() {
	progress := c.climb.State().Progress
	for _, rung := range ladder.Rungs() {
		standing := "locked"
		if stars := progress.StarsOn(rung); stars > 0 {
			standing = wording.Count(stars, "star")
		} else if rung <= progress.Unlocked() {
			standing = "not yet beaten"
		}
		c.say(fmt.Sprintf("Rung %d, %s: %s.", rung, rung.Character().Name, standing))
	}
}

// askRung returns an unlocked rung, or io.EOF if the player quits.
func (c *ladderGame) askRung() (ladder.Rung, error) {
	next := c.climb.State().Progress.Unlocked()
	for {
		line, err := c.Ask(fmt.Sprintf("\nWhich rung (a number, enter for %d, list or quit)? ", next))
		answer := keyword(line)
		number, _ := strconv.Atoi(answer) // anything else is no rung
		switch rung := ladder.Rung(number); {
		case err != nil:
			return 0, err
		case isQuit(answer):
			return 0, io.EOF
		case answer == "":
			return next, nil
		case answer == "list":
			c.list()
		case answer == "why":
			c.explainAll(c.climb.State().Rung.Character().Name, c.climb.State().Review)
		case rung < 1 || rung > ladder.Top:
			c.say("Invalid rung: " + printable.String(line))
		case rung > next:
			c.say(fmt.Sprintf("Rung %d is locked: beat %s first.", rung, next.Character().Name))
		default:
			return rung, nil
		}
	}
}

func (c *ladderGame) bout(rung ladder.Rung) error {
	state, err := c.climb.Begin(rung)
	if err != nil {
		return err
	}
	them := rung.Character()
	c.say(fmt.Sprintf("Rung %d, %s. %s", rung, them.Name, them.Hint))
	c.say(fmt.Sprintf("%s says: %s", them.Name, them.Greeting))
	errInput := c.playBout(them.Name, state.Bout, func(move rps.Move) (ladder.Bout, string, error) {
		state, err := c.climb.Play(move)
		return state.Bout, state.Expectation(), err
	})
	if err := c.finish(); err != nil {
		return err
	}
	return errInput
}

// finish saves the bout and prints the result. If a win cannot be saved, the player may try again.
func (c *ladderGame) finish() error {
	state, err := c.climb.Finish()
	if state.GivenBack {
		return err
	}
	c.sayResult(state)
	if state.Bout.Won() {
		err = c.retry(err, func() (err error) {
			state, err = c.climb.Finish()
			return err
		})
	}
	switch progress := state.Progress; {
	case err != nil || !state.Bout.Won():
	case state.Rung == ladder.Top:
		c.say(fmt.Sprintf("You have climbed the ladder, with %d of %d stars, in %s.", progress.Stars(), ladder.AllStars, wording.Count(progress.Bouts, "bout")))
		for _, rung := range slices.Backward(ladder.Rungs()) {
			c.say(fmt.Sprintf("%s says: %s", rung.Character().Name, rung.Character().Farewell))
		}
	case state.First:
		c.say(fmt.Sprintf("Rung %d, %s, is unlocked.", state.Rung+1, (state.Rung + 1).Character().Name))
	}
	return err
}

func (c *ladderGame) sayResult(state ladderplay.State) {
	them, bout := state.Rung.Character(), state.Bout
	words := them.Boast
	switch {
	case bout.Won():
		words = them.Concession
		c.say(fmt.Sprintf("You win the bout, and %s!", wording.Count(bout.Stars(), "star")))
	case bout.Over():
		c.say("You lose the bout.")
	default:
		c.say("You gave the bout up.")
	}
	c.say(fmt.Sprintf("%s says: %s", them.Name, words))
	c.sayReview(them.Name, state.Review)
}
