package server

import (
	"context"
	"net/http"
	"sync"
	"time"

	"golang.org/x/time/rate"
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
	maxNicknameForm = 2 << 10
	listedAttempts  = 12
	// maxPupilSteps is how many steps a pupil may have written out one by one.
	maxPupilSteps = 100_000
	// pupilTime ends a pupil's request, however slowly its answer is read.
	pupilTime = 2 * time.Minute
	// queueTime is how long a request waits for its turn.
	queueTime = 30 * time.Second
)

// How fast one pupil may send their work, and one address may join: in requests a second, after a burst.
const (
	requestRate = 20
	workBurst   = 60
	joinBurst   = 400 // a whole school may be behind one address
	// rateDelay is the longest that a request is held back. A page sends one at a time, so it is only ever slowed.
	rateDelay = 250 * time.Millisecond
	maxRates  = 4096
)

// rates holds a limiter for each sender.
type rates struct {
	mu       sync.Mutex
	limiters map[string]*rate.Limiter
}

// wait returns when the sender may go on, or refuses.
func (r *rates) wait(ctx context.Context, sender string, burst int) error {
	ctx, cancel := context.WithTimeout(ctx, rateDelay)
	defer cancel()
	if r.limiter(sender, burst).Wait(ctx) != nil {
		return errTooFast
	}
	return nil
}

func (r *rates) limiter(sender string, burst int) *rate.Limiter {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.limiters == nil || len(r.limiters) > maxRates {
		r.limiters = map[string]*rate.Limiter{}
	}
	if r.limiters[sender] == nil {
		r.limiters[sender] = rate.NewLimiter(requestRate, burst)
	}
	return r.limiters[sender]
}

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
