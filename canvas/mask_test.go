package canvas

import (
	"fmt"
	"image"
	"math"
	"testing"

	"pgregory.net/rapid"
)

func drawShape(t *rapid.T) Shape {
	points := rapid.SliceOfN(rapid.Custom(drawPoint), 2, 5).Draw(t, "points")
	return rapid.SampledFrom([]Shape{
		Rectangle{points[0], points[1]},
		Ellipse{points[0], points[1]},
		Lasso{points},
		Stroke{points[1:], rapid.Float64Range(1, 60).Draw(t, "radius")},
	}).Draw(t, "shape")
}

func drawMask(t *rapid.T) *Mask {
	return NewMask(drawSize(t, 150)).Add(drawShape(t)).Add(drawShape(t)).Remove(drawShape(t))
}

// contains is the specification of the shapes.
func contains(s Shape, p Point) bool {
	switch s := s.(type) {
	case Rectangle:
		return (p.X-s.A.X)*(p.X-s.B.X) < 0 && (p.Y-s.A.Y)*(p.Y-s.B.Y) < 0
	case Ellipse:
		return math.Hypot((2*p.X-s.A.X-s.B.X)/(s.A.X-s.B.X), (2*p.Y-s.A.Y-s.B.Y)/(s.A.Y-s.B.Y)) < 1
	case Lasso:
		var angle float64
		for i, a := range s.Points {
			b := s.Points[(i+1)%len(s.Points)]
			angle += math.Remainder(math.Atan2(b.Y-p.Y, b.X-p.X)-math.Atan2(a.Y-p.Y, a.X-p.X), 2*math.Pi)
		}
		return math.Abs(angle) > math.Pi
	case Stroke:
		for i, b := range s.Points {
			a := s.Points[max(i-1, 0)]
			dx, dy := b.X-a.X, b.Y-a.Y
			along := clamp(((p.X-a.X)*dx+(p.Y-a.Y)*dy)/(dx*dx+dy*dy+1e-30), 0, 1)
			if math.Hypot(a.X+along*dx-p.X, a.Y+along*dy-p.Y) < s.Radius {
				return true
			}
		}
	}
	return false
}

// onOutline reports a point that rounding may put on either side.
func onOutline(s Shape, p Point) bool {
	for _, d := range []Point{{1e-5, 3e-6}, {-1e-5, -3e-6}, {3e-6, -1e-5}, {-3e-6, 1e-5}} {
		if contains(s, p) != contains(s, Point{p.X + d.X, p.Y + d.Y}) {
			return true
		}
	}
	return false
}

func TestShapesCoverThePixelCentersInside(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := drawShape(t)
		m := NewMask(drawSize(t, 150)).Add(s)
		for x, y := range pixelsOf(image.Rectangle{Max: m.Size()}) {
			if p := Actual.At(x, y); m.At(x, y) != contains(s, p) && !onOutline(s, p) {
				t.Fatalf("(%d, %d) is %v", x, y, m.At(x, y))
			}
		}
	})
}

func TestEditsAreSetOperationsThatLeaveTheOriginal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, s := drawMask(t), drawShape(t)
		before, area := MaskOf(m.Size(), m.At), NewMask(m.Size()).Add(s)
		added, removed, inverted := m.Add(s), m.Remove(s), m.Invert()
		for x, y := range pixelsOf(image.Rectangle{Max: m.Size()}) {
			was, in := before.At(x, y), area.At(x, y)
			if m.At(x, y) != was || added.At(x, y) != (was || in) || removed.At(x, y) != (was && !in) || inverted.At(x, y) == was {
				t.Fatalf("wrong at (%d, %d)", x, y)
			}
		}
		if added.Add(s) != added || !m.Remove(m).Empty() {
			t.Fatal("repeating an edit made a new mask, or erasing everything left something")
		}
	})
}

func TestCountAndBounds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := drawMask(t).Invert()
		count, bounds := 0, image.Rectangle{}
		for x, y := range pixelsOf(image.Rectangle{Max: m.Size()}.Inset(-2)) {
			if m.At(x, y) {
				count, bounds = count+1, bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		if m.Count() != count || m.Bounds() != bounds || m.Empty() != (count == 0) {
			t.Fatalf("%d pixels in %v, empty %v; want %d in %v", m.Count(), m.Bounds(), m.Empty(), count, bounds)
		}
	})
}

func TestTheThinnestStrokeLeavesAMark(t *testing.T) {
	for _, p := range []Point{{3, 3}, {3.5, 3.5}, {3, 3.5}} {
		if NewMask(image.Pt(9, 9)).Add(Stroke{Points: []Point{p}}).Empty() {
			t.Errorf("nothing at %v", p)
		}
	}
}

func TestAStrokeSharesMostOfTheMask(t *testing.T) {
	before := blob(fortyEightMegapixels)
	after := before.Add(Stroke{[]Point{{100, 100}, {160, 130}}, 30})
	if own := after.BytesNotIn(before); own == 0 || own > 16<<10 || own*10 > after.BytesNotIn(nil) {
		t.Errorf("%d bytes of %d are not shared", own, after.BytesNotIn(nil))
	}
	if after.BytesNotIn(after) != 0 {
		t.Error("a mask does not share with itself")
	}
}

func TestMaskDraw(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, v := drawMask(t), rapid.SampledFrom([]View{Actual, drawView(t, 1, 5), drawView(t, 0.15, 0.99)}).Draw(t, "view")
		level := func(x, y int) float64 {
			if m.At(x, y) {
				return 255
			}
			return 0
		}
		got := image.NewAlpha(window)
		m.Draw(got, v)
		for x, y := range pixelsOf(window) {
			want, slack := level(under(v.At(x, y), m.Size())), 0.0
			if from, to := footprint(v, x, y); v.Scale < 1 {
				if want = areaMean(m.Size(), from, to, level); want > 1e-6 && want < 255-1e-6 {
					slack = 3
				}
			}
			if a := got.AlphaAt(x, y).A; math.Abs(float64(a)-want) > slack+1e-6 {
				t.Fatalf("(%d, %d) is %d, want %.1f", x, y, a, want)
			}
		}
	})
}

func blob(size image.Point) *Mask {
	w, h := float64(size.X), float64(size.Y)
	return NewMask(size).Add(Ellipse{Point{w / 10, h / 10}, Point{w * 0.9, h * 0.9}})
}

func mismatches(a, b *Mask) int { return a.Remove(b).Count() + b.Remove(a).Count() }

func TestScaledFollowsTheCurveAndNotTheBlocks(t *testing.T) {
	small, large := blob(image.Pt(60, 40)), blob(image.Pt(720, 480))
	blocks := MaskOf(large.Size(), func(x, y int) bool { return small.At(x/12, y/12) })
	if smooth, blocky := mismatches(small.Scaled(large.Size()), large), mismatches(blocks, large); smooth*10 > blocky*6 {
		t.Errorf("%d pixels are off the curve, against %d for blocks", smooth, blocky)
	}
	if off := mismatches(large.Scaled(small.Size()), small); off > 8 {
		t.Errorf("shrunk, %d pixels are off", off)
	}
}

func TestEnlargingKeepsEveryPixel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		noise := noisePhoto(drawSize(t, 20))
		m := MaskOf(noise.Size(), func(x, y int) bool { return noise.Pixels.RGBAAt(x, y).R < 60 })
		large := m.Scaled(m.Size().Mul(5))
		if back := MaskOf(m.Size(), func(x, y int) bool { return large.At(5*x+2, 5*y+2) }); mismatches(back, m) > 0 {
			t.Fatalf("%d pixels changed sides", mismatches(back, m))
		}
	})
}

func BenchmarkStroke(b *testing.B) {
	m := blob(fortyEightMegapixels)
	for b.Loop() {
		m.Remove(Stroke{[]Point{{3000, 3000}, {3200, 3100}}, 200})
	}
}

func BenchmarkMaskDraw(b *testing.B) {
	m, dst := blob(fortyEightMegapixels), image.NewAlpha(image.Rect(0, 0, 700, 700))
	for _, scale := range screenScales {
		b.Run(fmt.Sprint(scale), func(b *testing.B) {
			for b.Loop() {
				m.Draw(dst, View{Point{4000 - 350/scale, 600 - 100/scale}, scale})
			}
		})
	}
}

func BenchmarkMaskScaled(b *testing.B) {
	m := blob(image.Pt(341, 256))
	for b.Loop() {
		m.Scaled(twelveMegapixels)
	}
}
