package training

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"trompe/app/export"
	"trompe/engine/flow"
)

// CheckpointSuffix follows a model's name in that of its checkpoint, which is
// an ordinary model file. An older model keeps its place until training ends.
const CheckpointSuffix = ".checkpoint"

// StartingPoint returns the model that training to output continues from, or
// nil for a fresh start.
func StartingPoint(output string, resume bool) (*flow.Model, error) {
	checkpoint := output + CheckpointSuffix
	switch {
	case exists(checkpoint) && resume:
		return flow.OpenModel(checkpoint)
	case exists(checkpoint):
		return nil, fmt.Errorf("an unfinished run left %s; add --resume to continue it, or delete it to start afresh", checkpoint)
	case !resume:
		return nil, nil
	case exists(output):
		return flow.OpenModel(output)
	}
	return nil, fmt.Errorf("there is no %s to resume; leave out --resume to start afresh", output)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// finish puts the model in its place, and only then drops the checkpoint.
func finish(output string, m *flow.Model) error {
	if err := export.Model(output, m); err != nil {
		return err
	}
	return os.RemoveAll(output + CheckpointSuffix)
}
