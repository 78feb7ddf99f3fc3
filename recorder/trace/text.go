package trace

import (
	"fmt"
	"strings"

	"example.com/glassbox/recorder/internal/catalogue"
)

// Text is one piece of wording in every language. A recording carries the English
// and the Turkish; other languages come from the catalogues of [LoadLocales].
type Text struct {
	EN string `json:"en,omitempty"`
	TR string `json:"tr,omitempty"`

	// loaded holds, for a text that was put together here, each loaded language and
	// its wording, with a NUL after each. A string keeps texts comparable.
	loaded string
}

// MsgID is an English text that the catalogue translates. Write it as a constant, for
// the catalogue's generator to find, and as a whole sentence, for a translator to
// reorder. Where one text needs two translations, write "context::text".
type MsgID string

// Msg returns a text of glassbox's own catalogue.
func Msg(id MsgID) Text {
	key := catalogue.ParseKey(string(id))
	return Text{EN: key.English, TR: key.Turkish()}
}

// Msgf is [Msg] for a format, which it fills as [Text.With] does.
func Msgf(id MsgID, args ...any) Text { return Msg(id).With(args...) }

// Same returns a Text that reads alike in every language, such as a symbol.
func Same(s string) Text { return Text{EN: s} }

// Textf is [Msgf] for a program that brings its own Turkish.
func Textf(en, tr string, args ...any) Text {
	return Text{EN: en, TR: tr}.With(args...)
}

// InEach returns the text that word gives in each language.
func InEach(word func(Lang) string) Text {
	return Text{EN: word(English), TR: word(Turkish), loaded: inLoaded(word)}
}

// With treats t as a format string. An argument that is itself a Text appears in
// the matching language.
func (t Text) With(args ...any) Text {
	localise := func(in func(Text, Lang) string, lang Lang) []any {
		local := make([]any, len(args))
		for i, arg := range args {
			if text, ok := arg.(Text); ok {
				arg = in(text, lang)
			}
			local[i] = arg
		}
		return local
	}
	carried := func(lang Lang) string { return fmt.Sprintf(t.carried(lang), localise(Text.carried, lang)...) }
	return Text{EN: carried(English), TR: carried(Turkish), loaded: inLoaded(func(lang Lang) string {
		return catalogue.Sprintf(t.In(lang), localise(Text.In, lang)...)
	})}
}

// In returns the wording in lang, or the English where there is none.
func (t Text) In(lang Lang) string {
	translator := translators()[lang]
	if translator == nil || t.TR == "" {
		return t.carried(lang)
	}
	parts := strings.Split(t.loaded, "\x00")
	for i := 0; i+1 < len(parts); i += 2 {
		if Lang(parts[i]) == lang {
			return parts[i+1]
		}
	}
	return translator.Translate(catalogue.Pair{English: t.EN, Turkish: t.TR})
}

// carried returns the wording that a recording would carry, whatever is loaded.
func (t Text) carried(lang Lang) string {
	if lang == Turkish && t.TR != "" {
		return t.TR
	}
	return t.EN
}

func inLoaded(word func(Lang) string) string {
	if len(translators()) == 0 {
		return ""
	}
	var out strings.Builder
	for _, lang := range Languages() {
		if translators()[lang] != nil {
			out.WriteString(string(lang) + "\x00" + strings.ReplaceAll(word(lang), "\x00", "\ufffd") + "\x00")
		}
	}
	return out.String()
}

// IsZero reports whether there is no wording at all.
func (t Text) IsZero() bool { return t.EN == "" && t.TR == "" }
