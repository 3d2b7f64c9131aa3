package export

import "trompe/engine/flow"

// ModelExtension usually ends the name of a model file.
const ModelExtension = ".safetensors"

// IsModelName reports whether a file's name is that of a model.
func IsModelName(name string) bool { return extension(name) == ModelExtension }

// Model writes a patch model.
func Model(path string, m *flow.Model) error { return WriteBytes(path, m.File()) }
