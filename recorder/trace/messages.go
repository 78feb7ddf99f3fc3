package trace

// Messages is the wording of one strategy on one kind of puzzle.
type Messages struct {
	Puzzle     Text     `json:"puzzle"`
	Rules      Text     `json:"rules"`
	Strategy   Text     `json:"strategy"`
	Idea       Text     `json:"idea,omitzero"`
	Cost       Text     `json:"cost,omitzero"`
	Weakness   Text     `json:"weakness,omitzero"`
	Pseudocode []Line   `json:"pseudocode,omitempty"`
	Reasons    []Reason `json:"reasons"`
}

// Line is one line of pseudocode.
type Line struct {
	Indent int  `json:"indent,omitempty"`
	Text   Text `json:"text"`
}

// Weight says how much room a walkthrough gives to a reason's steps.
type Weight int

// The weights.
const (
	Routine Weight = -1 // runs of these are listed briefly, once the rule has been shown
	Normal  Weight = 0  // told in full while there is room
	Key     Weight = 1  // told in full with a board, and folded last
)

// Reason is one explanation that steps can give. A code never changes its meaning.
//
// Sentence, Brief, Chapter and a question's Prompt are templates:
//
//	{name}                  the argument, worded by its type
//	{#name}                 the length of a list
//	{name|one|other}        a plural, by a number or the length of a list
//	{name|none|one|other}   the same, with a form for zero
//
// The forms of a plural may hold placeholders.
type Reason struct {
	Code string `json:"code"`
	Kind Kind   `json:"kind"`
	Args []Arg  `json:"args,omitempty"`
	Line int    `json:"line"` // index into Messages.Pseudocode

	Name     Text `json:"name"`
	Sentence Text `json:"sentence"`
	Lesson   Text `json:"lesson"` // the rule behind the sentence; not a template

	// Brief is the wording for when the step is folded. If the step opens a
	// branch, it is a sentence that sums the branch up: "Trying 4 in r1c2 leads
	// nowhere." If it closes one, it is a clause with the cause: "r2c7 runs out
	// of digits". A Routine opener may have none, and its closer's then tells the
	// whole branch. Otherwise it is an entry for a list: "4 (column 3)".
	Brief Text `json:"brief,omitzero"`
	// Chapter, if set, is the title of a chapter that the step begins.
	Chapter Text   `json:"chapter,omitzero"`
	Weight  Weight `json:"weight,omitempty"`
	// Rank orders techniques from the easiest, at 1. A run is graded by its highest.
	Rank int `json:"rank,omitempty"`

	// Flat makes a Try or an Undo open or close no branch, as in a frontier search.
	Flat bool `json:"flat,omitempty"`
	// Closes makes a step of another kind close a branch, as a Deduce ends a proof.
	Closes bool `json:"closes,omitempty"`
	// Unfold has a walkthrough tell the branch that the step opens, though it closes again.
	Unfold bool `json:"unfold,omitempty"`
	// Jumps says that the step's changes are no legal move: the search goes back
	// to the state that the parent step reached.
	Jumps bool `json:"jumps,omitempty"`

	Questions []Question `json:"questions,omitempty"`
}

// OpensBranch reports whether the reason's steps begin a branch.
func (r *Reason) OpensBranch() bool { return (r.Kind == Try || r.Kind == Suppose) && !r.Flat }

// ClosesBranch reports whether the reason's steps end the innermost open branch.
func (r *Reason) ClosesBranch() bool {
	return (r.Kind == Undo || r.Closes) && !r.Flat && !r.OpensBranch()
}

// Arg is one argument of a reason, or one field of a tuple.
type Arg struct {
	Name string `json:"name"`
	// Type names an entry of View.Types. The empty name is a count, and "[]t" is
	// a list of t, worded "a, b and c".
	Type string `json:"type,omitempty"`
	// Role, if set, marks the place or places that the argument names.
	Role Role `json:"role,omitempty"`
	// Value names the argument that gives those marks their value: a field of the
	// same tuple, or else an argument of the reason. A list gives a mark for each.
	Value string `json:"value,omitempty"`
}

// Type says how integers are worded. Set the fields of one group only.
type Type struct {
	// A name from a table. A number past its end is worded as itself.
	Names []Text `json:"names,omitempty"`

	// A cell of a grid, numbered in reading order. Pattern may hold {row} and
	// {column}, from 1; {x} and {y}, from 0; and {file} and {rank}, as in chess.
	Pattern Text `json:"pattern,omitzero"`
	Columns int  `json:"columns,omitempty"`
	Rows    int  `json:"rows,omitempty"`

	// A fixed-point number: the integer divided by Scale, to two decimals.
	Scale int `json:"scale,omitempty"`

	// A list of Item. Last joins the final two, and defaults to Join. Items past
	// Limit, if it is set, are counted instead of named.
	Item  string `json:"item,omitempty"`
	Join  Text   `json:"join,omitzero"`
	Last  Text   `json:"last,omitzero"`
	Limit int    `json:"limit,omitempty"`

	// A tuple, worded by a template over its fields.
	Fields   []Arg `json:"fields,omitempty"`
	Template Text  `json:"template,omitzero"`

	// Layer goes with Names or Pattern, and says that the integers are places of that layer.
	Layer string `json:"layer,omitempty"`
}

// Topic is what a question asks for.
type Topic string

// The topics.
const (
	WhichPlace Topic = "place"   // which place comes next
	WhichValue Topic = "value"   // which value or number
	WhichRule  Topic = "rule"    // which rule applies
	WhyFailed  Topic = "failure" // what a move clashes with, or why a branch failed
)

// Question is something to ask a pupil who sees the board just before a step.
//
// A right answer must never be marked wrong, so the Prompt pins the question
// down until Answer and Ties hold every right answer.
type Question struct {
	Topic  Topic `json:"topic"`
	Prompt Text  `json:"prompt"`
	// Answer names the argument with the right answer; each item of a list is
	// right. For WhichRule it is empty, and the answer is the reason's name.
	Answer string `json:"answer,omitempty"`
	// Ties names an argument with further right answers.
	Ties string `json:"ties,omitempty"`
	// Decoys names an argument with wrong answers, and limits the choice to
	// those. Without it, every other value of the answer's type is wrong.
	Decoys string `json:"decoys,omitempty"`
	// Unlike lists, for WhichRule, codes of reasons that cannot be the answer.
	Unlike []string `json:"unlike,omitempty"`
}
