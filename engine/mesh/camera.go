package mesh

import "gonum.org/v1/gonum/spatial/r3"

// A Camera sees the square from −1 to 1, with x to the right and y up.
type Camera struct {
	Eye, At, Up Vec
	// Spread is half the view's width: at a distance of 1, or everywhere if the
	// camera is Parallel.
	Spread   float64
	Parallel bool
}

// A Lens is a camera with its axes worked out.
type Lens struct {
	Camera
	Right, Above, Ahead Vec
}

// Lens returns the camera ready for use.
func (c Camera) Lens() Lens {
	ahead := r3.Unit(r3.Sub(c.At, c.Eye))
	right := r3.Unit(r3.Cross(ahead, c.Up))
	return Lens{c, right, r3.Cross(right, ahead), ahead}
}

// Project returns where a point is seen, as X and Y, and its depth, as Z.
func (l *Lens) Project(p Vec) Vec {
	p = r3.Sub(p, l.Eye)
	depth, scale := r3.Dot(p, l.Ahead), 1/l.Spread
	if !l.Parallel {
		scale /= depth
	}
	return Vec{X: scale * r3.Dot(p, l.Right), Y: scale * r3.Dot(p, l.Above), Z: depth}
}

// Unproject is the inverse of Project.
func (l *Lens) Unproject(seen Vec) Vec {
	scale := l.Spread
	if !l.Parallel {
		scale *= seen.Z
	}
	return r3.Add(r3.Add(l.Eye, r3.Scale(seen.Z, l.Ahead)), r3.Add(r3.Scale(scale*seen.X, l.Right), r3.Scale(scale*seen.Y, l.Above)))
}
