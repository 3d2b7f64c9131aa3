// Package morph is the morphable face: a mean head, and axes of identity and
// expression along which its vertices move linearly.
//
// Lengths are in millimetres. The origin lies behind the nose, in the plane of
// the face; y is up, and the face looks along +z.
package morph
