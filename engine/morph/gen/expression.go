package main

import "strings"

// An expression is a mix of MakeHuman's expression units, for one standard
// deviation. A * stands for both left and right.
type expression struct {
	name  string
	units mix
}

var expressions = []expression{
	{"smile", mix{"mouth-corner-puller": 0.32, "eye-*-slit": 0.08}},
	{"frown", mix{"mouth-depression": 0.4, "mouth-elevation": 0.1}},
	{"open", mix{"mouth-open": 0.1}},
	{"pucker", mix{"mouth-pursing": 0.2}},
	{"press", mix{"mouth-compression": 0.26}},
	{"pout", mix{"mouth-eversion": 0.36}},
	{"sneer", mix{"nose-*-elevation": 0.46}},
	{"brows-up", mix{"eyebrows-*-up": 0.36}},
	{"scowl", mix{"eyebrows-*-down": 0.4}},
	{"worry", mix{"eyebrows-*-inner-up": 0.54}},
	{"squint", mix{"eye-*-slit": 0.3}},
	{"stare", mix{"eye-*-opened-up": 0.42}},
}

// axis returns the expression's displacement, as the mean of its three ancestries' versions.
func (e expression) axis(src *source, b *bust) field {
	m := mix{}
	for unit, k := range e.units {
		for _, ancestry := range []string{"african", "asian", "caucasian"} {
			for _, side := range []string{"left", "right"} {
				m["expression/units/"+ancestry+"/"+strings.ReplaceAll(unit, "*", side)] = k / 3
			}
		}
	}
	return b.displacement(src, m)
}

// displacement returns how a mix moves the bust, whose base stays put.
func (b *bust) displacement(src *source, m mix) field {
	moved := b.symmetric(b.cut(src.with(m)).plus(-1, b.cut(src.base)))
	for _, v := range b.neck {
		moved[v].Y = 0
	}
	return moved
}
