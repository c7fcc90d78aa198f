package ui

import (
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/ui/internal/event"
	"roshambo/ui/internal/lineup"
	"roshambo/ui/internal/options"
)

func (m *model) route(request event.Request) tea.Cmd {
	switch r := request.(type) {
	case event.Back:
		return m.back()
	case event.Quit:
		return m.quit()
	case event.Wake:
		return m.wake(r)
	case event.AskName:
		return m.askName(r.Player)
	case event.SaveName:
		return m.saveName(r)
	case event.AskRemove:
		return m.askRemove(r.Player)
	case event.Remove:
		return m.remove(r.Player)
	case event.Profile:
		return m.showProfile(r.Player)
	case event.AskLineup:
		return m.open(lineup.New(m.env, m.list.Names(), r.Player, m.list.Opponent()))
	case event.StartMatch:
		return m.startMatch(r)
	case event.PlayMatch:
		return m.playMatch(r)
	case event.Sit:
		return m.sit(r.Player)
	case event.Bid:
		return m.commit(r.Amount)
	case event.Throw:
		return m.throw(r)
	case event.BidAgain:
		return m.bidAgain()
	case event.AskOptions:
		return m.open(options.New(m.env, m.list.Names(), r.Player, m.list.BoardOptions))
	case event.StartBoards:
		return m.startBoards(r)
	case event.AddWord:
		return m.addWord(r.Word)
	case event.FinishBoard:
		return m.finishBoard(r.TimeIsUp)
	case event.NextBoard:
		return m.nextBoard()
	case event.AskLevel:
		return m.askLevel(r.Player)
	case event.StartRun:
		return m.startRun(r)
	case event.FinishRun:
		return m.finishRun()
	}
	return nil
}
