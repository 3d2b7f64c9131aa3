package face

import (
	"math"
	"sync"

	"gonum.org/v1/gonum/spatial/r3"

	"trompe/engine/mesh"
	"trompe/engine/morph"
	"trompe/engine/render"
)

// The portrait, in millimetres and pixels.
const (
	frameWidth  = 224
	frameCenter = 10 // its height on the face
	distance    = 900
	pictureSide = 512
)

// strayAngle is one standard deviation of a light's stray, in radians.
const strayAngle = 4 * math.Pi / 180

var (
	clay     = render.RGB{1, 0.86, 0.74}
	backdrop = render.Gray(0.003)
	camera   = mesh.Camera{Eye: mesh.Vec{Y: frameCenter, Z: distance}, At: mesh.Vec{Y: frameCenter}, Up: mesh.Vec{Y: 1}, Spread: frameWidth / 2.0 / distance}
)

// A stage is how a face is posed and lit, in degrees.
type stage struct {
	turn               float64
	azimuth, elevation float64 // of the first light: toward the left, and up
	ambient            float64
	across             bool // the second light is opposite in height as well as side
	shadows            bool
}

// views returns the stage, and the one whose first picture is this one's second in a mirror.
func (s stage) views() [2]stage {
	mirrored := s
	if mirrored.turn = -s.turn; s.across {
		mirrored.elevation = -s.elevation
	}
	return [2]stage{s, mirrored}
}

// A lamp is a light's direction, and the change in it for one deviation of each stray.
type lamp struct {
	toward mesh.Vec
	stray  [strays]mesh.Vec
}

// lamp returns the light at a phase of its swing, from the first light at 0 to the second at 1.
func (s stage) lamp(phase float64) lamp {
	side, height := 1-2*phase, 1.0
	if s.across {
		height = side
	}
	sinA, cosA := math.Sincos(side * s.azimuth * math.Pi / 180)
	sinE, cosE := math.Sincos(height * s.elevation * math.Pi / 180)
	return lamp{mesh.Vec{X: -sinA * cosE, Y: sinE, Z: cosA * cosE}, [strays]mesh.Vec{
		r3.Scale(side*strayAngle, mesh.Vec{X: -cosA, Z: -sinA}),
		r3.Scale(strayAngle, mesh.Vec{X: sinA * sinE, Y: cosE, Z: -cosA * sinE}),
	}}
}

func (l lamp) aimed(stray []float64) mesh.Vec {
	return r3.Add(l.toward, r3.Add(r3.Scale(stray[0], l.stray[0]), r3.Scale(stray[1], l.stray[1])))
}

// turned rotates a point or a displacement about the vertical through the face,
// which therefore stays in the middle of the picture.
func (s stage) turned(m mesh.Mesh) mesh.Mesh {
	return m.Map(r3.NewRotation(s.turn*math.Pi/180, mesh.Vec{Y: 1}).Rotate)
}

var tints = sync.OnceValue(func() (colors []render.RGB) {
	for _, t := range morph.Shipped().Tint {
		colors = append(colors, render.Gray(t))
	}
	return colors
})

func (s stage) head(who sitter) mesh.Mesh { return s.turned(morph.Shipped().Full.Mesh(who.face())) }

// portrait renders a head under one light.
func (s stage) portrait(head mesh.Mesh, light mesh.Vec, side int) render.Image {
	return render.Scene{
		Camera: camera, Objects: []render.Object{{Mesh: head, Albedo: clay, Tints: tints()}},
		Lights:  []render.Light{{Toward: light, Color: render.Gray(key)}},
		Ambient: render.Gray(float32(s.ambient)), Background: backdrop, NoShadows: !s.shadows,
	}.Render(side)
}

// key is the light's strength: with the most ambient light, skin that faces it is just white.
const key = 0.9

// picture renders a sitter at a phase of the light's swing.
func (s stage) picture(who sitter, phase float64, side int) render.Image {
	return s.portrait(s.head(who), s.lamp(phase).aimed(who[strayAt:]), side)
}
