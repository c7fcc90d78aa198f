package webhook

import (
	"context"
	"errors"
	"slices"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/outbox"
)

const (
	// spacing keeps to Slack's limit of one post a second.
	spacing = time.Second
	// The pause doubles with each failure in a row.
	firstPause, maxPause = 5 * time.Second, 10 * time.Minute
	// debounce is how long to wait after the standings change, so that a burst of changes is
	// handled once.
	debounce = time.Second
	// retryDelay is the wait after the outbox could not be read or saved.
	retryDelay = time.Minute
	// maxSleep limits how late a timer can be after the machine was suspended.
	maxSleep = time.Hour
	// grace is how long a post in flight may take when the server stops. Cutting it off would send
	// it again after the restart.
	grace = time.Second
)

// Chat is where posts go. A *Hook is one.
type Chat interface {
	Post(context.Context, Message) (Status, error)
}

// Options are the host's choices.
type Options struct {
	Chat        Chat
	NoDailyPost bool // on the mornings from Tuesday to Friday
}

type poster struct {
	Options
	games   *arcade.Arcade
	session *arcade.Session
	// unsaved holds the outcome of the last attempt until it is saved in the outbox.
	unsaved func(*outbox.Box)
}

// Run sends a server's posts until ctx ends. It shares no lock with play.
func Run(ctx context.Context, games *arcade.Arcade, options Options) {
	p := &poster{Options: options, games: games, session: games.Referee()}
	_, _ = p.session.Standings() // load the folder; a failure is logged, and the next save retries
	for ctx.Err() == nil {
		standings := games.Latest()
		next, err := p.step(ctx, standings)
		changed := standings.Replaced()
		if err != nil {
			p.session.Logger().Error("outbox", "error", err)
			next, changed = p.session.Now().Add(retryDelay), nil
		}
		sleep(ctx, next.Sub(p.session.Now()), changed)
	}
}

func sleep(ctx context.Context, wait time.Duration, changed <-chan struct{}) {
	var debounced <-chan time.Time
	for alarm := time.After(min(wait, maxSleep)); ; {
		select {
		case <-changed:
			changed, debounced = nil, time.After(debounce)
			continue
		case <-ctx.Done():
		case <-alarm:
		case <-debounced:
		}
		return
	}
}

// step does one thing that is due, if any, and returns when to run again.
func (p *poster) step(ctx context.Context, standings *arcade.Standings) (next time.Time, _ error) {
	now := p.session.Now()
	if p.unsaved != nil {
		return now, p.saveOutcome()
	}
	box, err := outbox.Of(standings.State)
	if err != nil {
		return now, p.session.Redact(err)
	}
	active, next := activeOccasions(occasions(standings, now, p.Options), now)
	find := func(key outbox.Key) int {
		return slices.IndexFunc(active, func(o occasion) bool { return o.key == key })
	}
	over := func(key outbox.Key) bool { return find(key) < 0 }
	early := func(key outbox.Key) bool { return over(key) && box.Early(key, standings.State, now) }
	unknown := func(o occasion) bool { return !box.Knows(o.key) }
	switch {
	case slices.ContainsFunc(box.Waiting, over), slices.ContainsFunc(box.Done, early), slices.ContainsFunc(active, unknown):
		return now, p.queue(active, over, standings.State, now)
	case len(box.Waiting) == 0:
		return next, nil
	case !isDue(box, now):
		return slices.MinFunc([]time.Time{next, box.NotBefore}, time.Time.Compare), nil
	}
	return now, p.send(ctx, active[find(box.Waiting[0])])
}

// activeOccasions returns the occasions that are due now, and the next time that any begins or
// ends.
func activeOccasions(all []occasion, now time.Time) (active []occasion, next time.Time) {
	next = now.Add(maxSleep)
	for _, o := range all {
		if o.activeAt(now) {
			active = append(active, o)
		}
		for _, at := range []time.Time{o.from, o.until} {
			if at.After(now) && at.Before(next) {
				next = at
			}
		}
	}
	return active, next
}

// isDue reports whether the pause is over. It ignores one that a clock which was ahead has set.
func isDue(box *outbox.Box, now time.Time) bool {
	wait := box.NotBefore.Sub(now)
	return wait <= 0 || wait > maxRetryAfter || now.Before(box.Paused)
}

// queue adds the posts that are new, and drops those that are stale.
func (p *poster) queue(active []occasion, over func(outbox.Key) bool, state arcade.State, now time.Time) error {
	var stale []outbox.Key
	err := outbox.Edit(p.session, func(box *outbox.Box) {
		done := slices.Clone(box.Done)
		stale = box.Forget(over, state, now)
		if len(box.Waiting) == 0 {
			box.Failures = 0
		}
		for _, o := range active {
			box.NoteDue(o.key, outbox.Span{From: o.from, Until: o.until})
			switch {
			case box.Knows(o.key):
			case slices.Contains(box.Waiting, o.coveredBy), o.takesBack != "" && !slices.Contains(done, o.takesBack):
				box.Finish(o.key)
			default:
				box.Waiting = append(box.Waiting, o.key)
			}
		}
	})
	if err != nil {
		return err
	}
	for _, key := range stale {
		p.session.Logger().Warn("post dropped", "post", key, "error", "it is stale")
	}
	return nil
}

// send attempts a post. It first saves a pause in the outbox, so that neither a second server nor a
// full disk causes duplicates.
func (p *poster) send(ctx context.Context, o occasion) error {
	message, err := o.message(ctx, p.session)
	if err != nil {
		return err
	}
	if message.Text == "" {
		return outbox.Edit(p.session, func(box *outbox.Box) { box.Finish(o.key) })
	}
	now, claimed, failures := p.session.Now(), false, 0
	err = outbox.Edit(p.session, func(box *outbox.Box) {
		claimed = slices.Contains(box.Waiting, o.key) && isDue(box, now)
		if claimed {
			box.Paused, box.NotBefore, failures = now, now.Add(timeout+firstPause), box.Failures
		}
	})
	if err != nil || !claimed {
		return err
	}

	answer, err := p.post(ctx, message)
	failure, _ := errors.AsType[*Error](err)
	done, pause, log := true, spacing, p.session.Logger()
	switch {
	case err == nil:
		log.Info("posted", "post", o.key, "answer", answer)
	case failure != nil && failure.Final:
		log.Error("post dropped", "post", o.key, "error", err)
	default:
		done, pause = false, min(firstPause<<min(failures, 10), maxPause)
		if failure != nil {
			pause = max(pause, failure.RetryAfter)
		}
		log.Warn("post failed", "post", o.key, "error", err, "again_in", pause)
	}
	notBefore := p.session.Now().Add(pause)
	p.unsaved = func(box *outbox.Box) {
		box.NotBefore, box.Failures = notBefore, failures+1
		if done {
			box.Failures = 0
			box.Finish(o.key)
		}
	}
	return p.saveOutcome()
}

func (p *poster) post(ctx context.Context, m Message) (Status, error) {
	graceful, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(grace, cancel) })()
	return p.Chat.Post(graceful, m)
}

func (p *poster) saveOutcome() error {
	err := outbox.Edit(p.session, p.unsaved)
	if err == nil {
		p.unsaved = nil
	}
	return err
}
