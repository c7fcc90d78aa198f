package ui

import (
	tea "github.com/charmbracelet/bubbletea"

	"roshambo/internal/arcade"
	"roshambo/internal/game/dungeon"
	"roshambo/ui/internal/crawl"
	"roshambo/ui/internal/event"
	"roshambo/ui/internal/levels"
)

func (m *model) askLevel(player string) tea.Cmd {
	return orList(m, func() (arcade.DungeonRecord, error) { return m.arcade.DungeonRecord(player) }, func(record arcade.DungeonRecord) tea.Cmd {
		return m.open(levels.New(m.env, player, record))
	})
}

func (m *model) startRun(r event.StartRun) tea.Cmd {
	if m.practice != nil {
		return m.showRun(arcade.Practice(m.practice))
	}
	return orList(m, func() (arcade.Run, error) { return m.arcade.StartRun(r.Player, r.Level) }, m.showRun)
}

func (m *model) showRun(run arcade.Run) tea.Cmd {
	m.run, m.giveUp = run, m.finishRun
	return m.open(crawl.New(m.env, run))
}

func (m *model) finishRun() tea.Cmd {
	run := m.run
	m.giveUp = nil
	return attempt(m, func() (arcade.FinishedRun, error) { return m.arcade.FinishRun(run) }, func(finished arcade.FinishedRun, err error) tea.Cmd {
		if err != nil {
			m.fail(err)
		}
		if run.Ending() == dungeon.None {
			return m.back()
		}
		return m.open(crawl.NewResult(m.env, finished))
	})
}
