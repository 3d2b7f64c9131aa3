package face

import (
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"gonum.org/v1/gonum/stat"

	"trompe/engine/cpu"
	"trompe/engine/graph"
	"trompe/engine/graph/graphtest"
	"trompe/engine/illusion"
	"trompe/engine/ppl"
	"trompe/engine/raster"
)

func usual() illusion.Piece { return illusion.Piece{Kind: Design.Kind} }

var usualEye = sync.OnceValue(func() *eye { return newEye(opticsOf(usual())) })

func randomSitter(rng *rand.Rand) sitter { return graph.Widen(graphtest.Noise(rng, sitterSize, 1)) }

// recovery shows the observer displayed pictures of random symmetric faces. It
// returns how its readings correlate with the truth, for each expression and for
// all together, and the median misfit.
func recovery(t *testing.T, count int, seed uint64) (each []float64, all, misfit float64) {
	e, s, rng := usualEye(), stageOf(usual()), rand.New(rand.NewPCG(seed, 0))
	var evidence ppl.Evidence
	var truth, read [expressions][]float64
	start := ppl.Start{Chains: 4, Tries: 1}
	for i := range count {
		who, view := randomSitter(rng), i%2
		for k := range expressions {
			who[rightAt+k], truth[k] = who[leftAt+k], append(truth[k], who[leftAt+k])
		}
		seen := e.attend(glimpse(s.picture(who, float64(view), pictureSide), view))
		evidence.Seen, start.Seeds = append(evidence.Seen, append(seen, float32(view))), append(start.Seeds, uint64(i))
	}
	observer := ppl.Compile(cpu.New(), len(e.pixels)+1, e.observer(graph.Const(graph.Narrow(Noise.Default)...), graph.Const(1)))
	chains, err := observer.Start(t.Context(), evidence, start)
	if err != nil {
		t.Fatal(err)
	}
	inference, err := chains.Infer(t.Context(), ppl.Schedule{Samples: 4, Leaps: 4})
	if err != nil {
		t.Fatal(err)
	}
	var misfits []float64
	for _, belief := range inference.Means {
		for k := range read {
			read[k] = append(read[k], float64(belief[k]))
		}
		misfits = append(misfits, float64(belief[misfitAt]))
	}
	for k := range read {
		each = append(each, stat.Correlation(truth[k], read[k], nil))
	}
	slices.Sort(misfits)
	return each, stat.Correlation(slices.Concat(truth[:]...), slices.Concat(read[:]...), nil), misfits[count/2]
}

func TestTheObserverReadsRandomFaces(t *testing.T) {
	if each, all, misfit := recovery(t, 16, 1); all < 0.75 || each[0] < 0.8 || each[1] < 0.8 || misfit < 0.7 || misfit > 1.3 {
		t.Errorf("correlations %.2f, %.2f in all; median misfit %.2f", each, all, misfit)
	}
}

func TestLessonsAreOrthogonalSoRegressionIsExact(t *testing.T) {
	slopes := randomSitter(rand.New(rand.NewPCG(2, 0)))
	var pictures [][]float32
	for _, who := range lessons {
		v := 0.5 + who[0]*who[1] // an even term
		for k, slope := range slopes {
			v += slope * who[k]
		}
		pictures = append(pictures, []float32{float32(v)})
	}
	a, misfit := regress(pictures)
	graphtest.Near(t, "base and slopes", graph.Widen(append(a.base, a.rows...)), append([]float64{0.5}, slopes...), 1e-5)
	if misfit[0] < 1 {
		t.Errorf("the misfit is %v, less than the even term", misfit[0])
	}
}

// With the head turned and the light flipped in height, the two views differ in every way.
func TestTheEyeExpectsWhatIsDisplayed(t *testing.T) {
	o := optics{stage{turn: 15, azimuth: 60, elevation: 25, ambient: 0.01, across: true, shadows: true}, blur{1, 20}, 32}
	e, who := newEye(o), randomSitter(rand.New(rand.NewPCG(3, 0)))
	mirrored := make(sitter, sitterSize)
	for i := range who {
		mirrored[i] = who[twin(i)]
	}
	expected := evaluate([]sitter{who, mirrored, make(sitter, sitterSize)}, func(z, view *graph.Node) []*graph.Node { return []*graph.Node{e.expect(z, view)} })[0]
	for view := range 2 {
		shown := e.attend(glimpse(o.picture(who, float64(view), pictureSide), view))
		chiSquare := func(expected []float32) (sum float32) {
			for p, v := range shown {
				sum += (v - expected[p]) * (v - expected[p]) / (e.misfit[view][p]*e.misfit[view][p] + 1e-4) / float32(len(shown))
			}
			return sum
		}
		if own, meanFace := chiSquare(expected[4*view]), chiSquare(expected[3*view+2]); own > 2 || own > meanFace/2 {
			t.Errorf("view %d: χ² a pixel is %.2f, and %.2f for the mean face", view, own, meanFace)
		}
	}
}

func TestTheSketchHasCastShadows(t *testing.T) {
	who, brightness := []sitter{make(sitter, sitterSize)}, map[bool]float32{}
	for _, shadows := range []bool{false, true} {
		// The cheek beyond the nose faces this light, but the nose is in the way.
		k := newSketch(stage{azimuth: 65, shadows: shadows}, blur{1, 20}, []raster.Point{{X: 24, Y: 0}}, who)
		brightness[shadows] = evaluate(who, func(z, view *graph.Node) []*graph.Node { return []*graph.Node{k.draw(z, view)} })[0][0][0]
	}
	if brightness[true] > brightness[false]/2 {
		t.Errorf("the cheek's brightness, by whether there are shadows: %v", brightness)
	}
}
