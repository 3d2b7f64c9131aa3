package export

import (
	"encoding/csv"
	"encoding/xml"
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"syscall"
	"testing"

	"trompe/engine/illusion"
)

func read(t *testing.T, path string) string {
	t.Helper()
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

func TestAFailedWriteLeavesTheOldFileAndNothingElse(t *testing.T) {
	path := filepath.Join(t.TempDir(), "work")
	if err := WriteBytes(path, []byte("good")); err != nil {
		t.Fatal(err)
	}
	err := WriteFile(path, func(w io.Writer) error {
		_, _ = w.Write(make([]byte, 1<<20))
		return syscall.ENOSPC
	})
	entries, _ := os.ReadDir(filepath.Dir(path))
	if err == nil || !strings.Contains(err.Error(), "free some space") || read(t, path) != "good" || len(entries) != 1 {
		t.Errorf("%v, leaving %v", err, entries)
	}
}

func TestWritingKeepsLinksAndPermissions(t *testing.T) {
	dir := t.TempDir()
	file, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	if err := errors.Join(os.WriteFile(file, nil, 0o600), os.Symlink("file", link), WriteBytes(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	if info, _ := os.Stat(file); read(t, file) != "new" || info.Mode().Perm() != 0o600 {
		t.Errorf("it holds %q with mode %v", read(t, file), info.Mode())
	}
}

var hostile = []illusion.Figure{
	{Title: "A", Plot: &illusion.Plot{X: illusion.Axis{Label: "x", Max: 2}, Y: illusion.Axis{Max: 9}, Series: []illusion.Series{
		{Name: `=1+1,"<b>&`, X: []float64{0, 2}, Y: []float64{5, 6}}, {Name: "η", X: []float64{1, 2}, Y: []float64{7, 8}},
	}}},
	{Title: "no plot"},
}

func TestNamesStayTextInCSV(t *testing.T) {
	path := filepath.Join(t.TempDir(), "curves.CSV")
	if err := Plots(path, hostile); err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(strings.NewReader(read(t, path))).ReadAll()
	if want := [][]string{{"x", `A: =1+1,"<b>&`, "A: η"}, {"0", "5", ""}, {"1", "", "7"}, {"2", "6", "8"}}; err != nil || !reflect.DeepEqual(rows, want) {
		t.Errorf("%q, %v", rows, err)
	}
}

func TestNamesStayTextInSVG(t *testing.T) {
	path := filepath.Join(t.TempDir(), "curves.svg")
	if err := Plots(path, hostile); err != nil {
		t.Fatal(err)
	}
	var svg struct {
		Texts []string `xml:"g>text"`
	}
	if err := xml.Unmarshal([]byte(read(t, path)), &svg); err != nil || !strings.Contains(strings.Join(svg.Texts, " "), `=1+1,"<b>&`) {
		t.Errorf("%q, %v", svg.Texts, err)
	}
}
