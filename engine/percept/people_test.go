package percept_test

import (
	"encoding/csv"
	"os"
	"strconv"
	"testing"

	"gonum.org/v1/gonum/stat"

	"trompe/canvas"
	"trompe/engine/percept"
)

const murray = "../../../shared/stimuli/murray2020/"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// This prints the table in docs/prediction.md: the 18 tests of Murray (2020), Table 1.
func TestMurraysFigures(t *testing.T) {
	file, err := os.Open(murray + "people.csv")
	if err != nil {
		t.Skip("Murray's figures are not beside the checkout")
	}
	defer file.Close()
	points, passed := map[string]float64{}, 0
	verdict := func(ok bool) string {
		if !ok {
			return "FAIL"
		}
		passed++
		return "pass"
	}
	var model, people []float64
	for _, row := range must(csv.NewReader(file).ReadAll())[1:] {
		name, photo := row[0], must(canvas.OpenPhoto(murray+row[0]+".png"))
		target := func(looks string) percept.Target {
			return percept.Target{Picture: photo, Mask: must(canvas.OpenMask(murray+name+"."+looks+".png", photo.Size()))}
		}
		points[name] = advantage(t, target("lighter"), target("darker"))
		model, people = append(model, points[name]), append(people, must(strconv.ParseFloat(row[1], 64)))
		result := "no test"
		if name != "argyle_long" {
			result = verdict(points[name] > 0)
		}
		t.Logf("%-20s %+5.1f points; people %s: %s", name, points[name], row[1], result)
	}
	for _, pair := range [][2]string{
		{"argyle", "argyle_control"}, {"snake", "snake_control"}, {"koffka_broken", "koffka_connected"}, {"koffka_adelson", "koffka_connected"},
		{"simcon_articulated", "simcon"}, {"argyle", "simcon"}, {"snake", "simcon"},
	} {
		t.Logf("%s > %s: %s", pair[0], pair[1], verdict(points[pair[0]] > points[pair[1]]))
	}
	t.Logf("%d of 18; Pearson's r with people is %.2f", passed, stat.Correlation(model, people, nil))
	if passed < 15 {
		t.Error("that is below the documented score")
	}
}
