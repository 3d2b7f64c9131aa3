package mesh

import (
	"bytes"
	"encoding/binary"
	"slices"
	"testing"
)

var oneTriangle = Mesh{[]Vec{{X: 2}, {Y: 3}, {}}, [][3]int{{0, 1, 2}}}

func TestOBJCountsFromOne(t *testing.T) {
	const normal = "vn 0.0000 0.0000 1.0000\n"
	const want = "v 2.0000 0.0000 0.0000\n" + normal + "v 0.0000 3.0000 0.0000\n" + normal + "v 0.0000 0.0000 0.0000\n" + normal + "f 1//1 2//2 3//3\n"
	var file bytes.Buffer
	if err := oneTriangle.WriteOBJ(&file); err != nil || file.String() != want {
		t.Errorf("wrote %q, error %v", file.String(), err)
	}
}

func TestSTLHoldsNormalAndCorners(t *testing.T) {
	var file bytes.Buffer
	if err := oneTriangle.WriteSTL(&file); err != nil || file.Len() != 84+50 || file.Bytes()[80] != 1 {
		t.Fatalf("wrote %d bytes, error %v", file.Len(), err)
	}
	got := make([]float32, 12)
	if _, err := binary.Decode(file.Bytes()[84:], binary.LittleEndian, got); err != nil || !slices.Equal(got, []float32{0, 0, 1, 2, 0, 0, 0, 3, 0, 0, 0, 0}) {
		t.Errorf("the facet is %v, error %v", got, err)
	}
}
