package cli

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"
)

// A reporter prints a command's result, for people or with --json for programs.
type reporter struct {
	cmd  *cobra.Command
	json *bool
}

func addJSON(cmd *cobra.Command) *reporter {
	return &reporter{cmd, cmd.Flags().Bool("json", false, "print the result as one JSON object")}
}

// print writes either result, a struct with JSON tags, or text and a newline.
func (r *reporter) print(result any, text string) error {
	if !*r.json {
		_, err := fmt.Fprintln(r.cmd.OutOrStdout(), text)
		return err
	}
	encoder := json.NewEncoder(r.cmd.OutOrStdout())
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(result)
}
