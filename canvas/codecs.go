package canvas

import _ "unsafe" // for linkname

// The HEIC and AVIF modules prefer the system's libraries to their own, and those
// give other pixels, so a project would differ between machines. The modules' only
// public switch is a build tag, which go build and go install would leave out.

//go:linkname systemHEIC github.com/gen2brain/heic.dynamic
var systemHEIC bool

//go:linkname systemAVIF github.com/gen2brain/avif.dynamic
var systemAVIF bool

func init() { systemHEIC, systemAVIF = false, false }
