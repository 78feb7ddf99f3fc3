package graph

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"example.com/glassbox/recorder/trace"
)

const (
	// textRows is the most rows of a text board. A larger graph goes on in a second column.
	textRows = 5000
	// textWidth is the room for one node's line.
	textWidth = 96
)

// textBoard lists each node with its estimate and its ways out, and gives the layer's places their rows.
func (p *picture) textBoard(nodes *trace.Layer) []string {
	nameWidth, estimateWidth := 0, 0
	for node, name := range p.names {
		nameWidth, estimateWidth = max(nameWidth, utf8.RuneCountInString(name)), max(estimateWidth, len(p.estimateText(node)))
	}
	rows := make([]string, min(len(p.names), textRows))
	for node, name := range p.names {
		line := fmt.Sprintf("     %-*s", nameWidth, name)
		if p.showsEstimates {
			line += fmt.Sprintf("  %-*s", estimateWidth, p.estimateText(node))
		}
		separator := "  → "
		for _, a := range p.out[node] {
			way := separator + p.names[a.To] + " " + costText(a.Cost)
			if utf8.RuneCountInString(line+way) > textWidth-4 {
				line += " …"
				break
			}
			line, separator = line+way, ", "
		}
		row, left := node%textRows, node/textRows*textWidth
		rows[row] = strings.TrimRight(fmt.Sprintf("%-*s%s", left, rows[row], line), " ")
		nodes.Places[node].TextX, nodes.Places[node].TextY = left+2, row
	}
	return rows
}
