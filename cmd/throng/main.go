// Throng is the designer's tool: it runs, checks and explains configs. See docs/reference/commands.md.
package main

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/throng/throng/cmd/internal/console"
)

func main() { console.Main(rootCommand()) }

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "throng",
		Short: "Run, check and explain game-AI configs",
		Long: "Run, check and explain game-AI configs.\n\nCONFIG is a YAML or JSON file, a folder of them, or a built-in config:\n  " +
			strings.Join(console.BuiltIns(), ", "),
		Example: "  throng run boss\n  throng init guard.yaml && throng run guard.yaml --watch",
	}
	root.AddCommand(
		initCommand(),
		importCommand(),
		runCommand(),
		explainCommand(),
		inspectCommand(),
		editCommand(),
		graphCommand(),
		validateCommand(),
		testCommand(),
		schemaCommand(),
		pathCommand(),
	)
	return root
}
