package flow

import (
	"reflect"
	"testing"
)

func FuzzReadModel(f *testing.F) {
	f.Add(roughModel(f, 1, 1, Affine).File())
	f.Fuzz(func(t *testing.T, file []byte) {
		m, err := ReadModel(file)
		if err != nil {
			return
		}
		if again, err := ReadModel(m.File()); err != nil || !reflect.DeepEqual(again, m) {
			t.Fatalf("%v comes back as %v, %v", m, again, err)
		}
	})
}
