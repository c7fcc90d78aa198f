// Package pages works out what the league's pages and its TV show. It reads only what a visitor
// may, and knows neither HTTP nor HTML: package web fills its templates with the result.
package pages

import (
	"context"
	"errors"
	"time"

	"roshambo/internal/arcade"
	"roshambo/internal/lobby"
)

// A Page says what it shows now. It may remember what it showed last, so one goroutine must own it.
type Page func(*Reading) (Content, error)

// Content is a template's name, and what to fill it with.
type Content struct {
	Template, Title string
	Data            any
}

// ErrNotFound is the error of a page for a month, a cup or rows that do not exist.
var ErrNotFound = errors.New("there is no such page")

// Reading is one look at the league. It notes what the page reads, and so knows when the page is outdated.
type Reading struct {
	ctx     context.Context
	visitor *arcade.Session
	member  *lobby.Member
	now     time.Time

	standingsReplaced, cupsReplaced, lobbyReplaced, duelReplaced <-chan struct{}
	until                                                        time.Time // by this machine's clock
}

// NewReading starts a look through a visitor's eyes. It lasts until the minute ends at the latest, since
// a new day or a corrected clock brings no signal.
func NewReading(ctx context.Context, visitor *arcade.Session, member *lobby.Member) *Reading {
	now := visitor.Now()
	return &Reading{ctx: ctx, visitor: visitor, member: member, now: now, until: time.Now().Add(now.Truncate(time.Minute).Add(time.Minute).Sub(now))}
}

// Wait returns once something that the page has read has changed, or the context has ended.
func (r *Reading) Wait() {
	select {
	case <-r.standingsReplaced:
	case <-r.cupsReplaced:
	case <-r.lobbyReplaced:
	case <-r.duelReplaced:
	case <-time.After(time.Until(r.until)):
	case <-r.ctx.Done():
	}
}

// changesIn notes that time alone will change the page.
func (r *Reading) changesIn(wait time.Duration) {
	if at := time.Now().Add(wait); at.Before(r.until) {
		r.until = at
	}
}

// standings returns the latest, with the season's table.
func (r *Reading) standings() (*arcade.Standings, error) {
	r.latest()
	return r.visitor.CatchUp(r.ctx)
}

// latest is standings for a page that needs no season, and is cheaper.
func (r *Reading) latest() *arcade.Standings {
	standings, _ := r.visitor.Latest() // after an error these are the last good ones
	if r.standingsReplaced == nil {
		r.standingsReplaced = standings.Replaced()
	}
	return standings
}

func (r *Reading) cups() *lobby.CupSnapshot {
	snapshot := r.member.CupSnapshot()
	r.cupsReplaced = snapshot.Replaced()
	return snapshot
}

func (r *Reading) lobby() *lobby.Snapshot {
	snapshot := r.member.Snapshot()
	r.lobbyReplaced = snapshot.Replaced()
	return snapshot
}

func (r *Reading) duel(d *lobby.Duel) lobby.DuelView {
	seen := r.member.View(d)
	r.duelReplaced = seen.Replaced
	return seen
}
