// Package color designs illusions of color constancy, as in section 4.1 of Chandra
// et al.: two materials under one light, which an observer explains as other
// colors under another light.
//
// The picture is two shading layers, each tinted by its material and the light,
// on black. A known white would give the light away.
package color
