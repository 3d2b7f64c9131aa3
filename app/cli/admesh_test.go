//go:build evidence

package cli

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"trompe/app/export"
	"trompe/engine/illusion"
	"trompe/engine/illusion/face"
)

func TestEvidenceAdmeshFindsAFaceClosed(t *testing.T) {
	for seed := range 5 {
		path := filepath.Join(t.TempDir(), "head.stl")
		if err := export.Mesh(path, face.Design.Solid(face.Design.Seeded(illusion.Piece{Kind: face.Design.Kind}, seed))); err != nil {
			t.Fatal(err)
		}
		report, err := exec.Command("admesh", path).Output()
		if err != nil {
			t.Fatal(err)
		}
		for _, want := range []string{`Total disconnected facets +: +0 +0\n`, `Number of parts +: +1 `, `Degenerate facets +: +0\n`, `Facets reversed +: +0\n`} {
			if !regexp.MustCompile(want).Match(report) {
				t.Errorf("seed %d: no %q in %s", seed, want, report)
			}
		}
	}
}
