package cli

import (
	"context"
	"errors"
	"fmt"
	"image"
	"time"

	"github.com/spf13/cobra"

	"trompe/app/export"
	"trompe/app/training"
	"trompe/engine/flow"
)

type trainFlags struct {
	cmd              *cobra.Command
	output, validate string
	resume           bool
	architecture     flow.Architecture
	schedule         flow.Schedule
	seed             *uint64
	backend          *backendFlag
	report           *reporter
}

func trainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "train DIR|IMAGE -o MODEL",
		Short: "Train a patch model on photos",
		Long: "Train a patch model on the photos in a folder and its sub-folders, or on one image.\n" +
			"Until it ends, its progress is kept in MODEL" + training.CheckpointSuffix + ". Other commands take the result as --model MODEL.",
		Example: "  trompe train photos --validate others -o mine.safetensors\n" +
			"  trompe train photos --iterations 50000 --resume -o mine.safetensors",
		Args: oneArgument("a folder of photos or an image"),
	}
	f, flags := &trainFlags{cmd: cmd}, cmd.Flags()
	flags.SortFlags = false
	flags.StringVarP(&f.output, "output", "o", "", "write the weights to `MODEL`")
	flags.IntVar(&f.architecture.Steps, "steps", 8, "`K` steps of actnorm, mix and coupling")
	flags.IntVar(&f.architecture.Width, "width", 32, "`W` hidden channels in each coupling")
	flags.StringVar((*string)(&f.architecture.Coupling), "coupling", string(flow.Additive), "`additive|affine` coupling; affine fits better and explains illusions worse")
	flags.Float64Var(&f.architecture.ScaleBound, "scale-bound", 0.2, "an affine coupling's log-scale stays within ±`B`")
	flags.IntVar(&f.schedule.Iterations, "iterations", 20000, "`N` iterations in all, counting those before --resume")
	flags.IntVar(&f.schedule.Batch, "batch", 64, "`N` patches an iteration")
	flags.Float64Var(&f.schedule.Rate, "rate", 0, "Adam's peak learning rate `R` (default: by the model's size)")
	flags.StringVar(&f.validate, "validate", "", "report bits per dimension on the photos in `DIR`")
	flags.BoolVar(&f.resume, "resume", false, "continue from the checkpoint, or else from MODEL")
	f.seed, f.backend, f.report = addSeed(cmd), addBackend(cmd), addJSON(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return f.run(cmd.Context(), args[0]) }
	return cmd
}

type trainResult struct {
	Backend    string   `json:"backend"`
	Model      string   `json:"model"`
	Steps      int      `json:"steps"`
	Width      int      `json:"width"`
	Coupling   string   `json:"coupling"`
	Photos     int      `json:"photos"`
	Iterations int      `json:"iterations"`
	Seconds    float64  `json:"seconds"`
	Training   float64  `json:"train_bits_per_dim"`
	Validation *float64 `json:"validation_bits_per_dim,omitempty"`
}

func (f *trainFlags) run(ctx context.Context, source string) error {
	start, err := f.check(source)
	if err != nil {
		return err
	}
	run := training.Run{Architecture: f.architecture, Start: start, Schedule: f.schedule, Output: f.output}
	if run.Photos, err = f.photos(ctx, source); err != nil {
		return err
	}
	if f.validate != "" {
		if run.Validation, err = f.photos(ctx, f.validate); err != nil {
			return err
		}
	}
	return f.backend.with(func(engine *flow.Engine) error {
		run.Engine = engine
		return f.train(ctx, run)
	})
}

func (f *trainFlags) train(ctx context.Context, run training.Run) error {
	began, bar := time.Now(), newProgress(f.cmd, "Training")
	last, err := run.Train(ctx, func(p training.Progress) { f.show(bar, p) })
	bar.close()
	if errors.Is(err, context.Canceled) && exists(f.output+training.CheckpointSuffix) {
		f.cmd.PrintErrln("The progress so far is saved; add --resume to continue.")
	}
	if err != nil {
		return err
	}
	a := f.architecture
	result := trainResult{last.Backend, f.output, a.Steps, a.Width, string(a.Coupling), len(run.Photos), last.Iteration, time.Since(began).Seconds(), last.Bits, last.Validation}
	return f.report.print(result, fmt.Sprintf("Wrote %s (%v, %d iterations): %s", f.output, a, last.Iteration, figures(last)))
}

// check refuses what it can before any slow work, and returns the model to resume, if any.
func (f *trainFlags) check(source string) (start *flow.Model, err error) {
	if f.output == "" {
		return nil, usageError(f.cmd, "there is nowhere to write the model; add -o MODEL")
	}
	if err := checkOptionalOutput(f.output, export.CheckWritable, source, f.validate); err != nil {
		return nil, err
	}
	if start, err = training.StartingPoint(f.output, f.resume); err != nil {
		return nil, err
	}
	if start != nil {
		if err := f.adopt(start.Architecture); err != nil {
			return nil, err
		}
	}
	if f.schedule.Seed = *f.seed; !f.cmd.Flags().Changed("rate") {
		f.schedule.Rate = f.architecture.UsualRate()
	}
	if err := f.architecture.Check(); err != nil {
		return nil, err
	}
	return start, f.schedule.Check()
}

// adopt takes the architecture of a resumed model, unless a flag asks for another.
func (f *trainFlags) adopt(a flow.Architecture) error {
	asked := f.architecture
	for flag, differs := range map[string]bool{
		"steps": asked.Steps != a.Steps, "width": asked.Width != a.Width,
		"coupling": asked.Coupling != a.Coupling, "scale-bound": asked.ScaleBound != a.ScaleBound,
	} {
		if differs && f.cmd.Flags().Changed(flag) {
			return fmt.Errorf("the model to resume is %v, and its shape cannot change; leave out --%s, or train a new model", a, flag)
		}
	}
	f.architecture = a
	return nil
}

func (f *trainFlags) photos(ctx context.Context, path string) ([]*image.RGBA, error) {
	photos, skipped, err := training.ReadPhotos(ctx, path)
	for _, cause := range skipped {
		f.cmd.PrintErrln("Skipped:", cause)
	}
	return photos, err
}

// show moves the bar or, where there is none, logs each milestone.
func (f *trainFlags) show(bar *progress, p training.Progress) {
	bar.set(float64(p.Iteration) / float64(f.schedule.Iterations))
	bar.describe(figures(p))
	if bar == nil && p.Milestone {
		f.cmd.PrintErrf("iteration %d of %d: %s\n", p.Iteration, f.schedule.Iterations, figures(p))
	}
}

func figures(p training.Progress) string {
	text := fmt.Sprintf("%.3f bits/dim in training", p.Bits)
	if p.Validation != nil {
		text += fmt.Sprintf(", %.3f in validation", *p.Validation)
	}
	return text
}
