package photo

import (
	"image"
	"math"

	"trompe/canvas"
)

// A panel is the photo at one η, with its target put back.
type panel struct {
	*canvas.Photo
	target  *canvas.Mask
	field   *field
	weights []float32
}

// A tap is a position between two working pixels.
type tap struct {
	before, after int
	fraction      float32
}

// tapAt maps a position in the photo to the working image.
func tapAt(position, scale float64, full, working int) tap {
	if scale >= 1 {
		position = math.Floor(position) + 0.5 // an enlarged pixel is one color
	}
	position = min(max(position, 0.5), float64(full)-0.5)
	at := min(max(position*float64(working)/float64(full)-0.5, 0), float64(working-1))
	return tap{int(at), min(int(at)+1, working-1), float32(at - math.Floor(at))}
}

// Draw implements [canvas.Picture].
func (p panel) Draw(dst *image.RGBA, v canvas.View) {
	if dst.Rect.Empty() {
		return
	}
	p.Photo.Draw(dst, v)
	target := image.NewAlpha(dst.Rect)
	p.target.Draw(target, v)
	rows := p.newRows(dst.Rect, v)
	for y := dst.Rect.Min.Y; y < dst.Rect.Max.Y; y++ {
		t := tapAt(v.At(0, y).Y, v.Scale, p.Size().Y, p.field.size.Y)
		cover := target.Pix[target.PixOffset(dst.Rect.Min.X, y):][:dst.Rect.Dx()]
		changeRow(dst.Pix[dst.PixOffset(dst.Rect.Min.X, y):], cover, rows.at(t.before), rows.at(t.after), t.fraction)
	}
}

// changeRow applies the lines, interpolated between two rows, to what the target does not cover.
func changeRow(pixels, cover []byte, above, below [][lineSize]float32, fraction float32) {
	above, below = above[:len(cover)], below[:len(cover)]
	for x, covered := range cover {
		if covered == 255 {
			continue
		}
		share := 1 - float32(covered)*(1.0/255)
		fromBelow := share * fraction
		fromAbove := share - fromBelow
		a, b, pixel := &above[x], &below[x], (*[3]byte)(pixels[4*x:])
		changed := func(c int) byte {
			v := float32(pixel[c])
			return byte(min(max(int32(v+0.5+fromAbove*(a[c]*v+a[c+3])+fromBelow*(b[c]*v+b[c+3])), 0), 255))
		}
		pixel[0], pixel[1], pixel[2] = changed(0), changed(1), changed(2)
	}
}

// rows holds the last even and the last odd row of the field, blended for one η
// and stretched to the destination's columns.
type rows struct {
	panel
	columns   []tap
	blended   []float32
	number    [2]int
	stretched [2][][lineSize]float32
}

func (p panel) newRows(r image.Rectangle, v canvas.View) *rows {
	result := &rows{panel: p, columns: make([]tap, r.Dx()), number: [2]int{-1, -1}}
	for x := range result.columns {
		result.columns[x] = tapAt(v.At(r.Min.X+x, 0).X, v.Scale, p.Size().X, p.field.size.X)
	}
	result.blended = make([]float32, lineSize*(result.columns[r.Dx()-1].after+1-result.columns[0].before))
	for i := range result.stretched {
		result.stretched[i] = make([][lineSize]float32, r.Dx())
	}
	return result
}

func (r *rows) at(y int) [][lineSize]float32 {
	row := r.stretched[y%2]
	if r.number[y%2] == y {
		return row
	}
	r.number[y%2] = y
	first := r.columns[0].before
	clear(r.blended)
	for knot, weight := range r.weights {
		addScaled(r.blended, weight, r.field.lines[knot][lineSize*(y*r.field.size.X+first):])
	}
	for x, t := range r.columns {
		a, b := (*[lineSize]float32)(r.blended[lineSize*(t.before-first):]), (*[lineSize]float32)(r.blended[lineSize*(t.after-first):])
		lerp := func(i int) float32 { return a[i] + t.fraction*(b[i]-a[i]) }
		out := &row[x]
		out[0], out[1], out[2], out[3], out[4], out[5] = lerp(0), lerp(1), lerp(2), lerp(3), lerp(4), lerp(5)
	}
	return row
}
