package cli

import (
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"roshambo/internal/game/tournament"
	"roshambo/internal/text/classlist"
	"roshambo/internal/text/wording"
)

// formatRanking is the text without its cross-table.
const formatRanking format = "ranking"

const rankingLegend = `The rank goes by rounds won less rounds lost. An opponent is level if chance
explains the result.
`

func writeTournament(w io.Writer, t tournament.Table, as format) error {
	switch {
	case as == formatJSON:
		return writeJSON(w, t)
	case as == formatCSV:
		return writeRankingCSV(w, t)
	case t.Partial != nil && t.Partial.Finished == 0:
		_, err := io.WriteString(w, "Partial result: no match was finished, so there is nothing to rank.\n")
		return err
	case len(t.Seats) < 2:
		_, err := io.WriteString(w, "Fewer than two seats are left, so there is nothing to rank.\n")
		return err
	}
	if err := writeRanking(w, t); err != nil || as == formatRanking {
		return err
	}
	return writeCrossTable(w, t)
}

func writeRanking(w io.Writer, t tournament.Table) error {
	nameWidth := seatColumnWidth(t)
	var text strings.Builder
	if rounds := wording.Count(t.Rounds, "round"); t.Partial != nil {
		fmt.Fprintf(&text, "Partial result: stopped after %d of %s of %s.\n\n", t.Partial.Finished, wording.Count(t.Partial.Planned, "match"), rounds)
	} else {
		fmt.Fprintf(&text, "Each pair played %s of %s.\n\n", wording.Count(t.Matches, "match"), rounds)
	}
	fmt.Fprintf(&text, "    %*s  ------ rounds ------  ---- opponents ----\n", nameWidth, "")
	fmt.Fprintf(&text, " #  %-*s     won   lost   tied  beat  level lost to\n", nameWidth, "seat")
	for i, row := range t.Seats {
		percent := func(rounds int) float64 { return 100 * float64(rounds) / float64(row.Rounds.Rounds()) }
		fmt.Fprintf(&text, "%2d  %s  %5.1f%% %5.1f%% %5.1f%%  %4d  %5d %7d\n", i+1, padRight(row.Name, nameWidth),
			percent(row.Rounds.Wins), percent(row.Rounds.Losses), percent(row.Rounds.Ties), row.Opponents.Wins, row.Opponents.Ties, row.Opponents.Losses)
	}
	_, err := io.WriteString(w, text.String()+"\n"+rankingLegend)
	return err
}

// writeRankingCSV has a row for each seat, also for one that has forfeited.
func writeRankingCSV(w io.Writer, t tournament.Table) error {
	records := [][]string{{"rank", "name", "return", "error", "won", "lost", "tied", "beat", "level", "lost_to", "forfeit"}}
	for i, row := range t.Seats {
		record := []string{strconv.Itoa(i + 1), classlist.Escape(row.Name), fmt.Sprintf("%.4f", row.Return), fmt.Sprintf("%.4f", row.Error)}
		for _, n := range []int{row.Rounds.Wins, row.Rounds.Losses, row.Rounds.Ties, row.Opponents.Wins, row.Opponents.Ties, row.Opponents.Losses} {
			record = append(record, strconv.Itoa(n))
		}
		records = append(records, append(record, ""))
	}
	for _, forfeit := range t.Forfeits {
		record := make([]string, len(records[0]))
		record[1], record[len(record)-1] = classlist.Escape(forfeit.Name), forfeit.Cause
		records = append(records, record)
	}
	if t.Partial != nil {
		mark := "partial" // the column's title
		for i := range records {
			records[i] = append(records[i], mark)
			mark = "true"
		}
	}
	return csv.NewWriter(w).WriteAll(records)
}

const (
	tableWidth  = 80
	figureWidth = len("  +0.000~")
)

const crossTableLegend = `Each figure is the row's wins less losses for a round, from -1 to +1, against
the seat of the column's rank. Below it is its standard error.
~ marks a figure that chance explains.
`

// writeCrossTable prints each seat's return against every other. A wide table is split into parts that fit tableWidth.
func writeCrossTable(w io.Writer, t tournament.Table) error {
	nameWidth := seatColumnWidth(t)
	var text strings.Builder
	line := func(rank, name, cells string) {
		text.WriteString(strings.TrimRight(fmt.Sprintf("%2s  %s%s", rank, padRight(name, nameWidth), cells), " ") + "\n")
	}
	// Column 0 is the return over all opponents, and the others go by rank.
	perPart := max(4, (tableWidth-nameWidth-4)/figureWidth)
	for first := 0; first <= len(t.Seats); first += perPart {
		end := min(first+perPart, len(t.Seats)+1)
		var titles string
		for column := first; column < end; column++ {
			title := fmt.Sprint("v ", column)
			if column == 0 {
				title = "all"
			}
			titles += fmt.Sprintf("%*s ", figureWidth-1, title)
		}
		text.WriteString("\n")
		line("#", "seat", titles)
		for i, row := range t.Seats {
			var returns, standardErrors string
			for column := first; column < end; column++ {
				above, below := crossTableCell(t, i, column)
				returns, standardErrors = returns+fmt.Sprintf("%*s", figureWidth, above), standardErrors+fmt.Sprintf("%*s", figureWidth, below)
			}
			line(fmt.Sprint(i+1), row.Name, returns)
			if strings.TrimSpace(standardErrors) != "" {
				line("", "", standardErrors)
			}
		}
	}
	_, err := io.WriteString(w, text.String()+"\n"+crossTableLegend)
	return err
}

// crossTableCell returns the two lines of a cell.
func crossTableCell(t tournament.Table, row, column int) (mean, standardError string) {
	estimate := t.Seats[row].Estimate
	if column > 0 {
		cell, met := t.Cell(row, column-1)
		if !met {
			return "- ", ""
		}
		estimate = cell.Estimate
	}
	mark := " "
	if estimate.Chance {
		mark = "~"
	}
	rounded := math.Round(estimate.Return*1000) / 1000
	if rounded == 0 {
		rounded = 0 // turns -0 into 0
	}
	return fmt.Sprintf("%+.3f%s", rounded, mark), fmt.Sprintf("(%.3f)", estimate.Error)
}

func seatColumnWidth(t tournament.Table) int {
	width := len("seat")
	for _, row := range t.Seats {
		width = max(width, ansi.StringWidth(row.Name))
	}
	return width
}
