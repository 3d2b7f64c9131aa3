// Package canvas holds pictures as data: photos, target masks, the shapes that
// edit masks, and the files they come from and go to.
//
// Every image is opaque 8-bit sRGB. Photos and masks are immutable and safe for
// concurrent use, so keeping a pointer is taking a snapshot.
package canvas
