package gallery

import (
	"io/fs"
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
func inPhoto(sample string, target ...canvas.Shape) builder {
	return func() (illusion.Piece, error) {
		file, err := fs.ReadFile(assets.Samples, sample)
		if err != nil {
			return illusion.Piece{}, err
		}
		source, err := canvas.DecodePhoto(sample, file)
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

func oval(x, y, rx, ry float64) canvas.Ellipse {
	return canvas.Ellipse{A: canvas.Point{X: x - rx, Y: y - ry}, B: canvas.Point{X: x + rx, Y: y + ry}}
}

func polygon(corners ...[2]float64) canvas.Lasso {
	var lasso canvas.Lasso
	for _, c := range corners {
		lasso.Points = append(lasso.Points, canvas.Point{X: c[0], Y: c[1]})
	}
	return lasso
}
