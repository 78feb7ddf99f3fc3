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
		Short: trace.Text{EN: "Use glassbox in a browser, alone or with a class", TR: "glassbox'ı tarayıcıda, tek başına ya da sınıfla kullan"}.In(a.lang),
		Long: trace.Text{
			EN: `Record, play, compare and print in a browser. The first line of output is the
address to open. With --share, pupils on the same network can browse the
recordings and follow your step, and only that address can change anything.`,
			TR: `Tarayıcıda kaydedin, oynatın, karşılaştırın ve yazdırın. Çıktının ilk satırı açılacak
adrestir. --share ile aynı ağdaki öğrenciler kayıtlara bakabilir ve sizin adımınızı
izleyebilir; değişiklik yalnızca o ilk adresten yapılabilir.`,
		}.In(a.lang),
		Example: `  glassbox serve
  glassbox serve --share
  glassbox serve --addr 127.0.0.1:9000 --lang tr`,
		Args:              between(0, 0),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	addr := cmd.Flags().String("addr", "", trace.Text{
		EN: "listen on `HOST:PORT` (default port 8427, or a free one if that is taken)",
		TR: "dinlenecek `ADRES:PORT` (varsayılan: 8427 numaralı port, doluysa boş bir port)",
	}.In(a.lang))
	share := cmd.Flags().Bool("share", false, trace.Text{EN: "let the classroom's network in, read-only", TR: "sınıfın ağına salt okunur olarak aç"}.In(a.lang))
	open := cmd.Flags().Bool("open", false, trace.Text{EN: "open the address in your browser", TR: "adresi tarayıcıda aç"}.In(a.lang))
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
		a.hints.Say(trace.Textf("No browser could be started. Open %s yourself.", "Tarayıcı başlatılamadı. %s adresini kendiniz açın.", url))
	}
}
