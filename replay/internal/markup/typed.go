package markup

import (
	"regexp"
	"strings"
)

// accidentalSyntax matches ordinary writing that markdown would change or drop.
// The first group is the characters to escape. A line starts with its "\n".
var accidentalSyntax = []*regexp.Regexp{
	regexp.MustCompile(`\n[ >*-]*\d+([.)])\s`),               // a list would renumber "5." and "2.", which are also ordinals
	regexp.MustCompile(`\n *([+=])[\s=]`),                    // a sum that goes on in the next line
	regexp.MustCompile(`\n *(\[)[^]\n]*]: *(?:[^h ]|h[^t])`), // "[a]: b" would vanish, as the definition of a link that is not to the web
	regexp.MustCompile(`[\pL\pN)](\*)[\pL\pN(]`),             // 2*3*4
	regexp.MustCompile(`[\pN)](\*\*)[\pN(]`),                 // 2**3
}

// keepAsTyped escapes accidental syntax and makes each line break a hard one, except in code.
func keepAsTyped(note string) string {
	code, _ := inspect([]byte(note))
	accidental := map[int]bool{}
	for _, pattern := range accidentalSyntax {
		for _, i := range groupBytes(pattern, "\n"+note+"\n") {
			accidental[i-1] = true
		}
	}
	var out strings.Builder
	for i := range len(note) {
		switch {
		case code[i]:
		case accidental[i]:
			out.WriteByte('\\')
		case note[i] == '\n' && note[i-1] != '\n' && note[i+1] != '\n': // a note has no line break at either end
			out.WriteString("  ")
		}
		out.WriteByte(note[i])
	}
	return out.String()
}

// groupBytes returns the offsets that a pattern's first group covers. Matches may
// share a character, as the two in 2*3*4 do.
func groupBytes(pattern *regexp.Regexp, text string) (offsets []int) {
	for from := 0; ; {
		match := pattern.FindStringSubmatchIndex(text[from:])
		if match == nil {
			return offsets
		}
		for i := match[2]; i < match[3]; i++ {
			offsets = append(offsets, from+i)
		}
		from += match[3]
	}
}
