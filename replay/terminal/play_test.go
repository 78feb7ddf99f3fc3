package terminal

import (
	"regexp"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers"
	"example.com/glassbox/solvers/puzzle"
)

func modelOf(t *testing.T, p *puzzle.Puzzle, lang trace.Lang) *model {
	t.Helper()
	job, err := p.Prepare(puzzle.Source{Text: p.Examples[0].Text, Options: p.Examples[0].Options}, p.Strategies[0])
	if err != nil {
		t.Fatal(err)
	}
	run, err := job.Record(t.Context(), puzzle.Limits{MaxSteps: 5000})
	if err != nil {
		t.Fatal(err)
	}
	m, err := newModel(t.Context(), run, Playback{}, lang)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func nutsModel(t *testing.T) *model {
	t.Helper()
	nuts, _ := solvers.Find("nuts")
	return modelOf(t, nuts, trace.English)
}

func (m *model) hit(codes ...rune) {
	for _, code := range codes {
		press := tea.KeyPressMsg{Code: code}
		if '!' <= code && code <= '~' {
			press.Text = string(code)
		}
		m.Update(press)
	}
}

func (m *model) wait(d time.Duration) { m.Update(frame{m.clock, d}) }

func TestEveryPuzzleFitsEverySize(t *testing.T) {
	for _, p := range solvers.All() {
		m := modelOf(t, p, trace.Turkish)
		for _, size := range []tea.WindowSizeMsg{{Width: 80, Height: 24}, {Width: 200, Height: 60}, {Width: 40, Height: 20}, {Width: 3, Height: 2}} {
			m.Update(size)
			for _, n := range []int{0, 1, m.last / 2, m.last} {
				m.seek(n)
				screen := m.screen()
				if width, height := lipgloss.Size(screen); width > size.Width || height != size.Height {
					t.Errorf("%s, step %d: %d×%d on a terminal of %v", p.ID, n, width, height, size)
				}
				if n > 0 && size.Width >= 80 && !strings.Contains(ansi.Strip(screen), strings.Fields(m.book.Sentence(m.cursor.Step(), m.lang))[0]) {
					t.Errorf("%s, step %d: the sentence is not on the screen", p.ID, n)
				}
			}
		}
	}
}

func TestAWideBoardLeavesRoomForTheFrontier(t *testing.T) {
	graph, _ := solvers.Find("graph")
	m := modelOf(t, graph, trace.English)
	m.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	m.seek(4)
	if screen := m.screen(); !regexp.MustCompile(`Pitesti +Rimnicu Vilcea +317 +100 +417`).MatchString(screen) || !strings.Contains(screen, "Arad") {
		t.Errorf("the table is cut:\n%s", screen)
	}
}

func TestKeysMoveThroughTheRun(t *testing.T) {
	m := nutsModel(t)
	for _, test := range []struct {
		keys []rune
		want int
	}{
		{[]rune{tea.KeyRight, tea.KeyPgDown, tea.KeyRight, tea.KeyLeft}, 2},
		{[]rune{'g', '4', '9', tea.KeyBackspace, '1', tea.KeyEnter}, 41},
		{[]rune{'g', '7', tea.KeyEscape}, 41},
		{[]rune{tea.KeyEnd, tea.KeyRight}, m.last},
		{[]rune{tea.KeyHome, tea.KeyLeft}, 0},
		{[]rune{']', ']', '['}, 1},
	} {
		if m.hit(test.keys...); m.cursor.N() != test.want {
			t.Errorf("after %q it stands at step %d, want %d", test.keys, m.cursor.N(), test.want)
		}
	}
	if m.hit('b'); m.book.Reason(m.cursor.Step()).Kind != trace.Undo {
		t.Errorf("b found step %d, which is no undo", m.cursor.N())
	}
	if m.hit(tea.KeyEnd, 'b'); !strings.Contains(m.screen(), "no backtrack") {
		t.Error("b does not say that there is no more")
	}
}

func TestPlayKeepsItsPaceAndPausesAtANote(t *testing.T) {
	m := nutsModel(t)
	m.run.Header.Notes = map[int]string{30: "Stop and ask."}
	m.Init()
	m.wait(4 * time.Second)
	m.hit('+', '+')
	if m.wait(3 * time.Second); m.cursor.N() != 2+6 {
		t.Errorf("4 s at 0.5 and 3 s at 2 a second reach step %d", m.cursor.N())
	}
	if m.wait(time.Minute); m.cursor.N() != 30 || m.playing || !strings.Contains(m.screen(), "Stop and ask.") {
		t.Errorf("it did not pause on the note, but is at step %d", m.cursor.N())
	}
	m.hit(tea.KeySpace)
	if m.wait(time.Hour); m.cursor.N() != m.last || m.playing {
		t.Errorf("it did not play on to the end, but is at step %d", m.cursor.N())
	}
}
