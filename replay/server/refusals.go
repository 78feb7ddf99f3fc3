package server

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"example.com/glassbox/recorder"
	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/solvers/puzzle"
)

// refusal is an error that is fit for a visitor to read.
type refusal struct {
	status int
	why    trace.Text
}

func (r *refusal) Error() string { return r.why.EN }

func refuse(status int, msg trace.MsgID, args ...any) *refusal {
	return &refusal{status, trace.Msgf(msg, args...)}
}

func unavailable(why trace.Text) *refusal { return &refusal{http.StatusServiceUnavailable, why} }

var (
	errForeignHost = refuse(http.StatusMisdirectedRequest,
		"glassbox does not answer to this name. Use the address that it printed when it started.")
	errForeignOrigin = refuse(http.StatusForbidden,
		"This request came from another site, so glassbox did nothing.")
	errTeacherOnly = refuse(http.StatusForbidden,
		"Only the teacher can do this. If that is you, open the secret link that glassbox printed when it started.")
	errOldKey = refuse(http.StatusForbidden,
		"This is not the teacher's link. glassbox prints a new one each time that it starts.")
	errNotShared = refuse(http.StatusNotFound,
		"glassbox is open to this computer only. To let a class in, start it with: glassbox serve --share")
	errNoPage = refuse(http.StatusNotFound, "There is no such page.")
	errNoTask = refuse(http.StatusNotFound,
		"glassbox no longer knows this solve: it may have been restarted. Any steps that were recorded are on the front page.")
	errNoRun       = refuse(http.StatusNotFound, "There is no such recording. It may have been deleted.")
	errReviewLater = refuse(http.StatusForbidden, "Your review opens when the teacher closes the activity.")
	errTooFast     = refuse(http.StatusTooManyRequests, "That is too much at once. Wait a moment.")
	errBusy        = unavailable(trace.Msg("glassbox is busy. Try again in a moment."))
)

// explain words any error for a visitor. Only the teacher is told of the machine's own faults.
func explain(err error, teacher bool) *refusal {
	if r, ok := errors.AsType[*refusal](err); ok {
		return r
	}
	if e, ok := errors.AsType[*puzzle.InputError](err); ok {
		return &refusal{http.StatusUnprocessableEntity, e.Text()}
	}
	if _, ok := errors.AsType[*recorder.NotFoundError](err); ok {
		return errNoRun
	}
	if e, ok := errors.AsType[*trace.RangeError](err); ok {
		return refuse(http.StatusBadRequest, "There is no step %s: the last is step %s.", trace.Count(e.Step), trace.Count(e.Steps))
	}
	if e, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return refuse(http.StatusRequestEntityTooLarge, "That is too much to send: the limit is %s kB.", trace.Count(int(e.Limit>>10)))
	}
	if e, ok := errors.AsType[*trace.DamageError](err); ok {
		return refuse(http.StatusInternalServerError, "Steps %s to %s of this recording are damaged.", trace.Count(e.First), trace.Count(e.Last))
	}
	switch {
	case errors.Is(err, recorder.ErrNoAttempt):
		return refuse(http.StatusNotFound, "There is no such attempt. It may have been deleted.")
	case errors.Is(err, recorder.ErrNoActivity):
		return refuse(http.StatusNotFound, "There is no such activity. It may have been deleted.")
	case errors.Is(err, recorder.ErrNoPupil):
		return refuse(http.StatusNotFound, "There is no such pupil here. If your teacher has removed you, join again from the front page.")
	case errors.Is(err, recorder.ErrActivityClosed):
		return refuse(http.StatusConflict, "This activity is closed.")
	case errors.Is(err, recorder.ErrNameTaken):
		return refuse(http.StatusConflict, "Someone has that nickname already. Choose another.")
	case errors.Is(err, recorder.ErrActivityFull):
		return refuse(http.StatusConflict, "This activity is full. Please tell your teacher.")
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		return errBusy
	case teacher:
		return refuse(http.StatusInternalServerError, "Something went wrong: %v", trace.ErrorText(err))
	}
	return refuse(http.StatusInternalServerError, "Something went wrong. Please tell your teacher.")
}

// fail tells the visitor why not: on a page for a person, and in a line for a script.
func (v *visit) fail(err error) {
	r := explain(err, v.Teacher)
	if !strings.Contains(v.r.Header.Get("Accept"), "text/html") {
		http.Error(v.w, r.why.In(v.Lang), r.status)
		return
	}
	notice := struct{ Heading, Why trace.Text }{trace.Msg("That did not work"), r.why}
	if r == errNotShared { // the front page links here for advice, so nothing has gone wrong
		notice.Heading = trace.Msg("How pupils can join")
	}
	v.status = r.status
	_ = v.render("refusal", notice.Heading, notice) // there is no one else to tell
}

// Back returns the page of ours that the visitor came from, if there is one besides the front page.
func (v *visit) Back() string {
	from, err := url.Parse(v.r.Referer())
	if err != nil || from.Host != v.r.Host || from.Path == "/" || from.Path == v.r.URL.Path {
		return ""
	}
	return from.String()
}
