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
		"seed=3 radius=8.163 angle=72.8 elevation=0.045 field=48.47 x1=2.23 y1=5.5 width1=0.573 depth1=0.719 height1=0.593 "+
			"x2=-3.94 y2=-5.6 width2=3.757 depth2=2.551 height2=3.32")},
	{Title: "Three tables", Blurb: "They do not stand in a row.", build: found(size.Design,
		"seed=3 tables=3 style=lines radius=8.829 angle=73.5 elevation=0.039 field=53.46 x1=2.49 y1=5.6 width1=0.649 depth1=0.691 height1=0.654 "+
			"x2=-1.28 y2=-5.6 width2=1.339 depth2=1.378 height2=1.365 x3=-2.34 y3=-0.06 width3=2.886 depth3=1.751 height3=1.871")},
	{Title: "Thermometer", Blurb: "What must it read for you to believe 100°? Press Start.", build: of(thermometer.Design.Kind)},
}
