package trace

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/language"
	"golang.org/x/text/transform"

	"example.com/glassbox/recorder/internal/catalogue"
)

// Lang is a language that explanations are written in, as a BCP 47 tag.
type Lang string

// The languages that are built in.
const (
	English Lang = "en"
	Turkish Lang = "tr"
)

var loadedLocales atomic.Pointer[map[Lang]*catalogue.Translator]

func translators() map[Lang]*catalogue.Translator {
	if loaded := loadedLocales.Load(); loaded != nil {
		return *loaded
	}
	return nil
}

// Languages returns English, Turkish, and then those that [LoadLocales] added.
func Languages() []Lang {
	all := []Lang{English, Turkish}
	for _, lang := range slices.Sorted(maps.Keys(translators())) {
		if !slices.Contains(all, lang) {
			all = append(all, lang)
		}
	}
	return all
}

// OrEnglish returns lang if it is one of the [Languages], and otherwise English.
func (lang Lang) OrEnglish() Lang {
	if lang == Turkish || translators()[lang] != nil {
		return lang
	}
	return English
}

// FindLang returns the one of the [Languages] that a name such as "tr", "en-GB" or "tr_TR.UTF-8" asks for.
func FindLang(name string) (Lang, bool) {
	tag, err := parseTag(name)
	base, confidence := tag.Base()
	for _, lang := range []Lang{Lang(tag.String()), Lang(base.String())} {
		if err == nil && confidence == language.Exact && lang.OrEnglish() == lang {
			return lang, true
		}
	}
	return English, false
}

func parseTag(name string) (language.Tag, error) {
	if end := strings.IndexAny(name, ".@"); end >= 0 {
		name = name[:end]
	}
	return language.Parse(name)
}

// LoadLocales reads each LANG.po in a folder, in place of those loaded before. A
// file adds a language or overrides entries, for stored runs too. What is wrong
// with a file is returned, and only that entry goes unused. The folder need not exist.
func LoadLocales(folder string) (problems []Text) {
	loaded := map[Lang]*catalogue.Translator{}
	files, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		problems = append(problems, Msgf("%s cannot be read: %v", folder, errors.Unwrap(err)))
	}
	for _, file := range files {
		name, isPO := strings.CutSuffix(file.Name(), ".po")
		if !isPO || strings.HasPrefix(name, ".") {
			continue
		}
		path := filepath.Join(folder, file.Name())
		tag, err := language.Parse(name)
		if err != nil {
			problems = append(problems, Msgf("%s is not used: name it after its language, as in de.po", path))
			continue
		}
		po, err := os.ReadFile(path)
		if err != nil {
			problems = append(problems, Msgf("%s cannot be read: %v", path, errors.Unwrap(err)))
			continue
		}
		lang := Lang(tag.String())
		entries, faults := readLocale(path, po)
		problems = append(problems, faults...)
		loaded[lang] = &catalogue.Translator{Catalogue: entries, Fallback: func(p catalogue.Pair) string {
			return Text{EN: p.English, TR: p.Turkish}.carried(lang)
		}}
	}
	loadedLocales.Store(&loaded)
	return problems
}

func readLocale(path string, po []byte) (entries catalogue.Catalogue, problems []Text) {
	po, _, _ = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), po) // what does not decode is replaced
	entries = catalogue.Catalogue{}
	for entry := range catalogue.Entries(string(po)) {
		key, translation, ok := entry.Translation()
		line, problem := entry.TranslationLine(), Text{}
		if malformed := entry.MalformedLine(); malformed > 0 {
			line, problem = malformed, Msg(`this is not a line of a PO file; check its quotes, and write \" for one in the text`)
		} else if ok {
			problem = checkTranslation(key, translation)
		}
		if !problem.IsZero() {
			problems = append(problems, Msgf("%s, line %d: %s. The entry is not used.", path, line, problem))
		} else if ok {
			entries[key] = translation
		}
	}
	return entries, problems
}

func checkTranslation(key catalogue.Key, translation string) (problem Text) {
	if unknown := key.UnknownPlaceholder(translation); unknown != "" {
		return Msgf("the English has no placeholder %.40s", unknown)
	}
	if strings.ContainsRune(translation, '\ufffd') {
		return Msg("the text is not UTF-8; save the file as UTF-8")
	}
	var args []Arg
	for _, name := range key.Known() {
		args = append(args, Arg{Name: name})
	}
	_, notTemplate := parseTemplate(key.English, args)
	if _, err := parseTemplate(translation, args); err != nil && notTemplate == nil {
		return Msg("a placeholder is not closed, or is a plural without two or three forms")
	}
	return Text{}
}

// WriteCatalogue writes every text as a PO file for a translator, with the
// translations that the language has so far. The language may be a new one.
func WriteCatalogue(w io.Writer, lang Lang) error {
	entries := catalogue.Catalogue{}
	if lang == Turkish {
		maps.Copy(entries, catalogue.Turkish())
	}
	if translator := translators()[lang]; translator != nil {
		maps.Copy(entries, translator.Catalogue)
	}
	return entries.Write(w, string(lang))
}
