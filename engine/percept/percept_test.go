package percept_test

import (
	"image"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"trompe/canvas"
	"trompe/engine/flow"
	"trompe/engine/percept"
)

var engine, _ = flow.NewEngine("cpu")

// bell is a normal curve; for hue, one that wraps around.
func bell(channel percept.Channel, mean, sigma float64) percept.Curve {
	c := percept.Curve{Channel: channel}
	for i := range c.Likelihood {
		d := float64(i) - mean
		if channel == percept.Hue {
			d = math.Remainder(d, percept.Levels)
		}
		c.Likelihood[i] = math.Exp(-d * d / (2 * sigma * sigma))
	}
	return c
}

func TestRanksAreTheCumulativeDistribution(t *testing.T) {
	c := bell(percept.Gray, 120, 20)
	for _, level := range []float64{60, 99.5, 120, 133, 200} {
		if got, want := c.Rank(level), 100*(distuv.Normal{Mu: 120, Sigma: 20}).CDF(level); math.Abs(got-want) > 0.02 {
			t.Errorf("%v ranks %v, want %v", level, got, want)
		}
	}
}

func TestHueRanksDoNotDependOnTheCut(t *testing.T) {
	want := bell(percept.Hue, 100, 40).Rank(130)
	for turn := 0.0; turn < percept.Levels; turn += 23 {
		if got := bell(percept.Hue, 100+turn, 40).Rank(math.Mod(130+turn, percept.Levels)); math.Abs(got-want) > 1e-9 || got < 70 {
			t.Errorf("turned by %v it ranks %v, want %v", turn, got, want)
		}
	}
}

func TestAMatchMakesUpForAShiftedCurve(t *testing.T) {
	for _, channel := range []percept.Channel{percept.Gray, percept.Hue} {
		d := percept.Difference{A: percept.Reading{Curve: bell(channel, 110, 25), Value: 128}, B: percept.Reading{Curve: bell(channel, 140, 25), Value: 128}}
		if d.Ranks() <= 0 || math.Abs(d.Levels()-30) > 0.1 {
			t.Errorf("%v: %v points, %v levels", channel, d.Ranks(), d.Levels())
		}
	}
}

func TestChannelsChangeOnlyThemselves(t *testing.T) {
	from := percept.Color{200, 90, 40}
	for _, channel := range percept.Channels {
		to := channel.With(from, 77)
		for _, other := range percept.Channels {
			want := other.Of(from)
			if other == channel {
				want = 77
			} else if other == percept.Gray || channel == percept.Gray {
				continue
			}
			if math.Abs(other.Of(to)-want) > 1e-9 {
				t.Errorf("after setting %v, %v is %v, want %v", channel, other, other.Of(to), want)
			}
		}
	}
}

func advantage(t *testing.T, lighter, darker percept.Target) float64 {
	t.Helper()
	c, err := percept.Compare(t.Context(), engine.Flow(nil, 0), lighter, darker)
	if err != nil {
		t.Fatal(err)
	}
	return c[0].Ranks()
}

// The rule was chosen on seed 1.
func TestTheRuleHoldsOnFreshFigures(t *testing.T) {
	const each = 16
	right := map[string]int{}
	for _, f := range generate(2, each) {
		if advantage(t, f.lighter, f.darker) > 0 {
			right[f.family]++
		} else {
			t.Log("wrong:", f.name)
		}
	}
	for _, family := range families {
		if t.Logf("%s: %d of %d", family.name, right[family.name], each); right[family.name] < each*3/4 {
			t.Fail()
		}
	}
}

func TestAnyTargetCanBeRead(t *testing.T) {
	picture := generate(3, 1)[0].lighter.Picture
	for name, inside := range map[string]func(x, y int) bool{
		"a corner pixel": func(x, y int) bool { return x+y == 0 },
		"everything":     func(int, int) bool { return true },
		"a hairline":     func(x, y int) bool { return x == 2*y },
		"dust":           func(x, y int) bool { return x%11+y%7 == 0 },
	} {
		for _, p := range []canvas.Picture{picture, canvas.SideBySide(slices.Repeat([]canvas.Picture{picture}, 30)...)} {
			r, err := percept.Standard.Read(t.Context(), engine.Flow(nil, 0), percept.Target{Picture: p, Mask: canvas.MaskOf(p.Size(), inside)}, percept.Gray)
			if err != nil || !(r[0].Percentile() >= 0 && r[0].Percentile() <= 100) || slices.Max(r[0].Likelihood[:]) != 1 {
				t.Errorf("%s in %v: %v", name, p.Size(), err)
			}
		}
	}
}

func TestASurveyFindsTheOddPatch(t *testing.T) {
	img := canvas.Render(generate(3, 1)[0].lighter.Picture, image.Rect(0, 0, 120, 80), canvas.View{Scale: 1e4}) // one pixel: flat
	odd := image.Rect(70, 30, 80, 40)
	for i := range odd.Dx() * odd.Dy() {
		img.Pix[img.PixOffset(odd.Min.X+i%10, odd.Min.Y+i/10)+i%3] = uint8(i * 97)
	}
	s, err := percept.Survey{Image: img, Stride: percept.HeatStride}.Run(t.Context(), engine, nil)
	if err != nil {
		t.Fatal(err)
	}
	most, least := s.Extremes(3)
	if !odd.In(least[0].Bounds) || len(most) != 3 || most[0].Bounds.Overlaps(odd) || most[0].Bounds.Overlaps(most[1].Bounds) {
		t.Errorf("most likely at %v, least at %v", most[0].Bounds, least[0].Bounds)
	}
	heat := canvas.Render(s.Heat(image.Pt(240, 160), percept.RampFor(s)), image.Rect(0, 0, 240, 160), canvas.Actual)
	if hot, cold := heat.RGBAAt(150, 70), heat.RGBAAt(20, 20); hot.G < 200 || cold.R > 10 {
		t.Errorf("the odd patch is %v, and the flat area %v", hot, cold)
	}
}
