package terminal

import (
	"charm.land/bubbles/v2/key"

	"example.com/glassbox/recorder/trace"
)

// keys are the same as in the browser.
type keys struct {
	play, forward, back, faster, slower, nextChapter, lastChapter, backtrack, goTo, start, end, help, quit key.Binding
}

func newKeys(lang trace.Lang) keys {
	bind := func(shown, en, tr string, names ...string) key.Binding {
		return key.NewBinding(key.WithKeys(names...), key.WithHelp(shown, trace.Text{EN: en, TR: tr}.In(lang)))
	}
	return keys{
		play:        bind(trace.Text{EN: "space", TR: "boşluk"}.In(lang), "play", "oynat", "space"),
		forward:     bind("←→", "step", "adım", "right", "pgdown"),
		back:        bind("PgUp PgDn", "step", "adım", "left", "pgup"),
		faster:      bind("+-", "speed", "hız", "+", "="),
		slower:      bind("-", "slower", "yavaşlat", "-", "_"),
		nextChapter: bind("[ ]", "chapter", "bölüm", "]"),
		lastChapter: bind("[", "chapter before", "önceki bölüm", "["),
		backtrack:   bind("b", "backtrack", "geri alma", "b"),
		goTo:        bind("g", "go to", "git", "g"),
		start:       bind("Home", "start", "başa", "home"),
		end:         bind("End", "end", "sona", "end"),
		help:        bind("?", "help", "yardım", "?"),
		quit:        bind("q", "quit", "çık", "q", "esc", "ctrl+c"),
	}
}

func (k keys) ShortHelp() []key.Binding {
	return []key.Binding{k.play, k.forward, k.faster, k.backtrack, k.goTo, k.help, k.quit}
}

func (k keys) FullHelp() [][]key.Binding {
	return [][]key.Binding{{k.play, k.forward, k.back, k.faster, k.nextChapter, k.backtrack, k.goTo, k.start, k.end, k.help, k.quit}}
}
