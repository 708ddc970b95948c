package project

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	// localLink is a link within the project, as its file and its heading. Either may be empty.
	localLink   = regexp.MustCompile(`\]\(([\w./-]*)(?:#([^)]*))?\)`)
	codeBlock   = regexp.MustCompile("(?ms)^```.*?^```")
	headingLine = regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation = regexp.MustCompile(`[^\w -]`)
)

func docPages(t *testing.T) (pages []string) {
	for _, pattern := range []string{"*.md", "docs/*.md", "docs/*/*.md"} {
		found, err := filepath.Glob(filepath.Join(root, pattern))
		if err != nil || len(found) == 0 {
			t.Fatalf("nothing matches %s: %v", pattern, err)
		}
		pages = append(pages, found...)
	}
	return pages
}

// prose is a page without its blocks of code.
func prose(t *testing.T, page string) string {
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	return codeBlock.ReplaceAllString(string(text), "")
}

// anchors gives what a link calls each heading of a page.
func anchors(text string) (names []string) {
	for _, match := range headingLine.FindAllStringSubmatch(text, -1) {
		names = append(names, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return names
}

func TestDocsLinkToFilesAndHeadingsThatExist(t *testing.T) {
	headings := map[string][]string{}
	for _, page := range docPages(t) {
		headings[page] = anchors(prose(t, page))
	}
	linked := map[string]bool{filepath.Join(root, "README.md"): true}
	for page := range headings {
		for _, match := range localLink.FindAllStringSubmatch(prose(t, page), -1) {
			target, heading := page, match[2]
			if match[1] != "" {
				target = filepath.Join(filepath.Dir(page), match[1])
				linked[target] = true
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s, which is missing", page, match[1])
			} else if heading != "" && !slices.Contains(headings[target], heading) {
				t.Errorf("%s links to %s#%s, which is no heading", page, match[1], heading)
			}
		}
	}
	for page := range headings {
		if !linked[page] {
			t.Errorf("no page links to %s", page)
		}
	}
}
