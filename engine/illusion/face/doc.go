// Package face designs faces whose expression changes with the light, as in
// section 4.3 of Chandra et al.
//
// An observer whose model can express the true face is not fooled. So the true
// face has an expression for each half, the observer takes faces to be symmetric,
// and a light from the side shows it one half at a time.
package face
