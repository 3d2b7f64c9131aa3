package canvas

import (
	"bufio"
	"encoding/hex"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// examples holds files from cameras and editors, which are not ours to ship.
const examples = "../../shared/formats"

// TestRealFilesMatchOtherDecoders compares each file's size, and the mean color
// of each ninth of it, with those in testdata/formats.txt.
func TestRealFilesMatchOtherDecoders(t *testing.T) {
	if _, err := os.Stat(examples); err != nil {
		t.Skipf("the example files are not in %s", examples)
	}
	list, err := os.Open("testdata/formats.txt")
	if err != nil {
		t.Fatal(err)
	}
	defer list.Close()
	for lines := bufio.NewScanner(list); lines.Scan(); {
		if fields := strings.Fields(lines.Text()); fields[0] != "#" {
			t.Run(fields[0], func(t *testing.T) {
				t.Parallel()
				compareNinths(t, filepath.Join(examples, fields[0]), fields[1], fields[2:])
			})
		}
	}
}

func compareNinths(t *testing.T, path, size string, ninths []string) {
	p, err := OpenPhoto(path)
	if err != nil {
		t.Fatal(err)
	}
	if sizeText(p.Size()) != size {
		t.Fatalf("the size is %v, want %s", p.Size(), size)
	}
	w, h := p.Size().X, p.Size().Y
	for i, ninth := range ninths {
		x, y := i%3, i/3
		got := meanColor(crop(p.Pixels, image.Rect(w*x/3, h*y/3, w*(x+1)/3, h*(y+1)/3)))
		if want, err := hex.DecodeString(ninth); err != nil || difference(got, want) > 2 {
			t.Errorf("ninth %d is %x, want %s", i, got, ninth)
		}
	}
}

func meanColor(img *image.RGBA) []byte {
	var sums [4]int
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for i, v := range row(img, y) {
			sums[i%4] += int(v)
		}
	}
	n := img.Rect.Dx() * img.Rect.Dy()
	return []byte{byte((sums[0] + n/2) / n), byte((sums[1] + n/2) / n), byte((sums[2] + n/2) / n)}
}

// Each of these was drawn for a fault of a decoding library. They are 128×64,
// with one color on the left and white or nothing on the right.
func TestDecoderFaultsAreMended(t *testing.T) {
	orange := []byte{200, 100, 50}
	for name, left := range map[string][]byte{"half-transparent.heic": orange, "animated.webp": orange, "fax.tif": {0, 0, 0}} {
		p, err := OpenPhoto(filepath.Join("testdata", name))
		if err != nil {
			t.Fatal(err)
		}
		top := row(p.Pixels, 0)
		for x := range 40 {
			if l, r := top[4*x:][:3], top[4*(127-x):][:3]; difference(l, left) > 2 || difference(r, []byte{255, 255, 255}) > 2 {
				t.Fatalf("%s: %d from the edges, %v and %v", name, x, l, r)
			}
		}
	}
	_, err := OpenPhoto("testdata/narrow.heic")
	wantError(t, err, "under 100 pixels wide")
}
