package action

import "slices"

// Frame is the game at one moment, for a front end that shows more than its text.
type Frame struct {
	Text     string // what View returns
	Title    string // plain text
	Status   string // likewise: the notice, if there is one
	Pictures []Area // the parts of Text that mean nothing when read aloud
	Dark     bool   // its colours are for a dark background
	Place    Place

	// The actions on offer, each in one of these.
	Pad      List // the buttons to show: at most PadSize, in the view's order
	More     List // the other buttons
	Gestures List // the Buttonless ones that a sideways swipe or the browser's Back performs
	Tiles    List // in the order of the board
	Tabs     List
	Field    Action // a Text, if it is enabled
	Skip     Action // while it is enabled, a pad keeps the buttons that it had
}

// Area is a rectangle of cells, counted from 0 at the top left.
type Area struct{ X, Y, Width, Height int }

// ID names an action of one view. Tiles that are alike have the same one.
type ID string

// Perform is the message that carries an action out. The model ignores it if the action is no longer
// on offer, or if it has a risk and comes right after another tap or click.
type Perform struct {
	ID   ID
	Text string // for a Text, its new value
}

// PadSize is the most buttons that show at once.
const PadSize = 6

// Offer sorts some actions into the frame's lists.
func (f *Frame) Offer(actions List) {
	var buttons List
	for _, a := range actions {
		switch kind := a.Kind.(type) {
		case Tile:
			f.Tiles = append(f.Tiles, a)
		case Text:
			f.Field = a
		case Tab:
			f.Tabs = append(f.Tabs, a)
		case Skip:
			f.Skip = a
		default:
			sideways := kind == Direction{Way: Left} || kind == Direction{Way: Right}
			repeated := slices.ContainsFunc(buttons, func(b Action) bool { return b.Label == a.Label })
			if a.Buttonless && (sideways || a.IsBack()) {
				f.Gestures = append(f.Gestures, a)
			} else if !a.Buttonless && !repeated {
				buttons = append(buttons, a)
			}
		}
	}
	shown := onPad(buttons)
	for _, a := range buttons {
		if shown[a.Help] {
			f.Pad = append(f.Pad, a)
		} else {
			f.More = append(f.More, a)
		}
	}
}

// onPad chooses whole groups while they fit: the way back, the primary ones, and then the normal ones.
func onPad(buttons List) map[Help]bool {
	sizes := map[Help]int{}
	for _, a := range buttons {
		sizes[a.Help]++
	}
	rank := func(a Action) Prominence {
		if a.IsBack() {
			return Primary + 1
		}
		return a.Prominence
	}
	groups := slices.Collect(buttons.Entries())
	slices.SortStableFunc(groups, func(a, b Action) int { return int(rank(b) - rank(a)) })
	shown, room := map[Help]bool{}, PadSize
	for _, a := range groups {
		if rank(a) > Minor && sizes[a.Help] <= room {
			shown[a.Help], room = true, room-sizes[a.Help]
		}
	}
	return shown
}
