package lobby

import (
	"errors"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/news"
	"roshambo/internal/game/duel"
	"roshambo/roster"
)

// startDuel begins a duel, for a cup match unless of is nil. The lock must be held, as for every
// function in this file but saveDuel.
func (l *Lobby) startDuel(challenger, challenged *Member, of *match) (_ *Duel, err error) {
	d := &Duel{seats: [2]*Member{challenger, challenged}, live: duel.Start(l.duelClock()), replaced: make(chan struct{})}
	if of != nil {
		d.match, d.Match, d.live = of, new(of.MatchInfo), of.Format.Start(l.duelClock())
	}
	for side, m := range d.seats {
		if d.Players[side], err = l.games.Latest().Player(m.id); err != nil {
			return nil, err
		}
	}
	for _, m := range l.members {
		if d.has(m.id) {
			m.endOffer(Withdrawn)
		}
	}
	if of == nil {
		delete(l.declined, duel.Challenge{From: challenged.id, To: challenger.id}) // so that they can ask for a rematch
	}
	for _, m := range d.seats {
		m.reply, m.duel = Accepted, d
		clear(m.invited)
	}
	d.updateViews()
	l.setTimer(d)
	l.duels = append(l.duels, d)
	l.publish()
	challenger.News.Put(news.Accepted{By: d.Players[duel.Challenged].Name}) // the help screen may hide the duel
	if of != nil {
		challenged.News.Put(news.Accepted{By: d.Players[duel.Challenger].Name}) // either may have been waiting
	}
	return d, nil
}

func (l *Lobby) setTimer(d *Duel) {
	if d.timer != nil {
		d.timer.Stop()
	}
	d.watcherView.ThrowBy = l.duelMoment(d.live.Deadline())
	d.timer = l.after(time.Until(d.watcherView.ThrowBy), func() {
		if !d.ending && d.live.Advance(l.duelClock()) {
			l.advanceDuel(d)
		}
	})
}

// advanceDuel publishes a newly decided round. If the duel is over, it saves the result first.
func (l *Lobby) advanceDuel(d *Duel) {
	switch now := d.live.Watch(); {
	case now.Result.Over():
		d.ending = true
		d.timer.Stop()
		l.work.Go(func() { l.saveDuel(d, now) })
	case now.Round() != d.watcherView.Round():
		d.updateViews()
		d.notifyViewers()
		l.setTimer(d)
		if d.match != nil {
			l.republishCups()
		}
	}
}

// saveDuel saves a result without the lock, and then takes the lock to publish it. During an outage
// it frees the players, and tries again until the lobby closes.
func (l *Lobby) saveDuel(d *Duel, end duel.View) {
	r := d.result(end)
	finished, err := l.trySaving(r)
	if errors.Is(err, arcade.ErrOutage) {
		l.mu.Lock()
		l.postpone(r)
		l.mu.Unlock()
		l.writeSpare() // before anybody is shown the result
		l.mu.Lock()
		d.updateViews()
		d.watcherView.Unsaved = true
		l.removeDuel(d)
		l.mu.Unlock()
		finished, err = l.keepTrying(r)
	}
	if errors.Is(err, arcade.ErrOutage) { // the lobby has closed, and the next one will save it
		return
	}
	if errors.Is(err, roster.ErrNotFound) { // a removal disconnects the player, which ended the duel before reconcile could
		err = errRemoved
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	d.watcherView.Unsaved = false
	if err != nil {
		d.void(err)
	} else {
		d.updateViews()
		d.watcherView.Ratings = finished.Ratings
		l.addResult(finished)
	}
	l.removeDuel(d)
}

// callOff ends a duel unrated, unless it is being saved.
func (l *Lobby) callOff(d *Duel, why error) {
	if !d.ending {
		d.ending = true
		d.timer.Stop()
		d.void(why)
		l.removeDuel(d)
	}
}

func (l *Lobby) removeDuel(d *Duel) {
	d.ended = time.Now()
	l.duels = slices.DeleteFunc(l.duels, func(other *Duel) bool { return other == d })
	l.publish()
	d.notifyViewers()
	signal(l.cupsDue)
}

func (d *Duel) updateViews() {
	d.watcherView.View, d.playerViews = d.live.Watch(), [2]duel.View{d.live.View(duel.Challenger), d.live.View(duel.Challenged)}
}

// void ends the duel with no result, and shows no further round.
func (d *Duel) void(why error) {
	void := duel.Result{Ending: duel.Lapsed}
	d.watcherView.Err, d.watcherView.Result, d.playerViews[0].Result, d.playerViews[1].Result = why, void, void, void
}

func (d *Duel) notifyViewers() {
	close(d.replaced)
	d.replaced = make(chan struct{})
}
