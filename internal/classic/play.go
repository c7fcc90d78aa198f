package classic

import (
	"errors"
	"fmt"

	"roshambo/internal/arcade/rpsplay"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
	"roshambo/roster"
	"roshambo/rps"
)

const noPoints = "You have not enough points to play."

func (d *dialogue) play() error {
	player, err := d.askPlayer()
	if _, failed := errors.AsType[lookupError](err); failed {
		d.refuse(cannotLoad, err)
		return nil
	}
	if err != nil {
		return err
	}
	sitting, err := rpsplay.Start(d.Session, player.ID, d.Opponent)
	if err != nil {
		d.refuse(cannotLoad, err)
		return nil
	}
	defer func() {
		if secret := sitting.Secret(); secret != "" {
			d.say(secret)
		}
	}()
	for {
		if again, err := d.round(sitting); !again {
			return err
		}
		if _, err := sitting.Refresh(); err != nil {
			d.refuse(cannotLoad, err)
			return nil
		}
	}
}

// refuse prints why there is no round. For an error of the files it prints the line otherwise.
func (d *dialogue) refuse(otherwise string, err error) {
	switch {
	case errors.Is(err, roster.ErrNotFound):
		d.say(noPlayer)
	case errors.Is(err, roster.ErrNoPoints):
		d.sayNoPoints()
	default:
		d.fail(otherwise, err)
	}
}

// sayNoPoints prints the fixed sentence. The advice on earning points goes to standard error, so that scripts see no change.
func (d *dialogue) sayNoPoints() {
	d.say(noPoints)
	command := "'roshambo quabble --classic'"
	if !d.Session.IsHost() {
		command = "this server's command 'quabble --classic'"
	}
	d.Report("to earn points back, play the word game with " + command)
}

func (d *dialogue) round(sitting *rpsplay.Sitting) (again bool, err error) {
	bid, err := d.askBid(sitting.State())
	if bid == 0 {
		return false, err
	}
	d.say("Let's play Rock-Paper-Scissors!")
	return d.throw(sitting, bid)
}

func (d *dialogue) throw(sitting *rpsplay.Sitting, bid int64) (again bool, err error) {
	if _, err := sitting.Commit(bid); err != nil {
		return false, err
	}
	move, err := d.askMove()
	if err != nil {
		return false, err
	}
	round, err := sitting.Play(move)
	if errors.Is(err, rpsplay.ErrPurseChanged) {
		d.Report(err.Error())
		return d.throw(sitting, bid)
	}
	if errors.Is(err, roster.ErrBid) { // another window has spent the points
		d.Report(err.Error())
		return true, nil
	}
	if err != nil {
		d.refuse(cannotSave, err)
		if !errors.Is(err, roster.ErrNotFound) && !errors.Is(err, roster.ErrNoPoints) {
			d.roundErr = err
		}
		return false, nil
	}
	d.roundErr = nil
	d.say(fmt.Sprintf("Computer chose %v, you chose %v.", round.Other, round.Own))
	d.say(wording.Verdict(round.Outcome()))
	switch points := round.After.Player.Points; {
	case round.Outcome() == rps.Tie:
		d.say("No changes to your points.")
	case points == 0:
		d.say("Oh no! You ran out of points!")
		d.sayNoPoints()
		return false, nil
	case points == 1:
		d.say("You now have only 1 point left.")
	default:
		d.say(fmt.Sprintf("You now have %d points.", points))
	}
	return d.askYesNo("Play again (y|n)? ")
}

// askBid returns 0 if the player does not bid.
func (d *dialogue) askBid(table rpsplay.State) (int64, error) {
	if table.Player.Points == 1 {
		d.say("You have only 1 point left.")
		if yes, err := d.askYesNo("Do you still want to play bidding your last point (y|n)? "); !yes {
			return 0, err
		}
		return 1, nil
	}
	d.say(fmt.Sprintf("You have %d points.", table.Player.Points))
	for {
		line, err := d.Ask(fmt.Sprintf("How many points to bid (1-%d)? ", table.MaxBid()))
		if err != nil {
			return 0, err
		}
		if bid, err := table.ParseBid(line); err == nil {
			return bid, nil
		}
	}
}

func (d *dialogue) askMove() (rps.Move, error) {
	for {
		line, err := d.Ask(wording.AskMove)
		if err != nil {
			return 0, err
		}
		if move, err := rps.ParseMove(line); err == nil {
			return move, nil
		}
		d.say("Invalid choice: " + printable.String(line))
	}
}
