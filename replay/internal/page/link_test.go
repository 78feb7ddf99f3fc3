package page_test

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/glassbox/replay/internal/browsertest"
	"example.com/glassbox/replay/internal/page"
)

func modules(dir string, sources map[string]string) page.Modules {
	files := fstest.MapFS{}
	for name, source := range sources {
		files[name] = &fstest.MapFile{Data: []byte(source)}
	}
	return page.Modules{Dir: dir, Files: files}
}

func TestLinkedModulesKeepTheirScopesAndRunOnce(t *testing.T) {
	library := modules("lib", map[string]string{
		"js/log.js":   "/**\r\n * export nothing\r\n */\r\nexport const log = [];\r\nconst own = \"log\";\r\nlog.push(own);\r\n",
		"js/greet.js": "import { log } from \"./log.js\";\n/** @type {string} */ const own = \"greet\";\nexport function greet() { log.push(own); }",
	})
	app := modules("app", map[string]string{
		"main.js": "import { greet } from \"../lib/js/greet.js\";\nimport { log } from \"../lib/js/log.js\";\n" +
			"const own = \"main\";\ngreet();\ndocument.title = [...log, own].join();\n",
	})
	var html strings.Builder
	p := page.Page{Scripts: []string{page.Link("app/main.js", app, library)}, Body: func(io.Writer) error { return nil }}
	if err := p.Write(&html); err != nil {
		t.Fatal(err)
	}
	browser := browsertest.New(t)
	browser.Open(browsertest.File(t, []byte(html.String())))
	if got, want := browser.Text("title"), "log,greet,main"; got != want {
		t.Errorf("the modules ran as %q, want %q", got, want)
	}
}

func TestLinkRefusesWhatItDoesNotKnow(t *testing.T) {
	for line, want := range map[string]string{
		`import * as b from "./b.js";`:     "an import must read",
		`import {`:                         "an import must read",
		`import { b } from "b";`:           "an import must read",
		`import { b as c } from "./b.js";`: `./b.js does not export "b as c"`,
		`import { b } from "./c.js";`:      "open c.js",
		`import { b } from "../x/b.js";`:   "x/b.js is in none of the packages",
		`import { a } from "./a.js";`:      "app/a.js is part of an import cycle",
		`export let a = 1;`:                "an export must declare",
		`export default 1;`:                "an export must declare",
		`export const { a } = {};`:         "an export must declare",
	} {
		t.Run(line, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, "app/a.js:2: "+want) {
					t.Errorf("got %q, want line 2 and %q", got, want)
				}
			}()
			page.Link("app/a.js", modules("app", map[string]string{"a.js": "\n" + line, "b.js": "export const b = 1;"}))
		})
	}
}
