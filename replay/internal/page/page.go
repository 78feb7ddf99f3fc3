// Package page is the frame of every HTML page: one file, one look, and a
// content security policy under which only its own styles and scripts run.
package page

import (
	"bufio"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html"
	"io"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/words"
)

//go:embed page.css
var pageCSS string

var back = trace.Msg("Go back")

// Page is an HTML document.
type Page struct {
	Title string
	Lang  trace.Lang
	// Styles follow the shared ones. Style attributes in the markup are not allowed.
	Styles []string
	// Scripts run in order, after the body. They are ours, and never hold users' text.
	Scripts []string
	// Served lets the page talk to the server that it came from.
	Served bool
	// Back, if set, is the address of the page that a link at the top leads back to.
	Back string
	// Body writes what goes between the body tags.
	Body func(w io.Writer) error
}

// Write writes the whole document.
func (p Page) Write(w io.Writer) error {
	style := draw.CSS() + pageCSS + strings.Join(p.Styles, "\n")
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, `<!DOCTYPE html>
<html lang="%s">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="%s">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="glassbox">
<link rel="icon" href="data:,">
<title>%s</title>
<style>%s</style>
</head>
<body>
`, Escape(string(p.Lang)), p.policy(style), Escape(p.Title), style)
	if p.Back != "" {
		fmt.Fprintf(out, `<nav class="way-back"><a href="%s"><span aria-hidden="true">← </span>%s</a></nav>`+"\n", Escape(p.Back), Escape(back.In(p.Lang)))
	}
	if err := p.Body(out); err != nil {
		return err
	}
	if err := p.writeWording(out); err != nil {
		return err
	}
	for _, script := range p.Scripts {
		fmt.Fprintf(out, "<script>%s</script>\n", script)
	}
	fmt.Fprint(out, "</body>\n</html>\n")
	return out.Flush()
}

func (p Page) policy(style string) string {
	policy := "default-src 'none'; base-uri 'none'; img-src data:; style-src " + hash(style)
	var scripts []string
	for _, script := range p.Scripts {
		scripts = append(scripts, hash(script))
	}
	if len(scripts) > 0 {
		policy += "; script-src " + strings.Join(scripts, " ")
	}
	if p.Served {
		return policy + "; connect-src 'self'; form-action 'self'"
	}
	return policy + "; form-action 'none'"
}

func hash(content string) string {
	sum := sha256.Sum256([]byte(content))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// Escape makes one line of anyone's text safe in an element or a quoted attribute.
func Escape(text string) string { return html.EscapeString(words.Line(text)) }
