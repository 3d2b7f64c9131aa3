package color

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/spatial/r3"

	"trompe/engine/mesh"
	"trompe/engine/render"
)

// Each material reflects only its own channel, so one picture holds both layers.
var material = [2]render.RGB{{1, 0, 0}, {0, 1, 0}}

// studioLights are a broad key light, and a sky that darkens the crevices.
func studioLights(key, sky mesh.Vec) []render.Light {
	return append(render.Light{Toward: key, Color: render.Gray(0.75)}.Soft(0.15, 14), render.Light{Toward: sky, Color: render.Gray(0.5)}.Soft(1.2, 14)...)
}

// eraser is a wedge-top pencil eraser along x: a socket, a collar and a chisel.
func eraser() mesh.Mesh {
	// Each station is a cross-section: its place, half its width and height, and how square it is.
	stations := [][4]float64{
		{-0.3, 0, 0, 2}, {-0.3, 0.24, 0.24, 2}, {-0.98, 0.25, 0.25, 2}, {-1, 0.27, 0.27, 2}, {-1, 0.34, 0.34, 2}, {-0.98, 0.36, 0.36, 2}, {-0.9, 0.362, 0.362, 2},
		{-0.2, 0.385, 0.385, 2}, {-0.14, 0.39, 0.39, 2}, {-0.12, 0.44, 0.42, 2.4}, {-0.08, 0.48, 0.44, 2.8}, {0, 0.49, 0.43, 3},
		{0.5, 0.47, 0.25, 5}, {0.94, 0.43, 0.07, 6}, {0.99, 0.41, 0.04, 5}, {1, 0.39, 0, 4},
	}
	return mesh.Surface(48, len(stations)-1, func(u, v float64) mesh.Vec {
		s := stations[int(v*float64(len(stations)-1)+0.5)]
		sin, cos := math.Sincos(2 * math.Pi * u)
		radius := math.Pow(math.Pow(math.Abs(cos), s[3])+math.Pow(math.Abs(sin), s[3]), -1/s[3])
		return mesh.Vec{X: s[0], Y: s[1] * radius * cos, Z: s[2] * radius * sin}
	})
}

// erasers lie in two layers, so that the upper shade the lower.
func erasers() render.Scene {
	s := render.Scene{
		Camera: mesh.Camera{Eye: mesh.Vec{Y: -9, Z: 13}, At: mesh.Vec{X: -0.1, Y: -0.6, Z: 0.2}, Up: mesh.Vec{Z: 1}, Spread: 0.265},
		Lights: studioLights(mesh.Vec{X: -1, Y: -0.5, Z: 1.3}, mesh.Vec{Y: -0.4, Z: 1}), Ambient: render.Gray(0.05),
	}
	rng, one := rand.New(rand.NewPCG(5, 5)), eraser()
	place := func(which int, at mesh.Vec, heading, roll float64) {
		about, along := r3.NewRotation(heading, mesh.Vec{Z: 1}), r3.NewRotation(roll, mesh.Vec{X: 1})
		s.Objects = append(s.Objects, render.Object{Albedo: material[which%2], Mesh: one.Map(func(v mesh.Vec) mesh.Vec { return r3.Add(at, about.Rotate(along.Rotate(v))) })})
	}
	for i := range 18 {
		column, row := float64(i%3-1), float64(i/3)-2.5
		place(i, mesh.Vec{X: 2.2*column + 0.35*float64(i/3%2*2-1), Y: 1.25 * row}, math.Pi*float64(rng.IntN(2))+0.45*(rng.Float64()-0.5), 1.4*(rng.Float64()-0.5))
	}
	for i, at := range []mesh.Vec{{X: -1.9, Y: 1.7}, {X: 0.4, Y: 1.9}, {X: 2.1, Y: 0.4}, {X: -0.2, Y: -0.5}, {X: -2, Y: -1.7}, {X: 1.5, Y: -2}} {
		place(i, r3.Add(at, mesh.Vec{Z: 0.82}), 1+float64(i%2)*math.Pi+1.3*rng.Float64(), rng.Float64()-0.5)
	}
	return s
}

func bump(x float64) float64 { return math.Exp(-x * x) }

// cloth is a striped dress.
func cloth() render.Scene {
	const stripes = 13
	s := render.Scene{
		Camera: mesh.Camera{Eye: mesh.Vec{Y: -9, Z: 1}, At: mesh.Vec{Z: -0.03}, Up: mesh.Vec{Z: 1}, Spread: 0.118},
		Lights: studioLights(mesh.Vec{X: -1, Y: -1, Z: 0.7}, mesh.Vec{Y: -1, Z: 0.4}), Ambient: render.Gray(0.05),
	}
	for i := range stripes {
		s.Objects = append(s.Objects, render.Object{Albedo: material[i%2], Mesh: mesh.Surface(280, 10, func(u, v float64) mesh.Vec {
			down, turn := (float64(i+1)-v)/stripes, 2*math.Pi*u
			skirt, bust := max(0, down-0.3)/0.7, bump((down-0.1)/0.12)
			folds := math.Sin(13*turn+1.8*math.Sin(3*turn+2*down)) + 0.35*math.Sin(23*turn+3*down)
			radius := 0.27 + 0.09*bust + 0.55*math.Pow(skirt, 0.85) + (0.002+0.06*skirt)*folds
			neckline := 0.07 * math.Exp(-down*9) * bump((turn-1.5*math.Pi)/0.4)
			return mesh.Vec{X: radius * math.Cos(turn), Y: 0.75 * radius * math.Sin(turn), Z: 0.95 - 1.85*down - neckline + 0.012*skirt*folds}
		})})
	}
	return s
}
