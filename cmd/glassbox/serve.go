package main

import (
	"os"

	"github.com/spf13/cobra"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/server"
)

func (a *app) serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Use glassbox in a browser, alone or with a class",
		Long: `Record, play, compare and print in a browser. The first line of output is the
address to open. With --share, pupils on the same network can browse the
recordings and follow your step, and only that address can change anything.`,
		Example: `  glassbox serve
  glassbox serve --share
  glassbox serve --addr 127.0.0.1:9000 --lang tr`,
		Args:              between(0, 0),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	addr := cmd.Flags().String("addr", "", "listen on `HOST:PORT` (default port 8427, or a free one if that is taken)")
	share := cmd.Flags().Bool("share", false, "let the classroom's network in, read-only")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		store, err := a.store()
		if err != nil {
			return err
		}
		s, err := server.Listen(store, server.Options{Addr: *addr, Share: *share, Lang: a.lang})
		if err != nil {
			return err
		}
		if a.json {
			err = a.printJSON(map[string]string{"url": s.URL()})
		} else {
			a.out.Say(trace.Same(s.URL()))
		}
		if err != nil {
			return err
		}
		s.Welcome(os.Stderr)
		return s.Serve(cmd.Context())
	}
	return cmd
}
