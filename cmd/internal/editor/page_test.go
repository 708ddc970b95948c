package editor

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/inspect"
)

func TestOnlyTheEditorsPageHasItsModules(t *testing.T) {
	engine, err := throng.New(&defs.Config{}, throng.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer engine.Close()
	inspector := inspect.New(engine, inspect.Options{})
	defer inspector.Close()
	for want, handler := range map[bool]http.Handler{false: inspector, true: page(inspector)} {
		w, r := httptest.NewRecorder(), httptest.NewRequest("GET", "http://localhost/", nil)
		r.RemoteAddr = "127.0.0.1:1"
		handler.ServeHTTP(w, r)
		html := w.Body.String()
		if !strings.Contains(html, `"#dom.js":"data:`) || strings.Contains(html, `"#editor/main.js":"data:`) != want {
			t.Errorf("status %d; the page should have the editor's modules: %v", w.Code, want)
		}
	}
}
