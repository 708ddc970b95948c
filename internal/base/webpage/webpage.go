// Package webpage joins styles, scripts and ES modules into one document, which can be served at any path.
package webpage

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
)

// Modules is a folder of ES modules and their styles. It starts at its main.js.
type Modules struct {
	Files fs.FS
	// Prefix begins the name by which each is imported, as "#editor/" does in "#editor/main.js".
	Prefix string
}

type addedKey struct{}

// Add has the page that answers a request hold more modules, and start with those.
func Add(r *http.Request, added Modules) *http.Request {
	return r.WithContext(context.WithValue(r.Context(), addedKey{}, added))
}

// Policy allows the style and scripts that bear a nonce, the modules that those import, and requests to
// the page's own origin, and nothing else.
func Policy(nonce string) string {
	return "default-src 'none'; script-src 'nonce-" + nonce + "'; style-src 'nonce-" + nonce +
		"'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
}

// Join makes the document that answers a request. The folder plain has its index.html, styles, and scripts that
// share one scope. The modules go into its import map, as the page may have no paths below its own.
func Join(r *http.Request, nonce string, plain fs.FS, modules Modules) []byte {
	folders := []Modules{modules}
	if added, ok := r.Context().Value(addedKey{}).(Modules); ok {
		folders = append(folders, added)
	}
	style, imports, entry := joined(plain, ".css"), map[string]string{}, ""
	for _, folder := range folders {
		style += joined(folder.Files, ".css")
		each(folder.Files, ".js", func(name, text string) {
			text += "//# sourceURL=" + strings.TrimPrefix(folder.Prefix, "#") + name
			imports[folder.Prefix+name] = "data:text/javascript;base64," + base64.StdEncoding.EncodeToString([]byte(text))
		})
		entry = folder.Prefix + "main.js"
	}
	importMap, _ := json.Marshal(map[string]map[string]string{"imports": imports}) // strings always encode
	scripts := fmt.Sprintf(`<script nonce="%[1]s">%[2]s</script>
<script nonce="%[1]s" type="importmap">%[3]s</script>
<script nonce="%[1]s" type="module">import "%[4]s";</script>`, nonce, joined(plain, ".js"), importMap, entry)
	style = fmt.Sprintf(`<style nonce="%s">%s</style>`, nonce, style)
	return []byte(strings.NewReplacer("<!--style-->", style, "<!--scripts-->", scripts).Replace(joined(plain, ".html")))
}

func joined(files fs.FS, extension string) string {
	var all strings.Builder
	each(files, extension, func(_, text string) { all.WriteString(text) })
	return all.String()
}

// each visits the files of one type in the order of their names. They are embedded, so none fails to read.
func each(files fs.FS, extension string, visit func(name, text string)) {
	fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, _ error) error {
		if path.Ext(name) == extension {
			text, _ := fs.ReadFile(files, name)
			visit(name, string(text))
		}
		return nil
	})
}
