// Package markup keeps users' text as text in markdown, and renders teachers' notes.
package markup

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"

	"example.com/glassbox/replay/internal/words"
)

var (
	inlineSyntax = strings.NewReplacer(`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`,
		"<", `\<`, "|", `\|`, "~", `\~`, "&", `\&`, "$", `\$`)
	blockSyntax = regexp.MustCompile(`^(?:(\d+)([.)](?: |$))|([#>+=-]))`)
)

// Inline returns one line of markdown that reads as text, within a line.
func Inline(text string) string { return inlineSyntax.Replace(words.Line(text)) }

// Paragraph is like Inline, for text that begins a line.
func Paragraph(text string) string { return Guard(Inline(text)) }

// Guard keeps a line of inline markdown from starting a heading, a list or a quote.
func Guard(markdown string) string {
	return blockSyntax.ReplaceAllString(strings.TrimSpace(markdown), `$1\$2$3`)
}

// Code returns text as a code span.
func Code(text string) string { return "`" + strings.ReplaceAll(words.Line(text), "`", "'") + "`" }

// Note returns a teacher's markdown with its HTML, its images and any link that
// could run turned into text. It is then safe in any markdown viewer, and keeps
// its numbers, its products and its line breaks.
func Note(note string) string {
	note = keepAsTyped(strings.Join(words.Lines(note), "\n"))
	// Escaping changes how the rest is parsed, so look again after each round.
	for _, active := range []string{"<", "<[", "<[`"} {
		code, harmless := inspect([]byte(note))
		if harmless {
			return note
		}
		note = escape(note, active, code)
	}
	return escape(note, "<[`", nil)
}

// NoteHTML renders a teacher's markdown.
func NoteHTML(note string) string {
	var out bytes.Buffer
	_ = goldmark.Convert([]byte(Note(note)), &out) // a buffer takes every write
	return out.String()
}

// inspect finds which bytes of a note are code, and whether it has anything active.
func inspect(source []byte) (code map[int]bool, harmless bool) {
	code, harmless = map[int]bool{}, true
	cover := func(segment text.Segment) {
		for i := segment.Start; i < segment.Stop; i++ {
			code[i] = true
		}
	}
	_ = ast.Walk(goldmark.DefaultParser().Parse(text.NewReader(source)), func(node ast.Node, _ bool) (ast.WalkStatus, error) {
		switch node := node.(type) {
		case *ast.RawHTML, *ast.HTMLBlock, *ast.Image:
			harmless = false
		case *ast.Link:
			harmless = harmless && isWebLink(node.Destination)
		case *ast.AutoLink:
			harmless = harmless && !html.IsDangerousURL(node.URL(source))
		case *ast.CodeBlock, *ast.FencedCodeBlock:
			for i := range node.Lines().Len() {
				cover(node.Lines().At(i))
			}
		case *ast.Text:
			if node.Parent().Kind() == ast.KindCodeSpan {
				cover(node.Segment)
			}
		}
		return ast.WalkContinue, nil
	})
	return code, harmless
}

var webLink = regexp.MustCompile(`^(?i:https?://|mailto:|#)`)

func isWebLink(destination []byte) bool { return webLink.Match(destination) }

// escape puts a backslash before each active character that is not code or escaped already.
func escape(note, active string, code map[int]bool) string {
	var out strings.Builder
	escaped := false
	for i, r := range note {
		if !escaped && !code[i] && strings.ContainsRune(active, r) {
			out.WriteByte('\\')
		}
		escaped = r == '\\' && !escaped
		out.WriteRune(r)
	}
	return out.String()
}
