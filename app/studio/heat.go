package studio

import (
	"context"
	"image"
	"math"

	"trompe/canvas"
	"trompe/engine/illusion"
	"trompe/engine/percept"
)

const (
	// roughPatches is about how many patches a first heat map has, over all its panels.
	roughPatches = 2000
	// heatPixels bounds the pixels that are surveyed, whatever a panorama's length.
	heatPixels = 8e6
)

// HeatScale is the setting of a likelihood map. It is declared like a kind's
// parameter, to get the same control.
var HeatScale = illusion.Param{
	Name: "scale", Label: "Map scale", Ends: "coarse ↔ fine", Unit: "px", Help: "Short side at which the model sees the picture",
	Type: illusion.Integer, Log: true, Min: 32, Max: 1024, Default: illusion.Value{256},
}

// A Heat is a likelihood map for each panel of a scene.
type Heat struct {
	Maps  []canvas.Heat
	Ramp  canvas.Ramp
	Final bool
	id    ID
}

type heatKey struct {
	shown
	scale int
}

// Heat returns the latest maps of the piece on stage, seen at a short side of
// scale pixels, or nil until there are any. A scale of 0 stops the work.
func (s *Studio) Heat(scale int) *Heat {
	f := s.frame
	if f == nil || scale == 0 {
		s.heat.stop()
		return nil
	}
	h := s.heat.follow(s, heatKey{f.shown(), scale}, func(ctx context.Context, publish func(*Heat)) (*Heat, error) {
		images := seenAt(f.Scene, scale)
		pixels := float64(len(images) * images[0].Rect.Dx() * images[0].Rect.Dy())
		if stride := int(math.Sqrt(pixels/roughPatches)) | 1; stride > percept.HeatStride {
			rough, err := s.survey(ctx, f, images, stride)
			if err != nil {
				return nil, err
			}
			publish(rough)
		}
		return s.survey(ctx, f, images, percept.HeatStride)
	})
	if h == nil || h.id != f.Item.ID {
		return nil
	}
	return h
}

func seenAt(scene illusion.Scene, short int) (images []*image.RGBA) {
	size := scene.Panels[0].Picture.Size()
	scale := min(float64(short)/float64(min(size.X, size.Y)), math.Sqrt(heatPixels/float64(len(scene.Panels)*size.X*size.Y)))
	box := image.Pt(int(math.Round(float64(size.X)*scale)), int(math.Round(float64(size.Y)*scale)))
	for _, panel := range scene.Panels {
		images = append(images, canvas.Thumbnail(panel.Picture, box))
	}
	return images
}

func (s *Studio) survey(ctx context.Context, f *Frame, images []*image.RGBA, stride int) (_ *Heat, err error) {
	surveys := make([]percept.Survey, len(images))
	for i, img := range images {
		if surveys[i], err = (percept.Survey{Image: img, Stride: stride}).Run(ctx, s.Engine, f.Item.Model); err != nil {
			return nil, err
		}
	}
	h := &Heat{Ramp: percept.RampFor(surveys...), Final: stride == percept.HeatStride, id: f.Item.ID}
	for _, survey := range surveys {
		h.Maps = append(h.Maps, survey.Heat(f.Layout.Picture, h.Ramp))
	}
	return h, nil
}
