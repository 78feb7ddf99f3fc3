package solvers

import (
	"context"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/student"
	"example.com/glassbox/solvers/internal/verify"
)

// BugError says that a checker itself failed, which is no fault of the run.
type BugError = verify.BugError

// Import reads a JSON Lines trace, in its full form or a student's short one, and
// checks it. A false step is no error: the run's summary has it as its Flaw.
func Import(ctx context.Context, jsonl io.Reader) (*trace.Run, error) {
	// Redirecting output in Windows PowerShell writes UTF-16.
	reader, err := trace.NewReader(transform.NewReader(jsonl, unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return nil, err
	}
	run, err := read(ctx, reader)
	if err != nil {
		return nil, err
	}
	return judged(ctx, run)
}

// Adopt copies a run from someone else's database, and checks it as [Import] does.
func Adopt(ctx context.Context, theirs *trace.Run) (*trace.Run, error) {
	run, err := theirs.Copy(ctx)
	if err != nil {
		return nil, err
	}
	run.Summary.OwnWording = theirs.Summary.OwnWording
	return judged(ctx, run)
}

func read(ctx context.Context, reader *trace.Reader) (*trace.Run, error) {
	for _, p := range All() {
		if strings.EqualFold(p.ID, strings.TrimSpace(reader.Header.Puzzle)) {
			reader.Header.Puzzle = p.ID
		}
	}
	if reader.Header.View != nil || reader.Header.Messages != nil {
		return reader.Run(ctx)
	}
	p, err := Find(reader.Header.Puzzle)
	if err != nil {
		return nil, reader.Refuse(err)
	}
	return student.Record(ctx, p, reader)
}

// judged records what checking finds on the run's summary.
func judged(ctx context.Context, run *trace.Run) (*trace.Run, error) {
	sum := &run.Summary
	hasEnding := sum.Outcome != ""
	if !hasEnding { // the last board says whether it is solved
		sum.Outcome = trace.Solved
	}
	result, err := check(ctx, run, nil)
	if err != nil {
		return nil, err
	}
	if hasEnding || !result.FalseEnding {
		sum.Flaw = result.Flaw
	}
	if !hasEnding && (result.Flaw != nil || result.EndingUnchecked || result.Checked == 0) {
		sum.Ending = trace.Ending{Outcome: trace.Stopped, Remark: noEnding}
	}
	sum.EndingUnchecked = result.EndingUnchecked && sum.Outcome != trace.Stopped
	sum.OwnWording = sum.OwnWording || !hasOurWording(ctx, run)
	return run, ctx.Err()
}
