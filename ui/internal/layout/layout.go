// Package layout arranges styled text by display width, and keeps track of
// where the clickable parts and the pictures end up.
package layout

import (
	"math"
	"slices"
	"strings"
)

// Size is an area in cells.
type Size struct{ Width, Height int }

// Narrow reports whether a body of this size is in a window of a phone's shape.
func (s Size) Narrow() bool { return s.Width < 58 }

// Block is a piece of a screen.
type Block struct {
	Lines    []string
	zones    []zone
	gap      bool
	optional bool
	parts    []Block // of a Flow
}

// Gap is room between the blocks of a Page: as much as the page can spare.
func Gap() Block { return Block{gap: true} }

// Optional returns the block as one that a Page leaves out if it has too few lines.
func (b Block) Optional() Block {
	b.optional = true
	return b
}

// Text makes a block of lines, each of which may hold several.
func Text(lines ...string) Block {
	return Block{Lines: strings.Split(strings.Join(lines, "\n"), "\n")}
}

// Width returns the width of the widest line.
func (b Block) Width() (width int) {
	for _, line := range b.Lines {
		width = max(width, Width(line))
	}
	return width
}

// Shift moves the block right and down.
func (b Block) Shift(x, y int) Block {
	x, y = max(x, 0), max(y, 0)
	moved := Block{Lines: make([]string, y, y+len(b.Lines))}
	indent := spaces(x)
	for _, line := range b.Lines {
		moved.Lines = append(moved.Lines, indent+line)
	}
	moved.addZones(b, x, y)
	return moved
}

// Framed cuts or pads the block to size, and puts left and right around each line.
func (b Block) Framed(size Size, left, right string) Block {
	framed := Block{Lines: make([]string, max(size.Height, 0))}
	for i := range framed.Lines {
		line := ""
		if i < len(b.Lines) {
			line = b.Lines[i]
		}
		if has := Width(line); has <= size.Width {
			framed.Lines[i] = left + line + spaces(size.Width-has) + right
		} else {
			framed.Lines[i] = left + Fit(line, size.Width) + right
		}
	}
	framed.addClipped(b, Width(left), 0, size, false)
	return framed
}

// Scrolled returns at most height lines of the block, from line top on.
func (b Block) Scrolled(top, height int) Block {
	part := Block{Lines: b.Lines[top:min(top+height, len(b.Lines))]}
	var moved Block
	moved.addZones(b, 0, -top)
	part.addClipped(moved, 0, 0, Size{math.MaxInt32, len(part.Lines)}, true)
	return part
}

// Stack puts blocks below one another, flush left.
func Stack(blocks ...Block) (stack Block) {
	lines, zones := 0, 0
	for _, b := range blocks {
		lines, zones = lines+len(b.Lines), zones+min(len(b.zones), 1)
	}
	stack.Lines, stack.zones = slices.Grow(stack.Lines, lines), slices.Grow(stack.zones, zones)
	for _, b := range blocks {
		stack.addZones(b, 0, len(stack.Lines))
		stack.Lines = append(stack.Lines, b.Lines...)
	}
	return stack
}

// Column puts blocks below one another, each centred in width. It wraps a line of text, or a Flow, that is too wide.
func Column(width int, blocks ...Block) Block {
	centred := make([]Block, len(blocks))
	for i, b := range blocks {
		b = b.wrapped(width)
		centred[i] = b.Shift((width-b.Width())/2, 0)
	}
	return Stack(centred...)
}

// Flow is a Row that a Column or a Page may break between its blocks.
func Flow(blocks ...Block) Block {
	row := Row(flowSpace, blocks...)
	row.parts = blocks
	return row
}

const flowSpace = 2

// wrapped returns the block in centred lines of at most width cells, if it is too wide and can be broken.
func (b Block) wrapped(width int) Block {
	if len(b.Lines) != 1 || len(b.parts) < 2 && len(b.zones) > 0 || Width(b.Lines[0]) <= width {
		return b
	}
	var lines []Block
	if len(b.parts) < 2 {
		for _, line := range Balance(b.Lines[0], width) {
			lines = append(lines, Text(line))
		}
	}
	for _, part := range b.parts {
		if last := len(lines) - 1; last >= 0 && lines[last].Width()+flowSpace+part.Width() <= width {
			lines[last] = Row(flowSpace, lines[last], part)
		} else {
			lines = append(lines, part)
		}
	}
	for i, line := range lines {
		lines[i] = line.Shift((width-line.Width())/2, 0)
	}
	wrapped := Stack(lines...).Framed(Size{width, len(lines)}, "", "")
	wrapped.optional = b.optional
	return wrapped
}

// Row puts blocks side by side, space cells apart, with their tops level.
func Row(space int, blocks ...Block) (row Block) {
	lefts, x, height := make([]int, len(blocks)), 0, 0
	for i, b := range blocks {
		row.addZones(b, x, 0)
		lefts[i], x, height = x, x+b.Width()+space, max(height, len(b.Lines))
	}
	row.Lines = make([]string, height)
	parts := make([]string, 0, 2*len(blocks))
	for y := range row.Lines {
		parts, x = parts[:0], 0
		for i, b := range blocks {
			if y < len(b.Lines) {
				parts = append(parts, spaces(lefts[i]-x), b.Lines[y])
				x = lefts[i] + Width(b.Lines[y])
			}
		}
		row.Lines[y] = strings.Join(parts, "")
	}
	return row
}

// Beside is Row for blocks whose middles are level.
func Beside(space int, blocks ...Block) Block {
	height := 0
	for _, b := range blocks {
		height = max(height, len(b.Lines))
	}
	level := make([]Block, len(blocks))
	for i, b := range blocks {
		level[i] = b.Shift(0, (height-len(b.Lines))/2)
	}
	return Row(space, level...)
}

// Page centres a column of blocks in size. Each Gap gets up to two lines;
// where there are too few, the first gaps get them. Optional blocks go, the last first, while that leaves none.
func Page(size Size, blocks ...Block) Block {
	spaced, spare, gaps := make([]Block, len(blocks)), size.Height, 0
	for i, b := range blocks {
		spaced[i] = b.wrapped(size.Width)
		spare -= len(spaced[i].Lines)
		if b.gap {
			gaps++
		}
	}
	for i, b := range slices.Backward(spaced) {
		if b.optional && spare < min(gaps, 1) {
			spaced[i], spare = Block{}, spare+len(b.Lines)
		}
	}
	each := 1
	if spare >= 4*gaps+4 {
		each = 2
	}
	for i, b := range spaced {
		if b.gap && spare >= each {
			b.Lines = make([]string, each)
			spare -= each
		}
		spaced[i] = b
	}
	return Column(size.Width, spaced...).Shift(0, spare/2)
}

func (b Block) String() string { return strings.Join(b.Lines, "\n") }
