package server

import (
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"
)

// access is the status that a route gives Ada, another pupil and a stranger, while
// an activity is open and the path names Ada, her attempt, and a run of that puzzle.
type access struct{ own, other, stranger int }

func toAll(status int) access { return access{status, status, status} }

var (
	public   = toAll(http.StatusOK)
	teachers = toAll(http.StatusForbidden)
	withheld = toAll(http.StatusForbidden)
	ownOnly  = access{http.StatusOK, http.StatusNotFound, http.StatusNotFound}
)

var accessByRoute = map[string]access{
	"/": toAll(http.StatusNotFound), "GET /{$}": public, "GET /follow": public, "GET /live": public, "GET /join": public,

	"GET /runs/{run}": withheld, "GET /runs/{run}/chunks/{step}": withheld, "GET /runs/{run}/export": withheld,
	"GET /runs/{run}/quiz": withheld, "GET /compare": withheld, "GET /compare/race": withheld,

	"GET /new/{puzzle}/{purpose}": teachers, "POST /new/{puzzle}/{purpose}": teachers,
	"GET /tasks/{task}": teachers, "GET /tasks/{task}/progress": teachers, "GET /tasks/{task}/files/{file}": teachers,
	"POST /tasks/{task}/cancel": teachers, "POST /live": teachers, "DELETE /live": teachers,
	"POST /preview/{puzzle}": teachers, "GET /import": teachers, "POST /import": teachers,
	"GET /tasks/{task}/marks": teachers, "GET /tasks/{task}/feedback/{file}": teachers,
	"POST /runs/{run}/notes": teachers, "POST /runs/{run}/delete": teachers, "POST /runs/{run}/try": teachers,

	"GET /attempts/{attempt}": teachers, "POST /attempts/{attempt}/actions": teachers, "POST /attempts/{attempt}/finish": teachers,
	"POST /attempts/{attempt}/race": teachers, "POST /attempts/{attempt}/delete": teachers,

	"POST /runs/{run}/activities": teachers, "GET /activities/{activity}": teachers, "GET /activities/{activity}/progress": teachers,
	"POST /activities/{activity}/close": teachers, "POST /activities/{activity}/open": teachers,
	"GET /activities/{activity}/results": teachers, "POST /activities/{activity}/delete": teachers, "POST /runs/{run}/hide": teachers,
	"GET /pupils/{pupil}/details": teachers, "POST /pupils/{pupil}/rename": teachers, "POST /pupils/{pupil}/remove": teachers,

	"GET /class":                   public,
	"POST /class":                  toAll(http.StatusBadRequest), // what is posted is no form
	"GET /pupils/{pupil}":          ownOnly,
	"POST /pupils/{pupil}/actions": ownOnly,
	"GET /pupils/{pupil}/review":   {http.StatusForbidden, http.StatusNotFound, http.StatusNotFound},
}

func TestEveryRouteAsAPupilAnotherPupilAndAStranger(t *testing.T) {
	s := newSchool(t, Options{Share: true})
	s.queens("4", "backtrack", "", 0)
	s.queens("4", "mrv", "", 0)
	s.teacher().setPuzzle("queens", fourQueensForm())
	own, other := s.pupil(), s.pupil()
	ada := s.pupilAt(own.joinAs("Ada Lovelace"))
	other.joinAs("Bo")
	fill := strings.NewReplacer("{$}", "", "{run}", "1", "{step}", "1", "{task}", "1", "{file}", "key.html", "{puzzle}", "queens",
		"{purpose}", "try", "{activity}", "1", "{attempt}", ada.Attempt, "{pupil}", ada.ID)

	routes := s.handlers()
	for route := range accessByRoute {
		if routes[route] == nil {
			t.Errorf("there is no route %s", route)
		}
	}
	for _, route := range slices.Sorted(maps.Keys(routes)) {
		want, listed := accessByRoute[route]
		if !listed {
			t.Errorf("accessByRoute does not say who may use %s", route)
			continue
		}
		method, path, hasMethod := strings.Cut(fill.Replace(route), " ")
		if !hasMethod {
			method, path = http.MethodGet, "/nothing"
		} else if path == "/live" && method == http.MethodGet {
			method = http.MethodHead // the stream has no end
		}
		ask := func(p person) answer {
			return p.do(p.request(method, path+"?run=1&run=2", strings.NewReader(`{"sender":"a","first":1,"actions":[{"kind":"undo"}]}`)))
		}
		actions := s.actionCount(ada.Attempt)
		ask(other).is(want.other).lacks(ada.Name, ada.Attempt, `href="`+pupilURL(ada.ID))
		ask(s.pupil()).is(want.stranger).lacks(ada.Name, ada.Attempt, `href="`+pupilURL(ada.ID))
		if got := s.pupilAt(ada.ID); s.actionCount(ada.Attempt) != actions || got.Name != ada.Name {
			t.Errorf("%s let someone else change Ada: %+v", route, got)
		}
		ask(own).is(want.own).lacks(ada.Attempt)
		own.client.CloseIdleConnections()
		other.client.CloseIdleConnections()
		ada = s.pupilAt(ada.ID)
	}
	if actions := s.actionCount(ada.Attempt); actions != 1 {
		t.Errorf("Ada has %d actions, want her own one", actions)
	}
}
