package inspect

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"io/fs"
	"strings"
	"sync"
)

//go:embed page
var pageFiles embed.FS

// page is the one document, with its style and scripts inside it, and a content security policy that
// allows those and requests to its own origin, and nothing else.
var page = sync.OnceValues(func() (html, policy string) {
	style, script := joined("page/*.css"), joined("page/dagre/*.js")+joined("page/*.js")
	html = strings.NewReplacer("<style>", "<style>"+style, "<script>", "<script>"+script).Replace(joined("page/*.html"))
	return html, "default-src 'none'; script-src " + digest(script) + "; style-src " + digest(style) +
		"; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
})

// joined drops the carriage returns of a Windows checkout, as a browser does before it takes a digest.
func joined(pattern string) string {
	var all strings.Builder
	names, _ := fs.Glob(pageFiles, pattern) // the patterns are well formed
	for _, name := range names {
		text, _ := pageFiles.ReadFile(name) // it has just been listed
		all.Write(text)
	}
	return strings.ReplaceAll(all.String(), "\r\n", "\n")
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
