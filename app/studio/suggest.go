package studio

import (
	"context"
	"image"

	"trompe/app/vision"
	"trompe/canvas"
	"trompe/engine/illusion"
)

// An Offer is a suggested target, with a small picture of it.
type Offer struct {
	illusion.Suggestion
	Thumbnail *image.RGBA
}

type suggestionKey struct {
	item *Item // as it was when they were asked for
	size image.Point
}

type suggestions struct {
	suggestionKey
	offers []Offer
}

// Suggest asks for targets for the selected piece as it is now.
func (s *Studio) Suggest() {
	if s.CanSuggest() {
		s.asked.item = s.Selected()
	}
}

// CanSuggest reports whether the selected piece's kind suggests targets.
func (s *Studio) CanSuggest() bool { return s.CanPaint() && s.Selected().Kind.Suggest != nil }

// Offers returns the targets suggested for the selected piece, and whether more
// are being looked for. A piece without a target gets them unasked, once its
// picture is final.
func (s *Studio) Offers(thumbnail image.Point) (offers []Offer, busy bool) {
	it := s.Selected()
	isAsked := func() bool { return s.asked.item != nil && s.asked.item.ID == it.ID }
	if !isAsked() && s.NeedsTarget() && s.frame.isFinal(it) {
		s.Suggest()
	}
	if !isAsked() {
		return nil, s.NeedsTarget() && s.CanSuggest()
	}
	s.asked.size = thumbnail
	key := s.asked
	found := s.suggestions.follow(s, key, func(ctx context.Context, _ func(*suggestions)) (*suggestions, error) {
		all, err := key.item.Kind.Suggest(ctx, s.Engine, key.item.Piece)
		found := &suggestions{suggestionKey: key}
		for _, one := range all {
			found.offers = append(found.offers, Offer{one, drawOffer(key.item.Photo, one.Mask, key.size)})
		}
		return found, err
	})
	if found == nil || found.suggestionKey != key {
		return nil, true
	}
	return found.offers, false
}

// drawOffer shows a target with some of its surround, dimmed.
func drawOffer(photo *canvas.Photo, mask *canvas.Mask, size image.Point) *image.RGBA {
	const room = 1.5
	bounds := mask.Bounds()
	scale := min(float64(size.X)/float64(bounds.Dx()), float64(size.Y)/float64(bounds.Dy())) / room
	layout := arrange(size, image.Point{}, photo.Size(), []int{0}, Camera{scale, middle(bounds)})
	img := canvas.Render(photo, image.Rectangle{Max: layout.Cells[0].Bounds.Size()}, layout.View)
	target := image.NewAlpha(img.Rect)
	mask.Draw(target, layout.View)
	vision.Reveal(img, target, 0, 0.65)
	return img
}
