package illusion

import "testing"

func TestALengthIsTypedInAnyUnit(t *testing.T) {
	centimeters := Param{Type: Number, Max: 100, Unit: "cm", Default: Value{0}}
	for text, want := range map[string]float64{"420mm": 42, "0,07 m": 7, "42 CM": 42, `10"`: 25.4, "2 in": 5.08, "42\u00a0cm": 42} {
		if got, err := centimeters.ParseNumber(text); err != nil || got != want {
			t.Errorf("%q is %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"2 m", "42 px", "mm"} {
		if got, err := centimeters.ParseNumber(text); err == nil {
			t.Errorf("%q is taken for %v", text, got)
		}
	}
}
