// Package mesh holds triangle meshes and cameras, as data for the renderers.
package mesh
