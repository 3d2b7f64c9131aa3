package size

import (
	"math"

	"gonum.org/v1/gonum/spatial/r3"

	"trompe/canvas"
	"trompe/engine/illusion"
	"trompe/engine/mesh"
)

// grab takes the nearest table whose outline holds a point, or else the camera.
func grab(p illusion.Piece, at canvas.Point) *illusion.Grip {
	lens, x, y := camera(p).Lens(), 2*at.X/fullSide-1, 1-2*at.Y/fullSide
	grip, nearest := &illusion.Grip{Label: "Move camera", Move: moveCamera}, math.Inf(1)
	for i, b := range boxes(p) {
		var left, right, below, above bool
		for _, v := range b.Vertices() {
			seen := lens.Project(v)
			left, right, below, above = left || seen.X <= x, right || seen.X >= x, below || seen.Y <= y, above || seen.Y >= y
		}
		if depth := lens.Project(b.Center()).Z; left && right && below && above && depth < nearest {
			grip, nearest = &illusion.Grip{Label: "Move table", Move: moveTable(i)}, depth
		}
	}
	return grip
}

func moveCamera(p illusion.Piece, from, to canvas.Point) illusion.Piece {
	p = moved(p, Angle, p.Get(Angle).Float()-120*(to.X-from.X)/fullSide)
	return moved(p, Height, p.Get(Height).Float()+12*(to.Y-from.Y)/fullSide)
}

// moveTable keeps it under the pointer across the picture, and sends it away as the pointer goes up.
func moveTable(i int) func(illusion.Piece, canvas.Point, canvas.Point) illusion.Piece {
	return func(p illusion.Piece, from, to canvas.Point) illusion.Piece {
		lens := camera(p).Lens()
		seen := lens.Project(boxes(p)[i].Center())
		at := lens.Unproject(r3.Add(seen, mesh.Vec{X: 2 * (to.X - from.X) / fullSide, Z: 20 * (from.Y - to.Y) / fullSide}))
		return moved(moved(p, tables[i][0], at.X), tables[i][1], at.Y)
	}
}
