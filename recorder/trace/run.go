package trace

// Header is everything about a run that is known before its first step.
// Runs may share a View and Messages, so neither changes once it is in use.
type Header struct {
	Puzzle   string `json:"puzzle"`
	Strategy string `json:"strategy"`
	// Input is the puzzle in its kind's one normal form, which the solver and the
	// checker each read for themselves.
	Input   string            `json:"input"`
	Options map[string]string `json:"options,omitempty"`
	Title   string            `json:"title,omitempty"`
	Titles  Text              `json:"titles,omitzero"`  // the title in each language, if it has more than one
	Credit  string            `json:"credit,omitempty"` // the puzzle's author and licence
	Notes   map[int]string    `json:"notes,omitempty"`  // a teacher's markdown, by step
	// Grounds says that the deductions name their grounds, so that one with none follows from the start alone.
	Grounds  bool      `json:"grounds,omitempty"`
	Start    []int     `json:"start"`
	View     *View     `json:"view"`
	Messages *Messages `json:"messages"`
}

// Attempt is the strategy of a run that a person played, which is told as their own.
const Attempt = "attempt"

// Outcome is how a run ended.
type Outcome string

// The outcomes.
const (
	Solved     Outcome = "solved"
	Unsolvable Outcome = "unsolvable"
	Stopped    Outcome = "stopped"    // by a limit or an interrupt
	Unfinished Outcome = "unfinished" // the recorder died, or is still running
)

// Ending is the result of a run.
type Ending struct {
	Outcome Outcome `json:"outcome"`
	Answer  string  `json:"answer,omitempty"`
	// Unique is nil where it has no meaning, or a bounded check did not settle it.
	Unique *bool    `json:"unique,omitempty"`
	Cost   *float64 `json:"cost,omitempty"`
	// Remark is anything else that the reader should know, such as why the run stopped.
	Remark Text `json:"remark,omitzero"`
	// AnswerInRemark says that Answer is a code for programs, which Remark gives as people write it.
	AnswerInRemark bool `json:"answer_in_remark,omitempty"`
}

// ShownAnswer returns the answer to show beside the remark, or "" if the remark gives it.
func (e *Ending) ShownAnswer() string {
	if e.AnswerInRemark {
		return ""
	}
	return e.Answer
}

// Summary is a run in figures.
type Summary struct {
	Run      int    `json:"run,omitempty"` // its number, if it is stored
	Puzzle   string `json:"puzzle"`
	Strategy string `json:"strategy"`
	Title    string `json:"title,omitempty"`
	Ending
	Steps   int            `json:"steps"`
	Depth   int            `json:"depth"` // the greatest
	Kinds   map[string]int `json:"kinds"`
	Reasons map[string]int `json:"reasons"`
	Jumps   int            `json:"jumps,omitempty"` // those undos at which a frontier search only takes up another line
	Hardest *Hardest       `json:"hardest,omitempty"`
	Flaw    *Flaw          `json:"flaw,omitempty"`
	Seconds float64        `json:"seconds"`

	// These two are found when a run is imported. EndingUnchecked says that its ending
	// was shown neither true nor false, and OwnWording that its wording is not glassbox's.
	EndingUnchecked bool `json:"ending_unchecked,omitempty"`
	OwnWording      bool `json:"own_wording,omitempty"`
}

// Caveats returns a sentence for each part of an imported run that nothing vouches for.
func (s *Summary) Caveats() (caveats []Text) {
	if s.EndingUnchecked {
		caveats = append(caveats, Msg("The ending is unchecked: not all that it claims could be shown true or false."))
	}
	if s.OwnWording {
		caveats = append(caveats, Msg("The wording is the trace's own, and unchecked: it differs from this glassbox's."))
	}
	return caveats
}

// Hardest is the first use of the highest-ranked technique in a run.
type Hardest struct {
	Reason string `json:"reason"`
	Name   Text   `json:"name"`
	Step   int    `json:"step"`
}

// Flaw is the first false step of a run.
type Flaw struct {
	Step    int  `json:"step"`
	Problem Text `json:"problem"`
}

// Run is a recording that can be played.
type Run struct {
	Header  *Header
	Summary Summary
	Chunks  Chunks
}

// Chunks gives access to the steps of a run, wherever they are kept.
type Chunks interface {
	// At returns the chunk that holds step n.
	At(n int) (Chunk, error)
	// Index describes every chunk, in order.
	Index() ([]Span, error)
}
