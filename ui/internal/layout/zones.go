package layout

import (
	"image"
	"slices"

	tea "github.com/charmbracelet/bubbletea"
)

// zone is a place that can be clicked or that holds a picture, or else a group of zones, which
// moves without being copied.
type zone struct {
	x, y    int
	size    Size
	msg     tea.Msg
	picture bool

	group   []zone
	clips   bool // the group is hidden outside size
	scrolls bool // and scrolling brings that into sight
}

// OnClick returns the block so that a click anywhere on it sends msg to its view. An action.Action is performed.
func (b Block) OnClick(msg tea.Msg) Block {
	b.zones = []zone{{size: Size{b.Width(), len(b.Lines)}, msg: msg, group: b.zones}}
	return b
}

// AsPicture returns the block marked as a picture, which a screen reader skips.
func (b Block) AsPicture() Block {
	b.zones = []zone{{size: Size{b.Width(), len(b.Lines)}, picture: true}}
	return b
}

// Clicked returns the message for a click at x, y, or nil.
func (b Block) Clicked(x, y int) (msg tea.Msg) {
	b.visit(func(z zone, at place) {
		if z.msg != nil && image.Pt(x, y).In(at.inSight) {
			msg = z.msg
		}
	})
	return msg
}

// Picture is the cells of a picture that are in sight.
type Picture struct {
	image.Rectangle
	Cropped bool // some of it had no room
}

// Pictures returns all that the block has.
func (b Block) Pictures() (pictures []Picture) {
	b.visit(func(z zone, at place) {
		if z.picture && (at.cropped || !at.inSight.Empty()) {
			pictures = append(pictures, Picture{at.inSight, at.cropped})
		}
	})
	return pictures
}

// place is where a zone has ended up.
type place struct {
	inSight image.Rectangle
	cropped bool
}

// visit calls found for each zone, and for a group before its members.
func (b Block) visit(found func(zone, place)) {
	var walk func(zones []zone, origin image.Point, clips []zone)
	walk = func(zones []zone, origin image.Point, clips []zone) {
		for _, z := range zones {
			z.x, z.y = z.x+origin.X, z.y+origin.Y
			at := place{inSight: z.area()}
			for _, clip := range slices.Backward(clips) {
				at.cropped = at.cropped || !clip.scrolls && !at.inSight.In(clip.area())
				at.inSight = at.inSight.Intersect(clip.area())
			}
			found(z, at)
			if z.clips {
				walk(z.group, image.Pt(z.x, z.y), append(clips, z))
			} else {
				walk(z.group, image.Pt(z.x, z.y), clips)
			}
		}
	}
	walk(b.zones, image.Point{}, nil)
}

func (z zone) area() image.Rectangle {
	return image.Rectangle{Min: image.Pt(z.x, z.y), Max: image.Pt(z.x+z.size.Width, z.y+z.size.Height)}
}

func (b *Block) addZones(from Block, x, y int) {
	if len(from.zones) > 0 {
		b.zones = append(b.zones, zone{x: x, y: y, group: from.zones})
	}
}

func (b *Block) addClipped(from Block, x, y int, size Size, scrolls bool) {
	if len(from.zones) > 0 {
		b.zones = append(b.zones, zone{x: x, y: y, size: size, group: from.zones, clips: true, scrolls: scrolls})
	}
}
