package account

import (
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
	code := screentest.Current[*model](d.Press("enter")).code
	d.Send(view.Hidden{})
	arcadetest.Equal(t, "the code after the view was hidden", m.code, code)

	useCode(t, d, "desktop", code)
	d.Send(view.Hidden{})
	arcadetest.Equal(t, "the code after its use", m.code, "")
	arcadetest.Equal(t, "keys", len(m.keys), 2)
}

func TestAKeyIsDroppedOnlyAfterAYesAndNeverTheLast(t *testing.T) {
	d, m := withKeys(t, "laptop", "desktop")
	d.Press("down d enter")
	arcadetest.Equal(t, "keys after no", len(m.keys), 2)

	d.Press("d y")
	arcadetest.Equal(t, "keys after yes", len(m.keys), 1)
	arcadetest.Equal(t, "the one that is left", m.keys[m.menu.Cursor].ID, "laptop")
	arcadetest.Equal(t, "d is offered", d.Offers("d"), false)
}
