// Package theme names the window's colors, type and measures by their roles.
//
// Every color but the accent and the warning is a pure gray, since a tint near
// the picture would change the illusion.
package theme
