// Package kinds lists every kind of illusion. Adding a kind takes one line here.
package kinds

import (
	"fmt"
	"strings"

	"trompe/engine/illusion"
	"trompe/engine/illusion/photo"
	"trompe/engine/illusion/template"
)

// All holds the kinds in the order in which they are offered.
var All = []*illusion.Kind{
	photo.Kind,
	template.Kind,
}

// Names returns the names of all kinds.
func Names() []string {
	names := make([]string, len(All))
	for i, k := range All {
		names[i] = k.Name
	}
	return names
}

// Find returns the kind with a name.
func Find(name string) (*illusion.Kind, error) {
	for _, k := range All {
		if k.Name == name {
			return k, nil
		}
	}
	return nil, fmt.Errorf("there is no kind of illusion called %q; this version has %s", name, strings.Join(Names(), ", "))
}
