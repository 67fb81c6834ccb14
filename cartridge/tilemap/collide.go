package tilemap

import (
	"image"

	"github.com/vconsole/vconsole/cartridge/fixed"
)

// A Body is a box that moves through a map.
type Body struct {
	Pos   fixed.Vec   // This is its top left corner, among the map's pixels.
	Speed fixed.Vec   // This counts pixels for each Move.
	Size  image.Point // It is at least one pixel each way.
}

// Box returns the pixels at which the body is drawn.
func (b Body) Box() image.Rectangle { return image.Rectangle{Max: b.Size}.Add(b.Pos.Pixel()) }

// Hits says on which of its sides a body was stopped.
type Hits struct{ Left, Right, Top, Bottom bool }

// Move moves a body by its speed, first across and then down. A solid tile stops it, however fast
// it is, and takes away its speed that way. A body can leave a tile that it is already in, and
// can leave the map.
func (m *Map) Move(b *Body) (hits Hits) {
	for _, l := range m.Layers {
		if room, stopped := l.roomAcross(b); stopped {
			hits.Left, hits.Right = hits.Left || b.Speed.X < 0, hits.Right || b.Speed.X > 0
			b.Speed.X = room
		}
	}
	b.Pos.X += b.Speed.X
	for _, l := range m.Layers {
		if room, stopped := l.roomDown(b); stopped {
			hits.Top, hits.Bottom = hits.Top || b.Speed.Y < 0, hits.Bottom || b.Speed.Y > 0
			b.Speed.Y = room
		}
	}
	b.Pos.Y += b.Speed.Y
	if hits.Left || hits.Right {
		b.Speed.X = 0
	}
	if hits.Top || hits.Bottom {
		b.Speed.Y = 0
	}
	return hits
}

// Blocked reports whether a box of the map's pixels overlaps a solid tile.
func (m *Map) Blocked(box image.Rectangle) bool {
	for _, l := range m.Layers {
		for _, t := range l.Touching(box) {
			if l.isSolid(t) {
				return true
			}
		}
	}
	return false
}

func (l *Layer) isSolid(t *Tile) bool { return t.Solid || l.Solid && !t.Ledge }

// swept returns each pixel that the body has any part of on its way.
func (b *Body) swept(way fixed.Vec) image.Rectangle {
	const almostOne = fixed.One - 1
	from := b.Pos.Add(fixed.Vec{X: min(way.X, 0), Y: min(way.Y, 0)})
	to := b.Pos.Add(fixed.Vec{X: max(way.X, 0) + almostOne, Y: max(way.Y, 0) + almostOne})
	return image.Rectangle{from.Pixel(), to.Pixel().Add(b.Size)}
}

func (l *Layer) roomAcross(b *Body) (room fixed.Num, stopped bool) {
	room = b.Speed.X
	for cell, t := range l.Touching(b.swept(fixed.Vec{X: room})) {
		wall := l.Box(cell)
		if gap, ahead := gapTo(b.Pos.X, b.Size.X, room, wall.Min.X, wall.Max.X); ahead && l.isSolid(t) {
			room, stopped = gap, true
		}
	}
	return room, stopped
}

func (l *Layer) roomDown(b *Body) (room fixed.Num, stopped bool) {
	room = b.Speed.Y
	for cell, t := range l.Touching(b.swept(fixed.Vec{Y: room})) {
		wall := l.Box(cell)
		if gap, ahead := gapTo(b.Pos.Y, b.Size.Y, room, wall.Min.Y, wall.Max.Y); ahead && (l.isSolid(t) || t.Ledge && room > 0) {
			room, stopped = gap, true
		}
	}
	return room, stopped
}

// gapTo returns the move along one axis that ends against a wall, and whether that is a part of
// the move that is wanted.
func gapTo(pos fixed.Num, size int, wanted fixed.Num, wallMin, wallMax int) (gap fixed.Num, ahead bool) {
	if wanted > 0 {
		gap = fixed.Int(wallMin-size) - pos
		return gap, gap >= 0 && gap < wanted
	}
	gap = fixed.Int(wallMax) - pos
	return gap, gap <= 0 && gap > wanted
}
