package bench

import (
	"image"
	"math"
	"path/filepath"

	"trompe/app/studio"
	"trompe/canvas"
	"trompe/engine/illusion"
	"trompe/engine/illusion/photo"
	"trompe/engine/illusion/template"
)

// sway never gives two rounds in a row the same value, from −1 to 1.
func sway(round int) float64 { return math.Sin(float64(round + 1)) }

var interactions = []Benchmark{
	interaction("photo/preview", "from a decoded 12-megapixel photo to its first frame", func(s *session) func(int) {
		return func(int) { s.addPhoto(); s.shown() }
	}),
	interaction("photo/final", "the same, to final quality", func(s *session) func(int) {
		return func(int) { s.addPhoto(); s.settle() }
	}),
	interaction("photo/stroke", "one frame of a brush stroke on it", func(s *session) func(int) {
		s.withPhoto()
		s.look.Outline = true
		return func(round int) {
			at := canvas.Point{X: 2000 + 1500*sway(round/2), Y: 700}
			s.Press(studio.Pen{Tool: studio.Brush, Radius: 120, Mode: studio.Mode(round % 2)}, at).Release()
			s.settle()
		}
	}),
	interaction("photo/drag", "one frame of a drag of η", func(s *session) func(int) {
		s.withPhoto()
		return func(round int) { s.Set(photo.Eta, illusion.Value{sway(round), -0.8}); s.settle() }
	}),
	interaction("photo/zoom", "one frame of a zoom", func(s *session) func(int) {
		s.withPhoto()
		return func(round int) {
			s.look.Camera = studio.Camera{Scale: 0.7 + sway(round)/2, Center: canvas.Point{X: 2000, Y: 1500}}
			s.settle()
		}
	}),
	interaction("photo/export", "the pair as a PNG of 24 megapixels", func(s *session) func(int) {
		s.withPhoto()
		return func(int) { s.Export(filepath.Join(s.dir, "pair.png")); s.settle() }
	}),
	interaction("photo/suggest", "suggested targets", func(s *session) func(int) {
		s.withPhoto()
		return func(round int) {
			s.Set(photo.Eta, illusion.Value{sway(round), -1})
			s.Suggest()
			s.until(func() bool { _, busy := s.Offers(image.Pt(55, 48)); return !busy })
		}
	}),
	interaction("photo/meter", "from a change of η to the strength meter's answer", func(s *session) func(int) {
		s.withPhoto()
		return func(round int) {
			s.Set(photo.Eta, illusion.Value{sway(round), -0.8})
			s.until(func() bool { p := s.Prediction(); return p != nil && p.Item == s.Selected() })
		}
	}),
	interaction("photo/study", "training a model on the photo alone, and finding its patches", func(s *session) func(int) {
		s.withPhoto()
		return func(int) { s.Study().Train(); s.settle() }
	}),
	interaction("template/drag", "one frame of a drag of a surround, with its curves", func(s *session) func(int) {
		s.Add(illusion.Piece{Kind: template.Kind})
		return func(round int) { s.Set(template.Left, illusion.Value{math.Round(128 + 120*sway(round))}); s.settle() }
	}),
	interaction("heat/preview", "the first likelihood map of a 512×512 picture", heat(false)),
	interaction("heat/final", "the same at stride 3", heat(true)),
}

func heat(final bool) func(*session) func(int) {
	return func(s *session) func(int) {
		s.AddPhoto(canvas.PhotoOf("", canvas.PhotoOf("", phonePhoto()).Resized(image.Pt(512, 512))))
		s.Set(photo.Eta, illusion.Value{0})
		s.settle()
		return func(int) {
			s.Heat(0)
			s.until(func() bool {
				s.look.Heat = s.Heat(512)
				s.Show(s.look)
				return s.look.Heat != nil && (s.look.Heat.Final || !final) && s.Frame().Look == s.look
			})
		}
	}
}
