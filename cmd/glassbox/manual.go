package main

import (
	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"
)

// manualCommand serves the release script.
func manualCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "manual FOLDER",
		Short:   "Write the man pages",
		Example: "  glassbox manual /usr/local/share/man/man1",
		Hidden:  true,
		Args:    between(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			root := cmd.Root()
			root.DisableAutoGenTag = true
			return doc.GenManTree(root, &doc.GenManHeader{Section: "1", Source: "glassbox " + root.Version}, args[0])
		},
	}
}
