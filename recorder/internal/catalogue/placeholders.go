package catalogue

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	verbPattern = regexp.MustCompile(`%%|%([-+#0]*\d*(?:\.\d+)?)(?:\[(\d+)\])?([a-zA-Z])`)
	namePattern = regexp.MustCompile(`\{#?([^{}|]*)`)
)

// Verb is a placeholder of a format, such as %.40[2]q.
type Verb struct {
	Source string
	Index  int // of its argument, from 0
	flags  string
	letter string
}

// split cuts a format into its verbs and the text round them, of which there is one piece more.
func split(format string) (literals []string, verbs []Verb) {
	literal, end, next := "", 0, 0
	for _, at := range verbPattern.FindAllStringSubmatchIndex(format, -1) {
		literal, end = literal+format[end:at[0]], at[1]
		if at[6] < 0 {
			literal += "%"
			continue
		}
		if at[4] >= 0 {
			position, _ := strconv.Atoi(format[at[4]:at[5]]) // too many digits give an index that no text has
			next = position - 1
		}
		verbs = append(verbs, Verb{format[at[0]:at[1]], next, format[at[2]:at[3]], format[at[6]:at[7]]})
		literals, literal, next = append(literals, literal), "", next+1
	}
	return append(literals, literal+format[end:]), verbs
}

// Verbs returns the placeholders of a format.
func Verbs(format string) []Verb {
	_, verbs := split(format)
	return verbs
}

// Names returns the placeholders of a template, such as "cell" for {cell}.
func Names(template string) (names []string) {
	for _, match := range namePattern.FindAllStringSubmatch(template, -1) {
		if !slices.Contains(names, match[1]) {
			names = append(names, match[1])
		}
	}
	return names
}

// Known returns the placeholders that a translation may name: those of the English and of the built-in Turkish.
func (k Key) Known() []string { return Names(k.English + " " + k.Turkish()) }

// UnknownPlaceholder returns the first placeholder of a translation that is not the entry's, or "".
func (k Key) UnknownPlaceholder(translation string) string {
	known := k.Known()
	for _, name := range Names(translation) {
		if !slices.Contains(known, name) {
			return "{" + name + "}"
		}
	}
	given := Verbs(k.English)
	for _, verb := range Verbs(translation) {
		if !slices.ContainsFunc(given, func(g Verb) bool { return g.Index == verb.Index && g.letter == verb.letter }) {
			return verb.Source
		}
	}
	return ""
}

// Sprintf is [fmt.Sprintf] for a translation, which may leave arguments out.
func Sprintf(format string, args ...any) string {
	return fill(format, func(v Verb) string {
		if v.Index < 0 || v.Index >= len(args) {
			return v.Source
		}
		return fmt.Sprintf("%"+v.flags+v.letter, args[v.Index])
	})
}

func fill(format string, value func(Verb) string) string {
	literals, verbs := split(format)
	var out strings.Builder
	for i, verb := range verbs {
		out.WriteString(literals[i] + value(verb))
	}
	return out.String() + literals[len(verbs)]
}
