package solvers

import (
	"context"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/internal/student"
)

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
	if run.Summary.Outcome == "" { // the last board says whether it is solved
		run.Summary.Outcome = trace.Solved
		if verdict, err := Verify(ctx, run, nil); err != nil || verdict.Flaw == nil && verdict.Checked > 0 {
			return run, err
		}
		run.Summary.Ending = trace.Ending{Outcome: trace.Stopped, Remark: trace.Text{EN: "The trace gives no ending.", TR: "İz dosyası bir sonuç bildirmiyor."}}
	}
	return flagged(ctx, run)
}

// Adopt copies a run from someone else's database, and checks it as [Import] does.
func Adopt(ctx context.Context, theirs *trace.Run) (*trace.Run, error) {
	run, err := theirs.Copy(ctx)
	if err != nil {
		return nil, err
	}
	return flagged(ctx, run)
}

func read(ctx context.Context, reader *trace.Reader) (*trace.Run, error) {
	if reader.Header.View != nil || reader.Header.Messages != nil {
		return reader.Run(ctx)
	}
	p, err := Find(reader.Header.Puzzle)
	if err != nil {
		return nil, reader.Refuse(err)
	}
	return student.Record(ctx, p, reader)
}

func flagged(ctx context.Context, run *trace.Run) (*trace.Run, error) {
	verdict, err := Verify(ctx, run, nil)
	if err != nil {
		return nil, err
	}
	run.Summary.Flaw = verdict.Flaw
	return run, nil
}
