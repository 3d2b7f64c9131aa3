package export

import (
	"context"
	"image"
	"image/gif"
	"io"

	"trompe/canvas"
	"trompe/engine/illusion"
)

// Reveal writes one period of a reveal as a looping GIF.
func Reveal(ctx context.Context, path string, reveal func(seconds float64) []illusion.Panel) error {
	const delay = 5 // hundredths of a second
	var movie gif.GIF
	for at := 0; at < 100*illusion.RevealPeriod; at += delay {
		if err := ctx.Err(); err != nil {
			return err
		}
		p := Picture(illusion.Scene{Panels: reveal(float64(at) / 100)})
		frame := canvas.Paletted(canvas.Render(p, image.Rectangle{Max: p.Size()}, canvas.Actual))
		movie.Image, movie.Delay = append(movie.Image, frame), append(movie.Delay, delay)
	}
	return WriteFile(path, func(w io.Writer) error { return gif.EncodeAll(w, &movie) })
}
