package nonogram

import (
	"encoding/json"
	"errors"
	"regexp"
	"strconv"
	"strings"

	"example.com/glassbox/solvers/internal/text"
	"example.com/glassbox/solvers/puzzle"
)

var jsonStart = regexp.MustCompile(`^\s*\{\s*"|"(?:rows|columns|cols)"\s*:\s*\[`)

// jsonReader reads an object with the keys of a .non file, and knows the line of each value.
type jsonReader struct {
	*json.Decoder
	sectionReader
	text    string
	line    int // of the byte at counted
	counted int
}

func readJSON(src puzzle.Source) (*draft, error) {
	var whole map[string]json.RawMessage
	if err := json.Unmarshal([]byte(src.Text), &whole); err != nil {
		return nil, refuseJSON(src, err)
	}
	r := &jsonReader{Decoder: json.NewDecoder(strings.NewReader(src.Text)), sectionReader: newSectionReader(), text: src.Text, line: src.Line}
	_, _ = r.Token() // the text is a valid object, so no read fails
	for r.More() {
		name, _ := r.Token()
		if err := r.takeMember(name.(string)); err != nil {
			return nil, err
		}
	}
	return r.finish()
}

// refuseJSON names where the decoder gave up, and the line before, whose end may be what is wrong.
func refuseJSON(src puzzle.Source, err error) error {
	end := 0
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		end = max(int(syntax.Offset)-1, 0)
	}
	lineOf := func(before string) int { return src.Line + strings.Count(before, "\n") }
	at := lineOf(src.Text[:end])
	if at > src.Line && (strings.HasPrefix(src.Text[end:], ":") || strings.HasPrefix(src.Text[end:], "[")) {
		return puzzle.Errorf(0, "the JSON is damaged: a bracket or a comma is missing on lines %d to %d", src.Line, at)
	}
	refusal := puzzle.Errorf(at, "the JSON is damaged: %.80q", err.Error())
	return text.WithOtherLine(refusal, lineOf(strings.TrimRight(src.Text[:end], " \t\n")))
}

func (r *jsonReader) here(content string) text.Line {
	offset := int(r.InputOffset())
	r.line, r.counted = r.line+strings.Count(r.text[r.counted:offset], "\n"), offset
	return text.Line{Number: r.line, Text: content}
}

func (r *jsonReader) takeMember(name string) error {
	key, l := keys[strings.ToLower(name)], r.here(name)
	var value json.RawMessage
	isList := strings.HasPrefix(strings.TrimLeft(r.text[r.counted:], " \t\n:"), "[")
	if key != "rows" && key != "columns" || !isList {
		_ = r.Decode(&value)
		if key == "" || key == "rows" || key == "columns" {
			r.skipped = append(r.skipped, l)
			return nil
		}
		content, err := strconv.Unquote(string(value))
		if err != nil {
			content = string(value)
		}
		return r.takeKey(l, key, content)
	}
	if err := r.takeKey(l, key, ""); err != nil {
		return err
	}
	_, _ = r.Token()
	for r.More() {
		_ = r.Decode(&value)
		clue := strings.Join(strings.Fields(strings.Trim(string(value), `[]"`)), " ")
		if clue == "" {
			clue = "0"
		}
		r.sections[key] = append(r.sections[key], r.here(clue))
	}
	_, _ = r.Token()
	return nil
}
