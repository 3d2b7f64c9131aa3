// Package raster is the soft rasterizer of Liu et al. (2019), written on the
// graph, so that it runs on both back ends and can be differentiated twice in
// vertices, colors, light and camera.
//
// Triangle j covers pixel i by D = sigmoid(±d²/σ), where d is the distance to
// its outline, positive inside. The pixel is the mean of the triangles' colors
// and the background, weighted by D·exp(z/γ), where z is nearness.
//
// Nearly all of those weights vanish. [Cull] lists, outside the graph, the pairs
// of a pixel and a triangle that matter in any of some poses of the mesh, and
// [Pairs.Render] sums over those alone. [CullShadows] does the same from the
// light's point of view.
package raster
