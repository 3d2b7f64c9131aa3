package photo

import "trompe/engine/illusion"

// native is the working size that stands for the photo's own.
const native = 0

// The parameters of the photo kind.
var (
	Eta = illusion.Param{
		Name: "eta", Label: "Step η", Ends: "more vivid ↔ duller", Type: illusion.List,
		Help: "Latent step of each panel: above 0 its surround gets likelier and duller, below 0 rarer and more vivid",
		Min:  -1, Max: 1, Default: illusion.Value{0.6, -0.8},
	}
	Steps = illusion.Param{
		Name: "steps", Label: "Latent steps", Ends: "subtle ↔ strong", Type: illusion.Integer,
		Help: "How many times the latent step is taken",
		Min:  1, Max: 4, Default: illusion.Value{1},
	}
	Size = illusion.Param{
		Name: "size", Label: "Working size", Ends: "broad ↔ fine", Unit: "px", Type: illusion.Integer, Log: true,
		Help: "Short side at which the model sees the photo; a smaller photo is not enlarged",
		Min:  16, Max: 2048, Default: illusion.Value{256}, Words: []illusion.Word{{Text: "native", Value: native}},
	}
	Stride = illusion.Param{
		Name: "stride", Label: "Patch stride", Ends: "exact ↔ fast", Unit: "px", Type: illusion.Integer, Expert: true,
		Help: "Distance between patches; odd strides come closest to stride 1",
		Min:  1, Max: 16, Default: illusion.Value{3},
	}
)

// Kind makes an illusion in a photo.
var Kind = &illusion.Kind{
	Name:        "photo",
	Title:       "Photo",
	Help:        "The target has the same pixels in every panel. Only its surround differs, yet the target seems to change too.",
	Params:      []illusion.Param{Eta, Steps, Size, Stride},
	Paintable:   true,
	NewRenderer: newRenderer,
	Suggest:     suggest,
}
