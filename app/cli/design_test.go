package cli

import (
	"bytes"
	"math"
	"strings"
	"testing"
)

// designed reads the JSON as a user's script would.
type designed struct {
	InferredAt100 float64 `json:"inferred_at_100"`
	Project       string
	Results       []struct {
		Seed     int
		Loss     float64
		Verified bool
		Params   struct{ M, Elevation float64 }
		Truth    struct{ Distance []float64 }
		Files    []string
	}
}

func TestDesignAnswersTheThermometer(t *testing.T) {
	t.Chdir(t.TempDir())
	if r := succeed[designed](t, "design thermometer -o out"); math.Abs(r.InferredAt100-95.86) > 0.15 || math.Abs(r.Results[0].Params.M-104.8) > 0.15 {
		t.Errorf("%+v", r)
	}
}

func TestDesignWritesRankedResultsThatRenderAgain(t *testing.T) {
	t.Chdir(t.TempDir())
	r := succeed[designed](t, "design size --seeds 2..4 --set elevation=0.05 --masks masks -o deep/out")
	best := r.Results[0]
	if len(r.Results) != 3 || best.Loss > r.Results[1].Loss || !best.Verified || best.Params.Elevation != 0.05 || len(best.Truth.Distance) != 2 || !exists(best.Files[2]) {
		t.Fatalf("%+v", r)
	}
	succeed[pieceResult](t, "render "+r.Project+" -o again.png")
	if picture := open(t, best.Files[0]); !bytes.Equal(open(t, "again.png").Pix, picture.Pix) || open(t, "masks/target-2.png").Rect != picture.Rect {
		t.Error("the project or a mask differs from the picture")
	}
	if quick := succeed[designed](t, "design color --verify=false -o quick"); quick.Results[0].Verified || quick.Results[0].Loss >= 0 {
		t.Errorf("%+v", quick)
	}
}

func TestDesignRefusesBeforeItSearches(t *testing.T) {
	inFolder(t)
	for line, cause := range map[string]string{
		"design photo -o out":                   "nothing called",
		"design color":                          "add -o",
		"design color --seeds 9..3 -o out":      "1..30",
		"design color --lock noise -o out":      "cannot be locked",
		"design color --photo photo.png -o out": "two of --mask",
		"design color -o photo.png":             "photo.png",
		"design color --photo photo.png --mask mask.png --mask mask.png -o out": "both materials",
	} {
		if code, _, stderr := trompe(t.Context(), line); code != exitFailure || !strings.Contains(stderr, cause) || exists("out") {
			t.Errorf("trompe %s: exit %d, %q; want %q", line, code, stderr, cause)
		}
	}
}
