// Package size designs forced perspective, as in section 4.2 of Chandra et al.:
// tables on a floor, whose distances an observer of their corners gets wrong.
package size
