package ui

import (
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/ui/internal/board"
	"roshambo/ui/internal/event"
)

func (m *model) startBoards(r event.StartBoards) tea.Cmd {
	m.list.BoardOptions = r.Options
	return orList(m, func() (*arcade.Boards, error) { return m.arcade.StartBoards(r.Players, r.Options) }, func(boards *arcade.Boards) tea.Cmd {
		m.boards = boards
		return m.nextBoard()
	})
}

func (m *model) nextBoard() tea.Cmd {
	return orList(m, m.boards.Deal, func(dealt arcade.Board) tea.Cmd {
		m.giveUp = func() tea.Cmd { return m.finishBoard(false) }
		return m.open(board.New(m.env, dealt))
	})
}

func (m *model) addWord(word string) tea.Cmd {
	boards := m.boards
	return await(m, func() (board.Added, error) { return board.Added(word), boards.AddWord(word) }, func(added board.Added) tea.Cmd {
		return m.send(added)
	})
}

func (m *model) finishBoard(timeIsUp bool) tea.Cmd {
	m.giveUp = nil
	return attempt(m, m.boards.Finish, func(finished arcade.FinishedBoard, err error) tea.Cmd {
		if err != nil {
			m.fail(err)
		}
		result, request := board.NewResult(m.env, finished, timeIsUp)
		return tea.Batch(m.open(result), m.route(request))
	})
}
