package illusion

import (
	"strconv"
	"strings"
	"unicode"
)

// millimeters holds the lengths that may be typed for one another.
var millimeters = map[string]float64{"mm": 1, "cm": 10, "m": 1000, "in": 25.4, "inch": 25.4, "inches": 25.4, `"`: 25.4}

// inOwnUnit returns a typed number without its unit. A length in another unit
// than the parameter's is converted.
func (p Param) inOwnUnit(text string) string {
	digits := strings.TrimRightFunc(text, func(r rune) bool { return unicode.IsLetter(r) || r == '"' })
	typed, own := millimeters[strings.ToLower(text[len(digits):])], millimeters[p.Unit]
	x, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
	if err != nil || typed == 0 || own == 0 || text[len(digits):] == p.Unit {
		return strings.TrimSpace(strings.TrimSuffix(text, p.Unit))
	}
	const exactDigits = 12 // so that 0.42 m is 42 cm, not a hair more
	return strconv.FormatFloat(x*typed/own, 'g', exactDigits, 64)
}
