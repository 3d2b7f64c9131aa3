package cli

import (
	"fmt"
	"image"

	"github.com/spf13/cobra"

	"trompe/app/export"
	"trompe/canvas"
	"trompe/engine/flow"
	"trompe/engine/percept"
)

// heatPatches is the most patches in a heat map whose stride is not given.
const heatPatches = 100_000

type likelihoodResult struct {
	Backend    string      `json:"backend"`
	BitsPerDim float64     `json:"bits_per_dim"`
	Patches    int         `json:"patches"`
	Heat       *heatResult `json:"heat,omitempty"`
}

type heatResult struct {
	Output string  `json:"output"`
	Stride int     `json:"stride"`
	Black  float64 `json:"black"` // the bits per dimension at each end of the colors
	White  float64 `json:"white"`
}

func likelihoodCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "likelihood IMAGE [-o HEAT.png]",
		Short: "Measure how likely an image's patches are",
		Long: "Print the mean bits per dimension of an image's non-overlapping 16×16 patches; fewer are likelier.\n" +
			"The heat map has the image's size, and is brighter where patches are less likely.",
		Example: "  trompe likelihood holiday.jpg\n  trompe likelihood holiday.jpg --size 256 -o heat.png",
		Args:    oneArgument("an image"),
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	output := flags.StringP("output", "o", "", "write a heat map to `HEAT`, a .png or .tif")
	size := flags.Uint("size", 0, "first shrink the image to a short side of `N` pixels")
	stride := flags.Uint("stride", 0, "`N` pixels between the map's patches (default 3, or more for a large image)")
	model, seed, backend, report := addModel(cmd), addSeed(cmd), addBackend(cmd), addJSON(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := checkOptionalOutput(*output, export.CheckScenePath, args[0], string(*model)); err != nil {
			return err
		}
		m, err := model.load()
		if err != nil {
			return err
		}
		photo, err := canvas.OpenPhoto(args[0])
		if err != nil {
			return err
		}
		return backend.with(func(engine *flow.Engine) (err error) {
			survey := newSurvey(photo, int(min(*size, canvas.MaxPixels)), int(min(*stride, canvas.MaxPixels)))
			f := engine.Flow(m, percept.Survey{Image: survey.Image, Stride: flow.Side}.Patches())
			r := likelihoodResult{Backend: f.Backend.Name()}
			if r.BitsPerDim, r.Patches, err = f.MeanBits(cmd.Context(), survey.Image, *seed); err != nil {
				return err
			}
			if *output != "" {
				if survey, err = survey.Run(cmd.Context(), engine, m); err != nil {
					return err
				}
				if r.Heat, err = writeHeat(cmd, *output, survey, photo.Size()); err != nil {
					return err
				}
			}
			return report.print(r, r.text())
		})
	}
	return cmd
}

// newSurvey takes 0 for the photo's own size, and for a stride that suits it.
func newSurvey(photo *canvas.Photo, size, stride int) percept.Survey {
	s := percept.Survey{Image: photo.Pixels, Stride: stride}
	if size > 0 {
		s.Image = photo.Resized(canvas.Shrunk(photo.Size(), size))
	}
	if stride == 0 {
		s.Stride = percept.HeatStride
		for s.Patches() > heatPatches && s.Stride+2 < flow.Side {
			s.Stride += 2
		}
	}
	return s
}

func writeHeat(cmd *cobra.Command, path string, s percept.Survey, size image.Point) (*heatResult, error) {
	ramp := percept.RampFor(s)
	return &heatResult{path, s.Stride, ramp.Low, ramp.High}, export.Image(cmd.Context(), path, s.Heat(size, ramp).WithLegend())
}

func (r likelihoodResult) text() string {
	text := fmt.Sprintf("%.3f bits per dimension, over %d patches", r.BitsPerDim, r.Patches)
	if r.Heat != nil {
		text += fmt.Sprintf("\nWrote %s: black is %.2f and white %.2f", r.Heat.Output, r.Heat.Black, r.Heat.White)
	}
	return text
}
