package main

import (
	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"

	"example.com/glassbox/recorder/trace"
)

// manualCommand serves the release script.
func (a *app) manualCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "manual " + trace.Msg("FOLDER").In(a.lang),
		Short:   trace.Msg("Write the man pages").In(a.lang),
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
