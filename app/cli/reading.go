package cli

import (
	"fmt"
	"strings"

	"trompe/engine/percept"
)

// readingsResult is what template and explain print.
type readingsResult struct {
	Backend    string          `json:"backend"`
	Channel    string          `json:"channel"`
	Prediction string          `json:"prediction"`
	Targets    []readingResult `json:"targets"`
	Files      []string        `json:"files,omitempty"`
}

type readingResult struct {
	Name       string    `json:"name"`
	Surround   *float64  `json:"surround,omitempty"`
	Value      float64   `json:"value"`
	Peak       int       `json:"peak"`
	Rank       float64   `json:"rank"`
	Likelihood []float64 `json:"likelihood"`
}

func describeReading(name string, r percept.Reading) readingResult {
	return readingResult{Name: name, Value: r.Value, Peak: r.Peak(), Rank: r.Percentile(), Likelihood: r.Likelihood[:]}
}

func (r readingsResult) text() string {
	var lines []string
	for _, t := range r.Targets {
		lines = append(lines, fmt.Sprintf("%s: %s %.0f, likeliest at %d, rank %.1f", t.Name, r.Channel, t.Value, t.Peak, t.Rank))
	}
	if lines = append(lines, r.Prediction); len(r.Files) > 0 {
		lines = append(lines, "Wrote "+strings.Join(r.Files, ", "))
	}
	return strings.Join(lines, "\n")
}

const plotsUsage = "write the curves to `PLOT`: a .png, .svg or .pdf, or their numbers to a .csv"
