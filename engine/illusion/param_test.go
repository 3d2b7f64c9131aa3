package illusion

import (
	"slices"
	"strings"
	"testing"
)

var (
	number = Param{Name: "n", Type: Number, Min: -1, Max: 50, Unit: "cm", Default: Value{0}}
	size   = Param{Name: "size", Type: Integer, Min: 16, Max: 2048, Words: []Word{{"native", 0}}, Default: Value{16}}
	list   = Param{Name: "eta", Type: List, Min: -1, Max: 1, Default: Value{0}}
	choice = Param{Name: "way", Type: Choice, Words: Options("up", "down"), Default: Value{0}}
	ink    = Param{Name: "ink", Type: Color, Default: Value{0, 0, 0}}
	array  = Param{Name: "z", Type: Array, Max: 9, Default: Value{0, 0}}
)

func TestValuesAreReadAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct {
		param Param
		text  string
		want  Value
	}{
		{number, "0,6", Value{0.6}}, {number, " −0.8", Value{-0.8}}, {number, "42 cm", Value{42}}, {number, ".5", Value{0.5}},
		{size, "Native", Value{0}}, {list, "0.6, −0.8,0", Value{0.6, -0.8, 0}}, {choice, "down", Value{1}},
		{ink, "#3A7bd5", Value{0x3a, 0x7b, 0xd5}}, {ink, "f80", Value{255, 136, 0}}, {array, "1.5,9", Value{1.5, 9}},
	} {
		got, err := c.param.Parse(c.text)
		if err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%q is %v, %v", c.text, got, err)
		}
		if again, err := c.param.Parse(c.param.Format(c.want)); err != nil || !slices.Equal(again, c.want) {
			t.Errorf("%v comes back as %v, %v", c.want, again, err)
		}
	}
}

func TestRefusalsSayWhatWouldDo(t *testing.T) {
	for param, texts := range map[*Param][]string{
		&number: {"", "NaN", "Inf", "51", "a"}, &size: {"0", "1,024", "16.5", "15"}, &list: {"0.6,", "2", strings.Repeat("0,", MaxList) + "0"},
		&choice: {"1", "left"}, &ink: {"#12345", "red", "#1234567"}, &array: {"1", "1,2,3", "1,10"},
	} {
		for _, text := range texts {
			if v, err := param.Parse(text); err == nil || !strings.Contains(err.Error(), param.Range()) {
				t.Errorf("%s reads %q as %v, %v", param.Name, text, v, err)
			}
		}
	}
}

func TestAChangeLeavesTheOldPieceAlone(t *testing.T) {
	old := Piece{Kind: &Kind{Params: []Param{number}}}.With(number, Value{1})
	next := old.With(number, Value{2})
	if old.Get(number).Float() != 1 || next.Equal(old) || !next.With(number, Value{1}).Equal(old) {
		t.Errorf("%v, then %v", old.Get(number), next.Get(number))
	}
}
