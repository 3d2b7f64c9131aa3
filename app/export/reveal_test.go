package export

import (
	"image"
	"image/color"
	"image/gif"
	"path/filepath"
	"strings"
	"testing"

	"trompe/canvas"
	"trompe/engine/illusion"
	"trompe/engine/mesh"
)

// drifting has 1024 colors, whose blue tells the time.
func drifting(seconds float64) []illusion.Panel {
	img := image.NewRGBA(image.Rect(0, 0, 32, 32))
	for i := range 1024 {
		img.SetRGBA(i%32, i/32, color.RGBA{uint8(i % 32 * 4), uint8(i / 32 * 4), uint8(60 * seconds), 255})
	}
	return []illusion.Panel{{Picture: canvas.PhotoOf("", img)}}
}

func TestAGIFHoldsOnePeriodOfTheReveal(t *testing.T) {
	path := filepath.Join(t.TempDir(), "swing.gif")
	if err := Scene(t.Context(), path, illusion.Scene{Panels: drifting(0), Reveal: drifting}); err != nil {
		t.Fatal(err)
	}
	movie, err := gif.DecodeAll(strings.NewReader(read(t, path)))
	if err != nil {
		t.Fatal(err)
	}
	elapsed, far := 0, func(a, b uint8) bool { return max(a, b)-min(a, b) > 2 }
	for n, frame := range movie.Image {
		want := canvas.Render(drifting(float64(elapsed) / 100)[0].Picture, frame.Rect, canvas.Actual)
		for i, index := range frame.Pix {
			if got, w := frame.Palette[index].(color.RGBA), want.RGBAAt(i%32, i/32); far(got.R, w.R) || far(got.G, w.G) || far(got.B, w.B) {
				t.Fatalf("frame %d has %v for %v", n, got, w)
			}
		}
		elapsed += movie.Delay[n]
	}
	if elapsed != 100*illusion.RevealPeriod {
		t.Errorf("it lasts %d hundredths of a second", elapsed)
	}
}

func TestOnlyASolidSceneHasAMesh(t *testing.T) {
	path, scene := filepath.Join(t.TempDir(), "box.STL"), illusion.Scene{Panels: drifting(0)}
	if err := Scene(t.Context(), path, scene); err == nil || !strings.Contains(err.Error(), "no mesh") {
		t.Errorf("a flat scene gave %v", err)
	}
	scene.Solid = func() mesh.Mesh { return mesh.Box(mesh.Vec{}, mesh.Vec{X: 1, Y: 1, Z: 1}) }
	if err := Scene(t.Context(), path, scene); err != nil || len(read(t, path)) != 84+12*50 {
		t.Errorf("a box gave %v", err)
	}
}
