package web

import (
	"roshambo/internal/terminal/action"
)

// pad is a view's actions, as the page shows them.
type pad struct {
	Buttons  []button `json:"buttons,omitempty"`
	More     []button `json:"more,omitempty"`
	Gestures []button `json:"gestures,omitempty"`
	Tabs     []button `json:"tabs,omitempty"`
	Passing  bool     `json:"passing,omitempty"` // an animation is under way
	Tiles    []tile   `json:"tiles,omitempty"`
	Field    *field   `json:"field,omitempty"`
}

type button struct {
	ID      action.ID `json:"id"`
	Label   string    `json:"label"`
	Key     string    `json:"key,omitempty"` // for whoever has a keyboard
	Primary bool      `json:"primary,omitempty"`
	Risky   bool      `json:"risky,omitempty"`
	Danger  bool      `json:"danger,omitempty"`
	Open    bool      `json:"open,omitempty"` // of a tab
	Back    bool      `json:"back,omitempty"`
	Hand    string    `json:"hand,omitempty"`
	Way     string    `json:"way,omitempty"`
	Walk    bool      `json:"walk,omitempty"`
}

type tile struct {
	ID       action.ID `json:"id"`
	Letter   string    `json:"letter"`
	Points   int       `json:"points,omitempty"`
	Required bool      `json:"required,omitempty"`
	Used     bool      `json:"used,omitempty"`
}

type field struct {
	ID     action.ID `json:"id"`
	Label  string    `json:"label"`
	Value  string    `json:"value"`
	Number bool      `json:"number,omitempty"`
}

func padOf(f action.Frame) pad {
	p := pad{Buttons: buttonsOf(f.Pad), More: buttonsOf(f.More), Gestures: buttonsOf(f.Gestures), Tabs: buttonsOf(f.Tabs), Passing: f.Skip.Enabled()}
	for _, a := range f.Tiles {
		t := a.Kind.(action.Tile)
		p.Tiles = append(p.Tiles, tile{a.ID, string(t.Letter), t.Points, t.Required, t.Used})
	}
	if text, has := f.Field.Kind.(action.Text); has {
		p.Field = &field{f.Field.ID, f.Field.Label, text.Value, text.Number}
	}
	return p
}

var ways = [...]string{action.Up: "up", action.Left: "left", action.Down: "down", action.Right: "right"}

func buttonsOf(actions action.List) (buttons []button) {
	for _, a := range actions {
		b := button{ID: a.ID, Label: a.Label, Primary: a.Prominence == action.Primary, Back: a.IsBack()}
		b.Risky, b.Danger = a.Risk != action.Safe, a.Risk == action.Destroys
		for _, key := range a.Keys {
			if b.Key = keyHint(key); b.Key != "" {
				break
			}
		}
		switch kind := a.Kind.(type) {
		case action.Throw:
			b.Hand = kind.Move.String()
		case action.Direction:
			b.Way, b.Walk = ways[kind.Way], kind.Walk
		case action.Tab:
			b.Open = kind.Open
		}
		buttons = append(buttons, b)
	}
	return buttons
}

// keyHint returns how a button shows a key, or "" for one that a page leaves to the browser, such as ctrl+c.
func keyHint(key string) string {
	if sign, has := map[string]string{" ": "space", "up": "↑", "down": "↓", "left": "←", "right": "→"}[key]; has {
		return sign
	}
	for _, named := range namedKeys {
		if named.String() == key {
			return key
		}
	}
	if len(key) > 1 {
		return ""
	}
	return key
}
