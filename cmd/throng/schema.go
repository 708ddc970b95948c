package main

import (
	"bytes"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/throng/throng/internal/config/schema"
)

func schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "schema",
		Short:   "Print the JSON Schema of a config, for completion in editors",
		Example: "  throng schema > throng.schema.json",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			_, err := fmt.Fprintf(command.OutOrStdout(), "%s\n", bytes.TrimSpace(schema.JSON()))
			return err
		},
	}
}
