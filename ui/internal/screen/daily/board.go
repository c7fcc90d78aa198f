package daily

import (
	"math/rand/v2"

	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade/dailies"
	"roshambo/internal/game/daily"
	"roshambo/internal/game/quabble"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
	"roshambo/ui/internal/widget/board"
)

const boardGuide = board.Guide + "\n" +
	"The daily board scores the share that you find, and one of its words uses every tile. " +
	"Each word is saved at once, so the board can be put aside until midnight. The words that you missed are shown the next day."

// boardView is the day's board, which shows a word or a clue only once it is saved.
type boardView struct {
	*board.Model
	game    *game
	started *dailies.Board

	size    layout.Size
	before  layout.Block // the body before the latest key
	saving  bool
	unsaved bool // the latest save has failed
}

func (g *game) startBoard() view.Request {
	return start(g, dailies.StartBoard, func(started *dailies.Board) view.View {
		b := &boardView{game: g, started: started}
		b.Model = board.New(g.env.Env, board.Config{
			Round: started.Round, Names: []string{g.state.Player.Name}, Chrome: g.chrome(daily.Board, boardGuide),
			Save: b.save, PutAside: b.putAside,
			End:    func() view.Request { return b.finish(started.Save, true) },
			GiveUp: func() view.Request { return b.finish(started.Finish, false) },
			Detail: "You keep the score so far, but cannot go on. The words are shown tomorrow.",
		})
		return b
	})
}

// Update implements view.View.
func (b *boardView) Update(msg tea.Msg) view.Request {
	if size, resized := msg.(layout.Size); resized {
		b.size = size
	} else if !b.saving {
		b.before = b.Model.Body(b.size)
	}
	return b.Model.Update(msg)
}

// Chrome implements view.View.
func (b *boardView) Chrome() view.Chrome {
	c := b.Model.Chrome()
	if b.unsaved {
		c.Status = b.game.env.Bad.Render("Not saved.") + " The next word, or leaving, tries again."
	}
	return c
}

// Body implements view.View.
func (b *boardView) Body(size layout.Size) layout.Block {
	if b.saving {
		return b.before
	}
	return b.Model.Body(size)
}

func (b *boardView) save() view.Request {
	g := b.game
	b.saving, g.onLeave = true, b.started.Save
	return view.Do(b.started.Save, func(state dailies.State, err error) view.Request {
		b.saving, b.unsaved = false, err != nil
		switch {
		case b.unsaved && !isRefusal(err) && screen.Retryable(err):
			return view.Failure{Err: err}
		case b.unsaved:
			return g.refused(err)
		}
		g.onLeave = nil
		g.setState(state)
		if state.Result().Board.Ended { // another window has found the other words
			return b.result(true, true).show()
		}
		return nil
	})
}

func (b *boardView) putAside() view.Request {
	if b.unsaved {
		return b.finish(b.started.Save, false)
	}
	return b.game.showDay()
}

func (b *boardView) finish(save saveFunc, midWord bool) view.Request {
	b.saving = true
	return b.game.finish(save, func(saved bool) *result { return b.result(saved, midWord) })
}

// result shows the board as ended only once that is saved.
func (b *boardView) result(saved, midWord bool) *result {
	g, r := b.game, b.game.boardResult()
	r.midWord = midWord
	if saved && g.state.Result().Board.Ended {
		return r
	}
	words := "The board is put aside."
	if !saved {
		words = "The board is not saved yet."
	}
	r.draw = func(size layout.Size) layout.Block {
		return page(size, theme.Paragraph(g.env.Strong, words, size.Width-2), g.score(daily.Board, daily.BoardScore(b.started.Round)))
	}
	return r
}

func savedBoard(state dailies.State) *quabble.Round {
	return state.Day.NewRound(state.Result().Words, rand.New(rand.NewPCG(0, 0)))
}

// boardResult draws the board as it is saved, without the words that are missing: a second account
// could read those.
func (g *game) boardResult() *result {
	round := savedBoard(g.state)
	return &result{game: g, part: daily.Board, draw: func(size layout.Size) layout.Block {
		return board.OverUntold(g.env.Theme, round, g.state.Player.Name, size, "The words that you missed are shown tomorrow.")
	}}
}
