package list

import (
	"roshambo/internal/game/dungeon"
	"roshambo/internal/game/quabble"
	"roshambo/rps"
	"roshambo/ui/internal/hands"
	"roshambo/ui/internal/layout"
	"roshambo/ui/internal/maze"
	"roshambo/ui/internal/theme"
	"roshambo/ui/internal/tiles"
)

func handsEmblem(t *theme.Theme, room layout.Size) layout.Block {
	scale := min(hands.Scale(layout.Size{Width: room.Width - 8, Height: room.Height}, 3), 2)
	draw := func(move rps.Move) layout.Block { return hands.Hand{Move: move, Scale: scale}.Draw(t) }
	return layout.Row(3*scale, draw(rps.Rock), draw(rps.Paper), draw(rps.Scissors))
}

func tilesEmblem(t *theme.Theme, room layout.Size) layout.Block {
	var rack []quabble.Tile
	for i, points := range [...]int{10, 1, 1, 3, 3, 1, 1} {
		rack = append(rack, quabble.Tile{Letter: "quabble"[i], Points: points})
	}
	return tiles.Rack(t, rack, room)
}

func mazeEmblem(t *theme.Theme, room layout.Size) layout.Block {
	game := dungeon.NewGame(dungeon.Numbered(1))
	return maze.Around(game, layout.Size{Width: room.Width, Height: min(room.Height, 2*hands.Height)}).Draw(t, game)
}
