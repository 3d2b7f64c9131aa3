package gallery

import (
	"strings"

	"trompe/engine/design"
	"trompe/engine/illusion/color"
	"trompe/engine/illusion/size"
	"trompe/engine/illusion/thermometer"
)

// found builds a result of trompe design: its seed and settings, and the scene that the search reached.
func found(d *design.Design, values string) builder { return of(d.Kind, strings.Fields(values)...) }

var designed = []Example{
	{Title: "Erasers", Blurb: "Green and pink? They are blue and purple.", build: found(color.Design,
		"seed=22 temperature=3700 brightness=1.494 color1=#69bef2 color2=#987497")},
	{Title: "A dress", Blurb: "Those who expect different light see different colors.", build: found(color.Design,
		"seed=3 objects=cloth disagreement=1 hue=0 temperature=4300 brightness=1.181 color1=#c6a49a color2=#6885aa")},
	{Title: "Two tables", Blurb: "One of them is a toy, close to the camera.", build: found(size.Design,
		"seed=3 radius=8.18 angle=75.1 elevation=0.045 field=47.94 x1=2.04 y1=5.31 width1=0.553 depth1=0.693 height1=0.586 "+
			"x2=-3.06 y2=-5.6 width2=3.85 depth2=2.353 height2=3.098")},
	{Title: "Three tables", Blurb: "They do not stand in a row.", build: found(size.Design,
		"seed=3 tables=3 style=lines radius=8.768 angle=60.1 elevation=0.033 field=53.85 x1=3.84 y1=5.42 width1=0.54 depth1=0.586 height1=0.56 "+
			"x2=-2.57 y2=-5.6 width2=1.295 depth2=1.348 height2=1.278 x3=-2.23 y3=0.48 width3=2.93 depth3=2.236 height3=1.776")},
	{Title: "Thermometer", Blurb: "What must it read for you to believe 100°? Press Start.", build: of(thermometer.Design.Kind)},
}
