package studio

import (
	"context"
	"errors"
	"image"

	"trompe/app/export"
	"trompe/app/job"
	"trompe/app/training"
	"trompe/canvas"
	"trompe/engine/flow"
	"trompe/engine/illusion"
	"trompe/engine/percept"
)

// Specimens is how many patches a study shows of each sort.
const Specimens = 8

// A Study compares the most and least likely patches of one picture under the
// shipped model and under one trained on that picture alone (figure 3).
type Study struct {
	Picture      *image.RGBA // as the models see it
	Shipped, Own *Extremes   // nil until they are known
	Loss         *illusion.Plot
	Progress     float64 // of the training, from 0 to 1
	Err          error

	studio           *Studio
	surveys, trainer *job.Lane
}

// Extremes are a model's verdict on a picture.
type Extremes struct {
	Model       *flow.Model
	Most, Least []percept.Specimen
	Bits        float64 // per dimension, over the whole picture
}

// Study starts one of the selected piece's photo, or else of its panels. It
// returns nil if there is nothing on stage yet.
func (s *Studio) Study() *Study {
	f := s.frame
	if f == nil {
		return nil
	}
	st := &Study{studio: s, surveys: s.Jobs.NewLane(), trainer: s.Jobs.NewLane()}
	var picture canvas.Picture = f.Item.Photo
	if f.Item.Photo == nil {
		picture = export.Picture(f.Scene)
	}
	st.Picture = canvas.Thumbnail(picture, canvas.Shrunk(picture.Size(), flow.TrainingSide))
	job.Start(st.surveys, "", func(ctx context.Context) (*Extremes, error) { return st.extremes(ctx, flow.Shipped()) },
		func(e *Extremes, err error) { st.Shipped, st.Err = e, errors.Join(st.Err, err) })
	return st
}

func (st *Study) extremes(ctx context.Context, m *flow.Model) (*Extremes, error) {
	survey, err := percept.Survey{Image: st.Picture, Stride: percept.HeatStride}.Run(ctx, st.studio.Engine, m)
	if err != nil {
		return nil, err
	}
	e := &Extremes{Model: m}
	e.Most, e.Least = survey.Extremes(Specimens)
	e.Bits, err = st.studio.Engine.Flow(m, 0).Validate(ctx, []*image.RGBA{st.Picture})
	return e, err
}

// Train fits a small model to the picture, from nothing.
func (st *Study) Train() {
	st.Cancel()
	st.Own, st.Err = nil, nil
	run := training.Quick(st.studio.Engine, st.Picture)
	job.Start(st.trainer, "Training", func(ctx context.Context) (*Extremes, error) {
		var loss illusion.Series
		last, err := run.Train(ctx, func(p training.Progress) {
			loss.X, loss.Y = append(loss.X, float64(p.Iteration)), append(loss.Y, p.Bits)
			so := loss // later points are appended beyond its length
			st.studio.Jobs.Post(func() {
				if ctx.Err() == nil {
					st.follow(so, run.Schedule.Iterations)
				}
			})
		})
		if err != nil {
			return nil, err
		}
		return st.extremes(ctx, last.Model)
	}, func(e *Extremes, err error) { st.Own, st.Err = e, err })
}

func (st *Study) follow(loss illusion.Series, iterations int) {
	loss.Name = "this picture's model"
	st.Progress = loss.X[len(loss.X)-1] / float64(iterations)
	st.Loss = &illusion.Plot{X: illusion.Axis{Label: "Iteration", Max: float64(iterations)}, Series: []illusion.Series{loss}}
	if st.Shipped != nil {
		st.Loss.Series = append(st.Loss.Series, illusion.Series{Name: "shipped", X: []float64{0, float64(iterations)}, Y: []float64{st.Shipped.Bits, st.Shipped.Bits}})
	}
	st.Loss.Y = illusion.AxisAround("Bits per dimension", st.Loss.Series)
}

// Training reports whether a model is being trained.
func (st *Study) Training() bool { return st.trainer.Busy() }

// Cancel stops the training.
func (st *Study) Cancel() {
	st.trainer.Cancel()
	st.Loss, st.Progress = nil, 0
}

// Close stops all the study's work.
func (st *Study) Close() {
	st.Cancel()
	st.surveys.Cancel()
}
