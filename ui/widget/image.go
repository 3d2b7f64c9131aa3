package widget

import (
	"image"

	"gioui.org/layout"
	"gioui.org/op/clip"
	"gioui.org/op/paint"
)

// An imageCache keeps the ImageOps of the last frame, since each new one costs
// a texture upload.
type imageCache struct {
	previous, current map[*image.RGBA]paint.ImageOp
}

func (c *imageCache) op(img *image.RGBA) paint.ImageOp {
	op, ok := c.current[img]
	if ok {
		return op
	}
	if op, ok = c.previous[img]; !ok {
		op = paint.NewImageOp(img)
		op.Filter = paint.FilterNearest
	}
	if c.current == nil {
		c.current = map[*image.RGBA]paint.ImageOp{}
	}
	c.current[img] = op
	return op
}

func (c *imageCache) sweep() { c.previous, c.current = c.current, nil }

// Image shows img pixel for pixel, so that opaque colors reach the screen
// exactly. It must not change afterwards.
func (k *Kit) Image(img *image.RGBA) layout.Widget {
	return func(gtx layout.Context) layout.Dimensions {
		defer clip.Rect{Max: img.Rect.Size()}.Push(gtx.Ops).Pop()
		k.images.op(img).Add(gtx.Ops)
		paint.PaintOp{}.Add(gtx.Ops)
		return layout.Dimensions{Size: img.Rect.Size()}
	}
}
