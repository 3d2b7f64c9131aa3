// Package photo makes an illusion in a photograph, as in section 4 of Hirsch and
// Tal: every patch is made likelier or less likely, and the target is put back.
//
// The flow runs once for a photo, at a working size and at a few knots of η. Any
// other η is a blend of those, and the mask only chooses between that blend and
// the source, so neither a drag nor a stroke needs the flow.
package photo
