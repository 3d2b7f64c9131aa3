package export

import "trompe/engine/mesh"

// Mesh writes a mesh as STL if the path says so, and otherwise as OBJ.
func Mesh(path string, m mesh.Mesh) error {
	if extension(path) == ".stl" {
		return WriteFile(path, m.WriteSTL)
	}
	return WriteFile(path, m.WriteOBJ)
}

func isMesh(path string) bool { return extension(path) == ".stl" || extension(path) == ".obj" }
