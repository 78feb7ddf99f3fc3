package article

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"example.com/glassbox/replay/internal/page"
)

// The destinations of our own links, and the language of our own fences. Users'
// text cannot make such a link: its brackets are escaped, and a note's links must
// lead to the web.
const (
	pictureScheme = "picture:"
	badgeScheme   = "badge:"
	placeScheme   = "place:"
)

// newConverter returns goldmark with raw HTML left off, and with renderers of our
// own that put in the given pictures.
func newConverter(pictures *[]string) goldmark.Markdown {
	const beforeDefaults = 100
	x := &pictureExtension{pictures}
	return goldmark.New(
		goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))),
		goldmark.WithParserOptions(parser.WithASTTransformers(util.Prioritized(x, beforeDefaults))),
		goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(x, beforeDefaults))),
	)
}

// figure is a board with the text beside it, which is its children.
type figure struct {
	ast.BaseBlock
	svg string
}

var kindFigure = ast.NewNodeKind("Figure")

func (p *figure) Kind() ast.NodeKind { return kindFigure }

func (p *figure) Dump(source []byte, level int) { ast.DumpHelper(p, source, level, nil, nil) }

type pictureExtension struct{ pictures *[]string }

func (x *pictureExtension) picture(reference []byte) (string, bool) {
	number, ours := bytes.CutPrefix(reference, []byte(pictureScheme))
	i, err := strconv.Atoi(string(number))
	if !ours || err != nil || i < 0 || i >= len(*x.pictures) {
		return "", false
	}
	return (*x.pictures)[i], true
}

// Transform makes a figure of each board and the text before it, back to its heading.
func (x *pictureExtension) Transform(document *ast.Document, reader text.Reader, _ parser.Context) {
	for node := document.FirstChild(); node != nil; node = node.NextSibling() {
		fence, ok := node.(*ast.FencedCodeBlock)
		if !ok {
			continue
		}
		svg, ok := x.picture(fence.Language(reader.Source()))
		if !ok {
			continue
		}
		p := &figure{svg: svg}
		document.ReplaceChild(document, fence, p)
		for before := p.PreviousSibling(); before != nil; before = p.PreviousSibling() {
			if before.Kind() != ast.KindParagraph && before.Kind() != ast.KindHeading && before.Kind() != ast.KindList && !isStepTable(before) {
				break
			}
			document.RemoveChild(document, before)
			if p.HasChildren() {
				p.InsertBefore(p, p.FirstChild(), before)
			} else {
				p.AppendChild(p, before)
			}
			if before.Kind() == ast.KindHeading {
				break
			}
		}
		node = p
	}
}

// isStepTable reports whether a node is a table under a step's heading, and not under a section's.
func isStepTable(node ast.Node) bool {
	const stepLevel = 3
	for before := node; before != nil && node.Kind() == extast.KindTable; before = before.PreviousSibling() {
		if heading, ok := before.(*ast.Heading); ok {
			return heading.Level == stepLevel
		}
	}
	return false
}

func (x *pictureExtension) RegisterFuncs(registry renderer.NodeRendererFuncRegisterer) {
	registry.Register(kindFigure, renderFigure)
	registry.Register(ast.KindLink, x.renderLink)
}

func renderFigure(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if entering {
		fmt.Fprint(w, "<div class=\"plate\">\n<div>\n")
	} else {
		fmt.Fprintf(w, "</div>\n<figure>%s</figure>\n</div>\n", node.(*figure).svg)
	}
	return ast.WalkContinue, nil
}

func (x *pictureExtension) renderLink(w util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	destination := node.(*ast.Link).Destination
	opening, closing := `<a href="`+page.Escape(string(util.URLEscape(destination, true)))+`">`, "</a>"
	if svg, ok := x.picture(destination); ok {
		opening, closing = svg, ""
	}
	for _, scheme := range []string{badgeScheme, placeScheme} {
		if tone, ok := strings.CutPrefix(string(destination), scheme); ok {
			opening, closing = `<span class="`+strings.TrimSuffix(scheme, ":")+" t-"+page.Escape(tone)+`">`, "</span>"
		}
	}
	if entering {
		fmt.Fprint(w, opening)
	} else {
		fmt.Fprint(w, closing)
	}
	return ast.WalkContinue, nil
}
