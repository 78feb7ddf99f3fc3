package trace

import "slices"

const maxColumns, maxTableRows = 8, 32

// Table describes a list that a solver keeps beside the board, such as a search's
// frontier. A step that shows it holds its first rows, in [Step.Table].
type Table struct {
	Title   Text     `json:"title"`
	Columns []Column `json:"columns"`
}

// Column is one integer of each row, worded by a plain type of the view.
type Column struct {
	Name Text   `json:"name"`
	Type string `json:"type,omitempty"`
}

// WordedTable is a step's table in one language.
type WordedTable struct {
	Title  string
	Header []string
	Rows   [][]string
	More   string // says how many rows are left out, if any are
}

// Table words the table that s shows. It reports false if s is nil, or shows no rows.
func (b *Book) Table(s *Step, lang Lang) (worded WordedTable, ok bool) {
	table := b.header.View.Table
	if table == nil || s == nil || len(s.Table) <= len(table.Columns) {
		return worded, false
	}
	worded.Title = table.Title.In(lang)
	for _, column := range table.Columns {
		worded.Header = append(worded.Header, column.Name.In(lang))
	}
	for cells := range slices.Chunk(s.Table[1:], len(table.Columns)) {
		if len(cells) < len(table.Columns) || len(worded.Rows) == maxTableRows {
			break
		}
		row := make([]string, len(cells))
		for i, n := range cells {
			row[i] = b.Word(table.Columns[i].Type, lang, n)
		}
		worded.Rows = append(worded.Rows, row)
	}
	if more := s.Table[0] - len(worded.Rows); more > 0 {
		worded.More = Msgf("… and %s more", Count(more)).In(lang)
	}
	return worded, true
}

func checkTable(v *View) error {
	faulty := func(c Column) bool {
		_, declared := v.Types[c.Type]
		return c.Type != "" && !declared || v.IsCounted(c.Type) || len(c.Name.EN)+len(c.Name.TR) > maxWording
	}
	if t := v.Table; t != nil && (len(t.Columns) == 0 || len(t.Columns) > maxColumns ||
		len(t.Title.EN)+len(t.Title.TR) > maxWording || slices.ContainsFunc(t.Columns, faulty)) {
		return Msgf("a table has a short title and 1 to %d columns, each of a plain type", maxColumns).Err()
	}
	return nil
}
