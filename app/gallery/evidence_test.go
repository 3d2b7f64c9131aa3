//go:build evidence

package gallery

import (
	"testing"

	"trompe/engine/flow"
	"trompe/engine/illusion/face"
)

func TestEvidenceFacesAreVerified(t *testing.T) {
	engine, _ := flow.NewEngine("cpu")
	for _, e := range faces {
		p, _ := e.Piece()
		results, err := face.Design.Verify(t.Context(), engine, p)
		if err != nil {
			t.Fatal(err)
		}
		if t.Log(e.Title, results[0].Sentence, results[0].Verdict()); !results[0].Verified() {
			t.Fail()
		}
	}
}
