package render

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/spatial/r3"

	"trompe/engine/mesh"
)

// A unit cube stands on a floor, lit from 45° above the x axis, so its shadow is the square beside it.
func cubeOnFloor(camera mesh.Camera) Scene {
	floor := mesh.Surface(9, 9, func(u, v float64) mesh.Vec { return mesh.Vec{X: 8*u - 4, Y: 8*v - 4} })
	return Scene{
		Camera: camera, Ambient: Gray(0.1), Lights: []Light{{mesh.Vec{X: 1, Z: 1}, Gray(1)}},
		Objects: []Object{{Mesh: floor, Albedo: Gray(1), Ground: true}, {Mesh: mesh.Box(mesh.Vec{}, mesh.Vec{X: 1, Y: 1, Z: 1}), Albedo: Gray(0.5)}},
	}
}

func seenAt(s Scene, p mesh.Vec) float64 {
	const side = 200
	lens := s.Camera.Lens()
	seen := lens.Project(p)
	return float64(s.Render(side).Pixels[int((1-seen.Y)*side/2)*side+int((1+seen.X)*side/2)][0])
}

var (
	overhead = mesh.Camera{Eye: mesh.Vec{Z: 9}, Up: mesh.Vec{Y: 1}, Spread: 3, Parallel: true}
	oblique  = mesh.Camera{Eye: mesh.Vec{X: 1, Y: -3, Z: 7}, Up: mesh.Vec{Z: 1}, Spread: 0.4}
)

func TestLightFollowsLambertAndShadowsFall(t *testing.T) {
	for _, camera := range []mesh.Camera{overhead, oblique} {
		for p, want := range map[mesh.Vec]float64{
			{X: 2, Y: 0.5}: 0.1 + math.Sqrt2/2, {X: -1.2, Y: 0.5}: 0.1 + math.Sqrt2/2, {X: -0.8, Y: 0.2}: 0.1, {X: 0.5, Y: 0.5, Z: 1}: (0.1 + math.Sqrt2/2) / 2,
		} {
			if got := seenAt(cubeOnFloor(camera), p); math.Abs(got-want) > 1e-4 {
				t.Errorf("%v is %v, want %v", p, got, want)
			}
		}
	}
}

func TestASoftLightIsHalfHiddenAtTheShadowsEdge(t *testing.T) {
	s := cubeOnFloor(overhead)
	s.Lights = s.Lights[0].Soft(0.15, 40)
	if share := (seenAt(s, mesh.Vec{X: -0.99, Y: 0.5}) - 0.1) / (math.Sqrt2 / 2); math.Abs(share-0.5) > 0.15 {
		t.Errorf("%v of it shows", share)
	}
}

func TestEdgesAreAntialiasedAndMeshesHaveNoCracks(t *testing.T) {
	disc := mesh.Surface(7, 300, func(u, v float64) mesh.Vec {
		return mesh.Vec{X: 2 * u * math.Cos(2*math.Pi*v), Y: 2 * u * math.Sin(2*math.Pi*v)}
	})
	area, partial := 0.0, 0
	for _, p := range (Scene{Camera: overhead, Ambient: Gray(1), Objects: []Object{{Mesh: disc, Albedo: Gray(1)}}}).Render(60).Pixels {
		if area += float64(p[0]) / 100; p[0] > 0.01 && p[0] < 0.99 {
			partial++
		}
	}
	if math.Abs(area-4*math.Pi) > 0.05 || partial < 40 || partial > 170 {
		t.Errorf("an area of %v, with %d partial pixels", area, partial)
	}
}

func TestABoxFacesOutward(t *testing.T) {
	box, volume := mesh.Box(mesh.Vec{X: -1}, mesh.Vec{X: 1, Y: 3, Z: 5}), 0.0
	for i := range box.Triangles {
		volume += r3.Dot(box.Corners(i)[0], box.Corners(i).Normal()) / 6
	}
	if math.Abs(volume-30) > 1e-9 {
		t.Errorf("its signed volume is %v", volume)
	}
}
