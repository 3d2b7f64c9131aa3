package gallery

import (
	"strings"

	"trompe/engine/illusion"
	"trompe/engine/illusion/face"
)

// sitting builds the face of a seed, whose identity a search keeps, with some other values.
func sitting(seed int, values string) builder {
	return builder(func() (illusion.Piece, error) {
		return face.Design.Seeded(illusion.Piece{Kind: face.Design.Kind}, seed), nil
	}).with(strings.Fields(values)...)
}

// faces are results of trompe design face.
var faces = []Example{
	{Title: "Smile or sulk", Blurb: "One still head. Only the light has moved.", build: sitting(32, `
		left-brows-up=-0.207 left-frown=-0.4 left-open=0.362 left-pout=-0.172 left-press=0.711 left-pucker=-0.4 left-scowl=-0.4
		left-smile=2.542 left-sneer=-0.181 left-squint=0.007 left-stare=0.046 left-worry=-0.26 right-brows-up=0.2 right-frown=2.25
		right-open=-0.4 right-pout=-0.088 right-press=0.384 right-pucker=1.137 right-scowl=0.336 right-smile=-0.4 right-sneer=-0.391
		right-squint=0.036 right-stare=-0.014 right-worry=-0.31 stray-sideways=0.415 stray-upward=-0.348`)},
	{Title: "Amused, or not", Blurb: "The same face under two lights. Hold Reveal to swing the light.", build: sitting(23, `
		left-brows-up=-0.107 left-frown=-0.4 left-open=-0.364 left-pout=-0.168 left-press=-0.055 left-pucker=-0.4 left-scowl=-0.24
		left-smile=2.469 left-sneer=-0.082 left-squint=0.34 left-stare=0.051 left-worry=-0.377 right-brows-up=0.014 right-frown=2.299
		right-open=0.505 right-pout=-0.174 right-press=-0.4 right-pucker=1.404 right-scowl=0.183 right-smile=-0.4 right-sneer=-0.042
		right-squint=0.325 right-stare=-0.045 right-worry=-0.127 stray-sideways=-0.207 stray-upward=0.132`)},
	{Title: "Good news, bad news", Blurb: "Nothing in this face moves.", build: sitting(24, `
		left-brows-up=0.434 left-frown=-0.4 left-open=-0.4 left-pout=-0.4 left-press=0.064 left-pucker=-0.4 left-scowl=0.193
		left-smile=2.6 left-sneer=0.127 left-squint=-0.015 left-stare=0.219 left-worry=-0.139 right-brows-up=0.721 right-frown=2.298
		right-open=0.05 right-pout=-0.108 right-press=-0.4 right-pucker=2.279 right-scowl=0.398 right-smile=-0.4 right-sneer=-0.4
		right-squint=0.014 right-stare=0.091 right-worry=0.014 stray-sideways=0.107 stray-upward=0.779`)},
}

var paperFace = Example{
	Title: "The paper's face", Blurb: "A symmetric face, lit from above and from below. Press Start.",
	build: sitting(1, "setup=paper pair=0 difference=1 plausible=1.2 azimuth=40 elevation=45"),
}
