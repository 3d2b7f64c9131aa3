// Package gpu runs graphs as OpenGL 4.3 compute shaders.
//
// Arithmetic and gathers are fused into the shader that uses them. A loop with a
// small state runs inside one shader, and any other across dispatches. A program
// keeps its values in one storage buffer and takes the items through it in
// chunks, so it needs two bindings and no atomics.
//
// A [Device] has its own context on its own thread, apart from the window's.
package gpu
