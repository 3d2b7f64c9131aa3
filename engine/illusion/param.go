package illusion

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A Type says which values a parameter takes and which control edits it.
type Type int

// The types of parameter.
const (
	Number  Type = iota // a real number: a slider
	Integer             // a whole number: a stepped slider
	Choice              // one of the parameter's Words: a row of buttons
	List                // one real number for each panel: a slider each
)

// MaxList is the most numbers that a List holds.
const MaxList = 16

// A Value is a parameter's setting: one number, or several for a List. It is
// never modified once made.
type Value []float64

// Float returns the value of a Number.
func (v Value) Float() float64 { return v[0] }

// Int returns the value of an Integer or a Choice.
func (v Value) Int() int { return int(v[0]) }

// A Word names one value of a parameter, which may lie outside its range, as
// "native" does for a size.
type Word struct {
	Text  string
	Value float64
}

// A Param declares one parameter of a kind.
type Param struct {
	Name     string // as typed in commands and stored in projects
	Label    string // plain words, such as "Step η"
	Ends     string // what the two ends do, such as "duller ↔ more vivid"; optional
	Help     string // one line
	Unit     string
	Type     Type
	Min, Max float64
	Default  Value
	Words    []Word
	Log      bool // the slider is logarithmic
	Expert   bool // folded away in the inspector
}

// Check reports whether v is a value of the parameter.
func (p Param) Check(v Value) error {
	if len(v) == 0 || len(v) > 1 && p.Type != List || len(v) > MaxList {
		return fmt.Errorf("%s has %d values; give %s", p.Name, len(v), p.Range())
	}
	for _, x := range v {
		inRange := p.Type != Choice && x >= p.Min && x <= p.Max && (p.Type != Integer || x == math.Trunc(x))
		if _, named := p.word(x); !inRange && !named {
			return fmt.Errorf("%s cannot be %v; give %s", p.Name, x, p.Range())
		}
	}
	return nil
}

// Range describes the parameter's values in words.
func (p Param) Range() string {
	var options []string
	switch p.Type {
	case Number:
		options = []string{fmt.Sprintf("a number from %v to %v", p.Min, p.Max)}
	case Integer:
		options = []string{fmt.Sprintf("a whole number from %v to %v", p.Min, p.Max)}
	case List:
		options = []string{fmt.Sprintf("1 to %d numbers from %v to %v, separated by commas", MaxList, p.Min, p.Max)}
	case Choice:
	}
	for _, w := range p.Words {
		options = append(options, w.Text)
	}
	return strings.Join(options, " or ")
}

// Parse reads a whole value. Commas separate the numbers of a List.
func (p Param) Parse(text string) (Value, error) {
	fields := []string{text}
	if p.Type == List {
		fields = strings.Split(text, ",")
	}
	v := make(Value, len(fields))
	for i, field := range fields {
		var err error
		if v[i], err = p.ParseNumber(field); err != nil {
			return nil, err
		}
	}
	return v, p.Check(v)
}

var typedNumber = strings.NewReplacer("−", "-", "–", "-", ",", ".")

// ParseNumber reads one number as people type it: with a decimal comma, a
// typographic minus or the parameter's unit, or as one of its Words.
func (p Param) ParseNumber(text string) (float64, error) {
	text = strings.TrimSpace(text)
	if i := slices.IndexFunc(p.Words, func(w Word) bool { return strings.EqualFold(w.Text, text) }); i >= 0 {
		return p.Words[i].Value, nil
	}
	digits := typedNumber.Replace(strings.TrimSpace(strings.TrimSuffix(text, p.Unit)))
	x, err := strconv.ParseFloat(digits, 64)
	// "1,024" is not 1.024, and a word's stand-in value is not a number to type.
	_, named := p.word(x)
	if err != nil || p.Type == Choice || named && (x < p.Min || x > p.Max) || p.Type == Integer && strings.Contains(digits, ".") {
		return 0, fmt.Errorf("%s cannot be %q; give %s", p.Name, text, p.Range())
	}
	return x, p.Check(Value{x})
}

// Format writes v so that Parse reads it back exactly.
func (p Param) Format(v Value) string {
	fields := make([]string, len(v))
	for i, x := range v {
		var named bool
		if fields[i], named = p.word(x); !named {
			fields[i] = strconv.FormatFloat(x, 'f', -1, 64)
		}
	}
	return strings.Join(fields, ",")
}

func (p Param) word(x float64) (string, bool) {
	for _, w := range p.Words {
		if w.Value == x {
			return w.Text, true
		}
	}
	return "", false
}
