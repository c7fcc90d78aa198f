package league

import (
	"context"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/news"
	"roshambo/roster"
)

// Lines is a player's game in line mode, which the door runs itself.
type Lines struct {
	Session *arcade.Session
	Missed  []news.Item // since their last visit
	News    *news.Box
	// Leave must be called when the game has ended and saved.
	Leave func()
}

// PlayLines makes line mode the one game of the visit's player. If the league has to
// end it, as when another connection takes over, it calls end with the cause.
func (v *Visit) PlayLines(ctx context.Context, id roster.ID, end context.CancelCauseFunc) (*Lines, error) {
	if !v.playing.CompareAndSwap(false, true) {
		return nil, ErrSecondGame
	}
	l, g := v.league, v.newGame(ctx, id)
	relay := context.AfterFunc(g.ctx, func() { end(context.Cause(g.ctx)) })
	if _, err := l.addGame(ctx, g, false); err != nil {
		relay()
		g.end(nil)
		v.playing.Store(false)
		return nil, err
	}
	v.noteArriving(id)
	session := l.Arcade.As(id)
	member := l.lobby.EnterLineMode(session)
	return &Lines{Session: session, Missed: l.missedNews(ctx, session), News: &member.News, Leave: func() {
		relay()
		member.Leave()
		l.removeGame(g)
		l.noteLeaving(id)
		v.playing.Store(false)
	}}, nil
}
