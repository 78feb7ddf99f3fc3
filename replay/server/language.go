package server

import (
	"net/http"

	"golang.org/x/text/language"

	"example.com/glassbox/recorder/trace"
)

const langCookie = "glassbox-lang"

// startingLang is the visitor's earlier choice, or else the server's, or else the browser's.
func (s *Server) startingLang(r *http.Request) trace.Lang {
	lang := s.lang
	if lang == "" {
		lang = browserLang(r.Header.Get("Accept-Language"))
	}
	return knownLang(cookie(r, langCookie), lang)
}

func browserLang(accepted string) trace.Lang {
	langs := trace.Languages()
	tags := make([]language.Tag, len(langs))
	for i, lang := range langs {
		tags[i] = language.Make(string(lang))
	}
	wanted, _, _ := language.ParseAcceptLanguage(accepted) // a malformed header wants nothing
	if _, i, confidence := language.NewMatcher(tags).Match(wanted...); confidence >= language.High {
		return langs[i]
	}
	return trace.English
}

func knownLang(code string, fallback trace.Lang) trace.Lang {
	if lang := trace.Lang(code); lang.OrEnglish() == lang {
		return lang
	}
	return fallback
}

// OtherLanguages returns the languages that the visitor can switch to, each with its own name for itself.
func (v *visit) OtherLanguages() map[trace.Lang]string {
	name, names := trace.Msg("the name of this language::English"), map[trace.Lang]string{}
	for _, lang := range trace.Languages() {
		if names[lang] = name.In(lang); lang != trace.English && names[lang] == name.EN {
			names[lang] = string(lang)
		}
	}
	delete(names, v.Lang)
	return names
}
