package format

import (
	"slices"
	"strings"

	"example.com/glassbox/solvers/internal/text"
)

// A style is one way to write a row. It cuts a line into cells, on the
// understanding that there should be count of them; the caller checks that there are.
type style func(body string, count int) []string

// styles is in order of preference.
var styles = []style{packed, spaced, sheet, indentedSheet, ruled}

// packed has one character to a cell: "53..7....", "5 3 . | . 7 .".
func packed(body string, _ int) []string {
	if bare := text.Bare(body); hasEmptyCell(bare) || strings.Contains(bare, "\t\t") {
		return nil
	}
	return strings.Split(strings.Join(words(body), ""), "")
}

// spaced has one word to a cell: "12 . 7 16", "4 1679 {2/6}".
func spaced(body string, _ int) []string {
	if hasEmptyCell(text.Bare(body)) {
		return nil
	}
	return words(body)
}

func hasEmptyCell(s string) bool { return strings.Contains(s, ",,") || strings.Contains(s, ";;") }

func words(body string) []string { return text.Words(strings.ReplaceAll(body, "|", " ")) }

// sheet is a spreadsheet's row, which may have spare empty cells at its end: "5,3,,,7,,,,".
func sheet(body string, count int) []string {
	cells := sheetCells(body)
	for len(cells) > count && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// indentedSheet is the row of a grid that does not start in a sheet's first column.
func indentedSheet(body string, count int) []string {
	cells := sheetCells(body)
	for len(cells) > count && cells[0] == "" {
		cells = cells[1:]
	}
	return cells
}

func sheetCells(body string) []string {
	if strings.ContainsAny(body, ",;") {
		body = strings.Trim(body, "\t")
	}
	cells, _ := text.Cells(body)
	for i, cell := range cells {
		// A program that keeps blanks as NaN saves the digits as 5.0.
		if whole, found := strings.CutSuffix(cell, ".0"); found && isNumber(whole) {
			cells[i] = whole
		}
	}
	return cells
}

// ruled shows a blank by a space between upright rules: "| 5 3   |   7   |".
func ruled(body string, count int) []string {
	parts, closed := segments(body, count)
	if len(parts) == count {
		for i, part := range parts {
			parts[i] = strings.TrimSpace(part)
		}
		return parts
	}
	if len(parts) < 2 || count%len(parts) != 0 || strings.ContainsAny(body, ".*_-\t") {
		return nil
	}
	each, width := count/len(parts), len(parts[0])
	if !closed && len(parts) > 2 {
		width = len(parts[1])
	} else if !closed {
		width = min(width, 2*each+1)
	}
	// Without a border, the first box is known only by its right edge.
	parts[0] = strings.Repeat(" ", width) + parts[0]
	if strings.TrimSpace(parts[0][:len(parts[0])-width]) != "" {
		return nil
	}
	parts[0] = parts[0][len(parts[0])-width:]
	cells := make([]string, count)
	for i, part := range parts {
		if !spread(cells[i*each:(i+1)*each], part, width) {
			return nil
		}
	}
	return cells
}

// segments returns what stands between a line's upright rules, and whether the first is a border.
func segments(body string, count int) (parts []string, closed bool) {
	parts = strings.Split(strings.ReplaceAll(body, "||", "|"), "|")
	isBlank := func(i int) bool { return strings.TrimSpace(parts[i]) == "" }
	if len(parts) > 3 && isBlank(0) && isBlank(len(parts)-1) && count%(len(parts)-2) == 0 &&
		(parts[0] == "" || count%len(parts) != 0) {
		return parts[1 : len(parts)-1], true
	}
	return parts, false
}

// spread gives each symbol in one box's part of a row to the cell that it stands over.
func spread(cells []string, part string, width int) bool {
	tight := width < 2*len(cells)-1
	for start := 0; start < len(part); start++ {
		if part[start] == ' ' {
			continue
		}
		end := start + 1
		for !tight && end < len(part) && part[end] != ' ' {
			end++
		}
		if end > width {
			return false
		}
		cell := (start + end) * len(cells) / (2 * width)
		if cells[cell] != "" {
			return false
		}
		cells[cell], start = part[start:end], end-1
	}
	return true
}

// arePlausible reports whether each cell could belong to a grid of the given side.
func arePlausible(cells []string, side int) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool {
		isLetter := len(cell) == 1 && 'a' <= cell[0]|0x20 && cell[0]|0x20 <= 'z'
		return !isBlank(cell) && !isNumber(cell) && !isEntry(cell) && cell[0] != '{' && (side <= 9 || !isLetter)
	})
}

func isBlank(cell string) bool {
	return cell == "" || cell == "00" || len(cell) == 1 && strings.ContainsAny(cell, ".0_*xX-")
}

func isNumber(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }
