package server

import (
	"maps"
	"net/http"
	"slices"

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
	langs := slices.Sorted(maps.Keys(templates))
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
	if _, known := templates[trace.Lang(code)]; known {
		return trace.Lang(code)
	}
	return fallback
}
