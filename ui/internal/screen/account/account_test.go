package account

import (
	"strings"
	"testing"

	"roshambo/internal/arcade"
	"roshambo/internal/arcade/accounts"
	"roshambo/internal/arcade/arcadetest"
	"roshambo/ui/internal/screentest"
	"roshambo/ui/internal/view"
)

// withKeys opens the screen of a new player who has some keys.
func withKeys(t *testing.T, keys ...arcade.DeviceID) (*screentest.Driver, *model) {
	game := arcadetest.Open(t, nil, arcadetest.Unseeded)
	player, err := accounts.Join(game.Visitor().Session, arcadetest.Applicant(keys[0]), "Cy")
	arcadetest.Must(t, err)
	d := screentest.New(t, game.As(player.ID))
	for _, key := range keys[1:] {
		code, err := accounts.Link(d.Env.Session, player.ID)
		arcadetest.Must(t, err)
		useCode(t, d, key, code)
	}
	return d, screentest.Current[*model](d.Do(Action(d.Env).Do(d.Select("Cy"))))
}

func useCode(t *testing.T, d *screentest.Driver, key arcade.DeviceID, code string) {
	t.Helper()
	_, err := accounts.Join(d.Game.Visitor().Session, arcadetest.Applicant(key), code)
	arcadetest.Must(t, err)
}

func TestALinkCodeIsShownUntilItIsUsed(t *testing.T) {
	d, m := withKeys(t, "laptop")
	code := screentest.Current[*codeView](d.Press("enter")).code
	d.Send(view.Hidden{})
	arcadetest.Equal(t, "the code after the view was hidden", screentest.Current[*codeView](d).code, code)

	useCode(t, d, "desktop", code)
	d.Send(view.Hidden{})
	screentest.Current[*model](d)
	arcadetest.Equal(t, "devices", len(m.devices), 2)
}

func TestALinkThatIsTooWideBreaksBeforeItsCode(t *testing.T) {
	const code = "#qm79-ak07-p6b5"
	d, _ := withKeys(t, "laptop")
	v := screentest.Current[*codeView](d.Press("enter"))
	v.link = "http://192.168.1.20:8080/link" + code
	for width := 20; width <= len(v.link); width++ {
		if words := strings.Join(v.words(width).Lines, "\n"); !strings.Contains(words, code) {
			t.Errorf("at width %d:\n%s", width, words)
		}
	}
}

func TestAKeyIsRemovedOnlyAfterAYesAndNeverTheLast(t *testing.T) {
	d, m := withKeys(t, "laptop", "desktop")
	d.Press("down down enter enter")
	arcadetest.Equal(t, "devices after no", len(m.devices), 2)

	d.Press("enter y")
	arcadetest.Equal(t, "devices after yes", len(m.devices), 1)
	arcadetest.Equal(t, "the one that is left", m.devices[0].ID, "laptop")
	arcadetest.Equal(t, "enter is offered", d.Offers("enter"), false)
	arcadetest.Equal(t, "signing out is offered", d.Offers("s"), false)
}

func TestABrowserSignsOutEvenAsTheOnlyDevice(t *testing.T) {
	phone := arcade.BrowserID("secret")
	d, m := withKeys(t, phone)
	m.env.Device = func() arcade.DeviceID { return phone }
	d.Press("s n")
	arcadetest.Equal(t, "devices after no", len(m.devices), 1)
	d.Press("s y")
	arcadetest.Equal(t, "devices after yes", len(m.devices), 0)
}
