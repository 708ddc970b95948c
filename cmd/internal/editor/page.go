package editor

import (
	"embed"
	"io/fs"
	"net/http"

	"github.com/throng/throng/internal/base/webpage"
)

//go:embed page
var pageFiles embed.FS

// page serves the inspector's page with the editor's modules added.
func page(inspector http.Handler) http.Handler {
	files, _ := fs.Sub(pageFiles, "page") // the name is well formed
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		inspector.ServeHTTP(w, webpage.Add(r, webpage.Modules{Files: files, Prefix: "#editor/"}))
	})
}
