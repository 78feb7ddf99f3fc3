package trace

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// This file reads values as students' programs print them.

// loose is a JSON string, number or boolean, taken as text. A list is its items
// joined by commas, such as the coordinates [3, 4], and a list of lists is those joined by spaces.
type loose string

func (l *loose) UnmarshalJSON(data []byte) error {
	switch data[0] {
	case '"', 'n':
		return json.Unmarshal(data, (*string)(l))
	case '{':
		return Msgf("%.40s should be a string, a number or a list", data).Err()
	case '[':
		items, nested, err := looseItems(data)
		separator := ","
		if nested {
			separator = " "
		}
		*l = loose(strings.Join(items, separator))
		return err
	}
	*l = loose(data)
	return nil
}

// looseItems reads a list, or a list of lists, and no deeper one.
func looseItems(data []byte) (items []string, nested bool, err error) {
	var raws []json.RawMessage
	if err := json.Unmarshal(data, &raws); err != nil {
		return nil, false, err
	}
	for _, raw := range raws {
		if raw[0] == '[' && bytes.Contains(raw[1:], []byte("[")) {
			return nil, false, Msg("lists are nested too deeply").Err()
		}
		var item loose
		if err := item.UnmarshalJSON(raw); err != nil {
			return nil, false, err
		}
		items, nested = append(items, string(item)), nested || raw[0] == '['
	}
	return items, nested, nil
}

// looseAnswer is like loose, but a plain list is its items joined by spaces.
type looseAnswer string

func (a *looseAnswer) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		return (*loose)(a).UnmarshalJSON(data)
	}
	items, _, err := looseItems(data)
	*a = looseAnswer(strings.Join(items, " "))
	return err
}

// looseInput is a puzzle's text, or a list of its rows, each a string or a list of cells.
type looseInput string

func (in *looseInput) UnmarshalJSON(data []byte) error {
	var rows []json.RawMessage
	if data[0] != '[' || json.Unmarshal(data, &rows) != nil {
		return (*loose)(in).UnmarshalJSON(data)
	}
	if !slices.ContainsFunc(rows, func(row json.RawMessage) bool {
		return row[0] == '[' || row[0] == '"' && utf8.RuneCount(row) > len(`"#"`)
	}) {
		rows = []json.RawMessage{data} // the cells, in one list
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		var err error
		if lines[i], err = looseRow(row); err != nil {
			return err
		}
	}
	*in = looseInput(strings.Join(lines, "\n"))
	return nil
}

// looseRow runs characters together, and sets numbers and words apart.
func looseRow(row []byte) (string, error) {
	if row[0] != '[' {
		var line loose
		err := line.UnmarshalJSON(row)
		return string(line), err
	}
	cells, _, err := looseItems(row)
	separator := " "
	for i, cell := range cells {
		if cell == "" {
			cells[i] = "."
		}
	}
	if bytes.Contains(row, []byte(`"`)) && !slices.ContainsFunc(cells, func(cell string) bool { return utf8.RuneCountInString(cell) > 1 }) {
		separator = ""
	}
	return strings.Join(cells, separator), err
}

// looseKind is a Kind in either case.
type looseKind struct{ Kind }

func (k *looseKind) UnmarshalText(text []byte) error {
	return k.Kind.UnmarshalText([]byte(keyword(string(text))))
}

// keyword returns one of the format's own words, which are all English, as the format spells it.
func keyword(word string) string { return strings.ToLower(strings.TrimSpace(word)) }

// looseText is a Text, or one string for every language.
type looseText Text

func (t *looseText) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, &t.EN)
	}
	return json.Unmarshal(data, (*Text)(t))
}

var wholeDecimal = regexp.MustCompile(`^(-?\d+)\.0+$`)

// withoutZeroFractions turns each 3.0 that is outside a string into 3, in place.
func withoutZeroFractions(line []byte) {
	if !bytes.Contains(line, []byte(".0")) {
		return
	}
	for i, inString := 0, false; i < len(line); i++ {
		switch c := line[i]; {
		case c == '\\':
			i++
		case c == '"':
			inString = !inString
		case c == '.' && !inString:
			rest := bytes.TrimLeft(line[i+1:], "0")
			if end := len(line) - len(rest); end > i+1 && len(rest) > 0 && strings.IndexByte(",]} \t", rest[0]) >= 0 {
				copy(line[i:], bytes.Repeat([]byte(" "), end-i))
			}
		}
	}
}
