package main

import (
	"os"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/server"
)

func (a *app) serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: trace.Msg("Try puzzles and watch them solved in a browser, alone or with a class").In(a.lang),
		Long: trace.Msg(`Try puzzles, record, replay, compare and print in a browser. The first line of output
is the address to open. With --share, pupils on the same network can browse the
recordings, follow your step and join your activities. The first address is then
the teacher's, so keep it from them.`).In(a.lang),
		Example: `  glassbox serve --open
  glassbox serve --share
  glassbox serve --addr 127.0.0.1:9000 --lang tr`,
		Args:              between(0, 0),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	addr := cmd.Flags().String("addr", "", trace.Msg("listen on `HOST:PORT` (default port 8427, or a free one if that is taken)").In(a.lang))
	share := cmd.Flags().Bool("share", false, trace.Msg("let the classroom's network in, to follow and to join activities").In(a.lang))
	open := cmd.Flags().Bool("open", false, trace.Msg("open the address in your browser").In(a.lang))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		store, err := a.store()
		if err != nil {
			return err
		}
		options := server.Options{Addr: *addr, Share: *share, Lang: a.lang}
		// English is also what a computer speaks when no one has chosen, so each browser then decides.
		if a.lang == trace.English && a.langName == "" && os.Getenv("GLASSBOX_LANG") == "" {
			options.Lang = ""
		}
		s, err := server.Listen(store, options)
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
		if *open {
			go a.openBrowser(s.URL())
		}
		a.storing.Store(true)
		return s.Serve(cmd.Context())
	}
	return cmd
}

// openBrowser may last as long as the browser does.
func (a *app) openBrowser(url string) {
	browser.Stdout = os.Stderr
	if browser.OpenURL(url) != nil {
		a.hints.Say(trace.Msgf("No browser could be started. Open %s yourself.", url))
	}
}
