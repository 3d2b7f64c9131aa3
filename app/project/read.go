package project

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"

	"trompe/canvas"
	"trompe/engine/flow"
	"trompe/engine/illusion"
)

var errLongManifest = fmt.Errorf("its %s is over the limit of %d MiB; split the project", manifestName, maxManifestBytes>>20)

// Open reads a project of this or any earlier version.
func Open(path string) (Project, error) {
	p, err := open(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("%w; check its name and permissions", failure.Err)
	}
	if err != nil {
		return Project{}, fmt.Errorf("cannot open %s: %w", path, err)
	}
	return p, nil
}

func open(path string) (Project, error) {
	z, err := zip.OpenReader(path)
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, fs.ErrPermission):
		return Project{}, err
	case err != nil && IsProject(path):
		return Project{}, damaged(err)
	case err != nil:
		return Project{}, errNotAProject
	}
	defer z.Close()
	return read(&z.Reader)
}

// A reader decodes each file of a project once, however many pieces share it.
type reader struct {
	files  map[string]*zip.File
	tally  tally
	images memo[string, []byte]
	photos memo[string, *canvas.Photo]
	masks  memo[sizedMask, *canvas.Mask]
	models memo[string, *flow.Model]
}

type sizedMask struct {
	file string
	size image.Point
}

type memo[K comparable, V any] map[K]V

func (m *memo[K, V]) get(key K, load func() (V, error)) (V, error) {
	if v, ok := (*m)[key]; ok {
		return v, nil
	}
	v, err := load()
	if *m == nil {
		*m = memo[K, V]{}
	}
	if err == nil {
		(*m)[key] = v
	}
	return v, err
}

// read checks everything that is cheap to check before it decodes anything.
func read(z *zip.Reader) (Project, error) {
	r := reader{files: map[string]*zip.File{}}
	for _, f := range z.File {
		r.files[f.Name] = f
		r.tally.bytes += min(f.UncompressedSize64, MaxBytes+1)
	}
	m, err := r.manifest()
	if err != nil {
		return Project{}, err
	}
	if err := r.tally.check(); err != nil {
		return Project{}, err
	}
	pieces := make([]illusion.Piece, len(m.Pieces))
	for _, step := range []func(entry, *illusion.Piece) error{r.inspect, r.loadPhoto, r.loadModel} {
		for i, e := range m.Pieces {
			if err := step(e, &pieces[i]); err != nil {
				return Project{}, fmt.Errorf("piece %d: %w", i+1, err)
			}
		}
	}
	return Project{pieces}, nil
}

func (r *reader) manifest() (manifest, error) {
	switch f := r.files[manifestName]; {
	case f == nil:
		return manifest{}, errNotAProject
	case f.UncompressedSize64 > maxManifestBytes:
		return manifest{}, errLongManifest
	}
	text, err := r.unpack(manifestName)
	if err != nil {
		return manifest{}, err
	}
	return parseManifest(text)
}

// unpack relies on archive/zip to stop at the declared size and check the sum.
func (r *reader) unpack(name string) ([]byte, error) {
	f := r.files[name]
	if f == nil {
		return nil, damaged(fmt.Errorf("%q is missing", name))
	}
	packed, err := f.Open()
	if err != nil {
		return nil, damaged(err)
	}
	defer packed.Close()
	var file bytes.Buffer
	if _, err := io.Copy(&file, packed); err != nil {
		return nil, damaged(err)
	}
	return file.Bytes(), nil
}

// inspect reads a piece's kind and values, and the header of its photo.
func (r *reader) inspect(e entry, p *illusion.Piece) (err error) {
	if *p, err = e.piece(); err != nil || e.Photo == nil {
		return err
	}
	_, err = r.images.get(e.Photo.File, func() ([]byte, error) {
		file, err := r.unpack(e.Photo.File)
		if err != nil {
			return nil, err
		}
		header, err := canvas.Inspect(file)
		if err != nil {
			return nil, fmt.Errorf("its photo: %w", err)
		}
		r.tally.pixels += pixels(header)
		return file, r.tally.check()
	})
	return err
}

func (r *reader) loadPhoto(e entry, p *illusion.Piece) (err error) {
	if e.Photo == nil {
		return nil
	}
	p.Photo, err = r.photos.get(e.Photo.File, func() (*canvas.Photo, error) {
		return canvas.DecodePhoto(e.Photo.Name, r.images[e.Photo.File])
	})
	if err != nil {
		return err
	}
	if p.Photo.Name != e.Photo.Name {
		p.Photo = &canvas.Photo{Name: e.Photo.Name, File: p.Photo.File, Pixels: p.Photo.Pixels}
	}
	if p.Mask, err = r.mask(e.Mask, p.Photo.Size()); err != nil {
		return err
	}
	if p.Mask == nil && p.Kind.Paintable {
		p.Mask = canvas.NewMask(p.Photo.Size())
	}
	p.Other, err = r.mask(e.Other, p.Photo.Size())
	return err
}

// mask returns nil for an empty name.
func (r *reader) mask(name string, size image.Point) (*canvas.Mask, error) {
	if name == "" {
		return nil, nil
	}
	return r.masks.get(sizedMask{name, size}, func() (*canvas.Mask, error) {
		file, err := r.unpack(name)
		if err != nil {
			return nil, err
		}
		return canvas.DecodeMask(file, size)
	})
}

func (r *reader) loadModel(e entry, p *illusion.Piece) (err error) {
	if e.Model == "" {
		return nil
	}
	p.Model, err = r.models.get(e.Model, func() (*flow.Model, error) {
		file, err := r.unpack(e.Model)
		if err != nil {
			return nil, err
		}
		return flow.ReadModel(file)
	})
	return err
}
