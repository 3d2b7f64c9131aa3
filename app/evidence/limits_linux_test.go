//go:build evidence

package evidence

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// A bulky file is a header, a great many zeros and a trailer.
type bulky struct {
	head  []byte
	zeros int64
	tail  []byte
}

func text(s string) bulky { return bulky{head: []byte(s)} }

func (b bulky) write(t *testing.T, name string) string {
	t.Helper()
	file, err := os.Create(filepath.Join(t.TempDir(), name))
	must(t, err)
	defer file.Close()
	_, err = file.Write(b.head)
	must(t, err)
	must(t, file.Truncate(int64(len(b.head))+b.zeros))
	_, err = file.WriteAt(b.tail, int64(len(b.head))+b.zeros)
	must(t, err)
	return file.Name()
}

func encode(order binary.ByteOrder, values ...any) []byte {
	var b bytes.Buffer
	for _, v := range values {
		_ = binary.Write(&b, order, v) // the values have fixed sizes
	}
	return b.Bytes()
}

func pngOf(side uint32, zeros int64) bulky {
	header := encode(binary.BigEndian, []byte("IHDR"), side, side, []byte{8, 2, 0, 0, 0})
	return bulky{head: encode(binary.BigEndian, []byte("\x89PNG\r\n\x1a\n"), uint32(13), header, crc32.ChecksumIEEE(header), uint32(zeros), []byte("IDAT")), zeros: zeros}
}

// tiffOf has its directory after its pixels, as most do.
func tiffOf(side uint32) bulky {
	const long = 4
	pixels := 3 * side * side
	return bulky{encode(binary.LittleEndian, []byte("II*\x00"), 8+pixels), int64(pixels),
		encode(binary.LittleEndian, uint16(2), [2]uint16{256, long}, [2]uint32{1, side}, [2]uint16{257, long}, [2]uint32{1, side}, uint32(0))}
}

func modelOf(steps int) bulky {
	header := fmt.Sprintf(`{"__metadata__": {"format": "trompe-flow", "version": "1", "steps": "%d", "width": "768", "coupling": "additive", "scale_bound": "0", "iterations": "1"}}`, steps)
	return bulky{head: encode(binary.LittleEndian, uint64(len(header)), []byte(header)), zeros: 250 << 20}
}

func manifestOf(pieces ...string) bulky {
	return text(`{"format": "trompe-project", "version": 1, "pieces": [` + strings.Join(pieces, ",") + `]}`)
}

func zipOf(t *testing.T, files map[string]bulky) string {
	t.Helper()
	var packed bytes.Buffer
	z := zip.NewWriter(&packed)
	for name, b := range files {
		w, err := z.Create(name)
		must(t, err)
		file, err := os.Open(b.write(t, "file"))
		must(t, err)
		_, err = io.Copy(w, file)
		must(t, err)
		must(t, file.Close())
	}
	must(t, z.Close())
	return bulky{head: packed.Bytes()}.write(t, "project.trompe")
}

func TestEvidenceThatRefusalsAreQuickAndSmall(t *testing.T) {
	const template, sample = `{"kind": "template"}`, "../../assets/samples/coffee.png"
	photo := func(name string) string { return `{"kind": "photo", "photo": {"file": "` + name + `"}}` }
	render := func(manifest bulky, files map[string]bulky) []string {
		files["project.json"] = manifest
		return []string{"render", zipOf(t, files)}
	}
	large, none := pngOf(12_000, 60<<20), map[string]bulky{}
	for _, c := range []struct {
		name, cause string
		args        []string
	}{
		{"a PNG's pixels", "150 megapixels", []string{"photo", pngOf(12_300, 400<<20).write(t, "a.png")}},
		{"a TIFF's pixels", "150 megapixels", []string{"photo", tiffOf(12_300).write(t, "a.tif")}},
		{"a mask's pixels", "150 megapixels", []string{"photo", sample, "--mask", tiffOf(12_300).write(t, "a.tif")}},
		{"an image's bytes", "1024 MiB", []string{"photo", pngOf(100, 1<<30).write(t, "a.png")}},
		{"a model's steps", "64", []string{"photo", sample, "--model", modelOf(65).write(t, "a.safetensors")}},
		{"a parameter", "from 1 to 4", render(manifestOf(`{"kind": "photo", "photo": {"file": "a"}, "values": {"steps": "5"}}`), map[string]bulky{"a": large})},
		{"a project's pieces", "limit of 256", render(manifestOf(strings.Repeat(template+",", 256)+template), none)},
		{"a manifest full of pieces", "limit of 256", render(manifestOf(strings.Repeat("{},", 1<<20)+"{}"), none)},
		{"a manifest's bytes", "MiB", render(bulky{zeros: 300 << 20}, none)},
		{"a project's bytes", "1024 MiB", render(manifestOf(template), map[string]bulky{"a": {zeros: 1 << 30}})},
		{"a project's photo", "150 megapixels", render(manifestOf(photo("a")), map[string]bulky{"a": pngOf(12_300, 400<<20)})},
		{"a project's pixels", "600 megapixels", render(manifestOf(photo("a"), photo("b"), photo("c"), photo("d"), photo("e")),
			map[string]bulky{"a": large, "b": large, "c": large, "d": large, "e": large})},
		{"a project's model", "64", render(manifestOf(`{"kind": "template", "model": "a"}`), map[string]bulky{"a": modelOf(65)})},
	} {
		start := time.Now()
		out, megabytes, err := measured(t, "trompe", append(c.args, "-o", filepath.Join(t.TempDir(), "out.png"))...)
		took := time.Since(start)
		t.Logf("%s: %d ms, %d MB", c.name, took.Milliseconds(), megabytes)
		if err == nil || !strings.Contains(out, c.cause) || took > time.Second || megabytes > 200 {
			t.Errorf("%s: %s", c.name, out)
		}
	}
}
