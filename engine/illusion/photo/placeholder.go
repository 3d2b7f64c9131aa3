package photo

import (
	"context"

	"trompe/canvas"
	"trompe/engine/flow"
	"trompe/engine/illusion"
)

type Suggestion struct {
	Mask     *canvas.Mask
	Strength float64
}

func Suggest(_ context.Context, _ *flow.Engine, p illusion.Piece) ([]Suggestion, error) {
	s := p.Photo.Size()
	return []Suggestion{{Mask: canvas.MaskOf(s, func(x, y int) bool { return x >= s.X/3 && x <= 2*s.X/3 && y >= s.Y/3 && y <= 2*s.Y/3 })}}, nil
}
