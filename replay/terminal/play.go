package terminal

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay"
	"example.com/glassbox/replay/internal/story"
)

const (
	readingSpeed = 0.5
	frameTime    = time.Second / 30
	// maxStepsPerFrame keeps the keys answering at full speed.
	maxStepsPerFrame = 200_000
)

var speeds = []float64{0.2, readingSpeed, 1, 2, 5, 10, 20, 50, 100, 1000, 10_000, 100_000, MaxSpeed}

// Play replays a run full screen, until the user quits. Ctrl-C gives [context.Canceled].
func (p *Printer) Play(ctx context.Context, run *trace.Run, playback Playback) error {
	m, err := newModel(ctx, run, playback, p.lang)
	if err != nil {
		return err
	}
	_, err = tea.NewProgram(m, tea.WithContext(ctx), tea.WithoutSignalHandler()).Run()
	if errors.Is(err, tea.ErrInterrupted) {
		return context.Canceled
	}
	return cmp.Or(ctx.Err(), err)
}

// model is the state of a full-screen replay.
type model struct {
	ctx  context.Context
	run  *trace.Run
	book *trace.Book
	lang trace.Lang

	cursor      *trace.Cursor
	history     *trace.Cursor // trails behind, for the recent steps
	first, last int           // the steps that the cursor may stand after
	chapters    []int         // their first steps, found when first needed

	playing bool
	speed   float64
	owed    float64 // the part of a step that is due, but not yet played
	clock   int     // tells this spell of play's frames from an earlier one's

	keys          keys
	help          help.Model
	asking        bool   // for a step to go to
	typed         string // its digits so far
	notice        trace.Text
	width, height int
}

type frame struct {
	clock   int
	elapsed time.Duration
}

func newModel(ctx context.Context, run *trace.Run, playback Playback, lang trace.Lang) (*model, error) {
	book, err := trace.NewBook(run.Header)
	if err != nil {
		return nil, err
	}
	steps, err := run.Clip(playback.Steps)
	if err != nil {
		return nil, err
	}
	m := &model{
		ctx: ctx, run: run, book: book, lang: lang, cursor: trace.NewCursor(run), history: trace.NewCursor(run),
		first: steps.From - 1, last: steps.To, speed: cmp.Or(playback.Speed, readingSpeed),
		keys: newKeys(lang), help: help.New(), width: 80, height: 24,
	}
	m.help.ShortSeparator = "  "
	m.help.Styles = help.Styles{ShortKey: bold, ShortDesc: faint, FullKey: bold}
	return m, m.cursor.Seek(min(playback.Steps.From, m.last))
}

func (m *model) Init() tea.Cmd { return m.play() }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case frame:
		if m.playing && msg.clock == m.clock {
			m.advance(msg.elapsed)
			return m, m.nextFrame()
		}
	case tea.KeyPressMsg:
		if msg.String() == "ctrl+c" {
			return m, tea.Interrupt
		}
		if m.notice = (trace.Text{}); m.asking {
			m.enterStep(msg)
			return m, nil
		}
		return m, m.press(msg)
	}
	return m, nil
}

func (m *model) play() tea.Cmd {
	m.playing, m.owed = true, 0
	m.clock++
	return m.nextFrame()
}

func (m *model) nextFrame() tea.Cmd {
	began, clock := time.Now(), m.clock
	return tea.Tick(frameTime, func(now time.Time) tea.Msg { return frame{clock, now.Sub(began)} })
}

// advance plays the steps that are due, and pauses at a note, a false step or the end.
func (m *model) advance(elapsed time.Duration) {
	m.owed = min(m.owed+elapsed.Seconds()*m.speed, maxStepsPerFrame)
	from, target := m.cursor.N(), m.cursor.N()+int(m.owed)
	m.owed -= float64(target - from)
	pauseAt := func(n int) {
		if from < n && n <= target {
			target, m.playing = n, false
		}
	}
	for n := range m.run.Header.Notes {
		pauseAt(n)
	}
	if flaw := m.run.Summary.Flaw; flaw != nil {
		pauseAt(flaw.Step)
	}
	m.seek(target)
	m.playing = m.playing && m.cursor.N() < m.last
}

func (m *model) seek(n int) {
	from := m.cursor.N()
	if err := m.cursor.Seek(min(max(n, m.first), m.last)); err != nil {
		m.playing, m.notice = false, trace.ErrorText(err)
		_ = m.cursor.Seek(from) // it stood there a moment ago
	}
}

func (m *model) jump(n int) {
	m.playing = false
	m.seek(n)
}

func (m *model) press(msg tea.KeyPressMsg) tea.Cmd {
	k, at := m.keys, m.cursor.N()
	switch {
	case key.Matches(msg, k.help), m.help.ShowAll && msg.Code == tea.KeyEscape:
		m.help.ShowAll = !m.help.ShowAll
	case key.Matches(msg, k.quit):
		return tea.Quit
	case key.Matches(msg, k.play) && m.playing:
		m.playing = false
	case key.Matches(msg, k.play):
		if at == m.last {
			at = m.first - 1
		}
		m.seek(at + 1)
		return m.play()
	case key.Matches(msg, k.forward):
		m.jump(at + 1)
	case key.Matches(msg, k.back):
		m.jump(at - 1)
	case key.Matches(msg, k.faster):
		m.speed = neighbour(speeds, m.speed, +1, m.speed)
	case key.Matches(msg, k.slower):
		m.speed = neighbour(speeds, m.speed, -1, m.speed)
	case key.Matches(msg, k.nextChapter):
		m.jump(neighbour(m.chapterStarts(), at, +1, m.last))
	case key.Matches(msg, k.lastChapter):
		m.jump(neighbour(m.chapterStarts(), at, -1, m.first))
	case key.Matches(msg, k.backtrack):
		m.findBacktrack()
	case key.Matches(msg, k.goTo):
		m.playing, m.asking, m.typed = false, true, ""
	case key.Matches(msg, k.start):
		m.jump(m.first)
	case key.Matches(msg, k.end):
		m.jump(m.last)
	}
	return nil
}

// neighbour returns the nearest of some sorted values above or below from, or else fallback.
func neighbour[T cmp.Ordered](sorted []T, from T, direction int, fallback T) T {
	i, found := slices.BinarySearch(sorted, from)
	if found || direction < 0 {
		i += direction
	}
	if i < 0 || i >= len(sorted) {
		return fallback
	}
	return sorted[i]
}

func (m *model) chapterStarts() []int {
	if m.chapters == nil {
		folded, err := story.Fold(m.ctx, m.run, m.book, story.Normal)
		if err != nil {
			m.notice = trace.ErrorText(err)
			return nil
		}
		for _, chapter := range folded.Chapters {
			m.chapters = append(m.chapters, chapter.Items[0].First)
		}
	}
	return m.chapters
}

func (m *model) findBacktrack() {
	n, err := replay.Find(m.ctx, m.run, m.cursor.N(), func(r *trace.Reason) bool { return r.Kind == trace.Undo || r.ClosesBranch() })
	switch {
	case err != nil:
		m.notice = trace.ErrorText(err)
	case n == 0 || n > m.last:
		m.notice = trace.Msg("There is no backtrack after this step.")
	default:
		m.jump(n)
	}
}

const maxStepDigits = 12

func (m *model) enterStep(msg tea.KeyPressMsg) {
	_, notDigits := strconv.ParseUint(msg.Text, 10, 8)
	switch {
	case notDigits == nil && len(m.typed) < maxStepDigits:
		m.typed += msg.Text
	case msg.Code == tea.KeyBackspace:
		m.typed = m.typed[:max(len(m.typed)-1, 0)]
	case msg.Code == tea.KeyEnter:
		m.asking = false
		if n, err := strconv.Atoi(m.typed); err == nil {
			m.jump(n)
		}
	case key.Matches(msg, m.keys.quit):
		m.asking = false
	}
}
