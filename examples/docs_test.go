package examples

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/throng/throng/defs"
)

// files gives the text of each file that a pattern matches, by its path.
func files(t *testing.T, patterns ...string) map[string]string {
	texts := map[string]string{}
	for _, pattern := range patterns {
		paths, err := filepath.Glob(pattern)
		if err != nil || len(paths) == 0 {
			t.Fatalf("nothing matches %s: %v", pattern, err)
		}
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			texts[filepath.ToSlash(path)] = strings.ReplaceAll(string(text), "\r", "")
		}
	}
	return texts
}

// listings gives the blocks of code that a page has in one language.
func listings(page, language string) (blocks []string) {
	for _, match := range regexp.MustCompile("(?ms)^```"+language+"\n(.*?)^```").FindAllStringSubmatch(page, -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

func words(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestDocsQuoteGoThatRuns(t *testing.T) {
	var code string
	for _, text := range files(t, "*/*.go", "../example_*_test.go", "../*/example_test.go") {
		code += words(text)
	}
	pages := files(t, "../README.md", "../docs/*/*.md")
	// This page's code imports modules that Throng does not depend on, and the page says so.
	delete(pages, "../docs/reference/libraries.md")
	quoted := 0
	for path, page := range pages {
		for _, listing := range listings(page, "go") {
			quoted++
			if !strings.Contains(code, words(listing)) {
				t.Errorf("no example has this code of %s:\n%s", path, listing)
			}
		}
	}
	if quoted == 0 {
		t.Error("the docs have no Go")
	}
}

// The listings of the reference are parts of configs, so their tables, kinds and fields are checked, and not
// the names that they refer to. Those of the guide are whole, and the tests of cmd/throng run them.
func TestReferenceListsConfigsThatParse(t *testing.T) {
	parsed := 0
	for path, page := range files(t, "../docs/reference/*.md") {
		for _, listing := range listings(page, "yaml") {
			parsed++
			if _, err := defs.Parse("listing.yaml", []byte(listing)); err != nil {
				t.Errorf("%s: %v, in:\n%s", path, err, listing)
			}
		}
	}
	if parsed == 0 {
		t.Error("the reference has no configs")
	}
}
