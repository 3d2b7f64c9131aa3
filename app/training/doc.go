// Package training turns folders of photos into model files, in a way that an
// interruption costs only seconds.
package training
