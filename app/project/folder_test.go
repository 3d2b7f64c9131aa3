package project

import (
	"io/fs"
	"os"
	"testing"
)

func TestAFolderWritesOnlyWhatChanged(t *testing.T) {
	p, _ := Open("testdata/version1.trompe")
	f := Folder{Dir: t.TempDir()}
	save := func() (photo fs.FileInfo, files int) {
		if err := f.Save(p); err != nil {
			t.Fatal(err)
		}
		names, _ := fs.Glob(os.DirFS(f.Dir), "*/*")
		photo, _ = os.Stat(f.path(f.last.parts[p.Pieces[0].Photo].name))
		return photo, len(names)
	}
	before, _ := save()
	p.Pieces[0].Mask = p.Pieces[0].Mask.Invert()
	if after, files := save(); !os.SameFile(before, after) || files != 3 {
		t.Errorf("the photo was written again, or there are %d files", files)
	}
	if got, err := f.Open(); err != nil || got.Pieces[0].Mask.Count() != p.Pieces[0].Mask.Count() {
		t.Errorf("another mask comes back: %v", err)
	}
}
