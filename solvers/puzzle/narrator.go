package puzzle

import (
	"context"
	"slices"

	"example.com/glassbox/recorder/trace"
)

// maxTold bounds the steps of one telling.
const maxTold = 5000

// Narrator words steps for a [Game], so that a hint or a broken rule is told in the
// very sentences and marks of the puzzle's strategies.
type Narrator struct {
	job  *Job
	book *trace.Book
}

// Begin reads a puzzle for a person to play. The header is that of a run with no strategy,
// and its view has the game's controls.
func (p *Puzzle) Begin(src Source) (Game, *Narrator, error) {
	play := p.Play
	if play == nil {
		return nil, nil, Errorf(0, "%s cannot be played by hand", p.ID)
	}
	play.once.Do(play.gatherReasons)
	job, err := p.Prepare(src, play.strategy)
	if err != nil {
		return nil, nil, err
	}
	// Puzzles that share a view can share the work of preparing its wording.
	book := play.lastBook.Load()
	if book == nil || book.Header().View != job.Header.View || book.Header().Messages != job.Header.Messages {
		if book, err = trace.NewBook(new(*job.Header)); err != nil {
			return nil, nil, err
		}
		play.lastBook.Store(book)
	}
	n := &Narrator{job: job, book: book}
	game := play.New(job.Instance, n)
	job.Header.View = new(*job.Header.View)
	job.Header.View.Controls = new(game.Controls())
	return game, n, nil
}

func (play *Play) gatherReasons() {
	all := Line{Reasons: slices.Clone(play.Reasons)}
	for _, s := range play.Strategies {
		for _, line := range s.Pseudocode {
			all.Reasons = append(all.Reasons, line.Reasons...)
		}
	}
	play.strategy = &Strategy{ID: "person", Pseudocode: []Line{all}}
	if len(play.Strategies) > 0 {
		play.strategy.ID = play.Strategies[0].ID
	}
}

// Header returns the puzzle's header. The caller must not change it.
func (n *Narrator) Header() *trace.Header { return n.job.Header }

// Instance returns the puzzle.
func (n *Narrator) Instance() *Instance { return n.job.Instance }

// Book returns what words the steps of [Narrator.Steps]. Its header may be another puzzle's.
func (n *Narrator) Book() *trace.Book { return n.book }

// PlaceName words the place that a slot speaks of.
func (n *Narrator) PlaceName(slot int) trace.Text {
	return trace.InEach(func(lang trace.Lang) string { return n.book.PlaceName(slot, lang) })
}

// PlaceNames words some places as a list: "r1c1, r1c2 and r4c4".
func (n *Narrator) PlaceNames(slots []int) trace.Text {
	var list trace.Text
	for i, slot := range slots {
		switch name := n.PlaceName(slot); i {
		case 0:
			list = name
		case len(slots) - 1:
			list = trace.Same("%s%s%s").With(list, trace.Msg(" and "), name)
		default:
			list = trace.Same("%s, %s").With(list, name)
		}
	}
	return list
}

// Steps runs write on a log that starts from board, and returns the steps that it emits.
// It also reports whether write ran to its end, and was not stopped.
func (n *Narrator) Steps(ctx context.Context, board []int, write func(*Log)) (steps []*trace.Step, finished bool) {
	var sink stepList
	finished = n.run(ctx, board, &sink, maxTold, write)
	return sink, finished
}

// Search is [Narrator.Steps] for long work whose steps are not wanted. It stops
// write after maxSteps, unless that is 0.
func (n *Narrator) Search(ctx context.Context, board []int, maxSteps int, write func(*Log)) (finished bool) {
	return n.run(ctx, board, nil, maxSteps, write)
}

func (n *Narrator) run(ctx context.Context, board []int, sink trace.Sink, maxSteps int, write func(*Log)) (finished bool) {
	job := *n.job
	job.Header = new(*job.Header)
	job.Header.Start = board
	job.strategy = &Strategy{Solve: func(_ *Instance, log *Log) trace.Ending {
		write(log)
		finished = true
		return trace.Ending{}
	}}
	_, err := job.Solve(ctx, sink, Limits{MaxSteps: maxSteps})
	return finished && err == nil
}

// Rule returns the reason as a way to reason, for a hint to name.
func (r *Reason) Rule() Rule { return ruleOf(&r.declared) }

func ruleOf(r *trace.Reason) Rule {
	return Rule{Code: r.Code, Name: r.Name, Lesson: r.Lesson, Rank: r.Rank}
}

// Remark words a step. It has no board.
func (n *Narrator) Remark(s *trace.Step) Remark {
	r := n.book.Reason(s)
	return Remark{
		Text:  trace.InEach(func(lang trace.Lang) string { return n.book.Sentence(s, lang) }),
		Marks: n.book.Marks(s), Rule: ruleOf(r),
	}
}

// Remarks words steps that start from board. Each remark has the board as its step leaves
// it, once that is no longer the one given.
func (n *Narrator) Remarks(board []int, steps []*trace.Step) []Remark {
	var remarks []Remark
	var changed []int
	for _, s := range steps {
		if len(s.Set) > 0 {
			board = slices.Clone(board)
			for _, c := range s.Set {
				board[c.Slot] = c.Value
			}
			changed = board
		}
		remark := n.Remark(s)
		remark.Board = changed
		remarks = append(remarks, remark)
	}
	return remarks
}

// Tell is [Narrator.Steps] and then [Narrator.Remarks], for work that is soon done.
func (n *Narrator) Tell(board []int, write func(*Log)) []Remark {
	steps, _ := n.Steps(context.Background(), board, write)
	return n.Remarks(board, steps)
}

type stepList []*trace.Step

func (l *stepList) Write(s *trace.Step) error {
	*l = append(*l, s.Clone())
	return nil
}
