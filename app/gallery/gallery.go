package gallery

import (
	"io/fs"
	"slices"
	"strings"

	"trompe/assets"
	"trompe/canvas"
	"trompe/engine/illusion"
	"trompe/engine/illusion/photo"
)

// An Example is a finished illusion.
type Example struct {
	Title string
	Blurb string // one sentence: what to look at
	build builder
}

// Piece builds the example, named after its title.
func (e Example) Piece() (illusion.Piece, error) {
	p, err := e.build()
	p.Name = e.Title
	return p, err
}

// Sample builds the first example.
func Sample() (illusion.Piece, error) { return Examples[0].Piece() }

// of builds a piece of a kind, with some values given as NAME=VALUE.
func of(kind *illusion.Kind, values ...string) builder {
	return builder(func() (illusion.Piece, error) { return illusion.Piece{Kind: kind}, nil }).with(values...)
}

type builder func() (illusion.Piece, error)

func (b builder) with(values ...string) builder {
	return func() (illusion.Piece, error) {
		p, err := b()
		for i := 0; i < len(values) && err == nil; i++ {
			name, text, _ := strings.Cut(values[i], "=")
			p, err = p.Set(name, text)
		}
		return p, err
	}
}

// inPhoto builds a photo illusion whose target is the union of some shapes.
func inPhoto(name string, target ...canvas.Shape) builder {
	return func() (illusion.Piece, error) {
		source, err := samplePhoto(name)
		if err != nil {
			return illusion.Piece{}, err
		}
		mask := canvas.NewMask(source.Size())
		for _, shape := range target {
			mask = mask.Add(shape)
		}
		return illusion.Piece{Kind: photo.Kind, Photo: source, Mask: mask}, nil
	}
}

func samplePhoto(name string) (*canvas.Photo, error) {
	file, err := fs.ReadFile(assets.Samples, name)
	if err != nil {
		return nil, err
	}
	return canvas.DecodePhoto(name, file)
}

func oval(x, y, rx, ry float64) canvas.Ellipse {
	return canvas.Ellipse{A: canvas.Point{X: x - rx, Y: y - ry}, B: canvas.Point{X: x + rx, Y: y + ry}}
}

// polygon takes the x and y of each corner in turn.
func polygon(corners ...float64) canvas.Lasso {
	var lasso canvas.Lasso
	for c := range slices.Chunk(corners, 2) {
		lasso.Points = append(lasso.Points, canvas.Point{X: c[0], Y: c[1]})
	}
	return lasso
}
