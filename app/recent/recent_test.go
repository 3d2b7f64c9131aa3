package recent

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
)

func TestTheLatestFilesThatExistComeFirstAndOnce(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	list := List(filepath.Join(dir, "new", "recent.json"))
	for i := range most + 5 {
		if err := os.WriteFile(strconv.Itoa(i), nil, 0o600); err != nil {
			t.Fatal(err)
		}
		list.Add(strconv.Itoa(i))
	}
	list.Add("10")
	list.Add("deleted")
	got := list.Paths()
	if len(got) != most-1 || got[0] != filepath.Join(dir, "10") || filepath.Base(got[1]) != strconv.Itoa(most+4) || slices.Contains(got[1:], got[0]) {
		t.Error(got)
	}
}

func TestADamagedListStartsAfresh(t *testing.T) {
	path := filepath.Join(t.TempDir(), "recent.json")
	if err := os.WriteFile(path, []byte(`["a", `), 0o600); err != nil {
		t.Fatal(err)
	}
	if List(path).Add(path); !slices.Equal(List(path).Paths(), []string{path}) {
		t.Error(List(path).Paths())
	}
}
