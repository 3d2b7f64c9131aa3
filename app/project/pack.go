package project

import (
	"archive/zip"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"time"

	"trompe/app/export"
	"trompe/canvas"
	"trompe/engine/illusion"
)

// Save writes a project atomically. The same project gives the same bytes.
func Save(path string, p Project) error {
	return export.WriteFile(path, func(w io.Writer) error {
		a := archive{files: map[string][]byte{}, photos: map[*canvas.Photo]string{}}
		text, err := a.pack(p)
		if err != nil {
			return err
		}
		return a.write(w, text)
	})
}

// An archive collects the files of a project's pieces.
type archive struct {
	files  map[string][]byte
	photos map[*canvas.Photo]string // spares hashing a shared photo again
	tally  tally
}

// pack collects a project's files and returns its manifest.
func (a *archive) pack(p Project) ([]byte, error) {
	m := manifest{stamp: stamp{formatName, version}}
	for i, piece := range p.Pieces {
		e, err := a.entry(piece)
		if err != nil {
			return nil, fmt.Errorf("piece %d: %w", i+1, err)
		}
		m.Pieces = append(m.Pieces, e)
	}
	text, err := json.MarshalIndent(m, "", "  ")
	if err != nil {
		return nil, err
	}
	if len(text) > maxManifestBytes {
		return nil, errLongManifest
	}
	if _, err := parseManifest(text); err != nil {
		return nil, err
	}
	a.tally.bytes += uint64(len(text))
	return text, a.tally.check()
}

func (a *archive) entry(p illusion.Piece) (e entry, err error) {
	e = entry{Kind: p.Kind.Name, Name: p.Name, Values: Values(p)}
	if p.Photo != nil {
		e.Photo = &photoEntry{Name: p.Photo.Name}
		if e.Photo.File, err = a.addPhoto(p.Photo); err != nil {
			return e, err
		}
	}
	if p.Mask != nil {
		e.Mask, _ = a.add("masks", p.Mask.PNG(), ".png")
	}
	if p.Other != nil {
		e.Other, _ = a.add("masks", p.Other.PNG(), ".png")
	}
	if p.Model != nil {
		e.Model, _ = a.add("models", p.Model.File(), ".safetensors")
	}
	_, err = e.piece()
	return e, err
}

func (a *archive) addPhoto(p *canvas.Photo) (string, error) {
	if name, ok := a.photos[p]; ok {
		return name, nil
	}
	file := p.Encoded()
	header, err := canvas.Inspect(file)
	if err != nil {
		return "", err
	}
	name, added := a.add("photos", file, header.Extension)
	if added {
		a.tally.pixels += pixels(header)
	}
	a.photos[p] = name
	return name, nil
}

// add names a file by its content, so that equal files are stored once.
func (a *archive) add(folder string, file []byte, extension string) (name string, added bool) {
	sum := sha256.Sum256(file)
	name = fmt.Sprintf("%s/%x%s", folder, sum[:12], extension)
	if _, ok := a.files[name]; ok {
		return name, false
	}
	a.files[name] = file
	a.tally.bytes += uint64(len(file))
	return name, true
}

// write stores the files as they are: deflating images and weights again takes
// long and gains little.
func (a *archive) write(w io.Writer, manifest []byte) error {
	z := zip.NewWriter(w)
	a.files[manifestName] = manifest
	for _, name := range slices.Sorted(maps.Keys(a.files)) {
		header := &zip.FileHeader{Name: name, Method: zip.Store, Modified: time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)}
		file, err := z.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := file.Write(a.files[name]); err != nil {
			return err
		}
	}
	return z.Close()
}

func pixels(h canvas.Header) uint64 { return uint64(h.Size.X) * uint64(h.Size.Y) }
