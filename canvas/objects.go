package canvas

import (
	"cmp"
	"image"
	"math"
	"slices"
)

const (
	// objectPixels is the size at which a photo is searched for objects.
	objectPixels = 40_000
	// outlinePixels is the size at which their outlines are then drawn.
	outlinePixels = 1_000_000
	// An object covers between these shares of the photo.
	smallestObject, largestObject = 0.004, 0.3
)

// An Object is a region of a photo that stands out from what is around it.
type Object struct {
	photo  *Photo
	field  labImage
	inside []bool
	area   int
	score  float64
}

// Objects returns up to count distinct regions that follow a photo's edges, the
// most clearly outlined first. A flat photo has none.
func Objects(p *Photo, count int) (objects []Object) {
	f := labImageOf(p.Resized(within(p.Size(), objectPixels)))
	m := merge(f)
	ended := slices.DeleteFunc(m.ended, func(s segment) bool {
		share := float64(s.area) / float64(len(f.colors))
		return share < smallestObject || share > largestObject || s.area < 4
	})
	all := make([]Object, len(ended))
	parallel(len(ended), func(i int) {
		all[i] = Object{photo: p, field: f, inside: f.withoutSmallHoles(m.pixels(ended[i]), int(ended[i].area))}
		all[i].judge(ended[i].inner)
	})
	slices.SortStableFunc(all, func(a, b Object) int { return cmp.Compare(b.score, a.score) })
	for _, o := range all {
		if len(objects) < count && o.score > 0 && (o.score > all[0].score/2 || o.score > all[0].score/4 && len(objects) < 3) && !slices.ContainsFunc(objects, o.repeats) {
			objects = append(objects, o)
		}
	}
	return objects
}

// within returns a size scaled down, never up, to about so many pixels.
func within(size image.Point, pixels float64) image.Point {
	scale := min(1, math.Sqrt(pixels/float64(size.X*size.Y)))
	return image.Pt(max(1, int(float64(size.X)*scale+0.5)), max(1, int(float64(size.Y)*scale+0.5)))
}

// withoutSmallHoles adds what a region encloses, such as a highlight or a pupil,
// unless that is larger than the region.
func (f labImage) withoutSmallHoles(inside []bool, area int) []bool {
	reached, w := slices.Clone(inside), f.size.X
	var frontier []int
	reach := func(i int) {
		if !reached[i] {
			reached[i], frontier = true, append(frontier, i)
			area++
		}
	}
	own := area
	for i := range inside {
		if f.onEdge(i) {
			reach(i)
		}
	}
	for len(frontier) > 0 {
		i := frontier[len(frontier)-1]
		frontier = frontier[:len(frontier)-1]
		for _, next := range [...]int{i - w, i - 1, i + 1, i + w} {
			reach(clamp(next, 0, len(inside)-1))
		}
	}
	if len(inside)-area <= own {
		for i := range inside {
			inside[i] = inside[i] || !reached[i]
		}
	}
	return inside
}

func (f labImage) onEdge(i int) bool {
	x, y := i%f.size.X, i/f.size.X
	return min(x, y, f.size.X-1-x, f.size.Y-1-y) < 2 // many photos have a thin border
}

// judge favors a region that is outlined all the way round, more strongly than
// it is divided inside, and that is compact, central and not tiny.
func (o *Object) judge(inner float32) {
	var outline []float32
	var framed, offCenter float64
	w := o.field.size.X
	for i, inside := range o.inside {
		if !inside {
			continue
		}
		offCenter += math.Hypot(float64(i%w)/float64(w)-0.5, float64(i/w)/float64(o.field.size.Y)-0.5)
		if o.area++; o.field.onEdge(i) {
			framed += 0.5
			continue
		}
		for _, step := range [...]int{-w, -1, 1, w} {
			if !o.inside[i+step] {
				outline = append(outline, o.field.colors[i-step].distance(o.field.colors[i+2*step]))
			}
		}
	}
	if len(outline) == 0 {
		return
	}
	slices.Sort(outline)
	length := float64(len(outline))
	contrast, around := math.Sqrt(float64(outline[len(outline)/10]*outline[len(outline)/2])), length+framed
	compactness, share := min(1, 20*float64(o.area)/(around*around)), float64(o.area)/float64(len(o.inside))
	o.score = contrast / math.Sqrt(float64(inner)+8) * compactness * length * length / (around * around) * math.Sqrt(min(1, share/0.04)) * (1 - offCenter/float64(o.area))
}

// repeats allows a small part of an object, such as the coffee in a cup.
func (o Object) repeats(other Object) bool {
	shared := 0
	for i, inside := range o.inside {
		if inside && other.inside[i] {
			shared++
		}
	}
	return 5*shared > max(o.area, other.area)
}

// Mask returns the object at its photo's size. Along its outline each pixel sides
// with the nearby pixels of the search that are most like it in color.
func (o Object) Mask() *Mask {
	size, small := within(o.photo.Size(), outlinePixels), o.field.size
	coarse := MaskOf(small, func(x, y int) bool { return o.inside[y*small.X+x] })
	if size == small {
		return coarse
	}
	scale, near := float64(size.X)/float64(small.X), coarse.Bounds().Inset(-2)
	bounds := image.Rect(int(float64(near.Min.X)*scale), int(float64(near.Min.Y)*scale), int(float64(near.Max.X)*scale), int(float64(near.Max.Y)*scale))
	fine := Render(o.photo, bounds, View{Scale: float64(size.X) / float64(o.photo.Size().X)})
	return MaskOf(size, func(x, y int) bool {
		if !image.Pt(x, y).In(bounds) {
			return false
		}
		at := Point{(float64(x)+0.5)*float64(small.X)/float64(size.X) - 0.5, (float64(y)+0.5)*float64(small.Y)/float64(size.Y) - 0.5}
		return o.vote(at, labs().of(fine.Pix[fine.PixOffset(x, y):])) > 0
	}).Scaled(o.photo.Size())
}

func (o Object) vote(at Point, own lab) (sum float32) {
	const reach, alike = 2, 12 // pixels of the search, and ΔE
	for y := max(0, int(at.Y+0.5)-reach); y <= min(o.field.size.Y-1, int(at.Y+0.5)+reach); y++ {
		for x := max(0, int(at.X+0.5)-reach); x <= min(o.field.size.X-1, int(at.X+0.5)+reach); x++ {
			i, dx, dy := y*o.field.size.X+x, float32(at.X)-float32(x), float32(at.Y)-float32(y)
			weight := max(0, (reach+0.5)*(reach+0.5)-dx*dx-dy*dy) / (alike*alike + own.distance2(o.field.colors[i]))
			if !o.inside[i] {
				weight = -weight
			}
			sum += weight
		}
	}
	return sum
}
