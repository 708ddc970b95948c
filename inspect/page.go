package inspect

import (
	"embed"
	"io/fs"
	"net/http"

	"github.com/throng/throng/internal/base/webpage"
)

//go:embed page modules
var pageFiles embed.FS

// page is the one document, with its style, scripts and modules inside it.
func page(r *http.Request, nonce string) []byte {
	plain, _ := fs.Sub(pageFiles, "page") // the names are well formed
	modules, _ := fs.Sub(pageFiles, "modules")
	return webpage.Join(r, nonce, plain, webpage.Modules{Files: modules, Prefix: "#"})
}
