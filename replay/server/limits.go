package server

import (
	"context"
	"net/http"
	"time"
)

const (
	maxPuzzleBytes  = 16 << 20
	maxPuzzleForm   = maxPuzzleBytes + maxSmallForm
	maxSmallForm    = 256 << 10
	maxNoteLength   = 10_000 // characters
	maxSteps        = 100_000_000
	maxTasks        = 2
	maxComparedRuns = 6 // runs in a comparison
	maxFollowers    = 1000
	maxBatchActions = 500 // of an attempt, in one request
	maxSenderBytes  = 40
	listedAttempts  = 12
	// maxPupilSteps is how many steps a pupil may have written out one by one.
	maxPupilSteps = 100_000
	// pupilTime ends a pupil's request, however slowly its answer is read.
	pupilTime = 2 * time.Minute
	// queueTime is how long a request waits for its turn.
	queueTime = 30 * time.Second
)

// allowance is how much work some visitors may cause at once. The teacher's is
// apart from the pupils', so a class cannot crowd its teacher out.
type allowance struct {
	reads   gate // single look-ups in the database
	pages   gate // pages that take a pass over a run
	exports gate // quizzes, comparisons and the making of pupils' downloads
}

func newAllowance() allowance {
	return allowance{reads: make(gate, 4), pages: make(gate, 2), exports: make(gate, 2)}
}

// gate lets only so many through at a time.
type gate chan struct{}

// pass does work when its turn comes, unless that takes too long.
func (g gate) pass(ctx context.Context, work func() error) error {
	select {
	case g <- struct{}{}:
		defer func() { <-g }()
		return work()
	case <-time.After(queueTime):
		return errBusy
	case <-ctx.Done():
		return ctx.Err()
	}
}

// withPupilTimeout answers a pupil within pupilTime. A stream of events ends then too, and
// the browser opens another, so one that was abandoned never keeps its place.
func withPupilTimeout(v *visit, h handler) error {
	ctx, cancel := context.WithTimeout(v.r.Context(), pupilTime)
	defer cancel()
	v.r = v.r.WithContext(ctx)
	if err := http.NewResponseController(v.w).SetWriteDeadline(time.Now().Add(pupilTime + time.Second)); err != nil {
		return err
	}
	return h(v)
}
