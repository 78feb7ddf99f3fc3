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

func refuse(status int, en, tr string, args ...any) *refusal {
	return &refusal{status, trace.Textf(en, tr, args...)}
}

func unavailable(why trace.Text) *refusal { return &refusal{http.StatusServiceUnavailable, why} }

var (
	errForeignHost = refuse(http.StatusMisdirectedRequest,
		"glassbox does not answer to this name. Use the address that it printed when it started.",
		"glassbox bu adla yanıt vermez. Açılırken yazdığı adresi kullanın.")
	errForeignOrigin = refuse(http.StatusForbidden,
		"This request came from another site, so glassbox did nothing.",
		"Bu istek başka bir siteden geldi; bu yüzden glassbox hiçbir şey yapmadı.")
	errTeacherOnly = refuse(http.StatusForbidden,
		"Only the teacher can do this. If that is you, open the secret link that glassbox printed when it started.",
		"Bunu yalnızca öğretmen yapabilir. Öğretmen sizseniz glassbox'ın açılırken yazdığı gizli bağlantıyı açın.")
	errOldKey = refuse(http.StatusForbidden,
		"This is not the teacher's link. glassbox prints a new one each time that it starts.",
		"Bu, öğretmenin bağlantısı değil. glassbox her açılışında yeni bir bağlantı yazar.")
	errNotShared = refuse(http.StatusNotFound,
		"glassbox is open to this computer only. To let a class in, start it with: glassbox serve --share",
		"glassbox yalnızca bu bilgisayara açık. Sınıfın katılması için şöyle başlatın: glassbox serve --share")
	errNoPage = refuse(http.StatusNotFound, "There is no such page.", "Böyle bir sayfa yok.")
	errNoTask = refuse(http.StatusNotFound,
		"glassbox no longer knows this solve: it may have been restarted. Any steps that were recorded are on the front page.",
		"glassbox bu çözümü artık tanımıyor; yeniden başlatılmış olabilir. Kaydedilmiş adımlar varsa ana sayfadadır.")
	errNoRun = refuse(http.StatusNotFound, "There is no such recording. It may have been deleted.", "Böyle bir kayıt yok. Silinmiş olabilir.")
	errBusy  = unavailable(trace.Text{EN: "glassbox is busy. Try again in a moment.", TR: "glassbox şu an meşgul. Birazdan yeniden deneyin."})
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
		return refuse(http.StatusBadRequest, "There is no step %s: the last is step %s.", "%s. adım yok: sonuncusu %s. adım.",
			trace.Count(e.Step), trace.Count(e.Steps))
	}
	if e, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return refuse(http.StatusRequestEntityTooLarge, "That is too much to send: the limit is %s kB.", "Gönderilen veri çok büyük: sınır %s kB.",
			trace.Count(int(e.Limit>>10)))
	}
	if e, ok := errors.AsType[*trace.DamageError](err); ok {
		return refuse(http.StatusInternalServerError, "Steps %s to %s of this recording are damaged.", "Bu kaydın %s–%s arasındaki adımları bozuk.",
			trace.Count(e.First), trace.Count(e.Last))
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, context.Canceled):
		return errBusy
	case teacher:
		return refuse(http.StatusInternalServerError, "Something went wrong: %v", "Bir sorun çıktı: %v", trace.ErrorText(err))
	}
	return refuse(http.StatusInternalServerError, "Something went wrong. Please tell your teacher.", "Bir sorun çıktı. Lütfen öğretmeninize haber verin.")
}

// fail tells the visitor why not: on a page for a person, and in a line for a script.
func (v *visit) fail(err error) {
	r := explain(err, v.Teacher)
	if !strings.Contains(v.r.Header.Get("Accept"), "text/html") {
		http.Error(v.w, r.why.In(v.Lang), r.status)
		return
	}
	v.status = r.status
	_ = v.render("refusal", trace.Text{EN: "That did not work", TR: "İşlem yapılamadı"}, r.why) // there is no one else to tell
}

// Back returns the page of ours that the visitor came from, if there is one besides the front page.
func (v *visit) Back() string {
	from, err := url.Parse(v.r.Referer())
	if err != nil || from.Host != v.r.Host || from.Path == "/" || from.Path == v.r.URL.Path {
		return ""
	}
	return from.String()
}
