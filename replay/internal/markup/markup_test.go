package markup

import (
	"bytes"
	"flag"
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	renderer "github.com/yuin/goldmark/renderer/html"
	"pgregory.net/rapid"
)

// trusting renders as a careless viewer would, with raw HTML left in.
func trusting(markdown string) string {
	var out bytes.Buffer
	_ = goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough), goldmark.WithRendererOptions(renderer.WithUnsafe())).
		Convert([]byte(markdown), &out)
	return out.String()
}

func drawMarkup(t *rapid.T, more ...string) string {
	bits := append(strings.Fields("a 1 . ) # > - + = * _ ` ``` [ ] ( ! \\ | ~ & &lt; <script> <!-- ](javascript:x) ![i](http://e/i.png) <javascript:x> [r]:"), " ")
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(append(bits, more...)), 1, 14).Draw(t, "bits"), "")
}

func seeded(t *testing.T, property func(*rapid.T)) {
	if flag.Set("rapid.seed", "1") != nil || flag.Set("rapid.checks", "3000") != nil || flag.Set("rapid.nofailfile", "true") != nil {
		t.Fatal("rapid's flags have changed")
	}
	rapid.Check(t, property)
}

func TestAParagraphReadsAsItsText(t *testing.T) {
	seeded(t, func(t *rapid.T) {
		text := strings.TrimSpace(drawMarkup(t)) + "."
		if got := trusting(Paragraph(text)); got != "<p>"+html.EscapeString(text)+"</p>\n" {
			t.Errorf("%q became %q", text, got)
		}
	})
}

var active = regexp.MustCompile(`<script|<img|<!--|href="javascript`)

func TestNothingInANoteRuns(t *testing.T) {
	seeded(t, func(t *rapid.T) {
		note := drawMarkup(t, "\n", "\n\n", "    ")
		if got := trusting(Note(note)); active.MatchString(got) {
			t.Errorf("%q became %q", note, got)
		}
	})
}

func TestANoteKeepsItsMarkdown(t *testing.T) {
	got := NoteHTML("**Ask** if `a < b` <b>now</b>, see [this](https://example.com).")
	want := `<p><strong>Ask</strong> if <code>a &lt; b</code> &lt;b&gt;now&lt;/b&gt;, see <a href="https://example.com">this</a>.</p>` + "\n"
	if got != want {
		t.Errorf("got %s", got)
	}
}

func TestANoteKeepsWhatWasTyped(t *testing.T) {
	for _, note := range []string{
		"5. satıra bakın.\n2. sütunda ne eksik?", "3) first\n1) second", "7.", "2*3*4", "a*b*c and (1+2)*(3+4)*5", "2**3 + 2**4",
		"12\n+ 4\n= 16", "[ipucu]: köşeler", "A* ile IDA*", "one\ntwo\nthree",
	} {
		want := "<p>" + strings.ReplaceAll(note, "\n", "<br>\n") + "</p>\n"
		if got := NoteHTML(strings.ReplaceAll(note, "\n", "\r\n")); got != want {
			t.Errorf("%q became %q", note, got)
		}
	}
	const code = "```\n1. 2*3*4\nx\n```"
	if got := NoteHTML(code); got != "<pre><code>1. 2*3*4\nx\n</code></pre>\n" {
		t.Errorf("%q became %q", code, got)
	}
}
