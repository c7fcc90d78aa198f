package screen

import (
	"time"

	"roshambo/assets"
	"roshambo/internal/arcade"
	"roshambo/internal/terminal/action"
	"roshambo/roster"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/view"
)

// Tab is a game's part of the leaderboard, or else a Page with only Actions beside it.
type Tab struct {
	Page Page

	Game   *arcade.Game
	Guide  string
	Emblem func(*theme.Theme, layout.Size) layout.Block // fills the room below a short list
	Play   func(Selection) view.Request

	// The rest may be left out.
	Short      string // the title in a narrow window
	Verb       string // what Play does, if that is not "play"
	Actions    []TabAction
	Aside      func(Selection) string
	ShowsTime  bool                                                       // the aside tells the time, so the tab is redrawn each minute
	Invitation func(Selection) string                                     // styled; below a short list, in place of the usual words
	CannotPlay func(arcade.Player) string                                 // the reason, if there is one, as in "is out."
	ViewOnly   bool                                                       // Play changes nothing, and so is open to visitors. On a server its cursor starts on oneself
	Greeting   func(Selection) view.Request                               // opens a screen by itself when the player comes to the leaderboard, or is nil
	Marked     func(*arcade.Standings) (mark string, players []roster.ID) // a mark of one cell, shown beside these players on every tab
	Headline   func(_ Selection, width int) layout.Block                  // one line above the table, or none
	Farewell   func() string                                              // printed when the program ends, on whichever screen
}

// Title returns the tab's name.
func (t Tab) Title() string {
	if t.Page != nil {
		return t.Page.Title()
	}
	return t.Game.Title
}

// Page is a tab that draws its own body in place of a table. The leaderboard follows the standings
// and the lobby for it, and adds the tabs and their keys to its chrome.
type Page interface {
	view.View
	NewsShower
	Title() string
	// Enter is called whenever the page comes into sight, and Refresh after each change while it is.
	Enter(*arcade.Standings)
	Refresh(*arcade.Standings) (changed bool)
	// Changes returns when time alone next calls for a Refresh.
	Changes() time.Time
}

// Offer returns something that waits for a player of the local game, in a few words, and the request
// that opens it. If nothing does, the words are empty.
type Offer func(Selection) (what string, open func() view.Request)

// KeyHint says what a key is for, as in "Press enter to play". It is empty where the player has buttons.
func (e Env) KeyHint(key, purpose string) string {
	return e.IfKeys(e.Muted.Render("Press ") + e.Accent.Render(key) + e.Muted.Render(purpose))
}

// Invitation returns a Tab.Invitation that names the key o, and what it is for.
func (e Env) Invitation(purpose string) func(Selection) string {
	return func(Selection) string {
		return e.IfKeys(e.KeyHint("enter", " to play, or ") + e.Accent.Render("o") + e.Muted.Render(" "+purpose))
	}
}

// TabAction is an action of one tab, and what it leads to.
type TabAction struct {
	Key         action.Action
	Do          func(Selection) view.Request
	NeedsPlayer bool
	ForVisitors bool                 // it only looks
	Offered     func(Selection) bool // nil for always
}

// Selection is the leaderboard's state when a key was pressed.
type Selection struct {
	Row       arcade.Player // whom the cursor is on, if anyone
	Player    arcade.Player // who acts: the Row at the local keyboard, and oneself on a server
	Standings *arcade.Standings
}

// Picture draws a page's picture. It doubles the size only where that leaves some of the spare lines free.
func (e Env) Picture(picture assets.Picture, spare int) layout.Block {
	if spare >= 3*assets.FaceHeight {
		return e.Face(picture, 2)
	}
	return e.Face(picture, 1)
}

// TypedAhead reports whether a page that opened by itself is so new that a key was meant for the one before.
func (e Env) TypedAhead(openedAt time.Time) bool {
	return e.Now().Sub(openedAt).Abs() < 600*time.Millisecond
}
