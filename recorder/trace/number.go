package trace

import (
	"strconv"
	"sync"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"
)

// Count writes a whole number with each language's thousands separator.
func Count(n int) Text {
	return InEach(func(lang Lang) string { return grouped(n, lang) })
}

// Decimal writes a number to at most the given places, as each language does.
func Decimal(n float64, places int) Text {
	return InEach(func(lang Lang) string { return decimal(n, places, lang) })
}

func grouped(n int, lang Lang) string {
	if -1000 < n && n < 1000 {
		return strconv.Itoa(n) // most numbers of most sentences, and much the quicker way
	}
	return decimal(n, 0, lang)
}

// fixedPoint writes n/scale to at most two decimals. It rounds in integers, so
// that the browser player rounds in the same way.
func fixedPoint(n, scale int, lang Lang) string {
	if n < 0 {
		return "-" + fixedPoint(-n, scale, lang)
	}
	hundredths := n/scale*100 + (n%scale*100+scale/2)/scale
	if hundredths%100 == 0 {
		return grouped(hundredths/100, lang)
	}
	return decimal(float64(hundredths)/100, 2, lang)
}

var printers sync.Map // Lang to *message.Printer

// decimal writes Latin digits in every language, as the boards do.
func decimal(n any, places int, lang Lang) string {
	printer, ok := printers.Load(lang)
	if !ok {
		printer, _ = printers.LoadOrStore(lang, message.NewPrinter(language.Make(string(lang.OrEnglish())+"-u-nu-latn")))
	}
	return printer.(*message.Printer).Sprint(number.Decimal(n, number.MaxFractionDigits(places)))
}
