package cup

import (
	"roshambo/ui/internal/screen"
	"roshambo/ui/internal/view"
)

// Action returns the key that leads to the cups.
func Action(env screen.Env) screen.TabAction {
	return screen.TabAction{
		Key: view.Key("u", "cups", "u"), ForVisitors: true,
		Do: func(screen.Selection) view.Request { return env.OpenCup(screen.NextCup, false) },
	}
}
