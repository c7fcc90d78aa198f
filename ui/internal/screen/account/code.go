package account

import (
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"
	"github.com/charmbracelet/x/ansi"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/terminal/action"
	"roshambo/rps"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

var copyKey = view.Enter("copy the link")

// codeView shows a link code: as text and, if the league has a web address, as a link and a QR code.
type codeView struct {
	*model
	code, link string
}

func (m *model) link() view.Request {
	return view.DoOrBack(func() (string, error) { return accounts.Link(m.env.Session, m.player.ID) }, func(code string) view.Request {
		return view.Show{View: &codeView{m, code, accounts.AddressOf(m.env.Session.LastRead()).Link(code)}}
	})
}

// Update implements view.View.
func (v *codeView) Update(msg tea.Msg) view.Request {
	switch {
	case msg == view.Hidden{}: // the new device may have used the code, and taken this game over
		return view.DoOrBack(v.read, func(account *arcade.Account) view.Request {
			if account.Link.Expires.IsZero() {
				return v.show(account)
			}
			return nil
		})
	case keys.back.Matches(msg):
		return v.Enter()
	case v.copyKey().Matches(msg):
		return v.env.Copy(v.link)
	}
	return nil
}

func (v *codeView) copyKey() action.Action { return view.If(v.link != "", copyKey) }

// Chrome implements view.View.
func (v *codeView) Chrome() view.Chrome {
	return view.Chrome{
		Title: "Link a device", Guide: guide, Actions: action.List{v.copyKey(), keys.back},
		Status: v.env.Gold.Render(v.code) + v.env.Muted.Render(fmt.Sprintf(" lasts %.0f minutes", accounts.LinkLifetime.Minutes())),
	}
}

// Body implements view.View. Where there is room for little, the QR code stands alone, above the status's code.
func (v *codeView) Body(size layout.Size) layout.Block {
	const beside = 30 // the narrowest that the words can be
	var qr layout.Block
	if v.link != "" {
		qr = v.env.QR(v.link)
	}
	words := v.words(size.Width - 2)
	switch rest := size.Width - qr.Width() - 4; {
	case len(qr.Lines) == 0 || len(qr.Lines) > size.Height || qr.Width() > size.Width:
		return layout.Page(size, words)
	case len(qr.Lines)+len(words.Lines) <= size.Height:
		return layout.Page(size, qr, layout.Gap(), words)
	case rest >= beside:
		room := layout.Size{Width: rest, Height: len(qr.Lines)}
		return layout.Page(size, layout.Row(2, qr, layout.Page(room, v.words(rest)).Framed(room, "", "")))
	}
	return layout.Page(size, qr)
}

func (v *codeView) words(width int) layout.Block {
	t, how := v.env, "Connect from the other device, and type"
	var link []layout.Block
	if v.link != "" {
		how = "or type this in place of a name:"
		address := v.link
		if len(address) > width { // so that the code stays in one piece
			address = strings.Replace(address, "#", "\n#", 1)
		}
		link = []layout.Block{
			theme.Paragraph(t.Plain, "On the other device, open", width),
			theme.Paragraph(t.Accent, strings.TrimSpace(ansi.Hardwrap(address, width, false)), width),
		}
	}
	return layout.Column(width, slices.Concat(link, []layout.Block{
		theme.Paragraph(t.Plain, how, width), layout.Text(t.Verdict(rps.Tie, v.code)), layout.Text(t.Muted.Render("It works once.")),
	})...)
}
