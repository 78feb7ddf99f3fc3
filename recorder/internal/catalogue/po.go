package catalogue

import (
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"
)

// Entry is the lines of one entry of a PO file, its comments included. The
// library that parses them keeps neither comments nor line numbers.
type Entry struct {
	Line  int // the number of the first
	Lines []string
}

// Entries cuts a PO file into its entries.
func Entries(po string) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		entry, translated := Entry{Line: 1}, false
		for i, line := range strings.Split(po, "\n") {
			line = strings.TrimSpace(line)
			if translated && line != "" && line[0] != '"' && !strings.HasPrefix(line, "msgstr") {
				if !yield(entry) {
					return
				}
				entry, translated = Entry{Line: i + 1}, false
			}
			entry.Lines = append(entry.Lines, line)
			translated = translated || strings.HasPrefix(line, "msgstr")
		}
		yield(entry)
	}
}

// Translation returns what the entry says. It says nothing if it is the header,
// is empty, or is marked as needing work.
func (e Entry) Translation() (key Key, translation string, ok bool) {
	if e.find(func(line string) bool { return strings.HasPrefix(line, "#,") && strings.Contains(line, "fuzzy") }) > 0 {
		return key, "", false
	}
	for key, translation := range Parse(strings.Join(e.Lines, "\n")) {
		return key, translation, true
	}
	return key, "", false
}

// TranslationLine returns the number of the line where the translation starts.
func (e Entry) TranslationLine() int {
	return e.find(func(line string) bool { return strings.HasPrefix(line, "msgstr") })
}

var wellFormed = regexp.MustCompile(`^(#.*|(msgctxt|msgid|msgid_plural|msgstr(\[\d+\])?)?\s*"([^"\\]|\\[abfnrtv"\\])*")?$`)

// MalformedLine returns the number of a line that the library would pass over in silence, or 0.
func (e Entry) MalformedLine() int {
	return e.find(func(line string) bool { return !wellFormed.MatchString(line) })
}

func (e Entry) find(matches func(line string) bool) int {
	if i := slices.IndexFunc(e.Lines, matches); i >= 0 {
		return e.Line + i
	}
	return 0
}

// Write writes every entry for a translator, with the translations that c has.
func (c Catalogue) Write(w io.Writer, language string) error {
	var po strings.Builder
	po.WriteString(Header(language))
	for entry := range Entries(turkishPO) {
		if key, _, ok := entry.Translation(); ok {
			comments := slices.DeleteFunc(entry.Lines, func(line string) bool { return !strings.HasPrefix(line, "#") })
			po.WriteString(FormatEntry(comments, key, c[key]))
		}
	}
	_, err := io.WriteString(w, po.String())
	return err
}

// Header returns the first entry of a PO file.
func Header(language string) string {
	return fmt.Sprintf(`msgid ""
msgstr ""
"Project-Id-Version: glassbox\n"
"Language: %s\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
`, strings.ReplaceAll(language, "-", "_"))
}

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`)

// FormatEntry returns one entry, after a blank line.
func FormatEntry(comments []string, key Key, translation string) string {
	lines := slices.Clone(comments)
	field := func(name, value string) { lines = append(lines, name+` "`+escapes.Replace(value)+`"`) }
	if key.Context != "" {
		field("msgctxt", key.Context)
	}
	field("msgid", key.English)
	field("msgstr", translation)
	return "\n" + strings.Join(lines, "\n") + "\n"
}
