package player

import (
	"embed"
	"io/fs"
	"regexp"
	"strings"
)

//go:embed js css
var assets embed.FS

// CSS and Script are what a page needs once, however many players it holds.
var (
	CSS    = join("css")
	Script = "(() => {\n\"use strict\";\n" + moduleSyntax.ReplaceAllString(join("js"), "") + "startPlayers();\n})();\n"
)

// The sources are ES modules, so that they can be checked, but a page opened
// from a file cannot import any. They are joined into one scope instead, without
// their imports, exports and JSDoc. So no two may declare the same name, and none
// may use another until startPlayers is called.
var moduleSyntax = regexp.MustCompile(`(?m)^import .*\n|^export (\{\};\n)?|^ */\*\*(?s:.*?)\*/\s`)

func join(folder string) string {
	var joined strings.Builder
	// The files are embedded, so reading them cannot fail.
	_ = fs.WalkDir(assets, folder, func(path string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			content, _ := assets.ReadFile(path)
			joined.Write(content)
		}
		return nil
	})
	// Browsers drop carriage returns before they compare a script with its hash.
	return strings.ReplaceAll(joined.String(), "\r", "")
}
