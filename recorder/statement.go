package recorder

import (
	"regexp"
	"strings"

	"example.com/glassbox/recorder/trace"
)

// sqlToken matches a string, a quoted name, a comment, or any one other character.
var sqlToken = regexp.MustCompile(`(?s)'[^']*'|"(?:[^"]|"")*"|` + "`[^`]*`" + `|\[[^\]]*\]|--[^\n]*|/\*.*?(?:\*/|$)|.`)

// oneStatement returns the only statement of a query. It also returns a strict
// form, with backticks for double quotes: SQLite takes a misspelt name in double
// quotes for a string, and go-sqlite3 has no switch for that.
func oneStatement(query string) (statement, strict string, err error) {
	var asTyped, backticked strings.Builder
	ended := false
	for _, token := range sqlToken.FindAllString(query, -1) {
		blank := strings.TrimSpace(token) == "" || strings.HasPrefix(token, "--") || strings.HasPrefix(token, "/*")
		switch {
		case token == ";":
			ended = asTyped.Len() > 0
			continue
		case blank && (ended || asTyped.Len() == 0):
			continue
		case ended:
			return "", "", trace.Msg("this is more than one statement; give one query at a time").Err()
		}
		asTyped.WriteString(token)
		if len(token) > 1 && token[0] == '"' {
			token = " `" + strings.NewReplacer(`""`, `"`, "`", "``").Replace(token[1:len(token)-1]) + "` "
		}
		backticked.WriteString(token)
	}
	return asTyped.String(), backticked.String(), nil
}
