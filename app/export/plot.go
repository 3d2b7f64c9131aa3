package export

import (
	"encoding/csv"
	"fmt"
	"image/color"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgpdf"
	"gonum.org/v1/plot/vg/vgsvg"

	"trompe/engine/illusion"
)

const plotWidth, plotHeight = 11 * vg.Centimeter, 8 * vg.Centimeter

// seriesColors are Okabe and Ito's, which every kind of color vision tells apart.
var seriesColors = []color.RGBA{{0, 114, 178, 255}, {213, 94, 0, 255}, {0, 158, 115, 255}, {204, 121, 167, 255}, {230, 159, 0, 255}, {0, 0, 0, 255}}

var plotCanvases = map[string]func(w, h vg.Length) vg.CanvasWriterTo{
	".png": func(w, h vg.Length) vg.CanvasWriterTo {
		return vgimg.PngCanvas{Canvas: vgimg.NewWith(vgimg.UseWH(w, h), vgimg.UseDPI(180))}
	},
	".svg": func(w, h vg.Length) vg.CanvasWriterTo { return vgsvg.New(w, h) },
	".pdf": func(w, h vg.Length) vg.CanvasWriterTo { return vgpdf.New(w, h) },
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

// IsPlotName reports whether a file's name is of a format that [Plots] writes.
func IsPlotName(name string) bool {
	return plotCanvases[extension(name)] != nil || extension(name) == ".csv"
}

// CheckPlotsPath reports what would keep [Plots] from writing to path.
func CheckPlotsPath(path string) error {
	if !IsPlotName(path) {
		return fmt.Errorf("cannot write %s: its extension names no format for curves; end the name in .png, .svg, .pdf or .csv", path)
	}
	return CheckWritable(path)
}

// Plots writes the plots among some figures side by side, as PNG, SVG or PDF,
// or their numbers as CSV, by the path's extension.
func Plots(path string, figures []illusion.Figure) error {
	figures = slices.DeleteFunc(slices.Clone(figures), func(f illusion.Figure) bool { return f.Plot == nil || len(f.Plot.Series) == 0 })
	if len(figures) == 0 {
		return fmt.Errorf("cannot write %s: there are no curves without a target; paint one first", path)
	}
	if err := CheckPlotsPath(path); err != nil {
		return err
	}
	return WriteFile(path, func(w io.Writer) error {
		if extension(path) == ".csv" {
			return csv.NewWriter(w).WriteAll(table(figures))
		}
		page := plotCanvases[extension(path)](vg.Length(len(figures))*plotWidth, plotHeight)
		const margin = 4 * vg.Millimeter
		tiles := draw.Tiles{Rows: 1, Cols: len(figures), PadX: 2 * margin, PadLeft: margin, PadRight: margin, PadTop: margin, PadBottom: margin}
		for i, f := range figures {
			plotOf(f).Draw(tiles.At(draw.New(page), i, 0))
		}
		_, err := page.WriteTo(w)
		return err
	})
}

func plotOf(f illusion.Figure) *plot.Plot {
	p, data := plot.New(), f.Plot
	p.Title.Text, p.X.Label.Text, p.Y.Label.Text = f.Title, data.X.Label, data.Y.Label
	for _, style := range []*draw.TextStyle{&p.Title.TextStyle, &p.X.Label.TextStyle, &p.Y.Label.TextStyle, &p.X.Tick.Label, &p.Y.Tick.Label, &p.Legend.TextStyle} {
		style.Font.Variant, style.Font.Size = "Sans", 9
	}
	p.Title.TextStyle.Font.Size, p.Title.Padding = 11, 6
	if data.Marker != nil {
		p.Add(&plotter.Line{
			XYs:       plotter.XYs{{X: data.At, Y: data.Y.Min}, {X: data.At, Y: data.Y.Max}},
			LineStyle: draw.LineStyle{Color: color.Gray{Y: 128}, Width: 0.7, Dashes: []vg.Length{3, 3}},
		})
	}
	for i, s := range data.Series {
		line := &plotter.Line{LineStyle: draw.LineStyle{Color: seriesColors[i%len(seriesColors)], Width: 1.5}}
		for j := range s.X {
			line.XYs = append(line.XYs, plotter.XY{X: s.X[j], Y: s.Y[j]})
		}
		p.Add(line)
		p.Legend.Add(s.Name, line)
	}
	p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = data.X.Min, data.X.Max, data.Y.Min, data.Y.Max
	return p
}

// table has a row for each X and a column for each series. A heading starts with
// its figure's title, so a user's name for a target is never read as a formula.
func table(figures []illusion.Figure) [][]string {
	number := func(x float64) string { return strconv.FormatFloat(x, 'g', 7, 64) }
	headings, rowOf := []string{figures[0].Plot.X.Label}, map[float64][]string{}
	for _, f := range figures {
		for _, s := range f.Plot.Series {
			for i, x := range s.X {
				row := rowOf[x]
				rowOf[x] = append(append(row, make([]string, len(headings)-1-len(row))...), number(s.Y[i]))
			}
			headings = append(headings, f.Title+": "+s.Name)
		}
	}
	rows := [][]string{headings}
	for _, x := range slices.Sorted(maps.Keys(rowOf)) {
		rows = append(rows, slices.Concat([]string{number(x)}, rowOf[x], make([]string, len(headings)-1-len(rowOf[x]))))
	}
	return rows
}
