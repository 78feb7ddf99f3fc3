package server

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"example.com/glassbox/recorder/trace"
	"example.com/glassbox/replay/internal/page"
)

// visit is one request, with what is known of its sender. Templates read the exported fields.
type visit struct {
	w         http.ResponseWriter
	r         *http.Request
	status    int // of the page to come; 0 is OK
	allowance allowance

	Lang    trace.Lang
	Teacher bool
	Shared  bool
	// OpenActivity is the one that the class has been told of, or 0.
	OpenActivity int
}

func (v *visit) ctx() context.Context { return v.r.Context() }

// In returns the address of this page in another language.
func (v *visit) In(lang trace.Lang) string {
	query := v.r.URL.Query()
	query.Set("lang", string(lang))
	return "?" + query.Encode()
}

func (v *visit) redirect(to string) error {
	http.Redirect(v.w, v.r, to, http.StatusSeeOther)
	return nil
}

// send answers with the whole of a body. It fails only if the visitor has gone, which needs no answer.
func (v *visit) send(contentType string, body []byte) error {
	v.w.Header().Set("Content-Type", contentType)
	v.w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	v.w.WriteHeader(cmp.Or(v.status, http.StatusOK))
	_, _ = v.w.Write(body)
	return nil
}

func (v *visit) sendJSON(value any) error {
	body, err := page.JSON(value, v.Lang)
	if err != nil {
		return err
	}
	return v.send("application/json", body)
}

// posted reads a form of at most limit bytes, and keeps its files in memory.
func (v *visit) posted(limit int64) (url.Values, error) {
	if v.r.ContentLength > limit {
		return nil, &http.MaxBytesError{Limit: limit}
	}
	v.r.Body = http.MaxBytesReader(v.w, v.r.Body, limit)
	err := v.r.ParseForm()
	if err == nil {
		err = v.r.ParseMultipartForm(limit)
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, err
	} else if err != nil && !errors.Is(err, http.ErrNotMultipart) {
		return nil, refuse(http.StatusBadRequest, "The form did not arrive whole. Please send it again.")
	}
	return v.r.PostForm, nil
}

// number reads a whole number from low to high. A blank is the fallback.
func number(text string, fallback, low, high int) (int, error) {
	if text = strings.TrimSpace(text); text == "" {
		return fallback, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < low || n > high {
		return 0, refuse(http.StatusBadRequest, "%.40q is not a whole number from %s to %s.", text, trace.Count(low), trace.Count(high))
	}
	return n, nil
}
