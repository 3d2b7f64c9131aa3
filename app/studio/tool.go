package studio

import (
	"math"

	"trompe/canvas"
	"trompe/engine/illusion"
)

// A Tool is a way of shaping the target with the pointer.
type Tool int

// The tools. Hand shapes nothing.
const (
	Hand Tool = iota
	Brush
	Eraser
	Rectangle
	Ellipse
	Lasso
	Similar
)

var toolNames = [...]string{"Hand", "Brush", "Eraser", "Rectangle", "Ellipse", "Lasso", "Similar color"}

func (t Tool) String() string { return toolNames[t] }

// Strokes reports whether the tool paints as it moves, rather than on release.
func (t Tool) Strokes() bool { return t == Brush || t == Eraser }

// A Pen is a tool with its settings.
type Pen struct {
	Tool       Tool
	Mode       Mode    // the Eraser does the opposite
	Radius     float64 // of a stroke, in picture pixels
	Tolerance  float64 // of Similar, in ΔE
	Contiguous bool    // Similar takes only connected pixels
}

// A Drag is one use of a pen or a grip, from press to release, and one undo step. Its
// points are in the picture.
type Drag struct {
	studio *Studio
	pen    Pen
	grip   *illusion.Grip // instead of the pen
	points []canvas.Point
}

// Press starts to use a pen on the selected piece.
func (s *Studio) Press(pen Pen, at canvas.Point) *Drag {
	if pen.Tool == Eraser {
		pen.Mode = pen.Mode.Opposite()
	}
	pen.Radius = max(pen.Radius, math.Sqrt2/2) // reaches a pixel's center from anywhere
	d := &Drag{studio: s, pen: pen, points: []canvas.Point{at}}
	s.Begin()
	d.Move(at)
	return d
}

// Grab starts to edit the selected piece by something in its picture.
func (s *Studio) Grab(grip *illusion.Grip, at canvas.Point) *Drag {
	d := &Drag{studio: s, grip: grip, points: []canvas.Point{at}}
	s.Begin()
	d.Move(at)
	return d
}

// Move continues the drag through some points.
func (d *Drag) Move(through ...canvas.Point) {
	from := len(d.points) - 1
	d.points = append(d.points, through...)
	if d.pen.Tool.Strokes() && len(through) > 0 {
		d.paint(canvas.Stroke{Points: d.points[from:], Radius: d.pen.Radius})
	}
	if d.grip != nil && d.current() {
		d.studio.Edit(d.grip.Label, func(p illusion.Piece) illusion.Piece {
			for i, to := range through {
				p = d.grip.Move(p, d.points[from+i], to)
			}
			return p
		})
	}
}

// Release completes the drag.
func (d *Drag) Release() {
	defer d.studio.End()
	first, last := d.points[0], d.points[len(d.points)-1]
	switch d.pen.Tool {
	case Rectangle:
		d.paint(canvas.Rectangle{A: first, B: last})
	case Ellipse:
		d.paint(canvas.Ellipse{A: first, B: last})
	case Lasso:
		d.paint(canvas.Lasso{Points: d.points})
	case Similar:
		if d.current() {
			d.studio.PaintSimilar(Pixel(first), d.pen.Tolerance, d.pen.Contiguous, d.pen.Mode)
		}
	case Hand, Brush, Eraser:
	}
}

// Cancel takes back what the drag has painted.
func (d *Drag) Cancel() { d.studio.revert() }

// Outline returns the polygon that Release would paint, if the tool has one.
func (d *Drag) Outline() []canvas.Point {
	a, b := d.points[0], d.points[len(d.points)-1]
	switch d.pen.Tool {
	case Rectangle:
		return []canvas.Point{a, {X: b.X, Y: a.Y}, b, {X: a.X, Y: b.Y}}
	case Ellipse:
		return ellipse(a, b)
	case Lasso:
		return d.points
	default:
		return nil
	}
}

func ellipse(a, b canvas.Point) []canvas.Point {
	corners := make([]canvas.Point, 96)
	for i := range corners {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(corners)))
		corners[i] = canvas.Point{X: (a.X + b.X + (b.X-a.X)*cos) / 2, Y: (a.Y + b.Y + (b.Y-a.Y)*sin) / 2}
	}
	return corners
}

// current is false once an undo, or another piece, has interrupted the drag.
func (d *Drag) current() bool { return d.studio.history.gesture != noGesture }

func (d *Drag) paint(shape canvas.Shape) {
	if d.current() {
		d.studio.Paint(d.pen.Tool.String(), shape, d.pen.Mode)
	}
}
