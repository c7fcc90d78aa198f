package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"

	"roshambo/internal/arcade/accounts"
	"roshambo/internal/text/printable"
	"roshambo/internal/text/wording"
	"roshambo/internal/web/pages"
)

//go:embed static templates
var embedded embed.FS

// site is the pages' templates, and the files that they load.
type site struct {
	version   string             // a hash of them all, so that a page from before an upgrade can tell
	templates *template.Template // a page's is in a .html file, and the .tmpl files have the parts
	static    map[string]body
}

// newSite reads what is embedded, which the tests have shown to be sound.
func newSite(base string, inviteOnly bool) *site {
	s := &site{static: map[string]body{}}
	hash := sha256.New()
	names, _ := fs.Glob(embedded, "*/*")
	for _, name := range names {
		data, _ := embedded.ReadFile(name)
		hash.Write(data)
		if folder, file := path.Split(name); folder == "static/" {
			s.static[file] = newBody(mediaTypes[path.Ext(file)], data)
		}
	}
	s.version = fmt.Sprintf("%x", hash.Sum(nil)[:6])

	art := emblems()
	s.templates = template.Must(template.New("").Funcs(template.FuncMap{
		"base":    func() string { return base },
		"static":  func(file string) string { return base + "static/" + s.version + "/" + file },
		"version": func() string { return s.version },
		"name":    printable.Name,
		"count":   wording.Count[int],
		"capital": wording.Capital,
		"hand":    handArt,
		"letters": lettersArt,
		"qr":      qrArt,
		"art":     func(name string) template.HTML { return art[name] },
		"private": func() bool { return inviteOnly },
	}).ParseFS(embedded, "templates/*"))
	return s
}

// mediaTypes does not use package mime, which takes them from Windows' registry, where a script may be plain text.
var mediaTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".svg": "image/svg+xml",
}

// body is an answer, which is compressed once however often it is sent.
type body struct {
	mediaType string
	plain     []byte
	gzipped   func() []byte
}

func newBody(mediaType string, data []byte) body {
	return body{mediaType, data, sync.OnceValue(func() []byte {
		var packed bytes.Buffer
		w := gzip.NewWriter(&packed)
		_, _ = w.Write(data) // a buffer takes it all
		_ = w.Close()
		return packed.Bytes()
	})}
}

func (b body) send(w http.ResponseWriter, r *http.Request, status int) {
	data := b.plain
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		data = b.gzipped()
		w.Header().Set("Content-Encoding", "gzip")
	}
	w.Header().Set("Vary", "Accept-Encoding")
	w.Header().Set("Content-Type", b.mediaType)
	w.Header().Set("Content-Length", strconv.Itoa(len(data)))
	w.WriteHeader(status)
	_, _ = w.Write(data) // the client may have gone
}

func (s *site) serveStatic(w http.ResponseWriter, r *http.Request) {
	file, found := s.static[r.PathValue("file")]
	if !found {
		s.notFound(w, r)
		return
	}
	if r.PathValue("version") == s.version {
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	file.send(w, r, http.StatusOK)
}

// execute fills in a page's template. An error is a fault in the template.
func execute[T any](s *site, page string, data T) body {
	var html bytes.Buffer
	if err := s.templates.ExecuteTemplate(&html, page+".html", data); err != nil {
		panic(err)
	}
	return newBody(mediaTypes[".html"], html.Bytes())
}

// fill returns the HTML of a live page's content.
func (s *site) fill(content pages.Content) template.HTML {
	var html strings.Builder
	if err := s.templates.ExecuteTemplate(&html, content.Template+".main", content.Data); err != nil {
		panic(err)
	}
	return template.HTML(html.String()) // the template has escaped it
}

// welcome shows nothing of the league, so anybody may read it.
func (s *site) welcome(w http.ResponseWriter, r *http.Request) {
	execute(s, "welcome", struct{}{}).send(w, r, http.StatusOK)
}

// message is a page with one thing to say, and a way on.
type message struct{ Title, Text string }

func (s *site) notFound(w http.ResponseWriter, r *http.Request) {
	execute(s, "message", message{"Nothing here", "There is no page at this address."}).send(w, r, http.StatusNotFound)
}

// fail shows why a browser cannot be served.
func (s *site) fail(w http.ResponseWriter, r *http.Request, err error) {
	status := http.StatusServiceUnavailable
	if errors.Is(err, accounts.ErrBanned) {
		status = http.StatusForbidden
	}
	execute(s, "message", message{"You cannot play", wording.Sentence(err)}).send(w, r, status)
}
