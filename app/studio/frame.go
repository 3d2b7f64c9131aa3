package studio

import (
	"image"

	"trompe/app/vision"
	"trompe/canvas"
	"trompe/engine/illusion"
)

// farShrink is how many times smaller the picture is from a distance.
const farShrink = 5

// A Look is how the stage shows a scene. It is no part of the project.
type Look struct {
	Stage  image.Point // room for the panels, in screen pixels
	Gap    image.Point // between panels
	Camera Camera
	Flip   bool // one panel at a time, instead of side by side
	Turn   int  // how many times the panels have been flipped

	Far      bool
	Observer vision.Observer
	Reveal   float64 // from 0 to 1: how far the surrounds have faded
	Backdrop uint8   // the gray that they fade to
	Outline  bool    // of the target
}

// Arrange places a scene's panels.
func (k Look) Arrange(scene illusion.Scene) Layout {
	var panels []int
	for i := range scene.Panels {
		if !k.Flip || i == k.Turn%len(scene.Panels) {
			panels = append(panels, i)
		}
	}
	size := scene.Panels[0].Picture.Size()
	if k.Far {
		near := arrange(k.Stage, k.Gap, size, panels, Camera{})
		return arrange(k.Stage, k.Gap.Div(2), size, panels, Camera{Scale: near.fit / farShrink})
	}
	return arrange(k.Stage, k.Gap, size, panels, k.Camera)
}

// A Frame is a scene drawn for the screen. It is immutable.
type Frame struct {
	Item   *Item // the revision shown, which may lag behind the selected one
	Scene  illusion.Scene
	Look   Look
	Layout Layout
	Images []*image.RGBA // opaque, one for each of Layout.Cells
}

func (f *Frame) isFinal(it *Item) bool { return f != nil && f.Item == it && f.Scene.Progress == 1 }

func drawFrame(it *Item, scene illusion.Scene, look Look) *Frame {
	f := &Frame{Item: it, Scene: scene, Look: look, Layout: look.Arrange(scene)}
	for _, cell := range f.Layout.Cells {
		f.Images = append(f.Images, look.draw(scene.Panels[cell.Panel], cell.Bounds.Size(), f.Layout.View))
	}
	return f
}

func (k Look) draw(panel illusion.Panel, size image.Point, view canvas.View) *image.RGBA {
	img := canvas.Render(panel.Picture, image.Rectangle{Max: size}, view)
	k.Observer.Apply(img)
	if k.Reveal == 0 && !k.Outline {
		return img
	}
	target := image.NewAlpha(img.Rect)
	panel.Target.Draw(target, view)
	if k.Reveal > 0 {
		vision.Reveal(img, target, k.Backdrop, k.Reveal)
	}
	if k.Outline {
		vision.Outline(img, target)
	}
	return img
}

// Show asks for the selected piece in a look, and returns the latest frame,
// which is nil until there is one. Asking again for the same costs nothing.
func (s *Studio) Show(look Look) *Frame {
	s.viewer.show(s.Selected(), look)
	return s.frame
}

// Frame returns the latest frame, or nil.
func (s *Studio) Frame() *Frame { return s.frame }

// Settled reports whether the latest frame is the final one of what Show last
// asked for, with no edit since.
func (s *Studio) Settled() bool {
	return s.frame.isFinal(s.Selected()) && s.frame.Look == s.viewer.look
}
