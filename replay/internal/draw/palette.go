package draw

import (
	_ "embed"
	"fmt"
	"strings"

	"example.com/glassbox/recorder/trace"
)

// palette gives each colour as RGB, on light paper and on dark. The strong
// colours are Okabe and Ito's, darkened or lightened to be legible as text.
var palette = []struct {
	name        trace.Colour
	light, dark uint32
}{
	{trace.Paper, 0xffffff, 0x171a21},
	{trace.Faint, 0xf3f1ec, 0x222732},
	{trace.Rule, 0xc4c1b8, 0x485063},
	{trace.Muted, 0x565b66, 0xb0b7c6},
	{trace.Ink, 0x1b1e26, 0xeceef3},
	{trace.Solid, 0x2d3340, 0xc3c9d6},
	{trace.Metal, 0xe2e5ea, 0x343b4a},
	{trace.Green, 0x006b4e, 0x56dcb0},
	{trace.Red, 0xa63f00, 0xffa573},
	{trace.Blue, 0x005c91, 0x7fc6f5},
	{trace.Amber, 0x7a5400, 0xf5c451},
	{trace.GreenTint, 0xcdeee2, 0x16463a},
	{trace.RedTint, 0xfbdccb, 0x552c1a},
	{trace.BlueTint, 0xd3e8f6, 0x1b3d57},
	{trace.AmberTint, 0xfce9b8, 0x4b3c14},
	{trace.PlumTint, 0xeedcf0, 0x472f4e},
	{trace.LightSquare, 0xf0e6d2, 0xe0d5bf},
	{trace.DarkSquare, 0xb9a284, 0xa8916f},
	{trace.White, 0xffffff, 0xffffff},
	{trace.Black, 0x1b1e26, 0x1b1e26},
	{trace.RedPaint, 0xf4695e, 0xf4695e},
	{trace.GreenPaint, 0x4cc38a, 0x4cc38a},
	{trace.BluePaint, 0x62a8f5, 0x62a8f5},
	{trace.YellowPaint, 0xf7e04a, 0xf7e04a},
	{trace.PurplePaint, 0xb68cf0, 0xb68cf0},
	{trace.OrangePaint, 0xf9a03a, 0xf9a03a},
	{trace.PinkPaint, 0xf9b0d4, 0xf9b0d4},
	{trace.BrownPaint, 0xb98a5e, 0xb98a5e},
	{trace.GreyPaint, 0xaeb3bb, 0xaeb3bb},
}

// tones gives each tone a line colour, a darker one for text, and a tint. With no line, the text's colour serves.
var tones = []struct {
	names      []string
	line       uint32
	text, tint trace.Colour
}{
	{[]string{"choose"}, 0x8a5fbf, trace.Ink, trace.PlumTint},
	{[]string{"try", "conclude"}, 0x009e73, trace.Green, trace.GreenTint},
	{[]string{"reject", "undo", "clash", "removed"}, 0xd55e00, trace.Red, trace.RedTint},
	{[]string{"deduce", "suppose", "link", "weak-link"}, 0x1683c4, trace.Blue, trace.BlueTint},
	{[]string{"because"}, 0xe69f00, trace.Amber, trace.AmberTint},
	{[]string{"tie", "shown"}, 0, trace.Muted, trace.Metal},
}

//go:embed board.css
var boardCSS string

// CSS defines the colours as variables, for light and dark themes, and styles
// boards with them. The root's data-theme attribute overrides the system's
// setting, and paper is always light.
func CSS() string {
	dark := variables(true)
	return lightCSS() + `@media screen{:root[data-theme="dark"]{` + dark + `}}` + "\n" +
		`@media screen and (prefers-color-scheme:dark){:root:not([data-theme="light"]){` + dark + "}}\n"
}

func lightCSS() string {
	var css strings.Builder
	fmt.Fprintf(&css, ":root{%s}\n", variables(false))
	for _, c := range palette {
		fmt.Fprintf(&css, ".f-%[1]s{fill:var(--%[1]s)}.s-%[1]s{stroke:var(--%[1]s)}", c.name)
	}
	for _, t := range tones {
		line := fmt.Sprintf("#%06x", t.line)
		if t.line == 0 {
			line = "var(--" + string(t.text) + ")"
		}
		fmt.Fprintf(&css, "\n.t-%s{--line:%s;--tone:var(--%s);--tint:var(--%s)}", strings.Join(t.names, ",.t-"), line, t.text, t.tint)
	}
	return css.String() + "\n" + boardCSS
}

func variables(dark bool) string {
	var css strings.Builder
	scheme := "light"
	for _, c := range palette {
		rgb := c.light
		if dark {
			rgb, scheme = c.dark, "dark"
		}
		fmt.Fprintf(&css, "--%s:#%06x;", c.name, rgb)
	}
	return css.String() + "color-scheme:" + scheme
}
