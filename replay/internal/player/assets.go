package player

import (
	"embed"
	"path"
	"regexp"
	"strings"
	"sync"
)

//go:embed js css
var assets embed.FS

// CSS is needed once by a page, however many players it holds.
var CSS = read("css/layout.css") + read("css/controls.css") + read("css/card.css") + read("css/panels.css") + read("css/race.css")

// Script is needed once too. Linking it takes longer than most commands do, so it waits to be asked for.
var Script = sync.OnceValue(func() string {
	return "(() => {\n\"use strict\";\n" + link("js/main.js", map[string]bool{}) + "startPlayer();\n})();\n"
})

var (
	importLine    = regexp.MustCompile(`(?m)^import .* from "(.*)";\n`)
	exportOrJSDoc = regexp.MustCompile(`(?m)^export |^ */\*\*(?s:.*?)\*/\s`)
)

// link returns a module as a plain script, after the modules that it imports. A
// page opened from a file cannot import any, so they all share one scope, and no
// two may declare the same name.
func link(name string, linked map[string]bool) string {
	if linked[name] {
		return ""
	}
	linked[name] = true
	source := read(name)
	var script strings.Builder
	for _, imported := range importLine.FindAllStringSubmatch(source, -1) {
		script.WriteString(link(path.Join(path.Dir(name), imported[1]), linked))
	}
	return script.String() + exportOrJSDoc.ReplaceAllString(importLine.ReplaceAllString(source, ""), "")
}

func read(name string) string {
	content, err := assets.ReadFile(name)
	if err != nil {
		panic(err) // the names are ours, and the files are embedded
	}
	// Browsers drop carriage returns before they compare a script with its hash.
	return strings.ReplaceAll(string(content), "\r", "")
}
