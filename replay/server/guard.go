package server

import (
	"crypto/subtle"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// handler answers a visit, or returns why it cannot.
type handler func(*visit) error

// guard finds out who is asking and in which language, and turns away other sites.
func (s *Server) guard(h handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("X-Frame-Options", "DENY")
		w.Header().Set("Referrer-Policy", "same-origin")
		v := &visit{w: w, r: r, allowance: s.pupils, Shared: s.shared(), Lang: s.startingLang(r), OpenActivity: s.live.now().activity}
		if err := s.admit(v, h); err != nil {
			v.fail(err)
		}
	})
}

func (s *Server) admit(v *visit, h handler) error {
	switch {
	case !s.isOwnHost(v.r):
		return errForeignHost
	case isFromAnotherSite(v.r):
		return errForeignOrigin
	}
	query := v.r.URL.Query()
	if query.Has("lang") {
		v.Lang = knownLang(query.Get("lang"), v.Lang)
		http.SetCookie(v.w, &http.Cookie{Name: langCookie, Value: string(v.Lang), Path: "/", MaxAge: 365 * 24 * 60 * 60, SameSite: http.SameSiteLaxMode})
	}
	if s.shared() && query.Has("key") {
		return s.signIn(v, query.Get("key"))
	}
	if v.Teacher = !s.shared() || s.isSecret(cookie(v.r, s.teacherCookie())); v.Teacher {
		v.allowance = s.teachers
		return h(v)
	}
	return withPupilTimeout(v, h)
}

// signIn trades the secret link for a cookie, so that no projector shows it in the address bar.
func (s *Server) signIn(v *visit, key string) error {
	if !s.isSecret(key) {
		return errOldKey
	}
	http.SetCookie(v.w, &http.Cookie{Name: s.teacherCookie(), Value: key, Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode})
	return v.redirect("/")
}

// teacherCookie names the port, since two servers on one computer share their cookies.
func (s *Server) teacherCookie() string { return "glassbox-teacher-" + s.place.port }

func (s *Server) isSecret(key string) bool {
	return subtle.ConstantTimeCompare([]byte(key), []byte(s.secret)) == 1
}

// isOwnHost defeats DNS rebinding, by which another site's name comes to mean this computer.
func (s *Server) isOwnHost(r *http.Request) bool {
	host := strings.ToLower((&url.URL{Host: r.Host}).Hostname())
	if isLoopback(host) || slices.Contains(s.place.names, host) {
		return true
	}
	ip, err := netip.ParseAddr(host)
	local, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return err == nil && ok && ip == local.AddrPort().Addr().Unmap()
}

// isFromAnotherSite lets other sites link to our pages, and do nothing more.
func isFromAnotherSite(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" && origin != "http://"+r.Host {
		return true
	}
	site := r.Header.Get("Sec-Fetch-Site")
	isLink := r.Method == http.MethodGet && r.Header.Get("Sec-Fetch-Dest") == "document"
	return (site == "cross-site" || site == "same-site") && !isLink
}

func teacherOnly(h handler) handler {
	return func(v *visit) error {
		if !v.Teacher {
			return errTeacherOnly
		}
		return h(v)
	}
}

func cookie(r *http.Request, name string) string {
	if c, err := r.Cookie(name); err == nil {
		return c.Value
	}
	return ""
}
