//go:build evidence

package evidence

import (
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"trompe/app/cli"
	"trompe/app/gallery"
	"trompe/canvas"
)

// roles are what the test binary can be, other than a test.
var roles = map[string]func(args []string) error{
	"trompe":  func([]string) error { cli.Main(nil); return nil },
	"saver":   saveForever,
	"cramped": saveOnASmallDisk,
	"editor":  editAPhoto,
}

func TestMain(m *testing.M) {
	if role := roles[os.Getenv("TROMPE_TEST_ROLE")]; role == nil {
		m.Run()
	} else if err := role(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// as prepares a process that plays a role.
func as(t *testing.T, role string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), "/proc/self/exe", args...) // which any user may run
	cmd.Env = append(os.Environ(), "TROMPE_TEST_ROLE="+role)
	return cmd
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// measured runs a process, and returns its output and its peak memory in megabytes.
// GNU time starts it, since a child of this process would inherit its peak.
func measured(t *testing.T, role string, args ...string) (output string, megabytes int, err error) {
	t.Helper()
	self, err := os.Executable()
	must(t, err)
	report := filepath.Join(t.TempDir(), "peak")
	cmd := exec.CommandContext(t.Context(), "time", append([]string{"-f", "peak %M", "-o", report, self}, args...)...)
	cmd.Env = as(t, role).Env
	out, err := cmd.CombinedOutput()
	text, _ := os.ReadFile(report)
	peak := regexp.MustCompile(`peak (\d+)`).FindSubmatch(text)
	if peak == nil {
		t.Fatalf("time reports %q: %v", text, err)
	}
	kibibytes, _ := strconv.Atoi(string(peak[1]))
	return string(out), kibibytes * 1024 / 1e6, err
}

// grainyPhoto compresses as badly as a camera's.
func grainyPhoto(size image.Point) *image.RGBA {
	sample, _ := gallery.Sample() // the gallery's test opens it
	img := canvas.Render(sample.Photo, image.Rectangle{Max: size}, canvas.View{Scale: float64(size.X) / float64(sample.Photo.Size().X)})
	rng := rand.New(rand.NewPCG(1, 1))
	for i, v := range img.Pix {
		if i%4 < 3 {
			img.Pix[i] = uint8(min(max(int(v)+rng.IntN(7)-3, 0), 255))
		}
	}
	return img
}
