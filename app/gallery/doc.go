// Package gallery holds the finished illusions that the studio opens on.
package gallery
