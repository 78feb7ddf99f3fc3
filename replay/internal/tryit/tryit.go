// Package tryit is the page on which a person solves a puzzle. It holds no rules and
// no puzzle's name: the view's controls say how the board is touched.
//
// js/touch is a board that turns gestures into actions, and knows nothing of a server.
// js/attempt sends those actions, and shows what comes back.
// js/editor turns them into the text of a puzzle, for a form.
package tryit

import (
	"embed"
	"strings"
	"sync"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/page"
	"example.com/glassbox/replay/internal/player"
)

var (
	//go:embed js
	scripts embed.FS
	//go:embed css/touch.css
	touchCSS string
	//go:embed css/attempt.css
	attemptCSS string
	//go:embed css/editor.css
	editorCSS string
)

// Modules lets another page's script import js/touch. See [page.Link].
var Modules = page.Modules{Dir: "replay/internal/tryit", Files: scripts}

// CSS styles the page. Browsers drop carriage returns before they compare it with its hash.
var CSS = strings.ReplaceAll(touchCSS+attemptCSS, "\r", "")

// EditorCSS styles a page that has js/editor.
var EditorCSS = strings.ReplaceAll(touchCSS+editorCSS, "\r", "")

// Script runs the page. It is linked when it is first asked for.
var Script = sync.OnceValue(func() string { return page.Link(Modules.Dir+"/js/main.js", Modules, player.Modules) })

// Setup is what the script reads from the element #attempt. Its twin is in js/types.js.
type Setup struct {
	URL     string      `json:"url"`
	View    *trace.View `json:"view"`
	Start   []int       `json:"start"`
	State   any         `json:"state"` // as each batch of actions is answered
	NoHints bool        `json:"noHints,omitempty"`
}
