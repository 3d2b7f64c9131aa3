package cli

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"trompe/app/export"
	"trompe/canvas"
	"trompe/engine/flow"
	"trompe/engine/illusion"
	"trompe/engine/percept"
)

func explainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain IMAGE --mask A [--mask B ...]",
		Short: "Predict which of some targets looks lighter",
		Long:  "Rank targets in any image by the model, pooled over scales and offsets. The higher rank looks lighter.",
		Example: "  trompe explain figure.png --mask left.png --mask right.png\n" +
			"  trompe explain figure.png --mask left.png --mask right.png --channel saturation -o curves.svg",
		Args: oneArgument("an image"),
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	masks := flags.StringArray("mask", nil, "a target is where the image `MASK` is 128 or more; repeat it for each target")
	channelName := flags.String("channel", "gray", "rank the targets' `gray|hue|saturation|value`")
	output := flags.StringP("output", "o", "", plotsUsage)
	model, _, backend, report := addModel(cmd), addSeed(cmd), addBackend(cmd), addJSON(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		channel := slices.IndexFunc(percept.Channels, func(c percept.Channel) bool { return c.String() == *channelName })
		switch {
		case len(*masks) == 0:
			return usageError(cmd, "there is no target to explain; add --mask MASK")
		case channel < 0:
			return fmt.Errorf("there is no channel %q; use gray, hue, saturation or value", *channelName)
		}
		if err := checkOptionalOutput(*output, export.CheckPlotsPath, append([]string{args[0], string(*model)}, *masks...)...); err != nil {
			return err
		}
		m, err := model.load()
		if err != nil {
			return err
		}
		return backend.with(func(engine *flow.Engine) error {
			r, err := explain(cmd, engine.Flow(m, percept.Standard.Passes()), percept.Channels[channel], args[0], *masks, *output)
			if err != nil {
				return err
			}
			return report.print(r, r.text())
		})
	}
	return cmd
}

func explain(cmd *cobra.Command, f *flow.Flow, channel percept.Channel, image string, masks []string, plots string) (r readingsResult, err error) {
	photo, err := canvas.OpenPhoto(image)
	if err != nil {
		return r, err
	}
	var names []string
	var readings []percept.Reading
	for _, path := range masks {
		mask, err := canvas.OpenMask(path, photo.Size())
		if err != nil {
			return r, err
		}
		read, err := percept.Standard.Read(cmd.Context(), f, percept.Target{Picture: photo, Mask: mask}, channel)
		if err != nil {
			return r, err
		}
		names, readings = append(names, filepath.Base(path)), append(readings, read[0])
		r.Targets = append(r.Targets, describeReading(filepath.Base(path), read[0]))
	}
	r.Backend, r.Channel, r.Prediction = f.Backend.Name(), channel.String(), prediction(channel, r.Targets)
	if plots == "" {
		return r, nil
	}
	r.Files = []string{plots}
	return r, export.Plots(plots, illusion.CurvePlots(channel, names, readings))
}

func prediction(channel percept.Channel, targets []readingResult) string {
	byRank := func(a, b readingResult) int { return cmp.Compare(a.Rank, b.Rank) }
	high, low := slices.MaxFunc(targets, byRank), slices.MinFunc(targets, byRank)
	switch {
	case len(targets) == 1:
		return fmt.Sprintf("The model predicts that it looks %s than a target of a lower rank; add a second --mask to compare.", channel.More())
	case high.Rank-low.Rank < percept.Noticeable:
		return "The model predicts that they look alike."
	}
	return fmt.Sprintf("The model predicts that %s looks %s than %s, by %.0f percentile points.", high.Name, channel.More(), low.Name, high.Rank-low.Rank)
}
