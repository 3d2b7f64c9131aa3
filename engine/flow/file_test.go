package flow

import (
	"bytes"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestAModelSurvivesItsFile(t *testing.T) {
	m := roughModel(t, 2, 5, Affine)
	m.Iterations = 77
	if read, err := ReadModel(m.File()); err != nil || !reflect.DeepEqual(read, m) {
		t.Errorf("read %v, %v", read, err)
	}
}

func TestBadModelsAreRefusedWithTheirCause(t *testing.T) {
	m := roughModel(t, 1, 2, Additive)
	with := func(change func([]float32)) []byte {
		changed := *m
		changed.weights = slices.Clone(m.weights)
		change(changed.weights)
		return changed.File()
	}
	file := m.File()
	for cause, bad := range map[string][]byte{
		"not a Trompe model": []byte("\x89PNG\r\n\x1a\n and so on"),
		"damaged":            file[:len(file)-4],
		"newer Trompe":       bytes.Replace(file, []byte(`"version":"1"`), []byte(`"version":"2"`), 1),
		"weights, not":       bytes.Replace(file, []byte(`"width":"2"`), []byte(`"width":"3"`), 1),
		"not finite":         with(func(w []float32) { w[len(w)-1] = float32(math.NaN()) }),
		"cannot be inverted": with(func(w []float32) { clear(w) }),
	} {
		if _, err := ReadModel(bad); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestDamageNeverGivesABrokenModel(t *testing.T) {
	file, rng := roughModel(t, 1, 2, Additive).File(), rand.New(rand.NewPCG(5, 5))
	for range 2000 {
		damaged := slices.Clone(file)
		damaged[rng.IntN(len(file)/2)] = "0123456789-\"[],"[rng.IntN(15)]
		if m, err := ReadModel(damaged); err == nil && m.check() != nil {
			t.Fatalf("a broken model was accepted: %v", m.check())
		}
	}
}
