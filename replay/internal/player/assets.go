package player

import (
	"embed"
	"strings"
	"sync"

	"example.com/glassbox/replay/internal/page"
)

//go:embed js css
var assets embed.FS

// Modules lets another page's script import the player's, such as js/board/board.js. See [page.Link].
var Modules = page.Modules{Dir: "replay/internal/player", Files: assets}

// CSS is needed once by a page, however many players it holds.
var CSS = styleSheet("layout", "controls", "card", "why", "panels", "race", "compact")

// Script is needed once too. Most commands write no page, so it is linked when it is first asked for.
var Script = sync.OnceValue(func() string { return page.Link(Modules.Dir+"/js/main.js", Modules) })

func styleSheet(names ...string) string {
	var css strings.Builder
	for _, name := range names {
		content, err := assets.ReadFile("css/" + name + ".css")
		if err != nil {
			panic(err) // the names are ours, and the files are embedded
		}
		css.Write(content)
	}
	// Browsers drop carriage returns before they compare a style sheet with its hash.
	return strings.ReplaceAll(css.String(), "\r", "")
}
