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
	bind := func(shown string, msg trace.MsgID, names ...string) key.Binding {
		return key.NewBinding(key.WithKeys(names...), key.WithHelp(shown, trace.Msg(msg).In(lang)))
	}
	return keys{
		play:        bind(trace.Msg("space").In(lang), "play", "space"),
		forward:     bind("←→", "step", "right", "pgdown"),
		back:        bind("PgUp PgDn", "step", "left", "pgup"),
		faster:      bind("+-", "speed", "+", "="),
		slower:      bind("-", "slower", "-", "_"),
		nextChapter: bind("[ ]", "chapter", "]"),
		lastChapter: bind("[", "chapter before", "["),
		backtrack:   bind("b", "backtrack", "b"),
		goTo:        bind("g", "go to", "g"),
		start:       bind("Home", "start", "home"),
		end:         bind("End", "end", "end"),
		help:        bind("?", "help", "?"),
		quit:        bind("q", "quit", "q", "esc", "ctrl+c"),
	}
}

func (k keys) ShortHelp() []key.Binding {
	return []key.Binding{k.play, k.forward, k.faster, k.backtrack, k.goTo, k.help, k.quit}
}

func (k keys) FullHelp() [][]key.Binding {
	return [][]key.Binding{{k.play, k.forward, k.back, k.faster, k.nextChapter, k.backtrack, k.goTo, k.start, k.end, k.help, k.quit}}
}
