package input

import (
	"bytes"
	"image/color"
	"unicode/utf8"

	"roshambo/internal/terminal"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/ansi/parser"
)

// introducers start a sequence when they follow ESC.
var introducers = map[byte]state{'[': inCSI, 'O': inSS3, ']': inString, 'P': inString, '_': inString}

// escaped handles the byte after an ESC.
func (d *decoder) escaped(b byte) {
	_, introduces := introducers[b]
	switch {
	case d.state == afterEscKey && introduces:
		d.enter(afterLateIntroducer)
		d.held = append(d.held, b)
	case d.state == afterEscKey:
		d.typed(b)
	case introduces:
		d.begin(b)
	case b == '\\': // the end of a string
		d.enter(ground)
	case b == ansi.DEL:
		d.send(tea.KeyMsg{Type: tea.KeyBackspace, Alt: true})
		d.enter(ground)
	case b == 'b' || b == 'f': // option+arrow on a Mac; read as esc, it would discard a half-typed name
		d.send(tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune{rune(b)}, Alt: true})
		d.enter(ground)
	default:
		d.expire()
		d.typed(b)
	}
}

// late handles the byte after an introducer whose ESC has already been sent as the esc key.
func (d *decoder) late(b byte) {
	if isControl(b) || b >= utf8.RuneSelf {
		d.expire()
	} else {
		d.begin(d.held[0])
	}
	d.advance(b)
}

func (d *decoder) begin(introducer byte) {
	d.enter(introducers[introducer])
	if d.state == inSS3 {
		introducer = '[' // the parser knows no SS3, whose parameters are those of a CSI
	}
	d.parser.Reset()
	d.parser.Advance(ansi.ESC)
	d.parser.Advance(introducer)
}

// sequence handles a byte within a sequence. A byte that cannot be part of one,
// such as enter or ctrl+c, aborts the sequence and counts as a key.
func (d *decoder) sequence(b byte) {
	switch {
	case d.state == inString && b == ansi.ESC:
		d.parser.Advance(b)
		d.enter(afterString)
	case d.state == inString && b == ansi.BEL:
		d.parser.Advance(b)
		d.enter(ground)
	case d.state == inMouse && (b >= ' ' || b == 0): // 0 is a column too far to the right
		d.held = append(d.held, b)
		if len(d.held) == 3 {
			d.send(mouse(int(d.held[0]-' '), int(d.held[1]-' '), int(d.held[2]-' '), false))
			d.enter(ground)
		}
	case d.state == inString && b >= utf8.RuneSelf: // the parser would leave the string
	case isControl(b) || b >= utf8.RuneSelf:
		d.typed(b)
	case d.state == inString:
		d.parser.Advance(b)
	case d.state == inLinux:
		if b >= 'A' && b <= 'E' {
			d.send(tea.KeyMsg{Type: tea.KeyF1 - tea.KeyType(b-'A')})
		}
		d.enter(ground)
	default:
		d.parameter(b)
	}
}

// parameter handles a printable byte of a CSI or an SS3.
func (d *decoder) parameter(b byte) {
	oneNumber := d.parser.State() == parser.CsiParamState && d.parser.Command() == 0 && len(d.parser.Params()) == 0
	switch {
	case b == ' ' && d.state == inSS3: // the keypad's space
		d.typed(b)
	case b == '$' && oneNumber: // rxvt ends a shifted key with $, which is no final byte in the standard
		d.parser.Advance('~')
	case b >= '0' && b <= '?' && d.parser.State() == parser.CsiIntermediateState: // the parser would stop here
	default:
		d.parser.Advance(b)
	}
}

// dispatchCSI handles a complete CSI or SS3.
func (d *decoder) dispatchCSI(cmd ansi.Cmd, params ansi.Params) {
	ss3 := d.state == inSS3
	d.enter(ground)
	param := func(i int) int {
		n, _, _ := params.Param(i, 0)
		return n
	}
	switch final := cmd.Final(); {
	case cmd.Prefix() == '<' && len(params) == 3 && (final == 'M' || final == 'm'):
		d.send(mouse(param(0), param(1), param(2), final == 'm'))
	case cmd.Prefix() == '?' && final == 'c':
		d.send(AttributesMsg{})
	case cmd.Prefix() != 0 || cmd.Intermediate() != 0:
	case !ss3 && final == 'M' && len(params) == 0:
		d.enter(inMouse)
	case !ss3 && final == '[':
		d.enter(inLinux)
	case final == '~' && param(0) == pasteStart:
		d.enter(inPaste)
	default:
		if key, ok := sequenceKey(ss3, final, param(0), param(1)); ok {
			d.send(key)
		}
	}
}

// dispatchOSC handles a complete OSC. Only the background colour is of interest.
func (d *decoder) dispatchOSC(_ int, data []byte) {
	name, ok := bytes.CutPrefix(data, []byte("11;"))
	if background := ansi.XParseColor(string(name)); ok && background != nil {
		d.send(terminal.BackgroundMsg{Dark: color.GrayModel.Convert(background).(color.Gray).Y < 128})
	}
}
