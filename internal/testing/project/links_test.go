package project

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

func TestDocsLinkToFilesThatExist(t *testing.T) {
	pages, err := filepath.Glob(root + "/docs/*/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatalf("no pages: %v", err)
	}
	link := regexp.MustCompile(`\]\(([\w.-]*[./][\w./-]+)(?:#[^)]*)?\)`)
	for _, page := range append(pages, root+"/README.md", root+"/docs/architecture.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range link.FindAllSubmatch(text, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), string(match[1]))); err != nil {
				t.Errorf("%s links to %s, which is missing", filepath.Base(page), match[1])
			}
		}
	}
}
