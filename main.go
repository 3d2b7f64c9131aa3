// Trompe is a studio for making visual illusions.
package main

import (
	"trompe/app/cli"
	"trompe/ui"
)

func main() { cli.Main(ui.Run) }
