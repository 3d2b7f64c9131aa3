package cli

import (
	"math"

	"github.com/spf13/cobra"

	"trompe/app/export"
	"trompe/app/project"
	"trompe/engine/flow"
	"trompe/engine/illusion"
	"trompe/engine/illusion/template"
)

func templateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "template contrast|white|hermann [-o PLOT]",
		Short: "Explain a classic illusion by its likelihood curves",
		Long:  "Sweep the target of a classic illusion through its 256 values, and rank the value that it has.\nThe higher rank looks lighter.",
		Example: "  trompe template white -o white.pdf\n" +
			"  trompe template contrast --channel saturation --picture squares.png -o curves.csv",
		Args: oneArgument("a figure (contrast, white or hermann)"),
	}
	output := cmd.Flags().StringP("output", "o", "", plotsUsage)
	flags := addPieceFlags(cmd, template.Kind.Params[1:], cmd.Flags().String("picture", "", "also write the illusion itself to `OUT`, a .png or .tif"))
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		piece, err := illusion.Piece{Kind: template.Kind, Name: args[0]}.Set(template.Figure.Name, args[0])
		if err != nil {
			return err
		}
		if err := checkOptionalOutput(*output, export.CheckPlotsPath); err != nil {
			return err
		}
		if err := flags.checkOutputs(nil, *output); err != nil {
			return err
		}
		if piece, err = flags.apply(piece); err != nil {
			return err
		}
		return flags.backend.with(func(engine *flow.Engine) error { return runTemplate(flags, engine, piece, *output) })
	}
	return cmd
}

func runTemplate(flags pieceFlags, engine *flow.Engine, piece illusion.Piece, plots string) error {
	e, err := template.Explain(flags.cmd.Context(), engine, piece)
	if err != nil {
		return err
	}
	if len(e.Targets) == 0 {
		return export.ErrNoTarget
	}
	r := readingsResult{Backend: e.Backend, Channel: e.Targets[0].Channel.String(), Prediction: e.Sentence}
	for _, t := range e.Targets {
		r.Targets = append(r.Targets, describeReading(t.Name, t.Reading))
		if !math.IsNaN(t.Surround) {
			r.Targets[len(r.Targets)-1].Surround = &t.Surround
		}
	}
	if plots != "" {
		if err := export.Plots(plots, e.Plots()); err != nil {
			return err
		}
		r.Files = []string{plots}
	}
	written, err := flags.write(project.Project{Pieces: []illusion.Piece{piece}}, 0, e.Scene())
	if err != nil {
		return err
	}
	r.Files = append(r.Files, written.files()...)
	return flags.report.print(r, r.text())
}
