package canvas

import (
	"bytes"
	"errors"
	"image"
	"slices"

	"github.com/gen2brain/heic"
)

// heicMetadata has no geometry, which the decoder applies itself.
func heicMetadata(file []byte) metadata {
	properties := primaryProperties(file)
	m := metadata{ycbcr: streamCoding(body(properties, "hvcC"))}.withColor(properties)
	m.ycbcr.sharp = true
	return m
}

// decodeHEIC adds the transparency that the decoder leaves out.
func decodeHEIC(file []byte) (image.Image, error) {
	img, err := decodePrimaryHEIC(file)
	color, ok := img.(*image.YCbCr)
	if err != nil || !ok {
		return img, err
	}
	alphaFile := alphaAsPrimary(file)
	if alphaFile == nil {
		return img, nil
	}
	alpha, err := decodePrimaryHEIC(alphaFile)
	if err != nil {
		return nil, err
	}
	if alpha.Bounds() != color.Rect {
		return nil, errors.New("transparency at another size")
	}
	samples, stride := firstPlane(alpha)
	return &image.NYCbCrA{YCbCr: *color, A: samples, AStride: stride}, nil
}

func decodePrimaryHEIC(file []byte) (image.Image, error) {
	// The decoder turns down every main brand but this one.
	file = slices.Concat(file[:8], []byte("heic"), file[12:])
	// It garbles narrow planes.
	if config, err := heic.DecodeConfig(bytes.NewReader(file)); err == nil && config.Width < 100 {
		return nil, errors.New("under 100 pixels wide")
	}
	img, err := heic.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	// And it frees its result before returning it, so that its allocator's links
	// overwrite the first samples; those below stand in for them.
	const linkBytes = 24
	samples, stride := firstPlane(img)
	copy(samples[:linkBytes], samples[stride:])
	return img, nil
}

func firstPlane(img image.Image) (samples []byte, stride int) {
	switch img := img.(type) {
	case *image.YCbCr:
		return img.Y, img.YStride
	case *image.Gray:
		return img.Pix, img.Stride
	case *image.RGBA:
		return img.Pix, img.Stride
	}
	straight := img.(*image.NRGBA)
	return straight.Pix, straight.Stride
}

// alphaAsPrimary returns a copy of the file whose main image is the alpha plane
// of the original's, or nil if that has none.
func alphaAsPrimary(file []byte) []byte {
	file = slices.Clone(file)
	catalog := catalogOf(file)
	for auxiliary, owner := range links(catalog, "auxl") {
		role := body(itemProperties(catalog, auxiliary), "auxC")
		if owner != primaryItem(catalog) || !bytes.Contains(role, []byte("auxid:1\x00")) && !bytes.Contains(role, []byte(":alpha")) {
			continue
		}
		primary, references := body(catalog, "pitm"), body(catalog, "iref")
		be.PutUint16(primary[len(primary)-2:], uint16(auxiliary))
		copy(references, bytes.ReplaceAll(references, []byte("auxl"), []byte("free")))
		return file
	}
	return nil
}
