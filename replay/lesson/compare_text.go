package lesson

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/glassbox/replay/internal/draw"
	"example.com/glassbox/replay/internal/markup"
)

const (
	textWidth  = 80
	chartWidth = 36
	// A text board larger than this is cropped to the action.
	boardColumns, boardRows = 72, 32
)

func (c *comparison) text(w io.Writer, loc localiser) error {
	blocks := []string{
		wrap(c.title(loc), ""), wrap(c.findings(loc), ""), align(c.table(loc), textColumns),
	}
	if len(c.solvers()) > 0 {
		blocks = append(blocks, loc.In(barsHeading)+"\n"+c.textBars(loc), loc.In(depthHeading)+"\n"+c.textDepths(loc))
	}
	blocks = append(blocks, loc.In(divergenceHeading))
	for _, p := range c.divergences {
		lines := []string{wrap(p.title(loc)+". "+p.summary(loc), "")}
		for i, m := range p.steps {
			if r := p.runs[i]; m != nil {
				lines = append(lines, wrap("- "+r.stepLabel(m, loc)+": "+r.sentence(m.step, loc), "  "))
			}
		}
		blocks = append(blocks, strings.Join(lines, "\n"))
	}
	return writeBlocks(w, blocks)
}

func (c *comparison) markdown(w io.Writer, loc localiser) error {
	start, err := c.runs[0].at(0)
	if err != nil {
		return err
	}
	blocks := []string{
		"# " + markup.Inline(c.title(loc)), markup.Paragraph(c.findings(loc)), c.runs[0].textBoard(start.scene, loc),
		"## " + loc.In(figuresHeading), markdownTable(c.table(loc)),
	}
	if len(c.solvers()) > 0 {
		blocks = append(blocks,
			"## "+loc.In(barsHeading), loc.In(barsCaption), fenced(c.textBars(loc)),
			"## "+loc.In(depthHeading), loc.In(depthCaption), fenced(c.textDepths(loc)))
	}
	blocks = append(blocks, "## "+loc.In(divergenceHeading))
	for _, p := range c.divergences {
		blocks = append(blocks, "### "+markup.Inline(p.title(loc)), p.summary(loc))
		for i, m := range p.steps {
			if r := p.runs[i]; m != nil {
				blocks = append(blocks, "**"+markup.Inline(r.stepLabel(m, loc))+".** "+markup.Inline(r.sentence(m.step, loc)), r.textBoard(m.scene, loc))
			}
		}
	}
	blocks = append(blocks, "## "+loc.In(c.strategiesHeading()))
	for _, r := range c.runs {
		blocks = append(blocks, "### "+markup.Inline(r.name(loc)), markup.Paragraph(loc.In(r.Header.Messages.Idea)))
		for _, trait := range r.traits(loc) {
			blocks = append(blocks, "**"+trait.Label+"** "+markup.Inline(trait.Text))
		}
	}
	return writeBlocks(w, blocks)
}

func writeBlocks(w io.Writer, blocks []string) error {
	_, err := fmt.Fprintln(w, strings.Join(slices.DeleteFunc(blocks, func(block string) bool { return block == "" }), "\n\n"))
	return err
}

func (r *recording) textBoard(scene draw.Scene, loc localiser) string {
	return fenced(strings.TrimRight(draw.NewText(r.book, scene, loc.Lang, boardColumns, boardRows).String(), "\n"))
}

func fenced(text string) string { return "```text\n" + strings.ReplaceAll(text, "`", "'") + "\n```" }

func markdownTable(rows [][]string) string {
	var lines []string
	for _, row := range rows {
		for i, cell := range row {
			row[i] = markup.Inline(cell)
		}
		lines = append(lines, "| "+strings.Join(row, " | ")+" |")
	}
	rule := "|" + strings.Repeat(" --- |", textColumns) + strings.Repeat(" ---: |", len(rows[0])-textColumns)
	return strings.Join(slices.Insert(lines, 1, rule), "\n")
}

func (c *comparison) textBars(loc localiser) string {
	perDecade := chartWidth / c.decades()
	var rows [][]string
	for _, r := range c.solvers() {
		length := 1 + int(math.Round(r.magnitude()*float64(perDecade)))
		rows = append(rows, []string{r.name(loc), strings.Repeat("█", length) + " " + r.barLabel(loc)})
	}
	axis := "├" + strings.Repeat(strings.Repeat("─", perDecade-1)+"┼", c.decades())
	axis = strings.TrimSuffix(axis, "┼") + "┤"
	last := loc.Say("%s", int(math.Pow10(c.decades())))
	scale := fmt.Sprintf("%-*s%s", utf8.RuneCountInString(axis)-len(last), "1", last)
	return align(append(rows, []string{"", axis}, []string{"", scale}), 2)
}

// textDepths draws each run's depth in one line, to a scale that they share.
func (c *comparison) textDepths(loc localiser) string {
	levels, deepest := []rune("_▁▂▃▄▅▆▇█"), c.deepest()
	var rows [][]string
	for _, r := range c.solvers() {
		points := peaks(r.depths, chartWidth)
		var line []rune
		for i := 0; i < chartWidth && len(points) > 0; i++ {
			share := float64(points[i*len(points)/chartWidth]) / float64(deepest)
			line = append(line, levels[int(math.Ceil(share*float64(len(levels)-1)))])
		}
		rows = append(rows, []string{r.name(loc), string(line), loc.Say("up to %s", r.Summary.Depth)})
	}
	return align(rows, 3)
}

// align sets rows in columns, the first few to the left and the rest to the right.
func align(rows [][]string, left int) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	lines := make([]string, len(rows))
	for n, row := range rows {
		for i, cell := range row {
			width := widths[i]
			if i < left {
				width = -width
			}
			lines[n] += fmt.Sprintf("%*s  ", width, cell)
		}
		lines[n] = strings.TrimRight(lines[n], " ")
	}
	return strings.Join(lines, "\n")
}

// wrap breaks a paragraph into lines, and indents all but the first.
func wrap(paragraph, indent string) string {
	var lines []string
	for word := range strings.FieldsSeq(paragraph) {
		switch last := len(lines) - 1; {
		case last < 0:
			lines = append(lines, word)
		case utf8.RuneCountInString(lines[last]+word) < textWidth:
			lines[last] += " " + word
		default:
			lines = append(lines, indent+word)
		}
	}
	return strings.Join(lines, "\n")
}
