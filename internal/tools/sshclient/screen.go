package sshclient

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

const columns, rows = 80, 24

// screen follows the few sequences that the server draws with.
type screen struct {
	cells  [rows][columns]rune
	x, y   int
	drawn  int // bytes of the output
	parser *ansi.Parser
}

func (s *screen) draw(output []byte) {
	if s.parser == nil {
		s.parser = new(ansi.Parser)
		s.parser.SetParamsSize(32)
		s.parser.SetDataSize(256)
		s.parser.SetHandler(ansi.Handler{Print: s.print, Execute: s.execute, HandleCsi: s.control})
	}
	s.parser.Parse(output[s.drawn:])
	s.drawn = len(output)
}

func (s *screen) print(r rune) {
	if s.x == columns { // wrapping is off
		s.x--
	}
	s.cells[s.y][s.x] = r
	s.x++
}

func (s *screen) execute(b byte) {
	switch {
	case b == '\r':
		s.x = 0
	case b == '\n' && s.y < rows-1:
		s.y++
	case b == '\n':
		copy(s.cells[:], s.cells[1:])
		clear(s.cells[s.y][:])
	}
}

func (s *screen) control(command ansi.Cmd, params ansi.Params) {
	place := func(i, limit int) int {
		n, _, _ := params.Param(i, 1)
		return min(max(n, 1), limit) - 1
	}
	switch command.Final() {
	case 'H':
		s.y, s.x = place(0, rows), place(1, columns)
	case 'G':
		s.x = place(0, columns)
	case 'K':
		clear(s.cells[s.y][s.x:])
	case 'J', 'h', 'l':
		if n, _, _ := params.Param(0, 0); n == 2 || n == 1049 {
			s.cells, s.x, s.y = [rows][columns]rune{}, 0, 0
		}
	}
}

func (s *screen) String() string {
	text := make([]byte, 0, rows*columns)
	for y := range s.cells {
		for _, r := range s.cells[y] {
			text = utf8.AppendRune(text, max(r, ' '))
		}
		text = append(text, ' ')
	}
	return strings.Join(strings.Fields(string(text)), " ")
}
