// Package render draws meshes for people to look at: matte surfaces under
// directional lights, with cast shadows, in linear light. It is a z-buffer with
// shadow maps, and has no derivatives.
package render
